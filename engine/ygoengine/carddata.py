"""What is printed on a card."""

from dataclasses import dataclass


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
