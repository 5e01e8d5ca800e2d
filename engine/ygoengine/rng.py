"""The duel's random numbers: a Mersenne Twister that is seeded as C++ does it, like the core's."""

import random
from functools import lru_cache
from typing import TypeAlias, TypeVar

Seed: TypeAlias = tuple[int, ...]
"""Eight words, or the one word of a duel from before the core took eight."""

_T = TypeVar("_T")
_WORD = 0xFFFFFFFF
_SIZE = 624


@lru_cache(maxsize=8)
def _expand(seed: tuple[int, ...]) -> tuple[int, ...]:
    """The algorithm of [rand.util.seedseq] in the C++ standard."""
    words = [0x8B8B8B8B] * _SIZE
    near, far = 306, 317
    for i in range(_SIZE):
        mixed = words[i] ^ words[(i + near) % _SIZE] ^ words[i - 1]
        first = 1664525 * (mixed ^ mixed >> 27) & _WORD
        second = first + (len(seed) if i == 0 else i + seed[i - 1] if i <= len(seed) else i) & _WORD
        words[(i + near) % _SIZE] = words[(i + near) % _SIZE] + first & _WORD
        words[(i + far) % _SIZE] = words[(i + far) % _SIZE] + second & _WORD
        words[i] = second
    for i in range(_SIZE):
        mixed = words[i] + words[(i + near) % _SIZE] + words[i - 1] & _WORD
        first = 1566083941 * (mixed ^ mixed >> 27) & _WORD
        second = first - i & _WORD
        words[(i + near) % _SIZE] ^= first
        words[(i + far) % _SIZE] ^= second
        words[i] = second
    return tuple(words)


def _expand_word(word: int) -> list[int]:
    """The algorithm of [rand.eng.mers] in the C++ standard."""
    words = [word]
    for i in range(1, _SIZE):
        words.append(1812433253 * (words[-1] ^ words[-1] >> 30) + i & _WORD)
    return words


class Dice:
    def __init__(self, seed: Seed) -> None:
        self._is_old = len(seed) == 1
        self._twister = random.Random(0)
        words = _expand_word(seed[0]) if self._is_old else _expand(seed)
        self._twister.setstate((3, (*words, _SIZE), None))

    def word(self) -> int:
        return self._twister.getrandbits(32)

    def between(self, low: int, high: int) -> int:
        span = high - low + 1
        # Words that would favour some results are left out: at the top in an old duel, else at the bottom.
        fair = range(_WORD - _WORD % span) if self._is_old else range((1 << 32) % span, 1 << 32)
        while (drawn := self.word()) not in fair:
            pass
        return low + drawn % span

    def shuffle(self, items: list[_T], count: int | None = None) -> None:
        """Shuffle in place, or only until the first `count` items are a random sample."""
        for i in range(len(items) - 1 if count is None else count):
            j = self.between(i, len(items) - 1)
            items[i], items[j] = items[j], items[i]
