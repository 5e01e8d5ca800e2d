"""Asks Lua whether a text is Lua, without running it and without starting an engine."""

from functools import cache
from typing import Any

from ygoengine.host.compiler import new_state


@cache
def _loader() -> Any:
    return new_state().eval(b"function(source) return (select(2, load(source, '=', 't'))) end")


def syntax_error(source: bytes) -> str | None:
    """Lua's own message, which starts with `:LINE: ` unless the text is nested too deeply."""
    problem: bytes | None = _loader()(source)
    return None if problem is None else problem.decode("utf-8", "replace")
