"""Lua 5.4 from wasmoon, through web/lua-bridge.js, which says how values are written."""

from dataclasses import dataclass
from typing import Any

from ygoengine.lua import LuaFunction, LuaRuntime

_EXACT_IN_JAVASCRIPT = 1 << 53
# Python and Lua share the browser's stack. Chromium's ran out near 59 calls, which Pyodide does not survive.
_DEEPEST = 30
_TOO_DEEP = "C stack overflow"


class LuaError(Exception):
    """An error that Lua did not catch."""


def wasm_runtime(bridge: Any) -> tuple[LuaRuntime, LuaFunction]:
    """The runtime, and the function that the bridge has to call when Lua calls Python."""
    shared = _Shared(bridge.open, bridge.close, bridge.loader, bridge.call, bridge.many, {})
    return lambda: _State(shared), shared.dispatch


@dataclass(slots=True)
class _Shared:
    """The bridge's functions, which are slow to look up each time, and the states by their addresses."""

    open: Any
    close: Any
    loader: Any
    call: Any
    many: Any
    states: dict[int, "_State"]

    def dispatch(self, address: int, function: str, *arguments: object) -> object:
        state = self.states[address]
        try:
            result = state.values[function](*map(state.decode, arguments))
            if type(result) is not tuple:
                return state.encode(result)
            self.many(*map(state.encode, result))
        except BaseException as error:
            return "e" + state.encode(error)[1:]
        return "m"


@dataclass(slots=True, eq=False)
class _Reference:
    """A function, table or userdata of Lua's."""

    state: "_State"
    token: str

    def __call__(self, *arguments: object) -> Any:
        return self.state.call(self.token, arguments)


class _State:
    """Implements `LuaState`."""

    def __init__(self, shared: _Shared) -> None:
        self.values: dict[str, Any] = {}
        """By token: each Python object that Lua has seen, and each value of Lua's that Python has."""
        self._tokens: dict[int, str] = {}
        self._shared = shared
        self._depth = 0
        self._address = shared.open()
        shared.states[self._address] = self

    def function(self, source: bytes) -> LuaFunction:
        load = self.decode(self._shared.loader(self._address))
        function: LuaFunction = load(b"return " + source)()
        return function

    def close(self) -> None:
        if self._address:
            del self._shared.states[self._address]
            self._shared.close(self._address)
            self._address = 0
            self.values.clear()
            self._tokens.clear()

    def call(self, token: str, arguments: tuple[object, ...]) -> Any:
        if self._depth >= _DEEPEST:
            raise LuaError(_TOO_DEEP)
        self._depth += 1
        try:
            result = self._shared.call(self._address, token, *map(self.encode, arguments))
        finally:
            self._depth -= 1
        if result is None or isinstance(result, int | str):
            return self.decode(result)
        status, *values = map(self.decode, result.to_py())
        if not status:
            return tuple(values)
        raise values[0] if isinstance(values[0], BaseException) else LuaError(values[0])

    def encode(self, value: Any) -> Any:
        kind = type(value)
        if value is None or kind is bool:
            return value
        if isinstance(value, int):
            if -_EXACT_IN_JAVASCRIPT < value < _EXACT_IN_JAVASCRIPT:
                return int(value)
            return f"{'i' if -(1 << 63) <= value < 1 << 63 else 'f'}{value:d}"
        if kind is _Reference:
            return value.token
        if kind is bytes:
            return "s" + value.decode("latin-1")
        if kind is float:
            return "f" + repr(value).replace("inf", "Infinity")
        if (token := self._tokens.get(id(value))) is None:
            token = self._tokens[id(value)] = f"p{len(self._tokens)}"
            self.values[token] = value
        return token

    def decode(self, token: Any) -> Any:
        if type(token) is not str:
            return token
        tag = token[0]
        if tag == "s":
            return token[1:].encode("latin-1")
        if tag == "r" and token not in self.values:
            self.values[token] = _Reference(self, token)
        if tag in "pr":
            return self.values[token]
        return int(token[1:]) if tag == "i" else float(token[1:])
