"""Lets Python and the Lua prelude call each other, with only what every backend has.

Python calls Lua by running a line of script. Lua calls Python through `Debug.Message`: see lua/bridge.lua.
"""

import re
from collections.abc import Callable, Iterator, Mapping, Sequence
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any, TypeAlias
from urllib.parse import unquote_to_bytes

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._runner.results import Cause, ExampleError
from ygoengine.carddata import CardData
from ygoengine.interface import Environment

Value: TypeAlias = "bool | int | str | Sequence[Value] | Mapping[str, Value] | None"

PRELUDE = ("bridge", "values", "cards", "define", "moves", "statements", "board", "watch")
MAX_OUTPUT_BYTES = 1 << 20

_MORE, _LAST = b"\x01+", b"\x01."
_UNSAFE = re.compile(rb'[^ -~]|["\\]')
_POSITION = re.compile(r'\A(?:\[string ".*?"\]|[^\s:]+):\d+: ')
_WORDS = {b"t": True, b"f": False, b"n": None}


class Bridge:
    """One duel with the prelude loaded. `handlers` are what Lua can ask for, by name."""

    def __init__(
        self,
        factory: BackendFactory,
        read_card: Callable[[int], CardData | None],
        read_script: Callable[[str], bytes | None],
    ) -> None:
        self.handlers: dict[str, Callable[..., Any]] = {"print": self.show, "return": self._keep}
        self.output: list[str] = []
        self.errors: list[str] = []
        """Each logged error in full, with its position and any stack."""
        self._is_quiet = False
        self._output_bytes = 0
        self._pending: list[bytes] = []
        self._returned: Any = None
        self._read_script = read_script
        self.backend = factory.create(Environment(read_card, read_script, self._on_message, self._on_error))

    def load_prelude(self) -> None:
        if not self.errors and (helpers := self._read_script(PROJECT_HELPERS)):
            self.backend.run_script(f"./script/{PROJECT_HELPERS}", helpers)
        for name in PRELUDE:
            if self.errors:
                break
            self.backend.run_script(f"=ygodoc/{name}.lua", _prelude(name))
        if self.errors:
            raise ExampleError(Cause.SETUP, "The helper library did not load.")

    def run(self, function: str, *arguments: Value) -> bool:
        """Call a function of the prelude. False means that an error was logged."""
        return self.backend.run_script("=ygodoc", _call(function, arguments))

    def read(self, function: str, *arguments: Value) -> Any:
        """What a function of the prelude returns. Callbacks that it sets off show nothing."""
        was_quiet, self._is_quiet = self._is_quiet, True
        try:
            if not self.run("read", function, *arguments):
                raise ExampleError(Cause.UNSUPPORTED, f"The duel could not be read: {self._returned}")
        finally:
            self._is_quiet = was_quiet
        return self._returned

    def show(self, text: str) -> None:
        if self._is_quiet:
            return
        self._output_bytes += len(text) + 1
        if self._output_bytes <= MAX_OUTPUT_BYTES:
            self.output += [line.rstrip() for line in re.split(r"\r\n?|\n", text)]

    @property
    def is_quiet(self) -> bool:
        """Whether the runner is reading the duel for its own ends."""
        return self._is_quiet

    @property
    def has_overflowed(self) -> bool:
        return self._output_bytes > MAX_OUTPUT_BYTES

    def _keep(self, value: Any = None) -> None:
        self._returned = value

    def _on_error(self, message: str, traceback: str) -> None:
        if self._is_quiet:
            self._returned = message
        elif not self.has_overflowed:
            self.errors.append("\n".join([message, *_tidy(traceback)]))
            self.show("error: " + _POSITION.sub("", message))

    def _on_message(self, message: bytes) -> None:
        if not message.startswith((_MORE, _LAST)):
            self.show(message.decode("utf-8", "replace"))
            return
        self._pending.append(message[2:])
        if message.startswith(_LAST):
            payload, self._pending = b"".join(self._pending), []
            try:
                wants_reply, name, *arguments = _decode(payload)
                handler = self.handlers[name]
            except (ValueError, LookupError, TypeError):  # A script's own message that starts like ours.
                self.show(message.decode("utf-8", "replace"))
                return
            reply = handler(*arguments)
            if wants_reply:
                self.run("reply", reply)


def _tidy(traceback: str) -> Iterator[str]:
    """Without the prelude's frames, and with a recursion's frames counted instead of listed."""
    frames = (line for line in traceback.splitlines() if not line.lstrip().startswith("ygodoc"))
    for frame, run in groupby(frames):
        times = len(list(run))
        yield frame.replace("in function 'expression'", "in the statement") + f" ({times} times)" * (
            times > 1
        )


@cache
def _prelude(name: str) -> bytes:
    return (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()


def _call(function: str, arguments: Sequence[Value]) -> bytes:
    return f"_YGODOC.{function}({','.join(map(lua_literal, arguments))})".encode()


def lua_literal(value: Value) -> str:
    if value is None:
        return "nil"
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, str):
        escaped = _UNSAFE.sub(lambda match: b"\\%03d" % match[0][0], value.encode("utf-8", "surrogateescape"))
        return f'"{escaped.decode()}"'
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}={lua_literal(item)}" for key, item in value.items()) + "}"
    return "{" + ",".join(map(lua_literal, value)) + "}"


def _decode(payload: bytes) -> list[Any]:
    """Words with a space between: integers, t, f, n, `'` before an escaped string, and [ ] around a list."""
    stack: list[list[Any]] = [[]]
    for word in payload.split(b" "):
        if word.isdigit():
            stack[-1].append(int(word))
        elif word == b"[":
            stack.append([])
        elif word == b"]":
            finished = stack.pop()
            stack[-1].append(finished)
        elif word.startswith(b"'"):
            stack[-1].append(unquote_to_bytes(word[1:]).decode("utf-8", "replace"))
        else:
            stack[-1].append(_WORDS[word] if word in _WORDS else int(word))
    return stack[0]
