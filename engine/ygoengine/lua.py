"""What the engine needs from a Lua 5.4, so that a duel can be played wherever there is one.

A `LuaState` passes values as follows, in both directions:

- nil is None, strings are `bytes`, and booleans, 64-bit integers and floats are themselves.
- A Lua function is a callable. It returns None for no result, and a tuple for several. A table and a
  userdata are opaque, and all three are hashable. An error that Lua does not catch is an exception with
  Lua's message in its text.
- Any other Python object is a userdata that Lua cannot index, and that is the same key of a table each time.
  If it is callable, Lua can call it: a tuple that it returns is several results, and an exception that it
  raises is the value of the Lua error.

The state has the standard libraries, `debug` included, and loads and dumps bytecode. The engine takes from
scripts what the core does not give them.
"""

from collections.abc import Callable
from typing import Any, Protocol, TypeAlias

LuaFunction: TypeAlias = Callable[..., Any]


class LuaState(Protocol):
    def function(self, source: bytes) -> LuaFunction:
        """Evaluate a Lua expression that gives a function."""

    def close(self) -> None:
        """Free what the state holds. Its functions are not called afterwards."""


LuaRuntime: TypeAlias = Callable[[], LuaState]
"""Makes a fresh state. Compiled chunks are cached by runtime, so pass the same object each time."""

_default: LuaRuntime | None = None


def set_default_runtime(runtime: LuaRuntime | None) -> None:
    """Use `runtime` in this process wherever none is passed in. None goes back to lupa."""
    global _default
    _default = runtime


def default_runtime() -> LuaRuntime:
    """The runtime that was set, or else lupa, which is imported only now."""
    if _default is not None:
        return _default
    from ygoengine.lupa_state import LupaState

    return LupaState
