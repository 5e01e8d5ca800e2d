"""Where everything sits on the mat. One layout serves all the frames of a duel, so that only cards move."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from ygodoc import _deferred as later
from ygodoc._backends.masks import bits, zone_place
from ygodoc._runner.board import Board, CardState
from ygoengine import constants as c

CELL = 100
FIELD_SEQUENCE = 5
TRAYS = {
    c.LOCATION_HAND: later.pgettext("label of a pile", "Hand"),
    c.LOCATION_GRAVE: later.pgettext("label of a pile", "GY"),
    c.LOCATION_REMOVED: later.pgettext("label of a pile", "Banished"),
    c.LOCATION_DECK: later.pgettext("label of a pile", "Deck"),
    c.LOCATION_EXTRA: later.pgettext("label of a pile", "Extra"),
}
# A player's half of a zone mask has 8 bits for Monster Zones and 8 for Spell & Trap Zones.
_BITS_WITHOUT_A_ZONE = (7, 14, 15)
_COLUMNS = 5
_MARGIN = 5
# On a phone a unit of height is never under 0.57 px (see ygodoc-board.css), so 18 units hold a line of text.
LINE = 18
_SEAT = 26
_USED_ROW, _MARKED_ROW, _EMPTY_ROW = 118, 48, 24
_TRAY_LABEL, _CHIP_ROW = 20, 45
_PHONE_HEIGHT = 760
"""What leaves room on a phone's screen for the words and the controls."""
_PILE_LIMITS = (10, 5, 3, 2, 1)


class Box(NamedTuple):
    x: int
    y: int
    width: int
    height: int

    @property
    def centre(self) -> tuple[int, int]:
        return self.x + self.width // 2, self.y + self.height // 2

    def grown(self, by: int) -> "Box":
        return Box(self.x - by, self.y - by, self.width + 2 * by, self.height + 2 * by)

    def overlaps(self, other: "Box") -> bool:
        return -other.width < other.x - self.x < self.width and -other.height < other.y - self.y < self.height


class Zone(NamedTuple):
    player: int
    location: int
    sequence: int

    @property
    def cell(self) -> tuple[int, int]:
        """Row 0 is the opponent's back row. Columns count from the reader's left.

        The Field Zones are at the ends of the middle row, so that no board is wider than five zones.
        """
        if self.location == c.LOCATION_MZONE:
            row, column = (3, self.sequence) if self.sequence < 5 else (2, 1 if self.sequence == 5 else 3)
        else:
            row, column = (2, 0) if self.sequence == FIELD_SEQUENCE else (4, min(self.sequence, 4))
        return (4 - row, 4 - column) if self.player else (row, column)


def zone_of(card: CardState) -> Zone:
    return Zone(card.controller, card.location, card.sequence)


def zones_in_mask(mask: int, viewer: int) -> Iterator[tuple[int, Zone]]:
    """Each bit that stands for a zone, with that zone."""
    for bit in bits(mask):
        if bit % 16 not in _BITS_WITHOUT_A_ZONE:
            yield 1 << bit, Zone(*zone_place(viewer, bit))


