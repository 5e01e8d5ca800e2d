"""Asks Lua whether a text is Lua, without running it and without starting an engine."""

from functools import cache
from typing import Any

from lupa.lua54 import LuaRuntime


@cache
def _loader() -> Any:
    state = LuaRuntime(encoding=None, register_eval=False, register_builtins=False)
    return state.eval(b"function(source) return (select(2, load(source, '=', 't'))) end")


def syntax_error(source: bytes) -> str | None:
    """Lua's own message, which starts with `:LINE: ` unless the text is nested too deeply."""
    problem: bytes | None = _loader()(source)
    return None if problem is None else problem.decode("utf-8", "replace")
