"""Lua 5.4 from the lupa package."""

from collections.abc import Callable
from typing import Any, NoReturn

from lupa.lua54 import LuaRuntime

# lupa closes a state only when the last Python reference into it has gone, and a duel's cards hold some in
# cycles. So this cuts what the registry and the basic types hold, and lets Lua's own collector free the rest.
_EMPTIER = b"""(function(debug, next, type, collect)
  local registry, sethook, setmetatable = debug.getregistry(), debug.sethook, debug.setmetatable
  return function()
    sethook()
    for _, value in next, { "", 0, true, next } do setmetatable(value, nil) end
    for key, value in next, registry do
      local kind = type(value)
      if key == "_LOADED" or type(key) == "number" and (kind == "function" or kind == "table") then
        registry[key] = false
      end
    end
    collect()
  end
end)(debug, next, type, collectgarbage)"""


def _deny(*_: object) -> NoReturn:
    raise AttributeError("Lua has no access to Python objects")


class LupaState:
    """Implements `LuaState`."""

    def __init__(self) -> None:
        self._lua: Any = LuaRuntime(
            encoding=None,
            register_eval=False,
            register_builtins=False,
            unpack_returned_tuples=True,
            attribute_filter=_deny,
        )
        self._empty = self._lua.eval(_EMPTIER)

    def function(self, source: bytes) -> Callable[..., Any]:
        function: Callable[..., Any] = self._lua.eval(source)
        return function

    def close(self) -> None:
        if self._lua is not None:
            self._empty()
            self._lua = self._empty = None
