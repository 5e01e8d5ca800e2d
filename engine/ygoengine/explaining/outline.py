"""How a card's effects are put together, for a caller that wants to deal a duel in which they work."""

from dataclasses import dataclass

from ygoengine.explaining import making
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


@dataclass(frozen=True, slots=True)
class Outline:
    number: int
    """As in a `Verdict`."""
    type: int
    code: int
    flags: int
    range: int
    own_range: int
    other_range: int
    is_bare: bool
    """It has no cost, target or operation."""
    place: str
    """Where it was made."""
    functions: tuple[str, ...]
    """Where each of its functions starts, except those of the helper library."""


def outlines(game: Game, card: Card) -> list[Outline]:
    return [_outline(game, *numbered) for numbered in enumerate(making.effects_of(game, card), 1)]


def _outline(game: Game, number: int, effect: Effect) -> Outline:
    steps = (effect.cost, effect.target, effect.operation)
    functions = [each for each in (effect.condition, *steps, effect.value_function) if each is not None]
    return Outline(
        number,
        effect.type,
        effect.code,
        effect.flags,
        effect.range,
        effect.own_range,
        effect.other_range,
        all(step is None for step in steps),
        game.scripts.origin(effect),
        tuple(filter(None, map(game.scripts.origin, functions))),
    )


def identity(game: Game, effect: Effect) -> tuple[int, int]:
    """The passcode of the card that holds an effect, and its number there or else 0."""
    listed = making.effects_of(game, effect.holder)
    return effect.holder.data.original_code, listed.index(effect) + 1 if effect in listed else 0