class Layout:
    """Rows that stay empty are slim, and Field Zones and piles that stay empty are left out.

    If the mat would be too tall for a phone, each pile shows fewer of its cards.
    """

    def __init__(self, boards: Sequence[Board], marked: Iterable[Zone] = ()) -> None:
        filled = {zone_of(card) for b in boards for card in b.cards if card.location & c.LOCATION_ONFIELD}
        marked = set(marked)
        self._used = filled | marked
        self._most_cards = Counter[tuple[int, int]]()
        for board in boards:
            self._most_cards |= Counter((card.controller, card.location) for card in board.cards)
        heights = {zone.cell[0]: _MARKED_ROW for zone in marked} | {
            zone.cell[0]: _USED_ROW for zone in filled
        }
        self.width = _COLUMNS * CELL + 2 * _MARGIN
        for pile_limit in _PILE_LIMITS:
            self._arrange([heights.get(row, _EMPTY_ROW) for row in range(5)], pile_limit)
            if self.height <= _PHONE_HEIGHT:
                break
        places = {(card.id, card.controller, card.location) for board in boards for card in board.cards}
        self._moves = Counter(card_id for card_id, _, _ in places)

    def rows(self) -> Iterator[tuple[Box, list[Zone | None]]]:
        """Each row with its zones from the left. The shared Extra Monster Zones come once, as player 0's."""
        zones = [Zone(0, c.LOCATION_MZONE, n) for n in (5, 6)]
        for player in (0, 1):
            zones += (
                Zone(player, location, n)
                for location in (c.LOCATION_MZONE, c.LOCATION_SZONE)
                for n in range(5)
            )
            zones += {Zone(player, c.LOCATION_SZONE, FIELD_SEQUENCE)} & self._used
        cells = {zone.cell: zone for zone in zones}
        for row, (top, height) in enumerate(self._rows):
            yield Box(_MARGIN, top, _COLUMNS * CELL, height), [cells.get((row, n)) for n in range(_COLUMNS)]

    def zone_box(self, zone: Zone) -> Box:
        row, column = zone.cell
        top, height = self._rows[row]
        return Box(_MARGIN + column * CELL, top, CELL, height).grown(-2)

    def card_boxes(self, board: Board) -> dict[int, Box]:
        """By card id. Xyz materials, and some cards of a tall pile, have none."""
        boxes = {}
        for card in board.cards:
            if card.location & c.LOCATION_ONFIELD:
                x, y = self.zone_box(zone_of(card)).centre
                sideways = card.location == c.LOCATION_MZONE and card.position & c.POS_DEFENSE
                width, height = (96, 74) if sideways else (84, 92)
                # The zone's number stays in sight above the card.
                boxes[card.id] = Box(x - width // 2, y - height // 2 + LINE // 2 - 1, width, height)
        for (player, location), tray in self.trays.items():
            slots = self.slots(tray)
            cards = self._shown_of_pile(board, player, location, len(slots))
            boxes |= {card.id: slot for card, slot in zip(cards, slots, strict=False)}
        return boxes

    @staticmethod
    def slots(tray: Box) -> list[Box]:
        return [
            Box(x + 2, y, CELL - 8, _CHIP_ROW - 3)
            for y in range(tray.y + _TRAY_LABEL, tray.y + tray.height, _CHIP_ROW)
            for x in range(tray.x, tray.x + tray.width, CELL)
        ]

    def _shown_of_pile(self, board: Board, player: int, location: int, room: int) -> list[CardState]:
        """First the cards that the chain is about, then those that move in this duel, then the top ones."""
        cards = board.cards_in(player, location)
        in_chain = {card for link in board.chain for card in (link.card, *link.targets)}
        ranked = sorted(
            cards, key=lambda card: (card.id in in_chain, self._moves[card.id] > 1, card.sequence)
        )
        return sorted(ranked[-room:], key=lambda card: card.sequence, reverse=location == c.LOCATION_DECK)

    def _arrange(self, row_heights: list[int], pile_limit: int) -> None:
        self.height = _MARGIN - 2
        self.seats: dict[int, Box] = {}
        self.trays: dict[tuple[int, int], Box] = {}
        self._rows: list[tuple[int, int]] = []
        self._add_seat(1)
        self._add_trays(1, pile_limit)
        for height in row_heights:
            self._rows.append((self.height, height))
            self.height += height
        self._add_trays(0, pile_limit)
        self._add_seat(0)
        self.height += _MARGIN - 2

    def _add_seat(self, player: int) -> None:
        self.seats[player] = Box(_MARGIN + 6, self.height, self.width - 2 * _MARGIN - 12, _SEAT)
        self.height += _SEAT

    def _add_trays(self, player: int, limit: int) -> None:
        shelves: list[dict[int, int]] = []
        sizes = {pile: min(limit, self._most_cards[player, pile]) for pile in TRAYS}
        for pile, size in sizes.items():
            if columns := min(size, _COLUMNS):
                if not shelves or sum(shelves[-1].values()) + columns > _COLUMNS:
                    shelves.append({})
                shelves[-1][pile] = columns
        for shelf in shelves:
            rows = ceil(max(sizes[pile] for pile in shelf) / _COLUMNS)
            height, left = _TRAY_LABEL + rows * _CHIP_ROW, _MARGIN + 2
            # The trays share out the spare columns, so that every shelf is as wide as the field.
            for pile in islice(cycle(list(shelf)), _COLUMNS - sum(shelf.values())):
                shelf[pile] += 1
            for pile, columns in shelf.items():
                self.trays[player, pile] = Box(left, self.height + 2, columns * CELL - 4, height)
                left += columns * CELL
            self.height += height + 4
