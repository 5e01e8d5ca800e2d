"""A real ygopro-core library as a backend. It can crash, so use it in a worker process only."""

import ctypes
import mmap
from dataclasses import dataclass
from functools import cache, partial
from pathlib import Path

from ygodoc._backends.library import Library, Seed, load_library
from ygodoc._backends.messages import read_prompt
from ygodoc._backends.responses import RESPONSE_SIZE, encode_response
from ygodoc._koishipro.loading import start_duel
from ygoengine.constants import DUEL_REVEAL_DECK_SEQ
from ygoengine.errors import DuelError, IllegalAnswerError
from ygoengine.hosts import Host
from ygoengine.interface import Backend, Environment, Player

_MSG_RETRY = 1
_MSG_WIN = 5
_STATUS_LENGTH = 0x0FFFFFFF
_STATUS_ENDED = 0x20000000
# The core copies all that it has into this, and no call tells how much that is. Unused pages cost nothing.
_BUFFER_SIZE = 64 << 20


@dataclass(frozen=True, slots=True)
class RealCore:
    path: Path
    host: Host = "ygopro"
    is_real_core = True

    def prepare(self) -> None:
        load_library(self.path)

    def create(self, environment: Environment) -> Backend:
        return start_duel(self.host, partial(CoreDuel, load_library(self.path)), environment)


@cache
def _buffer() -> "ctypes.Array[ctypes.c_char]":
    return (ctypes.c_char * _BUFFER_SIZE).from_buffer(mmap.mmap(-1, _BUFFER_SIZE))


class CoreDuel:
    """Implements `Backend`."""

    def __init__(self, library: Library, environment: Environment) -> None:
        self._library = library
        self._core = library.functions
        self._environment = library.environment = environment
        seed = environment.seed
        self._handle = (
            self._core.create_duel(*seed) if len(seed) == 1 else self._core.create_duel_v2(Seed(*seed))
        )
        library.raise_failure()

    def run_script(self, name: str, source: bytes) -> bool:
        self._library.environment = self._environment
        self._library.next_script = source
        succeeded = self._core.preload_script(self._handle, name.encode())
        self._library.raise_failure()
        return bool(succeeded)

    def play(self, player: Player, options: int = DUEL_REVEAL_DECK_SEQ) -> int:
        if self._environment.before_play:
            self._environment.before_play()
        self._core.start_duel(self._handle, options)
        # What scripts wrote from outside the processor would hide the first message of the next step.
        self._drain_messages()
        while True:
            message = self._step()
            if message[0] == _MSG_WIN:
                return message[1]
            if message[0] == _MSG_RETRY:
                raise IllegalAnswerError("The core refused the answer.")
            if prompt := read_prompt(message):
                response = encode_response(prompt, player.decide(prompt))
                self._drain_messages()
                self._core.set_responseb(self._handle, response.ljust(RESPONSE_SIZE, b"\0"))

    def close(self) -> None:
        if self._handle:
            self._library.environment = self._environment
            self._core.end_duel(self._handle)
            self._handle = 0

    def _drain_messages(self) -> None:
        self._core.get_message(self._handle, _buffer())

    def _step(self) -> bytes:
        """The core stops after each step that writes, and a prompt or a win is alone in its step."""
        self._library.environment = self._environment
        length = 0
        while not length:
            status = self._core.process(self._handle)
            self._library.raise_failure()
            length = status & _STATUS_LENGTH
            if status & _STATUS_ENDED and not length:
                raise DuelError("The core stopped the duel without a winner.")
        self._drain_messages()
        return ctypes.string_at(_buffer(), length)
