"""Asks Lua whether a text is Lua, without running it and without starting an engine."""

from functools import cache

from ygoengine.lua import LuaFunction, LuaRuntime, default_runtime


@cache
def _loader(lua: LuaRuntime) -> LuaFunction:
    return lua().function(b"function(source) return (select(2, load(source, '=', 't'))) end")


def syntax_error(source: bytes, lua: LuaRuntime | None = None) -> str | None:
    """Lua's own message, which starts with `:LINE: ` unless the text is nested too deeply."""
    problem: bytes | None = _loader(lua or default_runtime())(source)
    return None if problem is None else problem.decode("utf-8", "replace")
