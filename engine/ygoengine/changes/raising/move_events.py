"""The events that say where cards have left and where they have arrived."""

from ygoengine import constants as k
from ygoengine.changes.raising import events, listeners
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.game import Game

DEPARTURE_EVENTS = {
    k.LOCATION_MZONE: k.EVENT_LEAVE_FIELD,
    k.LOCATION_SZONE: k.EVENT_LEAVE_FIELD,
    k.LOCATION_GRAVE: k.EVENT_LEAVE_GRAVE,
    k.LOCATION_DECK: k.EVENT_LEAVE_DECK,
    k.LOCATION_EXTRA: k.EVENT_LEAVE_DECK,
}


# Each event of an arrival, with the locations, the reasons and the excluded reasons that raise it.
_ARRIVAL_EVENTS = (
    (k.EVENT_TO_HAND, k.LOCATION_HAND, 0, 0),
    (k.EVENT_TO_DECK, k.LOCATION_DECK | k.LOCATION_EXTRA, 0, 0),
    (k.EVENT_TO_GRAVE, k.LOCATION_GRAVE, 0, k.REASON_RETURN),
    (k.EVENT_REMOVE, k.LOCATION_REMOVED, 0, 0),
    (k.EVENT_DISCARD, 0, k.REASON_DISCARD, 0),
    (k.EVENT_RELEASE, 0, k.REASON_RELEASE, 0),
    (k.EVENT_DESTROYED, 0, k.REASON_DESTROY, k.REASON_BATTLE),
)


def raise_with_own_causes(game: Game, cards: list[Card], code: int, cause: Cause) -> None:
    """Raise a single and a field event. A card's own effects hear of that card's cause."""
    for card in cards:
        events.raise_single_event(game, card, code, card.cause)
    if cards:
        events.raise_event(game, cards, code, cause)


def raise_leave_events(game: Game, cards: list[Card], origins: dict[Card, int], cause: Cause) -> None:
    """Raise the events of leaving the field, the GY and the Deck."""
    for code in (k.EVENT_LEAVE_FIELD, k.EVENT_LEAVE_GRAVE, k.EVENT_LEAVE_DECK):
        left = [card for card in cards if DEPARTURE_EVENTS.get(origins.get(card, 0)) == code]
        raise_with_own_causes(game, left, code, cause)


def raise_detach_event(game: Game, holders: set[Card], cause: Cause) -> None:
    """Raise EVENT_DETACH_MATERIAL, if a script has asked for it."""
    if holders and game.global_flags & k.GLOBALFLAG_DETACH_EVENT:
        for holder in oldest_first(holders):
            if holder.location == k.LOCATION_MZONE:
                events.raise_single_event(game, holder, k.EVENT_DETACH_MATERIAL, cause)
        events.raise_event(game, holders, k.EVENT_DETACH_MATERIAL, cause)


def raise_arrival_events(game: Game, cards: list[Card], cause: Cause, *, by_reason: bool = True) -> None:
    """Raise the events of where cards have arrived and why, and queue what answers them."""
    arrivals: dict[int, list[Card]] = {code: [] for code, *_ in _ARRIVAL_EVENTS}
    for card in cards:
        reason = card.cause.reason
        for code, locations, reasons, unless in _ARRIVAL_EVENTS:
            if (card.location & locations or (by_reason and reason & reasons)) and not reason & unless:
                arrivals[code].append(card)
                events.raise_single_event(game, card, code, card.cause)
        events.raise_single_event(game, card, k.EVENT_MOVE, card.cause)
    for code, arrived in arrivals.items():
        if arrived:
            events.raise_event(game, arrived, code, cause)
    events.raise_event(game, cards, k.EVENT_MOVE, cause)
    listeners.match_effects(game)


def raise_move_to_field_events(game: Game, card: Card, mover: int) -> None:
    """Raise the events of a card that has come into a zone of the field."""
    origin = card.previous.location
    if origin in DEPARTURE_EVENTS and not origin & k.LOCATION_ONFIELD:
        events.raise_both(game, [card], DEPARTURE_EVENTS[origin], card.cause._replace(player=mover))
    events.raise_both(game, [card], k.EVENT_MOVE, card.cause)
    listeners.match_effects(game)
