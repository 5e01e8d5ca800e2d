"""What is printed on a card."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from ygoengine.constants import TYPE_NORMAL, TYPE_PENDULUM


@dataclass(frozen=True, slots=True)
class CardData:
    code: int
    alias: int = 0
    """The passcode of the original print, when this is another artwork of it."""
    rule_code: int = 0
    """The passcode of another card whose name this one always has."""
    setcodes: tuple[int, ...] = ()
    type: int = 0
    level: int = 0
    """Level, Rank or Link Rating."""
    attribute: int = 0
    race: int = 0
    attack: int = 0
    defense: int = 0
    left_scale: int = 0
    right_scale: int = 0
    link_markers: int = 0

    @property
    def original_code(self) -> int:
        return self.alias or self.code

    @property
    def duel_code(self) -> int:
        return self.rule_code or self.original_code

    @property
    def has_script(self) -> bool:
        """A Normal Monster's script is never loaded, unless it is a Pendulum Monster too."""
        return bool(self.code) and (not self.type & TYPE_NORMAL or bool(self.type & TYPE_PENDULUM))


def in_archetype(owned: Iterable[int], wanted: Sequence[int | None]) -> bool:
    """The low 12 bits name an archetype, and the next 4 the sub-archetypes that are also required."""
    for setcode in owned:
        for name in wanted:
            if name is None or setcode & 0xFFF != name & 0xFFF:
                continue
            if setcode & 0xFFFF and not name & 0xF000 & ~setcode:
                return True
    return False
