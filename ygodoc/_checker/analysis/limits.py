"""Reads the count limits of a script's effects."""

from typing import NamedTuple

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

_KINDS = k.EFFECT_COUNT_CODE_OATH | k.EFFECT_COUNT_CODE_DUEL | k.EFFECT_COUNT_CODE_CHAIN
_LARGEST_SOFT_CODE = 1
"""`EFFECT_COUNT_CODE_SINGLE`, which only ties together the effects of one copy."""


class Limit(NamedTuple):
    call: n.Call
    value: int | None
    """The second argument: 0 if there is none, and None if it is not known."""

    @property
    def code(self) -> int:
        """The number that the copies of a card share, or 0 if each has its own limit."""
        code = (self.value or 0) & ~_KINDS
        return code if code > _LARGEST_SOFT_CODE else 0

    def has(self, kind: int) -> bool:
        return bool((self.value or 0) & kind)


@shared
def limits(script: Analysis) -> dict[Effect, Limit]:
    found = {}
    for effect in script.effects:
        if call := effect.settings.get("SetCountLimit"):
            code = call.argument(2)
            found[effect] = Limit(call, script.number(code) if code else 0)
    return found
