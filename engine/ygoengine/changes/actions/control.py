"""Taking and swapping control of monsters."""

from collections.abc import Iterable
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import destruction, entering
from ygoengine.changes.bookkeeping import placement, rechecks, registry, resets
from ygoengine.changes.raising import events
from ygoengine.geometry import EXTRA_SEQUENCES, MAIN_ZONES
from ygoengine.questions import effects, ownership, zones
from ygoengine.records.card import BY_RULE, Card, Cause, oldest_first
from ygoengine.records.effect import EITHER_TURN
from ygoengine.records.game import Game

_LEAVING = k.RESET_EVENT | k.RESETS_REDIRECT & ~(k.RESET_TURN_SET | k.RESET_TEMP_REMOVE)


class Term(NamedTuple):
    """Until `phase` has ended so many `times`; 0 is for good."""

    phase: int = 0
    times: int = 0


FOR_GOOD = Term()


def set_control(game: Game, card: Card, player: int, term: Term = FOR_GOOD) -> None:
    """Record that `player` has a right to the card, so that the rules do not send it back."""
    if (
        ownership.is_brainwashing_removed(game, card)
        or ownership.rightful_controller(game, card)[0] == player
    ):
        return
    reset = _LEAVING | (k.RESET_PHASE | EITHER_TURN | term.phase if term.times else 0)
    source = game.acting_card_or(card)
    registry.register_single_effect(
        game, card, k.EFFECT_SET_CONTROL, player, reset, by=source, reset_count=term.times
    )


def _can_change_control(game: Game, card: Card, cause: Cause) -> bool:
    rechecks.recheck_dependents(game, card)
    return (
        card.location == k.LOCATION_MZONE
        and ownership.can_change_control(game, card)
        and effects.can_affect(game, cause.effect, card)
    )


def _room(game: Game, player: int, cause: Cause, allowed: int = zones.ANY_ZONE) -> zones.Room:
    return zones.usable_zones(
        game, None, player, k.LOCATION_MZONE, cause.player, k.LOCATION_REASON_CONTROL, allowed
    )


def _raise_control_changed(game: Game, cards: list[Card], cause: Cause, player: int) -> None:
    cause = cause._replace(reason=k.REASON_EFFECT)
    for card in cards:
        registry.add_unique_card(game, card)
        for code in (k.EVENT_CONTROL_CHANGED, k.EVENT_MOVE):
            events.raise_single_event(game, card, code, cause, card.controller)
    if cards:
        for code in (k.EVENT_CONTROL_CHANGED, k.EVENT_MOVE):
            events.raise_event(game, cards, code, cause, player)
    events.process_events(game)


def get_control(
    game: Game,
    cards: Iterable[Card],
    player: int,
    cause: Cause,
    term: Term = FOR_GOOD,
    allowed: int = zones.ANY_ZONE,
) -> int:
    """Give `player` control of monsters, and return how many changed sides.

    The monsters that there is no room for are destroyed.
    """
    wanted = {
        card
        for card in oldest_first(cards)
        if _can_change_control(game, card, cause) and card.controller != player
    }
    places = _room(game, player, cause, allowed).places
    lost = choices.select_surplus(game, player, wanted, places)
    taken = oldest_first(wanted - lost)
    mover = player if cause.player == k.PLAYER_NONE else cause.player
    for card in taken:
        registry.remove_unique_card(game, card)
    for card in taken:
        entering.move_to_field(
            game, card, entering.Entry(mover, player, k.LOCATION_MZONE, card.position, allowed)
        )
        card.status |= k.STATUS_ATTACK_CANCELED
        set_control(game, card, player, term)
        resets.by_event(game, card, k.RESET_CONTROL)
        rechecks.recheck_dependents(game, card)
    if places > 0:
        game.dispatch.adjust_instantly()
        events.run_pending(game)
    taken = [card for card in taken if card.location & k.LOCATION_ONFIELD]
    _raise_control_changed(game, taken, cause, player)
    if lost:
        destruction.destroy(game, lost, BY_RULE)
    game.operated = set(taken)
    return len(taken)


def _can_be_swapped(game: Game, cards: set[Card], cause: Cause) -> bool:
    players = {card.controller for card in cards}
    need_a_zone = sum(card.sequence in EXTRA_SEQUENCES for card in cards)
    return (
        len(players) == 1
        and all(_can_change_control(game, card, cause) for card in cards)
        and _room(game, players.pop(), cause).places >= need_a_zone
    )


def _zone_in_place_of(game: Game, card: Card, cause: Cause) -> int:
    free = (_room(game, card.controller, cause).free | 1 << card.sequence) & MAIN_ZONES
    return choices.select_place(game, cause.player, card.controller, k.LOCATION_MZONE, free)


def swap_control(game: Game, first: set[Card], second: set[Card], cause: Cause, term: Term) -> bool:
    """Exchange two equal sets of monsters between the players. False if any of them cannot go."""
    game.operated = set()
    if len(first) != len(second) or len({card.controller for card in first | second}) != 2:
        return False
    if not (_can_be_swapped(game, first, cause) and _can_be_swapped(game, second, cause)):
        return False
    for card in first | second:
        registry.remove_unique_card(game, card)
    for one, other in zip(oldest_first(first), oldest_first(second), strict=True):
        here, there = _zone_in_place_of(game, one, cause), _zone_in_place_of(game, other, cause)
        placement.move_between_zones(game, (one, other.controller, there), (other, one.controller, here))
        for card in (one, other):
            resets.by_event(game, card, k.RESET_CONTROL)
            set_control(game, card, card.controller, term)
            card.status |= k.STATUS_ATTACK_CANCELED
            rechecks.recheck_dependents(game, card)
    _raise_control_changed(game, oldest_first(first | second), cause, 0)
    game.operated = first | second
    return True
