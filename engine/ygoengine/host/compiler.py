"""Makes Lua states, and compiles chunks once for all of them."""

from functools import cache, lru_cache
from importlib.resources import files
from typing import Any, NoReturn

from lupa.lua54 import LuaError, LuaRuntime

from ygoengine.host.bytecode import without_tail_calls

_ENGINE_CHUNK = b"=[engine]"


def _deny(*_: object) -> NoReturn:
    raise AttributeError("Lua has no access to Python objects")


def new_state() -> Any:
    return LuaRuntime(
        encoding=None,
        register_eval=False,
        register_builtins=False,
        unpack_returned_tuples=True,
        attribute_filter=_deny,
    )


@cache
def _compiler() -> Any:
    return new_state().eval(
        b"function(source, name) local f, why = load(source, name, 't') return f and string.dump(f), why end"
    )


def dump(name: bytes, source: bytes) -> bytes | None:
    """The bytecode as Lua's compiler makes it, unless there is a syntax error."""
    chunk: bytes | None = _compiler()(source, name)[0]
    return chunk


@lru_cache(maxsize=512)
def compile_script(name: bytes, source: bytes) -> bytes | None:
    """The bytecode of a script, unless it has a syntax error."""
    chunk = dump(name, source)
    return without_tail_calls(chunk) if chunk else None


def compile_own(source: bytes) -> bytes:
    """The bytecode of a chunk of the engine, whose frames errors and tracebacks leave out."""
    chunk, problem = _compiler()(source, _ENGINE_CHUNK)
    if not chunk:
        raise LuaError(problem.decode())
    return bytes(chunk)


@cache
def compile_own_file(name: str) -> bytes:
    return compile_own(files(__package__).joinpath(name).read_bytes())
