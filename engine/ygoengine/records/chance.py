"""What the rules decided as they worked out a player's options, kept so that a card can say why not."""

from dataclasses import dataclass, field
from enum import Enum
from typing import NamedTuple

from ygoengine.prompts import Verb
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink
from ygoengine.records.effect import Effect
from ygoengine.records.scripts import Function
from ygoengine.verdicts import Rule


class Obstacle(NamedTuple):
    """The first rule that says no."""

    rule: Rule
    by: Effect | None = None
    """The effect that imposes it, or the procedure or limited effect that it is about."""
    function: Function | None = None
    """The script's function that said no."""


class Occasion(Enum):
    MAIN_PHASE = "the open state of a Main Phase"
    BATTLE_STEP = "the open state of the Battle Phase"
    WINDOW = "a window for fast effects"
    NARROW_WINDOW = "a window only for triggers, or only for answers to an event"


@dataclass(slots=True)
class Chance:
    """One time that a player may act."""

    occasion: Occasion
    player: int
    links: list[ChainLink] = field(default_factory=list)
    """Those on offer."""
    waiting: list[ChainLink] = field(default_factory=list)
    """The triggers that are still to be put on this chain, either player's."""
    refused: dict[Effect, Obstacle] = field(default_factory=dict)
    commands: dict[tuple[Verb, Card], Obstacle | None] = field(default_factory=dict)
    """None for one that is on offer."""


class Search(NamedTuple):
    """The arguments of a call such as `Duel.SelectTarget`."""

    accepts: Function | None
    player: int
    own: int
    other: int
    excluded: set[Card]
    extra: tuple[object, ...]
    targetable: bool
