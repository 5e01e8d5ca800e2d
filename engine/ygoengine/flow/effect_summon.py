"""Special Summons by an effect, all at once or one step at a time."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.changes.actions import callbacks, control, entering, sending
from ygoengine.changes.bookkeeping import activity, count_limits, negation
from ygoengine.changes.dispatch import adjustment
from ygoengine.changes.raising import events
from ygoengine.geometry import MONSTER_ZONES
from ygoengine.questions import attack_defense, search, special_summons, stats, zones
from ygoengine.questions.special_summons import Plan
from ygoengine.records.card import (
    SUMMON_KIND_BITS,
    SUMMON_VALUE_BITS,
    Card,
    Cause,
    SummonSource,
    oldest_first,
)
from ygoengine.records.effect import ACTIVATED, Effect
from ygoengine.records.game import Game

_MATERIAL_REASONS = {
    k.SUMMON_TYPE_FUSION: k.REASON_FUSION,
    k.SUMMON_TYPE_RITUAL: k.REASON_RITUAL,
    k.SUMMON_TYPE_XYZ: k.REASON_XYZ,
    k.SUMMON_TYPE_LINK: k.REASON_LINK,
}
_INHERENT = k.EFFECT_FLAG_CANNOT_DISABLE | k.EFFECT_FLAG_UNCOPYABLE


def record_summon_info(game: Game, card: Card, effect: Effect | None) -> None:
    """Record what the card that did the Summoning was like."""
    link = game.link(0)
    is_procedure = effect and effect.code in (k.EFFECT_SPSUMMON_PROC, k.EFFECT_SPSUMMON_PROC_G)
    if effect is None or (is_procedure and effect.flags & _INHERENT == _INHERENT):
        card.summon_source = SummonSource()
        return
    source = effect.handler
    profile = attack_defense.profile(game, source)
    if (
        link
        and effect.type & ACTIVATED
        and (not link.is_related(source) or stats.card_type(game, source) & k.TYPE_TRAPMONSTER)
    ):
        effect = link.effect
        profile = link.profile._replace(type=effect.card_type, added_setcodes=profile.added_setcodes)
    card.summon_source = SummonSource(profile, effect, link.player if link else card.summon_player)


def note_summon(card: Card, plan: Plan, cause: Cause) -> None:
    """Record on a monster how, from where and by whom it is being Summoned."""
    card.summon_type = plan.summon_type
    card.summon_location = card.location
    card.summon_player = plan.player
    card.set_pending_cause(cause._replace(reason=k.REASON_SPSUMMON))


def place(game: Game, card: Card, plan: Plan, together: Iterable[Card] = ()) -> None:
    """Move a monster to the field, out of the way of those Summoned with it that have fewer zones to use."""
    waiting = [other.location == k.LOCATION_EXTRA for other in together if other.location != k.LOCATION_MZONE]
    allowed = plan.zones
    if waiting:
        if card.location == k.LOCATION_EXTRA:
            room = zones.main_zones(game, card, plan.side, k.LOCATION_MZONE, plan.player, zones=allowed)
        else:
            room = zones.extra_deck_zones(game, card, plan.side, plan.player, allowed)
        if room.places == waiting.count(card.location != k.LOCATION_EXTRA):
            allowed &= MONSTER_ZONES & ~room.free
    positions = special_summons.allowed_positions(game, card, plan) or k.POS_FACEUP_ATTACK
    entering.move_to_field_suspended(
        game, card, entering.Entry(plan.player, plan.side, k.LOCATION_MZONE, positions, allowed)
    )
    control.set_control(game, card, card.controller)


def _step(game: Game, card: Card, plan: Plan, together: Iterable[Card] = ()) -> bool:
    acceptable = special_summons.is_acceptable(game, card, plan)
    if acceptable and not special_summons.has_zone(game, card, plan):
        game.summoning.no_room.add(card)
    elif acceptable and (plan.ignore_conditions or special_summons.meets_conditions(game, card, plan)):
        count_limits.keep_oaths(
            game, *callbacks.pay_card_costs(game, card, k.EFFECT_SPSUMMON_COST, plan.player)
        )
        place(game, card, plan, together)
        card.status |= k.STATUS_SPSUMMON_STEP
        return True
    card.restore_cause()
    return False


def special_summon_step(game: Game, card: Card, plan: Plan) -> bool:
    """Put one monster on the field, to count as Summoned at `special_summon_complete`."""
    note_summon(card, plan, game.cause())
    summoned = _step(game, card, plan)
    if summoned:
        game.summoning.stepped.add(card)
    return summoned


def special_summon_complete(game: Game) -> int:
    """Let the monsters of the steps so far count as Summoned together, and return how many."""
    cards, game.summoning.stepped = game.summoning.stepped, set()
    return _complete(game, oldest_first(cards), game.reason_player)


def special_summon(game: Game, cards: set[Card], plan: Plan) -> int:
    """Special Summon monsters together, and return how many arrived."""
    for card in cards:
        note_summon(card, plan, game.cause())
    for card in search.in_board_order(game, cards):
        if not _step(game, card, plan, cards):
            cards.remove(card)
    return _complete(game, oldest_first(cards), plan.player)


def _raise_be_material(game: Game, card: Card, together: list[Card]) -> None:
    is_future_fusion = (
        card.summon_type & SUMMON_VALUE_BITS == k.SUMMON_VALUE_FUTURE_FUSION & SUMMON_VALUE_BITS
    )
    if card.materials and not is_future_fusion:
        cause = game.cause(_MATERIAL_REASONS.get(card.summon_type & SUMMON_KIND_BITS, 0))
        for material in oldest_first(card.materials):
            events.raise_single_event(
                game, material, k.EVENT_BE_MATERIAL, cause, card.summon_player, about=together
            )
        events.raise_event(game, card.materials, k.EVENT_BE_MATERIAL, cause, card.summon_player)


def _succeed(game: Game, cards: list[Card]) -> None:
    for summoner in game.turn_order:
        if own := [card for card in cards if card.summon_player == summoner]:
            activity.count_special_summon(game, summoner, own)
    for card in cards:
        card.status &= ~k.STATUS_SPSUMMON_STEP
        card.status |= k.STATUS_SPSUMMON_TURN | k.STATUS_CANNOT_CHANGE_FORM
        if card.is_faceup:
            negation.enable_effects(game, card)
    adjustment.adjust_instantly(game)
    events.run_pending(game)
    for card in cards:
        activity.count_custom(game, card.summon_player, k.ACTIVITY_SPSUMMON, [card])
        record_summon_info(game, card, game.reason_effect)
        if not card.position & k.POS_FACEDOWN:
            events.raise_single_event(game, card, k.EVENT_SPSUMMON_SUCCESS, game.cause(), card.summon_player)
        _raise_be_material(game, card, cards)
    events.process_events(game)
    events.raise_and_process(game, cards, k.EVENT_SPSUMMON_SUCCESS, game.cause(), k.PLAYER_NONE)


def _complete(game: Game, cards: list[Card], player: int) -> int:
    if player in (0, 1):
        game.sides[player].timing |= k.TIMING_SPSUMMON
    homeless, game.summoning.no_room = game.summoning.no_room, set()
    sending.send_to_grave_by_rule(game, homeless)
    if cards:
        _succeed(game, cards)
    game.operated = set(cards)
    return len(cards)
