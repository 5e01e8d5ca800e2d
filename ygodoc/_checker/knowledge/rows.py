"""The card data that scripts are checked against."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import TYPE_CHECKING

from ygodoc._cards.card import Card, with_rule_code

if TYPE_CHECKING:
    from ygodoc._cards.database import Database

_LARGEST_CODE = 0xFFFFFFFF
_POOL_SIZE = 1000
"""A database with this many rows is a client's whole card pool, not somebody's pack."""


class Rows:
    """Finds a card by its passcode. Of two rows the first wins: the databases in order, then `cards`."""

    def __init__(
        self,
        databases: Sequence[Database],
        cards: Sequence[Card] = (),
        neighbours: Sequence[Card] = (),
        read_script: Callable[[str], bytes | None] | None = None,
    ) -> None:
        """`neighbours` are the cards of other folders, which are not taken for a script's own row."""
        self._neighbours = neighbours
        self._read_script = read_script
        self._databases = databases
        self._cards = {card.data.code: card for card in reversed(cards)}
        self._last: dict[int, tuple[Card | None, Database | None]] = {}

    def __bool__(self) -> bool:
        return bool(self._databases or self._cards)

    def card(self, code: int) -> Card | None:
        return self._find(code)[0]

    def any_card(self, code: int) -> Card | None:
        """Like `card`, and also finds one of another folder."""
        return self._look_up(code)[0] or self._neighbours_by_code.get(code)

    def script(self, code: int) -> bytes | None:
        """Another card's script, if the checker was given it."""
        return self._read_script(f"c{code}.lua") if self._read_script else None

    @cached_property
    def _neighbours_by_code(self) -> dict[int, Card]:
        return {card.data.code: card for card in self._neighbours}

    @cached_property
    def has_pool(self) -> bool:
        """Whether the game's own cards are known too."""
        return any(map(is_pool, self._databases))

    def _find(self, code: int) -> tuple[Card | None, Database | None]:
        """A card and its database. The last is remembered, because several rules ask about each script's."""
        if code not in self._last:
            card, database = self._look_up(code)
            self._last = {code: (with_rule_code(card, lambda other: self._look_up(other)[0]), database)}
        return self._last[code]

    def _look_up(self, code: int) -> tuple[Card | None, Database | None]:
        if not 0 < code <= _LARGEST_CODE:
            return None, None
        for database in self._databases:
            if card := database.card(code):
                return card, database
        return self._cards.get(code), None

    def lacks_string(self, code: int, index: int) -> bool:
        """Whether a card's string is empty. A card pool with no strings at all was stripped on purpose."""
        card, database = self._find(code)
        if card is None or (database and is_pool(database) and not database.has_strings):
            return False
        return not (index < len(card.strings) and card.strings[index].strip())

    def is_from_pool(self, code: int) -> bool:
        database = self._find(code)[1]
        return database is not None and is_pool(database)

    @cached_property
    def setcodes(self) -> set[int]:
        """Every archetype that some known card belongs to."""
        own = {code for card in (*self._cards.values(), *self._neighbours) for code in card.data.setcodes}
        return own.union(*(database.setcodes for database in self._databases))


NO_ROWS = Rows(())


def is_pool(database: Database) -> bool:
    return database.size >= _POOL_SIZE
