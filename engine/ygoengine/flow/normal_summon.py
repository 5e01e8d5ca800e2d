"""Normal Summons, Normal Sets and Flip Summons."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import callbacks, control, destruction, entering, tribute_choice
from ygoengine.changes.bookkeeping import activity, count_limits, negation, registry, ties
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events
from ygoengine.crashes import Crash, CrashError
from ygoengine.flow import summon_window
from ygoengine.questions import effects, normal_summons, tributes, uniqueness, zones
from ygoengine.questions.normal_summons import SET, SUMMON, Attempt, Terms
from ygoengine.records.card import SUMMON_METHOD_BITS, SUMMON_VALUE_BITS, Card, Cause
from ygoengine.records.chain import NO_EVENT
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_WITHOUT_TRIBUTING = 90


def _choose_count(game: Game, attempt: Attempt, procedure: Effect | None) -> Effect | None:
    """Which extra Summon pays for this one, or None for the turn's own."""
    counts: list[Effect | None] = []
    if attempt.free_of_count or normal_summons.has_normal_summon(game, attempt.player):
        counts.append(None)
    for extra in normal_summons.extra_summons(game, attempt):
        terms = normal_summons.terms_under(game, attempt, extra)
        if normal_summons.meets_terms(game, attempt, procedure, terms):
            counts.append(extra)
    if not counts:
        raise CrashError(Crash.NOT_SUMMONABLE)
    return choices.select_effect(game, attempt.player, counts)


def _use_count(game: Game, attempt: Attempt, extra: Effect | None) -> None:
    record = game.sides[attempt.player].activity
    if extra:
        record.used_extra_summon = True
        callbacks.execute_operation(game, extra, attempt.player, NO_EVENT, attempt.card)
    elif not attempt.free_of_count:
        record.normal_summons_used += 1


def _choose_tributes(game: Game, attempt: Attempt, terms: Terms) -> list[Card] | None:
    manner, card, player = attempt.manner, attempt.card, attempt.player
    least, most = normal_summons.tribute_range(game, manner, card)
    if not most or not normal_summons.player_may(game, manner, player, card, k.SUMMON_TYPE_ADVANCE, player):
        return []
    pool = tributes.tribute_group(game, card, sources=terms.sources, position=manner.position)
    if not pool.total:
        return []
    least = max(least, terms.least_tributes, 1 - zones.zone_limit(game, player, k.LOCATION_MZONE, player))
    if not least and zones.main_zones(game, card, player, k.LOCATION_MZONE, player, zones=terms.zones).places:
        if choices.select_yes_no(game, player, _WITHOUT_TRIBUTING):
            return []
        least = 1
    return tribute_choice.select_tribute(
        game,
        player,
        pool,
        (least, most),
        player,
        terms.zones,
        summoned=card,
        cancelable=game.summoning.cancelable,
    )


def _spend_discounts(game: Game, attempt: Attempt, missing: int) -> None:
    """Use up the discounts that stood in for missing Tributes.

    Unlimited discounts are used first, and then those that are meant for certain monsters.
    """
    found = effects.on_card(game, attempt.card, attempt.manner.discount) if missing > 0 else ()
    ranked = sorted(found, key=lambda e: (bool(e.flags & k.EFFECT_FLAG_COUNT_LIMIT), e.target is None))
    for discount, amount in normal_summons.discounts(game, attempt.card, ranked):
        if missing > 0:
            count_limits.use_count_limit(game, discount)
        missing -= amount & 0xFFFF


