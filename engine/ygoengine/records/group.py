"""The API's Group: a set of cards."""

from collections.abc import Iterable, Iterator

from ygoengine.records.card import Card, oldest_first


class Group:
    __slots__ = ("cards", "cursor", "cursor_card", "expired", "kept", "read_only")

    def __init__(self, cards: Iterable[Card] = (), *, read_only: bool = False) -> None:
        self.cards = set(cards)
        self.read_only = read_only
        self.kept = False
        self.expired = False
        self.cursor: Iterator[Card] | None = None
        self.cursor_card: Card | None = None
        """Where the core's iterator stands. Group.GetFirst on an empty Group does not move it."""

    @property
    def ordered(self) -> list[Card]:
        return oldest_first(self.cards)

    def replace(self, cards: set[Card]) -> None:
        """Change the content on a script's behalf, which ends any iteration."""
        if not self.read_only:
            self.cards = cards
            self.cursor = None


def cards_of(cards: Card | Group | None) -> set[Card]:
    if cards is None:
        return set()
    return set(cards.cards) if isinstance(cards, Group) else {cards}


def without(cards: list[Card], excluded: Card | Group | None) -> list[Card]:
    if excluded is None:
        return cards
    left_out = excluded.cards if isinstance(excluded, Group) else (excluded,)
    return [card for card in cards if card not in left_out]
