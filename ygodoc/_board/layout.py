"""Where everything sits on the mat. One layout serves all the frames of a duel, so that only cards move."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle, islice
from math import ceil
from typing import NamedTuple

from ygodoc._backends.masks import bits, zone_place
from ygodoc._runner.board import Board, CardState
from ygoengine import constants as c

CELL = 100
FIELD_SEQUENCE = 5
TRAYS = {
    c.LOCATION_HAND: "Hand",
    c.LOCATION_GRAVE: "GY",
    c.LOCATION_REMOVED: "Banished",
    c.LOCATION_DECK: "Deck",
    c.LOCATION_EXTRA: "Extra Deck",
}
# A player's half of a zone mask has 8 bits for Monster Zones and 8 for Spell & Trap Zones.
_BITS_WITHOUT_A_ZONE = (7, 14, 15)
_MARGIN = 9
_SEAT = 24
_USED_ROW, _EMPTY_ROW = 110, 27
_TRAY_LABEL, _CHIP_ROW, _CHIP_ROWS = 18, 37, 2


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


class Zone(NamedTuple):
    player: int
    location: int
    sequence: int

    @property
    def cell(self) -> tuple[int, int]:
        """Row 0 is the opponent's back row. Columns 0 to 4 are the main zones, from the reader's left."""
        if self.location == c.LOCATION_MZONE:
            row, column = (3, self.sequence) if self.sequence < 5 else (2, 1 if self.sequence == 5 else 3)
        else:
            row, column = (3, -1) if self.sequence == FIELD_SEQUENCE else (4, min(self.sequence, 4))
        return (4 - row, 4 - column) if self.player else (row, column)


def zone_of(card: CardState) -> Zone:
    return Zone(card.controller, card.location, card.sequence)


def zones_in_mask(mask: int, viewer: int) -> Iterator[tuple[int, Zone]]:
    """Each bit that stands for a zone, with that zone."""
    for bit in bits(mask):
        if bit % 16 not in _BITS_WITHOUT_A_ZONE:
            yield 1 << bit, Zone(*zone_place(viewer, bit))


class Layout:
    """Rows that stay empty are slim, and Field Zones and piles that stay empty are left out."""

    def __init__(self, boards: Sequence[Board], marked: Iterable[Zone] = ()) -> None:
        filled = {zone_of(card) for b in boards for card in b.cards if card.location & c.LOCATION_ONFIELD}
        self._columns = sorted({*range(5), *(zone.cell[1] for zone in (*filled, *marked))})
        self._boards = boards
        self.width = len(self._columns) * CELL + 2 * _MARGIN
        self.height = _MARGIN - 3
        self.seats: dict[int, Box] = {}
        self.trays: dict[tuple[int, int], Box] = {}
        self._rows: list[tuple[int, int]] = []

        self._add_seat(1)
        self._add_trays(1)
        for row in range(5):
            height = _USED_ROW if any(zone.cell[0] == row for zone in filled) else _EMPTY_ROW
            self._rows.append((self.height, height))
            self.height += height
        self._add_trays(0)
        self._add_seat(0)
        self.height += _MARGIN - 3

    def zones(self) -> Iterator[Zone]:
        """The shared Extra Monster Zones come once, as player 0's."""
        for player in (1, 0):
            yield from (Zone(player, c.LOCATION_MZONE, n) for n in range(5 if player else 7))
            back_row = (Zone(player, c.LOCATION_SZONE, n) for n in range(6))
            yield from (zone for zone in back_row if zone.cell[1] in self._columns)

    def zone_box(self, zone: Zone) -> Box:
        row, column = zone.cell
        top, height = self._rows[row]
        return Box(_MARGIN + self._columns.index(column) * CELL, top, CELL, height).grown(-3)

    def card_boxes(self, board: Board) -> dict[int, Box]:
        """By card id. Xyz materials, and the cards deep in a tall pile, have none."""
        boxes = {}
        for card in board.cards:
            if card.location & c.LOCATION_ONFIELD:
                x, y = self.zone_box(zone_of(card)).centre
                sideways = card.location == c.LOCATION_MZONE and card.position & c.POS_DEFENSE
                width, height = (90, 72) if sideways else (76, 94)
                boxes[card.id] = Box(x - width // 2, y - height // 2, width, height)
        for (player, location), tray in self.trays.items():
            cards, slots = board.cards_in(player, location), self.slots(tray)
            if location == c.LOCATION_DECK:
                cards.reverse()
            if len(cards) > len(slots):
                cards = cards[: len(slots) - 1] if location == c.LOCATION_DECK else cards[1 - len(slots) :]
            boxes |= {card.id: slot for card, slot in zip(cards, slots, strict=False)}
        return boxes

    @staticmethod
    def slots(tray: Box) -> list[Box]:
        return [
            Box(x + 3, y, CELL - 12, _CHIP_ROW - 4)
            for y in range(tray.y + _TRAY_LABEL, tray.y + tray.height, _CHIP_ROW)
            for x in range(tray.x, tray.x + tray.width, CELL)
        ]

    def _add_seat(self, player: int) -> None:
        self.seats[player] = Box(_MARGIN + 6, self.height, self.width - 2 * _MARGIN - 12, _SEAT)
        self.height += _SEAT

    def _add_trays(self, player: int) -> None:
        across = len(self._columns)
        shelves: list[dict[int, int]] = []
        sizes = {pile: max(len(board.cards_in(player, pile)) for board in self._boards) for pile in TRAYS}
        for pile, size in sizes.items():
            if columns := min(size, across):
                if not shelves or sum(shelves[-1].values()) + columns > across:
                    shelves.append({})
                shelves[-1][pile] = columns
        for shelf in shelves:
            rows = min(ceil(max(sizes[pile] for pile in shelf) / across), _CHIP_ROWS)
            height, left = _TRAY_LABEL + rows * _CHIP_ROW, _MARGIN + 3
            # The trays share out the spare columns, so that every shelf is as wide as the field.
            for pile in islice(cycle(list(shelf)), across - sum(shelf.values())):
                shelf[pile] += 1
            for pile, columns in shelf.items():
                self.trays[player, pile] = Box(left, self.height + 3, columns * CELL - 6, height)
                left += columns * CELL
            self.height += height + 6