def _pay(game: Game, attempt: Attempt, procedure: Effect | None, terms: Terms, offered: list[Card]) -> None:
    card, player = attempt.card, attempt.player
    card.cause = card.cause._replace(effect=procedure, player=player)
    card.summon_type, card.summon_location = k.SUMMON_TYPE_NORMAL, k.LOCATION_HAND
    if procedure:
        card.summon_type |= effects.value(game, procedure, card) & (SUMMON_METHOD_BITS | SUMMON_VALUE_BITS)
        count_limits.use_count_limit(game, procedure, player)
        if attempt.manner is SUMMON:
            game.summoning.tribute_zones, game.summoning.tribute_sources = terms.zones, terms.sources
        callbacks.execute_operation(
            game, procedure, player, NO_EVENT, card, *(terms if attempt.manner is SUMMON else ())
        )
        game.summoning.tribute_zones = game.summoning.tribute_sources = 0
        return
    _spend_discounts(game, attempt, normal_summons.tributes_by_level(game, card) - len(offered))
    if offered:
        card.summon_type = k.SUMMON_TYPE_ADVANCE
        ties.set_material(game, card, set(offered))
        destruction.release(game, offered, Cause(k.REASON_SUMMON | k.REASON_MATERIAL, None, player))
        adjustment.adjust_all(game)


def _place(game: Game, attempt: Attempt, procedure: Effect | None, terms: Terms) -> None:
    player, positions = attempt.player, attempt.manner.position
    face = k.POS_FACEUP if attempt.manner is SUMMON else k.POS_FACEDOWN
    if procedure and procedure.flags & k.EFFECT_FLAG_SPSUM_PARAM:
        positions = procedure.own_range & face
    elif attempt.manner is SUMMON and effects.on_player(game, player, k.EFFECT_DIVINE_LIGHT):
        positions = k.POS_FACEUP
    side = normal_summons.receiving_side(procedure, player)
    entering.move_to_field_suspended(
        game, attempt.card, entering.Entry(player, side, k.LOCATION_MZONE, positions, terms.zones)
    )


def summon_or_set(
    game: Game, attempt: Attempt, demanded: Effect | None = None, *, in_chain: bool = False
) -> None:
    """Normal Summon or Set a monster. A Gemini monster is Summoned where it stands."""
    manner, card, player = attempt.manner, attempt.card, attempt.player
    state = game.summoning
    if not normal_summons.is_summonable_card(card) or effects.has(game, card, manner.prohibition):
        return
    if manner is SET and card.location != k.LOCATION_HAND:
        return
    if card.location == k.LOCATION_MZONE:
        return _gemini(game, attempt, in_chain)
    if card.controller == k.PLAYER_NONE:
        raise CrashError(Crash.NO_CONTROLLER)
    if not (ways := normal_summons.procedures(game, attempt, demanded)):
        if manner is SET and not demanded and not effects.has(game, card, manner.only_procedure):
            raise CrashError(Crash.NOT_SUMMONABLE)
        return
    procedure = choices.select_effect(game, player, ways)
    card.materials = set()
    extra = _choose_count(game, attempt, procedure)
    terms = normal_summons.terms_under(game, attempt, extra)
    # A procedure may itself call for a Summon of its card. Only the outermost one then places it.
    state.cancelable &= not state.depth
    offered = [] if procedure else _choose_tributes(game, attempt, terms)
    if offered is None:
        return
    state.depth += 1
    costs = callbacks.pay_card_costs(game, card, manner.cost, player)
    _pay(game, attempt, procedure, terms, offered)
    state.depth -= 1
    if state.depth:
        return
    adjustment.break_effect(game)
    events.run_pending(game)
    _use_count(game, attempt, extra)
    _place(game, attempt, procedure, terms)
    cause = Cause(0, procedure, player)
    if manner is SUMMON:
        _complete_summon(game, card, cause, list(costs), k.STATUS_SUMMONING, in_chain)
    else:
        _complete_set(game, card, cause, in_chain)


