"""Loads a ygopro-core shared library and serves its three callbacks."""

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_int32, c_ssize_t, c_uint16, c_uint32, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

from ygodoc._faults import UsageError
from ygoengine.interface import Environment

_DEBUG_MESSAGE = 2


class _CardData(ctypes.Structure):
    _fields_ = (
        ("code", c_uint32),
        ("alias", c_uint32),
        ("setcodes", c_uint16 * 16),
        *((name, c_uint32) for name in ("type", "level", "attribute", "race")),
        *((name, c_int32) for name in ("attack", "defense")),
        *((name, c_uint32) for name in ("left_scale", "right_scale", "link_markers", "rule_code")),
    )


_ScriptReader = CFUNCTYPE(c_void_p, c_char_p, POINTER(c_int))
_CardReader = CFUNCTYPE(c_uint32, c_uint32, POINTER(_CardData))
_MessageHandler = CFUNCTYPE(c_uint32, c_ssize_t, c_uint32)

# The type of the result, and then of each parameter.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "set_script_reader": (None, _ScriptReader),
    "set_card_reader": (None, _CardReader),
    "set_message_handler": (None, _MessageHandler),
    "create_duel_v2": (c_ssize_t, POINTER(c_uint32)),
    "start_duel": (None, c_ssize_t, c_uint32),
    "end_duel": (None, c_ssize_t),
    "get_log_message": (None, c_ssize_t, c_char_p),
    "get_message": (c_int32, c_ssize_t, c_char_p),
    "process": (c_uint32, c_ssize_t),
    "set_responseb": (None, c_ssize_t, c_char_p),
    "preload_script": (c_int32, c_ssize_t, c_char_p),
}


class Library:
    """The core's callbacks are global, so they serve whichever `environment` was set last."""

    environment: Environment

    def __init__(self, path: Path) -> None:
        self.functions = _open(path)
        self.next_script: bytes | None = None
        """Given to the core in place of the next file that it asks for."""
        self._script = b""
        self._log = ctypes.create_string_buffer(4096)
        self._failure: BaseException | None = None
        # ctypes frees a callback that nothing refers to.
        self._callbacks = (
            _ScriptReader(self._guarded(self._read_script)),
            _CardReader(self._guarded(self._read_card)),
            _MessageHandler(self._guarded(self._handle_message)),
        )
        self.functions.set_script_reader(self._callbacks[0])
        self.functions.set_card_reader(self._callbacks[1])
        self.functions.set_message_handler(self._callbacks[2])

    def raise_failure(self) -> None:
        """Raise what a callback raised: an exception cannot cross the core's own frames."""
        failure, self._failure = self._failure, None
        if failure:
            raise failure

    def _guarded(self, callback: Callable[[Any, Any], int | None]) -> Callable[[Any, Any], int]:
        def guarded(first: Any, second: Any) -> int:
            try:
                return callback(first, second) or 0
            except BaseException as error:
                self._failure = self._failure or error
                return 0

        return guarded

    def _read_script(self, name: bytes, length: Any) -> int | None:
        source, self.next_script = self.next_script, None
        if source is None:
            source = self.environment.read_script(name.rpartition(b"/")[2].decode("utf-8", "replace"))
        if source is None:
            return None
        self._script = source  # The core compiles it before it asks for another.
        length[0] = len(source)
        return ctypes.cast(c_char_p(source), c_void_p).value

    def _read_card(self, code: int, out: Any) -> None:
        out[0] = _CardData()
        if data := self.environment.read_card(code):
            out[0] = _CardData(
                *(data.code, data.alias, data.setcodes, data.type, data.level, data.attribute, data.race),
                *(data.attack, data.defense, data.left_scale, data.right_scale),
                *(data.link_markers, data.rule_code),
            )

    def _handle_message(self, duel: int, kind: int) -> None:
        self.functions.get_log_message(duel, self._log)
        if kind == _DEBUG_MESSAGE:
            self.environment.on_message(self._log.value)
        else:
            self.environment.on_error(self._log.value.decode("utf-8", "replace"), "")


@cache
def load_library(path: Path) -> Library:
    """Raises UsageError if `path` is not a core that this machine can load."""
    return Library(path)


def _open(path: Path) -> ctypes.CDLL:
    advice = "Give a shared library of Fluorohydride's ygopro-core, built for this system and this Python."
    try:
        library = ctypes.CDLL(str(path))
    except OSError as error:
        reason = str(error).removeprefix(f"{path}: ")
        raise UsageError(f"{path}: this cannot be loaded as a library ({reason}). {advice}") from None
    if hasattr(library, "OCG_CreateDuel"):
        raise UsageError(f"{path}: this is EDOPro's core, which has another API. {advice}")
    for name, (result, *parameters) in _FUNCTIONS.items():
        if not hasattr(library, name):
            raise UsageError(f"{path}: this library has no `{name}`, so it is no core, or too old. {advice}")
        function = getattr(library, name)
        function.restype, function.argtypes = result, parameters
    return library
