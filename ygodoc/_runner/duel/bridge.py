"""Lets Python and the Lua prelude call each other, with only what every backend has.

Python calls Lua by running a line of script. Lua calls Python through `Debug.Message`: see lua/bridge.lua.
"""

import re
from collections.abc import Callable, Iterator
from functools import cache
from itertools import groupby
from pathlib import Path
from typing import Any

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._deferred import gettext
from ygodoc._runner.duel.wire import Value, decode, lua_call
from ygodoc._runner.example import split_lines
from ygodoc._runner.results import Cause, ExampleError
from ygoengine.carddata import CardData
from ygoengine.interface import USUAL_SEED, Environment
from ygoengine.rng import Seed

_PRELUDE = (
    "bridge",
    "values",
    "cards",
    "client",
    "define",
    "moves",
    "statements",
    "board",
    "watch",
    "fates",
    "events",
)
_MAX_OUTPUT_BYTES = 1 << 20
_MOST_QUIET_ERRORS = 100

# A call from Lua comes in pieces, because a message is short. Each piece starts with one of these.
_MORE, _LAST = b"\x01+", b"\x01."
_POSITION = re.compile(r'\A(?:\[string ".*?"\]|[^\s:]+):\d+: ')


class Bridge:
    """One duel with the prelude loaded. `handlers` are what Lua can ask for, by name."""

    def __init__(
        self,
        factory: BackendFactory,
        read_card: Callable[[int], CardData | None],
        read_script: Callable[[str], bytes | None],
        seed: Seed = USUAL_SEED,
    ) -> None:
        self.handlers: dict[str, Callable[..., Any]] = {"print": self.show, "return": self._keep}
        self.output: list[str] = []
        self.errors: list[str] = []
        """Each logged error in full, with its position and any stack."""
        self.quiet_errors: dict[str, str] = {}
        """The first line that each error would have shown while `is_quiet`, and the error in full."""
        self.notes: dict[str, str] = {}
        """The line that `note_on` has added to an error in full."""
        self.last_problem = ""
        """The last `problem` that a handler replied. Unlike Lua's copy, it can be `translated`."""
        self.is_quiet = False
        """Whether the runner is reading the duel for its own ends."""
        self.on_error: Callable[[str], None] = lambda in_full: None
        """Gets every error, quiet or not."""
        self.note_on: Callable[[str], str] = lambda message: ""
        """Gives a line to add to an error in full, or nothing."""
        self._output_bytes = 0
        self._pending: list[bytes] = []
        self._returned: Any = None
        self._read_script = read_script
        self.backend = factory.create(
            Environment(read_card, read_script, self._on_message, self._on_error, seed)
        )

    def load_prelude(self) -> None:
        if not self.errors and (helpers := self._read_script(PROJECT_HELPERS)):
            self.backend.run_script(f"./script/{PROJECT_HELPERS}", helpers)
        for name in _PRELUDE:
            if self.errors:
                break
            self.backend.run_script(f"=ygodoc/{name}.lua", _prelude(name))
        if self.errors:
            raise ExampleError(Cause.SETUP, gettext("The helper library did not load."))

    def run(self, function: str, *arguments: Value) -> bool:
        """Call a function of the prelude. False means that an error was logged."""
        return self.backend.run_script("=ygodoc", lua_call(f"_YGODOC.{function}", arguments))

    def read(self, function: str, *arguments: Value) -> Any:
        """What a function of the prelude returns. Callbacks that it sets off show nothing."""
        was_quiet, self.is_quiet = self.is_quiet, True
        try:
            if not self.run("read", function, *arguments):
                message = gettext("The duel could not be read: {problem}")
                raise ExampleError(Cause.UNSUPPORTED, message.format(problem=self._returned))
        finally:
            self.is_quiet = was_quiet
        return self._returned

    def show(self, text: str) -> None:
        if self.is_quiet:
            return
        self._output_bytes += len(text) + 1
        if not self._has_overflowed():
            self.output += [line.rstrip() for line in split_lines(text)]

    def check_output_size(self) -> None:
        if self._has_overflowed():
            message = gettext("The duel shows over {megabytes} MB of output.")
            raise ExampleError(Cause.LIMIT, message.format(megabytes=_MAX_OUTPUT_BYTES >> 20))

    def clear(self) -> None:
        """Forget the output and the errors. They still count towards the limit."""
        self.output.clear()
        self.errors.clear()

    def _has_overflowed(self) -> bool:
        return self._output_bytes > _MAX_OUTPUT_BYTES

    def _keep(self, value: Any = None) -> None:
        self._returned = value

    def _on_error(self, message: str, traceback: str) -> None:
        shown = "error: " + _POSITION.sub("", message)
        note = self.note_on(message)
        in_full = "\n".join([message, *_tidy(traceback), *filter(None, [note])])
        if note:
            self.notes[in_full] = note
        self.on_error(in_full)
        if self.is_quiet:
            self._returned = message
            if len(self.quiet_errors) < _MOST_QUIET_ERRORS:
                self.quiet_errors.setdefault(split_lines(shown)[0].rstrip(), in_full)
        elif not self._has_overflowed():
            self.errors.append(in_full)
            self.show(shown)

    def _on_message(self, message: bytes) -> None:
        if not message.startswith((_MORE, _LAST)):
            self.show(message.decode("utf-8", "replace"))
            return
        self._pending.append(message[len(_MORE) :])
        if message.startswith(_LAST):
            payload, self._pending = b"".join(self._pending), []
            try:
                wants_reply, name, *arguments = decode(payload)
                handler = self.handlers[name]
            except (ValueError, LookupError, TypeError):  # A script's own message that starts like ours.
                self.show(message.decode("utf-8", "replace"))
                return
            reply = handler(*arguments)
            if isinstance(reply, dict):
                self.last_problem = reply.get("problem", "")
            if wants_reply:
                self.run("reply", reply)


def _tidy(traceback: str) -> Iterator[str]:
    """Without the prelude's frames, and with a recursion's frames counted instead of listed."""
    frames = (line for line in traceback.splitlines() if not line.lstrip().startswith("ygodoc"))
    for frame, run in groupby(frames):
        times = len(list(run))
        text = frame.replace("in function 'expression'", "in the statement")
        yield f"{text} ({times} times)" if times > 1 else text


@cache
def _prelude(name: str) -> bytes:
    return (Path(__file__).parent / "lua" / f"{name}.lua").read_bytes()