def _gemini(game: Game, attempt: Attempt, in_chain: bool) -> None:
    card, player = attempt.card, attempt.player
    if not normal_summons.has_a_count(game, attempt):
        return
    if normal_summons.gemini_obstacle(game, card, player):
        return
    card.materials = set()
    extra = next(iter(normal_summons.extra_summons(game, attempt)), None)
    costs = callbacks.pay_card_costs(game, card, k.EFFECT_SUMMON_COST, player)
    negation.suspend_effects(game, card)
    card.summon_type |= k.SUMMON_TYPE_NORMAL
    card.cause = card.cause._replace(effect=None, player=player)
    game.summoning.gemini = True
    registry.register_single_effect(game, card, k.EFFECT_DUAL_STATUS)
    _use_count(game, attempt, extra)
    _complete_summon(game, card, Cause(player=player), list(costs), k.STATUS_FLIP_SUMMONING, in_chain)


def _take_place(game: Game, card: Card, player: int) -> None:
    control.set_control(game, card, card.controller)
    game.acted_this_phase, card.summon_player = True, player


def _complete_summon(
    game: Game, card: Card, cause: Cause, costs: list[Effect], status: int, in_chain: bool
) -> None:
    _take_place(game, card, cause.player)
    card.cause = card.cause._replace(reason=k.REASON_SUMMON)
    if not game.chain:
        card.status |= status
    as_tribute = cause._replace(reason=k.REASON_SUMMON)
    summon_window.raise_material_events(game, card, k.EVENT_BE_PRE_MATERIAL, as_tribute)
    events.process_events(game)
    if not summon_window.offer_negation(game, [card], k.EVENT_SUMMON, cause, costs):
        return
    summon_window.mark_summoned(game, card, k.STATUS_SUMMON_TURN)
    adjustment.adjust_instantly(game)
    summon_window.raise_material_events(game, card, k.EVENT_BE_MATERIAL, as_tribute)
    events.process_events(game)
    activity.count(game, cause.player, k.ACTIVITY_SUMMON, card)
    activity.count(game, cause.player, k.ACTIVITY_NORMALSUMMON, card)
    events.raise_both(game, [card], k.EVENT_SUMMON_SUCCESS, cause, cause.player)
    summon_window.finish_summon(game, cause.player, k.TIMING_SUMMON, in_chain=in_chain)


def _complete_set(game: Game, card: Card, cause: Cause, in_chain: bool) -> None:
    _take_place(game, card, cause.player)
    activity.count(game, cause.player, k.ACTIVITY_NORMALSUMMON, card)
    card.status |= k.STATUS_SUMMON_TURN | k.STATUS_CANNOT_CHANGE_FORM
    adjustment.adjust_instantly(game)
    events.raise_event(game, [card], k.EVENT_MSET, cause, cause.player)
    summon_window.finish_summon(game, cause.player, k.TIMING_MSET, in_chain=in_chain)


def flip_summon(game: Game, card: Card) -> None:
    """Flip Summon a monster, with the chance to negate it."""
    player = card.controller
    if uniqueness.breaks_unique_on_field(game, card, player, k.LOCATION_MZONE):
        return
    costs = callbacks.pay_card_costs(game, card, k.EFFECT_FLIPSUMMON_COST, player)
    card.previous, card.position = card.previous._replace(position=card.position), k.POS_FACEUP_ATTACK
    card.summon_player = player
    card.summon_type |= k.SUMMON_TYPE_FLIP
    card.field_id = card.count_id = game.stamp()
    card.status |= k.STATUS_FLIP_SUMMONING
    game.acted_this_phase = True
    cause = Cause(player=player)
    if summon_window.offer_negation(game, [card], k.EVENT_FLIP_SUMMON, cause, costs):
        summon_window.mark_summoned(game, card, k.STATUS_FLIP_SUMMON_TURN)
        activity.count(game, player, k.ACTIVITY_FLIPSUMMON, card)
        adjustment.adjust_instantly(game)
        for code in (k.EVENT_FLIP, k.EVENT_FLIP_SUMMON_SUCCESS, k.EVENT_CHANGE_POS):
            events.raise_both(game, [card], code, cause, player)
        summon_window.finish_summon(game, player, k.TIMING_FLIPSUMMON, in_chain=False)
