"""The flags that each calculator offers, and where they sit in its grid."""

from dataclasses import dataclass

from ygodoc._board.cardface import MARKERS
from ygodoc._definition import Definition

_MARKER_CELLS = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3) if (row, column) != (2, 2)]
# The families whose values are added up, and the prefix of the flags in each.
_FLAG_FAMILIES = {
    "attributes": "ATTRIBUTE_",
    "card-types": "TYPE_",
    "races": "RACE_",
    "reasons": "REASON_",
    "resets": "RESET_",
}
_RESET_PHASES = (
    "PHASE_DRAW",
    "PHASE_STANDBY",
    "PHASE_DAMAGE",
    "PHASE_DAMAGE_CAL",
    "PHASE_BATTLE",
    "PHASE_END",
)


@dataclass(frozen=True, slots=True)
class Flag:
    label: str
    name: str
    """How it is written in a sum."""
    value: int
    cell: tuple[int, int] | None = None
    """Its row and column."""


@dataclass(frozen=True, slots=True)
class Calculator:
    layout: str
    legend: str
    flags: list[Flag]


def calculator(definition: Definition, subject: str) -> Calculator | None:
    """The calculator of a type or a family of constants, if it has one."""
    if subject == "zone_mask":
        return Calculator("field", "The zones of a mask, as seen by the player at the bottom", _zones())
    family = definition.families.get(subject)
    if family and subject == "link-markers":
        names = {constant.value: constant.name for constant in family.constants}
        places = zip(MARKERS.items(), _MARKER_CELLS, strict=True)
        flags = [Flag(arrow, names[value], value, cell) for (value, (arrow, _)), cell in places]
        return Calculator("markers", "Link Markers, as printed on the card", flags)
    if family and (prefix := _FLAG_FAMILIES.get(subject)):
        single = [c for c in family.constants if c.name.startswith(prefix) and c.value.bit_count() == 1]
        flags = [Flag(c.name.removeprefix(prefix), c.name, c.value) for c in single]
        if subject == "resets":
            phases = definition.families["phases"].constants
            flags += [Flag(c.name, c.name, c.value) for c in phases if c.name in _RESET_PHASES]
        return Calculator("flags", f"Add up {prefix}* flags, or take a value apart", flags)
    return None


def _zones() -> list[Flag]:
    own = [(f"M{n}", n, (4, n + 2)) for n in range(5)]
    own += [(f"S{n}", 8 + n, (5, n + 2)) for n in range(5)] + [("Field", 13, (4, 1))]
    places = own + [(label, bit + 16, (6 - row, 8 - column)) for label, bit, (row, column) in own]
    places += [("M5", 5, (3, 3)), ("M6", 6, (3, 5)), ("Their M6", 22, (3, 2)), ("Their M5", 21, (3, 6))]
    return [
        Flag(label, hex(1 << bit), 1 << bit, cell) for label, bit, cell in sorted(places, key=lambda p: p[1])
    ]
