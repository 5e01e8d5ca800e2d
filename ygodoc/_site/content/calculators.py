"""The flags that each calculator offers, and where they sit in its grid."""

from dataclasses import dataclass, field

from ygodoc._board.cardface import MARKERS
from ygodoc._definition import Definition
from ygodoc._messages import gettext, pgettext

_MARKER_CELLS = [(row, column) for row in (1, 2, 3) for column in (1, 2, 3) if (row, column) != (2, 2)]
# The families whose values are added up, and the prefix of the flags in each.
_FLAG_FAMILIES = {
    "attributes": "ATTRIBUTE_",
    "card-types": "TYPE_",
    "races": "RACE_",
    "reasons": "REASON_",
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
    constants: dict[str, int] = field(default_factory=dict)
    """The names that a reader may type."""
    has_count: bool = False
    """Whether it writes a call of `Effect.SetReset`, which also takes a count."""


def calculator(definition: Definition, subject: str) -> Calculator | None:
    """The calculator of a type or a family of constants, if it has one."""
    if subject == "zone_mask":
        return Calculator(
            "field", gettext("The zones of a mask, as seen by the player at the bottom"), _zones()
        )
    family = definition.families.get(subject)
    if family is None:
        return None
    constants = {constant.name: constant.value for constant in family.constants}
    if subject == "link-markers":
        names = {value: name for name, value in constants.items()}
        places = zip(MARKERS.items(), _MARKER_CELLS, strict=True)
        flags = [Flag(arrow, names[value], value, cell) for (value, (arrow, _)), cell in places]
        return Calculator("markers", gettext("Link Markers, as printed on the card"), flags, constants)
    if subject == "resets":
        return _resets(constants, {each.name: each.value for each in definition.families["phases"].constants})
    if prefix := _FLAG_FAMILIES.get(subject):
        single = {
            n: value for n, value in constants.items() if n.startswith(prefix) and value.bit_count() == 1
        }
        flags = [Flag(name.removeprefix(prefix), name, value) for name, value in single.items()]
        return Calculator(
            "flags",
            gettext("Add up {prefix}* flags, or take a value apart").format(prefix=prefix),
            flags,
            constants,
        )
    return None


def _resets(resets: dict[str, int], phases: dict[str, int]) -> Calculator:
    """The flags are in the order in which scripts write them."""
    flags = []
    for name, value in resets.items():
        flags.append(Flag(name.removeprefix("RESET_"), name, value))
        if name == "RESET_PHASE":
            flags += [Flag(phase, phase, phases[phase]) for phase in _RESET_PHASES]
    legend = gettext("Add up a reset, or paste one from a script to take it apart")
    return Calculator("flags", legend, flags, resets | phases, has_count=True)


def _zones() -> list[Flag]:
    own = [(f"M{n}", n, (4, n + 2)) for n in range(5)]
    own += [(f"S{n}", 8 + n, (5, n + 2)) for n in range(5)] + [
        (pgettext("zone of a calculator", "Field"), 13, (4, 1))
    ]
    places = own + [(label, bit + 16, (6 - row, 8 - column)) for label, bit, (row, column) in own]
    # Translators: an Extra Monster Zone as the opponent numbers it, such as M5. There is little room.
    theirs = gettext("Their {zone}")
    places += [
        ("M5", 5, (3, 3)),
        ("M6", 6, (3, 5)),
        (theirs.format(zone="M6"), 22, (3, 2)),
        (theirs.format(zone="M5"), 21, (3, 6)),
    ]
    return [
        Flag(label, hex(1 << bit), 1 << bit, cell) for label, bit, cell in sorted(places, key=lambda p: p[1])
    ]
