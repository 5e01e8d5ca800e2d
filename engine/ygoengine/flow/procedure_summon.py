"""Special Summons by a procedure, which make no Chain Link: Synchro, Xyz, Link, Pendulum and a card's own."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks
from ygoengine.changes.bookkeeping import activity, count_limits
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events, listeners
from ygoengine.flow import effect_summon, summon_window
from ygoengine.questions import effects, special_summons, uniqueness, zones
from ygoengine.questions.special_summons import MaterialLimits, Plan
from ygoengine.records.card import Card, Cause
from ygoengine.records.chain import NO_EVENT
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_MATERIAL_REASONS = {
    k.SUMMON_TYPE_SYNCHRO: k.REASON_SYNCHRO,
    k.SUMMON_TYPE_XYZ: k.REASON_XYZ,
    k.SUMMON_TYPE_LINK: k.REASON_LINK,
}


def special_summon_rule(
    game: Game,
    card: Card,
    player: int,
    summon_type: int = 0,
    limits: MaterialLimits = (),
    *,
    in_chain: bool = False,
) -> None:
    """Special Summon by one of a card's procedures, as `Duel.SpecialSummonRule` does."""
    ways = special_summons.procedures(game, card, player, summon_type, limits)
    ways += [
        procedure
        for procedure in reversed(card.field_effects.get(k.EFFECT_SPSUMMON_PROC_G, ()))
        if effects.is_available(game, procedure)
        and not special_summons.group_obstacle(game, procedure, player)
    ]
    if not ways or not (procedure := choices.select_effect(game, player, ways)):
        return
    cause = Cause(0, procedure, player)
    if procedure.code == k.EFFECT_SPSUMMON_PROC_G:
        summoned = _summon_group(game, card, procedure, cause)
    else:
        summoned = _summon_itself(game, card, procedure, cause, limits)
    if summoned:
        activity.count_special_summon(game, player, summoned)
        activity.count_custom(game, player, k.ACTIVITY_SPSUMMON, summoned)
        for monster in summoned:
            effect_summon.record_summon_info(game, monster, procedure)
        events.raise_both(game, summoned, k.EVENT_SPSUMMON_SUCCESS, cause, player)
        summon_window.finish_summon(game, player, k.TIMING_SPSUMMON, in_chain=in_chain)


def _summon_itself(
    game: Game, card: Card, procedure: Effect, cause: Cause, limits: MaterialLimits
) -> list[Card]:
    player = cause.player
    if procedure.target is not None and not callbacks.execute(
        game, procedure, procedure.target, player, NO_EVENT, 1, card, *limits
    ):
        return []
    costs = callbacks.pay_card_costs(game, card, k.EFFECT_SPSUMMON_COST, player)
    card.materials = set()
    count_limits.use_count_limit(game, procedure, player)
    callbacks.execute_operation(game, procedure, player, NO_EVENT, card, *limits)
    summon_type, *allowed = effects.values(game, procedure, card) or (0,)
    plan = special_summons.plan_of(procedure, special_summons.full_type(summon_type), player)
    effect_summon.note_summon(card, plan, cause)
    adjustment.break_effect(game)
    effect_summon.place(game, card, plan._replace(zones=allowed[0] if allowed else zones.ANY_ZONE))
    game.acted_this_phase = True
    card.status |= k.STATUS_SUMMONING
    as_material = cause._replace(reason=_MATERIAL_REASONS.get(procedure.value, k.REASON_SPSUMMON))

    def report_materials(code: int) -> None:
        summon_window.raise_material_events(game, card, code, as_material)
        if not card.materials:
            events.raise_event(game, [], code, as_material, player)
        events.process_events(game)

    report_materials(k.EVENT_BE_PRE_MATERIAL)
    if not summon_window.offer_negation(game, [card], k.EVENT_SPSUMMON, cause, costs):
        return []
    summon_window.mark_summoned(game, card, k.STATUS_PROC_COMPLETE | k.STATUS_SPSUMMON_TURN)
    adjustment.adjust_instantly(game)
    report_materials(k.EVENT_BE_MATERIAL)
    return [card]


def _summon_group(game: Game, source: Card, procedure: Effect, cause: Cause) -> list[Card]:
    player, chosen = cause.player, Group()
    chosen.kept = True
    count_limits.use_count_limit(game, procedure, player)
    callbacks.execute_operation(game, procedure, player, NO_EVENT, source, chosen)
    cards = [
        card
        for card in chosen.ordered
        if card.data.type & k.TYPE_MONSTER
        and card.location != k.LOCATION_MZONE
        and not uniqueness.breaks_unique_on_field(game, card, player, k.LOCATION_MZONE)
        and not effects.has(game, card, k.EFFECT_CANNOT_SPECIAL_SUMMON)
    ]
    if not cards:
        return []
    costs = [
        cost
        for card in cards
        for cost in callbacks.pay_card_costs(game, card, k.EFFECT_SPSUMMON_COST, player)
    ]
    game.acted_this_phase = True
    for card in cards:
        plan = Plan(
            procedure, special_summons.full_type(effects.value(game, procedure, card)), player, player
        )
        effect_summon.note_summon(card, plan, cause)
        effect_summon.place(game, card, plan, cards)
        card.status |= k.STATUS_SUMMONING
    if cards := summon_window.offer_negation(game, cards, k.EVENT_SPSUMMON, cause, costs):
        for card in cards:
            summon_window.mark_summoned(game, card, k.STATUS_SPSUMMON_TURN)
        events.raise_event(game, cards, k.EVENT_SPSUMMON_SUCCESS_G_P, cause, player)
        listeners.match_effects(game)
        adjustment.adjust_all(game)
    return cards
