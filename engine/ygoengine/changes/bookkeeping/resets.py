"""What a card forgets when it moves, and what expires with a phase or a chain."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import copying, count_limits, registry, ties
from ygoengine.records.card import AttackRecord, Card, Opponents
from ygoengine.records.effect import ANY_PHASE, Effect
from ygoengine.records.game import Game

_HAPPENINGS = 0xFFFF0000  # The rest of a reset names phases.
_TO_A_PILE = k.RESET_TODECK | k.RESET_TOHAND | k.RESET_TOGRAVE | k.RESET_REMOVE | k.RESET_TEMP_REMOVE
_NEW_IDENTITY = _TO_A_PILE | k.RESET_OVERLAY | k.RESET_MSCHANGE
_NEW_STAY = _NEW_IDENTITY | k.RESET_LEAVE | k.RESET_TOFIELD
_LOSES_COUNTERS = _NEW_IDENTITY | k.RESET_TOFIELD | k.RESET_TURN_SET
_FREES_ZONES = _TO_A_PILE | k.RESET_LEAVE | k.RESET_TOFIELD | k.RESET_TURN_SET | k.RESET_CONTROL

_BY_DESTINATION = {
    k.LOCATION_HAND: k.RESET_TOHAND,
    k.LOCATION_DECK: k.RESET_TODECK,
    k.LOCATION_EXTRA: k.RESET_TODECK,
    k.LOCATION_GRAVE: k.RESET_TOGRAVE,
    k.LOCATION_REMOVED: k.RESET_REMOVE,
}


def _reset_effects(game: Game, card: Card, expires: Callable[[Effect], object]) -> None:
    expired = [effect for effect in card.effects if expires(effect)]
    for effect in expired:
        registry.remove_effect(game, effect)
    replaced = card.status & k.STATUS_EFFECT_REPLACED
    if replaced and any(effect.copy_id and effect.flags & k.EFFECT_FLAG_INITIAL for effect in expired):
        card.status &= ~k.STATUS_EFFECT_REPLACED
        copying.run_initial_effect(game, card)


def _reset_card_state(card: Card, happened: int) -> None:
    if card.card_relations:
        card.card_relations = {
            other: until for other, until in card.card_relations.items() if not until & happened
        }
    if happened & _NEW_IDENTITY:
        card.effect_relations.clear()
    if happened & _NEW_STAY:
        card.indestructable_counts.clear()
        card.attacks = AttackRecord()
    if happened & (_NEW_STAY | k.RESET_TURN_SET):
        card.battled = Opponents()
        for effect in card.effects:
            effect.uses_left = effect.uses
        for effect in card.field_effects.get(k.EFFECT_DISABLE_FIELD, ()):
            effect.value = 0
    if happened & _LOSES_COUNTERS:
        card.counters.clear()
    if happened & _FREES_ZONES:
        for code in (k.EFFECT_USE_EXTRA_MZONE, k.EFFECT_USE_EXTRA_SZONE):
            for effect in card.field_effects.get(code, ()):
                effect.value &= 0xFFFF
    if happened & k.RESET_TOFIELD:
        card.previous_equip_target = None
    if happened & k.RESET_DISABLE:
        card.counters = {
            kind: count for kind, count in card.counters.items() if kind & k.COUNTER_WITHOUT_PERMIT
        }


def by_event(game: Game, card: Card, happened: int) -> None:
    """Reset what ends when these RESET_* things happen to a card."""
    happened &= _HAPPENINGS
    _reset_card_state(card, happened)
    # Negating a card does not undo what other cards did to it.
    by_others = happened & ~k.RESET_DISABLE

    def expires(effect: Effect) -> int:
        relevant = happened if effect.creator is card else by_others
        return effect.reset_flags & k.RESET_EVENT and effect.reset_flags & relevant

    _reset_effects(game, card, expires)


def by_destination(game: Game, card: Card, location: int) -> None:
    """Reset what ends when a card arrives in this pile."""
    temporary = location == k.LOCATION_REMOVED and card.cause.reason & k.REASON_TEMPORARY
    if location in _BY_DESTINATION:
        by_event(game, card, k.RESET_TEMP_REMOVE if temporary else _BY_DESTINATION[location])


def by_code(game: Game, card: Card, code: int) -> None:
    """Reset a card's own continuous effects with this code."""
    kind = k.EFFECT_TYPE_SINGLE | k.EFFECT_TYPE_ACTIONS
    _reset_effects(
        game, card, lambda effect: effect.code == code and effect.type & kind == k.EFFECT_TYPE_SINGLE
    )


def by_card(game: Game, card: Card, passcode: int) -> None:
    """Reset the effects on a card that cards with this passcode made."""
    _reset_effects(game, card, lambda effect: effect.creator.data.code == passcode)


def by_copy(game: Game, card: Card, copy_id: int) -> None:
    """Reset the effects that one `Card.CopyEffect` gave."""
    ties.cancel_own_card_targets(game, card)
    _reset_effects(game, card, lambda effect: effect.copy_id == copy_id)


def counts_this_turn(game: Game, effect: Effect, player: int) -> bool:
    """Whether this turn counts towards the effect's reset, as seen by `player`."""
    return bool(effect.reset_flags & (k.RESET_SELF_TURN if player == game.turn_player else k.RESET_OPPO_TURN))


def _runs_out(game: Game, effect: Effect, phase: int) -> bool:
    if effect.reset_flags & phase & ANY_PHASE and counts_this_turn(game, effect, effect.owner_player):
        effect.reset_count -= 1
    return effect.reset_count == 0


def by_phase(game: Game, card: Card, phase: int) -> None:
    """Count a phase against one card's effects, and reset those that run out."""
    _reset_effects(
        game, card, lambda effect: effect.reset_flags & k.RESET_PHASE and _runs_out(game, effect, phase)
    )


def end_of_phase(game: Game, *phases: int) -> None:
    """Count these phases against every effect, and reset those that run out."""
    for phase in phases:
        for effect in list(game.registry.until_phase):
            if _runs_out(game, effect, phase):
                registry.remove_effect(game, effect)


def end_of_chain(game: Game) -> None:
    """Reset the effects, limits and counts that last for one chain."""
    game.events.answerable.clear()
    game.chain_limits.clear()
    count_limits.reset_count_codes(game, k.EFFECT_COUNT_CODE_CHAIN)
    for effect in list(game.registry.until_chain_end):
        registry.remove_effect(game, effect)
