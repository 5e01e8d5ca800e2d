"""The events that say where cards have left and where they have arrived."""

from ygoengine import constants as k
from ygoengine.changes import events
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


def report_each(game: Game, cards: list[Card], code: int, cause: Cause) -> None:
    """Raise an event both ways. A card's own effects hear of that card's cause."""
    for card in cards:
        events.tell(game, card, code, card.cause)
    if cards:
        events.announce(game, cards, code, cause)


def announce_departures(game: Game, cards: list[Card], origins: dict[Card, int], cause: Cause) -> None:
    for code in (k.EVENT_LEAVE_FIELD, k.EVENT_LEAVE_GRAVE, k.EVENT_LEAVE_DECK):
        left = [card for card in cards if DEPARTURE_EVENTS.get(origins.get(card, 0)) == code]
        report_each(game, left, code, cause)


def announce_detachment(game: Game, holders: set[Card], cause: Cause) -> None:
    if holders and game.global_flags & k.GLOBALFLAG_DETACH_EVENT:
        for holder in oldest_first(holders):
            if holder.location == k.LOCATION_MZONE:
                events.tell(game, holder, k.EVENT_DETACH_MATERIAL, cause)
        events.announce(game, holders, k.EVENT_DETACH_MATERIAL, cause)


def announce_arrivals(game: Game, cards: list[Card], cause: Cause, *, by_reason: bool = True) -> None:
    arrivals: dict[int, list[Card]] = {code: [] for code, *_ in _ARRIVAL_EVENTS}
    for card in cards:
        reason = card.cause.reason
        for code, locations, reasons, unless in _ARRIVAL_EVENTS:
            if (card.location & locations or (by_reason and reason & reasons)) and not reason & unless:
                arrivals[code].append(card)
                events.tell(game, card, code, card.cause)
        events.tell(game, card, k.EVENT_MOVE, card.cause)
    for code, arrived in arrivals.items():
        if arrived:
            events.announce(game, arrived, code, cause)
    events.announce(game, cards, k.EVENT_MOVE, cause)
    events.dispatch(game)


def announce_entry(game: Game, card: Card, mover: int) -> None:
    """A card has come into a zone of the field."""
    origin = card.previous.location
    if origin in DEPARTURE_EVENTS and not origin & k.LOCATION_ONFIELD:
        events.report(game, [card], DEPARTURE_EVENTS[origin], card.cause._replace(player=mover))
    events.report(game, [card], k.EVENT_MOVE, card.cause)
    events.dispatch(game)
