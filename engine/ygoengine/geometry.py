"""Zones as cells of a grid. A mask has one player's zones in its low 16 bits and the other's above."""

from functools import cache

from ygoengine import constants as k

MAIN_ZONES = 0x1F
EXTRA_ZONES = 0x60
MONSTER_ZONES = MAIN_ZONES | EXTRA_ZONES
EXTRA_SEQUENCES = (5, 6)
FIELD_ZONE = 5
SPELL_ZONES = MAIN_ZONES | 1 << FIELD_ZONE
PENDULUM_ZONES = (0, 4)

_SHARED = (1 << 5 | 1 << 22, 1 << 6 | 1 << 21)

# (column, row) of each Monster Zone, and its bits. An Extra Monster Zone has a bit on each side.
_CELLS = (
    {(column, 0): 1 << column for column in range(5)}
    | {(1, 1): _SHARED[0], (3, 1): _SHARED[1]}
    | {(4 - sequence, 2): 1 << 16 + sequence for sequence in range(5)}
)
_STEPS = {
    k.LINK_MARKER_BOTTOM_LEFT: (-1, -1),
    k.LINK_MARKER_BOTTOM: (0, -1),
    k.LINK_MARKER_BOTTOM_RIGHT: (1, -1),
    k.LINK_MARKER_LEFT: (-1, 0),
    k.LINK_MARKER_RIGHT: (1, 0),
    k.LINK_MARKER_TOP_LEFT: (-1, 1),
    k.LINK_MARKER_TOP: (0, 1),
    k.LINK_MARKER_TOP_RIGHT: (1, 1),
}


def _cell(sequence: int) -> tuple[int, int]:
    return (sequence, 0) if sequence < 5 else (2 * sequence - 9, 1)


def other_extra_zone(sequence: int) -> int:
    """The sequence of the other Extra Monster Zone, which is also this one's for the other player."""
    return 11 - sequence


def on_both_sides(mask: int) -> int:
    """The mask with both bits of each Extra Monster Zone that is in it."""
    return mask | sum(bits for bits in _SHARED if mask & bits)


def flipped(mask: int) -> int:
    """The same zones, seen by the other player."""
    return (mask & 0xFFFF) << 16 | mask >> 16 & 0xFFFF


def zone_shift(own_side: bool, location: int) -> int:
    """How far a mask of sequences moves to become a mask of the whole field."""
    return (0 if own_side else 16) + (0 if location == k.LOCATION_MZONE else 8)


@cache
def pointed_zones(sequence: int, markers: int) -> int:
    column, row = _cell(sequence)
    steps = (step for marker, step in _STEPS.items() if markers & marker)
    return sum(_CELLS.get((column + right, row + up), 0) for right, up in steps)


def column_zones(location: int, sequence: int, wanted: int) -> int:
    """The other zones in the column of a zone, out of the `wanted` locations."""
    if not location & k.LOCATION_ONFIELD or (location == k.LOCATION_SZONE and sequence >= FIELD_ZONE):
        return 0
    column, row = _cell(sequence)
    zones = 0
    if wanted & k.LOCATION_MZONE:
        zones |= sum(bits for cell, bits in _CELLS.items() if cell[0] == column)
    if wanted & k.LOCATION_SZONE:
        zones |= 1 << 8 + column | 1 << 28 - column
    return zones & ~(_CELLS[column, row] if location == k.LOCATION_MZONE else 1 << 8 + column)
