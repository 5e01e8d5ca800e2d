"""Loads a ygopro-core shared library and serves its three callbacks."""

import ctypes
from collections.abc import Callable
from ctypes import CFUNCTYPE, POINTER, c_char_p, c_int, c_int32, c_size_t, c_ssize_t, c_uint32, c_void_p
from functools import cache
from pathlib import Path
from typing import Any

from ygodoc._backends.card_struct import CardStruct, find_card_struct
from ygodoc._faults import UsageError
from ygoengine.carddata import CardData
from ygoengine.constants import LOCATION_GRAVE, POS_FACEUP_ATTACK
from ygoengine.interface import Environment

Seed = c_uint32 * 8
_DEBUG_MESSAGE = 2


_ScriptReader = CFUNCTYPE(c_void_p, c_char_p, POINTER(c_int))
_CardReader = CFUNCTYPE(c_uint32, c_uint32, c_void_p)
_MessageHandler = CFUNCTYPE(c_uint32, c_ssize_t, c_uint32)

# The type of the result, and then of each parameter.
_FUNCTIONS: dict[str, tuple[Any, ...]] = {
    "set_script_reader": (None, _ScriptReader),
    "set_card_reader": (None, _CardReader),
    "set_message_handler": (None, _MessageHandler),
    "create_duel": (c_ssize_t, c_size_t),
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
    _card_struct: CardStruct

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
        card_struct = find_card_struct(self._ask)
        if card_struct is None:
            raise UsageError(
                f"{path}: this core lays out a card's data in a way that ygodoc does not know, so its cards "
                "would be wrong. Give Fluorohydride's ygopro-core at e5ce317 or later, such as db4fd16."
            )
        self._card_struct = card_struct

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

    def _read_card(self, code: int, out: int) -> None:
        data = None
        try:
            data = self.environment.read_card(code)
        finally:  # The core goes on with the struct, even if the card could not be read.
            packed = self._card_struct.pack(data or CardData(0))
            ctypes.memmove(out, packed, len(packed))

    def _ask(self, card_struct: CardStruct, card: CardData, condition: str) -> bool:
        """See `card_struct.Ask`. The duel has no scripts, so the errors that it logs mean nothing."""
        messages: list[bytes] = []
        self._card_struct = card_struct
        self.environment = Environment(lambda code: card, lambda name: None, messages.append, lambda *_: None)
        duel = self.functions.create_duel_v2(Seed(*self.environment.seed))
        self.next_script = (
            "Auxiliary = {} "  # KoishiPro's core looks in it before it makes the first card.
            f"local c = Debug.AddCard({card.code}, 0, 0, {LOCATION_GRAVE}, 0, {POS_FACEUP_ATTACK}) "
            f'if {condition} then Debug.Message("yes") end'
        ).encode()
        self.functions.preload_script(duel, b"=ygodoc")
        self.functions.end_duel(duel)
        self.raise_failure()
        return b"yes" in messages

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
