"""Reads the parameter lists of the functions that a script defines, which a running duel cannot tell."""

from collections.abc import Sequence

from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source

REST = "..."


def parameter_lists(name: str, script: bytes) -> dict[str, tuple[str, ...] | None]:
    """By global name. None for a name that the script gives something other than a function written out."""
    lists: dict[str, tuple[str, ...] | None] = {}
    with deep_stack():
        chunk = Source(name, script).chunk
    if chunk is None:
        return lists
    for target, value in chunk.stores.items():
        is_set_later = any(f.holds(target) for f in chunk.functions if f not in (chunk.main, value))
        if (stored := flow.global_name(target)) and not is_set_later:
            lists[stored] = _parameters(value) if isinstance(value, n.Function) else None
    return lists


def _parameters(function: n.Function) -> tuple[str, ...]:
    return (*(each.name for each in function.params), *[REST] * function.is_variadic)


def fits(described: Sequence[str], actual: Sequence[str]) -> bool:
    """Whether a call that is right by the definition gives each parameter what it expects.

    Other names alone change nothing, but a name that has moved does. A `...` takes whatever follows.
    """
    fixed, described_fixed = ([name for name in each if name != REST] for each in (actual, described))
    if any(name in described_fixed and described_fixed.index(name) != at for at, name in enumerate(fixed)):
        return False
    if len(fixed) == len(described_fixed):
        return True
    return REST in (actual if len(fixed) < len(described_fixed) else described)
