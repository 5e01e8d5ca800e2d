"""Compiles chunks once for all the states of a runtime."""

from functools import cache, lru_cache
from importlib.resources import files

from ygoengine.host.bytecode import without_tail_calls
from ygoengine.lua import LuaFunction, LuaRuntime

_ENGINE_CHUNK = b"=[engine]"
_COMPILER = b"function(text, name) local f, why = load(text, name, 't') return f and string.dump(f), why end"


@cache
def _compiler(lua: LuaRuntime) -> LuaFunction:
    return lua().function(_COMPILER)


def dump(lua: LuaRuntime, name: bytes, source: bytes) -> bytes | None:
    """The bytecode as Lua's compiler makes it, unless there is a syntax error."""
    chunk: bytes | None = _compiler(lua)(source, name)[0]
    return chunk


@lru_cache(maxsize=1024)
def compile_script(lua: LuaRuntime, name: bytes, source: bytes) -> bytes | None:
    """The bytecode of a script, with no tail calls, unless it has a syntax error."""
    chunk = dump(lua, name, source)
    return without_tail_calls(chunk) if chunk else None


def compile_own(lua: LuaRuntime, source: bytes) -> bytes:
    """The bytecode of a chunk of the engine, whose frames errors and tracebacks leave out."""
    chunk, problem = _compiler(lua)(source, _ENGINE_CHUNK)
    if not chunk:
        raise SyntaxError(problem.decode())
    return bytes(chunk)


@cache
def compile_own_file(lua: LuaRuntime, name: str) -> bytes:
    return compile_own(lua, files(__package__).joinpath(name).read_bytes())
