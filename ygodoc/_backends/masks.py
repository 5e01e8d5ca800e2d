"""Takes apart the bit masks that prompts hold."""

from ygoengine.constants import LOCATION_MZONE, LOCATION_SZONE

_ZONES_IN_A_ROW = 8


def bits(mask: int) -> list[int]:
    """The number of each bit that is set, from the lowest."""
    return [bit for bit in range(32) if mask >> bit & 1]


def flags(mask: int) -> list[int]:
    """The value of each bit that is set, from the lowest."""
    return [1 << bit for bit in bits(mask)]


def zone_sequence(bit: int) -> int:
    return bit % _ZONES_IN_A_ROW


def zone_place(chooser: int, bit: int) -> tuple[int, int, int]:
    """The controller, location and sequence of one bit of a mask that is seen from the chooser's side."""
    side, row = divmod(bit // _ZONES_IN_A_ROW, 2)
    return chooser ^ side, LOCATION_SZONE if row else LOCATION_MZONE, zone_sequence(bit)
