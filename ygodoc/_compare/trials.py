"""Which cards to compare, and with which seeds."""

from dataclasses import dataclass
from itertools import cycle
from random import Random


@dataclass(frozen=True, slots=True)
class Trial:
    code: int
    seed: int | None
    """None to only load the card."""


def duel_trials(chosen: list[int], scripted: list[int], seeds: range) -> list[Trial]:
    """The `chosen` cards take turns. Without any, each seed draws one of the `scripted`."""
    codes = cycle(chosen) if chosen else (Random(seed).choice(scripted) for seed in seeds)
    return [Trial(code, seed) for seed, code in zip(seeds, codes, strict=False)]
