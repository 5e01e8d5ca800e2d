"""What came of running an example, as plain data."""

from dataclasses import dataclass, field
from enum import Enum

from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._deferred import gettext, verbatim
from ygodoc._runner.board import Board, Frame
from ygodoc._runner.example import Example
from ygodoc._runner.readings import Reading
from ygoengine.crashes import MOST_RESULTS, CrashError
from ygoengine.errors import DuelError, OvertimeError
from ygoengine.interface import HELPER_SCRIPTS

NOTE = "Note: "
"""Starts `as_note` in English."""


class Cause(Enum):
    """Why an example failed."""

    OUTPUT = "output"
    """A statement showed something other than what the example expects."""
    SETUP = "setup"
    """The set-up raised an error."""
    PLAY = "play"
    """A move was not possible, or an answer was missing, illegal or left over."""
    NOT_CALLED = "not_called"
    """An example of the definition never called its function."""
    UNSUPPORTED = "unsupported"
    """The backend could not go on."""
    LIMIT = "limit"
    """It took too much time, memory or output."""
    CRASH = "crash"
    """The real core crashed, or there is a bug in ygodoc."""


@dataclass(frozen=True, slots=True)
class Failure:
    """The first thing that went wrong in an example."""

    cause: Cause
    line: int
    """A line of the example's file."""
    message: str
    """It is English, and can be `translated`."""
    statement: int | None = None
    """An index into the example's statements."""
    traceback: str = ""
    """The Lua errors of that statement with their positions, and their stacks where known."""
    board: Board | None = None
    notes: tuple[str, ...] = ()
    """Each `as_note` in the traceback, which can be `translated`."""


@dataclass(frozen=True, slots=True)
class Result:
    """The outcome of one example."""

    example: Example
    failure: Failure | None = None
    skipped: bool = False
    """It was not run, because the backend is the real core and the example has a `core_skip`."""
    outputs: tuple[tuple[str, ...], ...] = ()
    """The lines that each statement showed, as far as the duel got."""
    frames: tuple[Frame, ...] = ()
    """Empty unless the run was recorded."""
    calls: frozenset[str] = frozenset()
    """The watched API functions that the example, a card script or a helper called."""
    readings: tuple[Reading, ...] = ()
    """Each card, name and script that the duel looked up, found or not, with a digest of the answer."""
    finished: int = 0
    """How many statements ran to their end."""
    trace: tuple[tuple[str, ...], ...] = ()
    """If asked for: the callbacks that ran in the set-up, and then in each statement."""
    lines: frozenset[tuple[str, int]] = frozenset()
    """If asked for: each line that ran, after the file name of its script."""
    seconds: float = field(default=0, compare=False)

    @property
    def passed(self) -> bool:
        return self.failure is None and not self.skipped

    @property
    def scripts(self) -> tuple[str, ...]:
        """The file names of the card scripts that the duel asked for, found or not, in order of name."""
        names = (lookup.key for lookup, _ in self.readings if lookup.kind == "script")
        return tuple(name for name in names if name not in (*HELPER_SCRIPTS, PROJECT_HELPERS))


class ExampleError(Exception):
    """Stops an example that cannot go on."""

    def __init__(self, cause: Cause, message: str, line: int | None = None) -> None:
        super().__init__(message)
        self.cause = cause
        self.line = line


class AnswerError(ExampleError):
    """The answer to a question is missing or illegal."""

    def __init__(self, message: str) -> None:
        super().__init__(Cause.PLAY, message)


def as_note(cause: str) -> str:
    """The line that ygodoc adds to a Lua error, to name its cause."""
    return gettext("Note: {cause}").format(cause=cause)


def message_of(error: ExampleError | DuelError) -> str:
    """Its text, in a form that can be `translated`. The engine only marks its messages."""
    if isinstance(error, CrashError):
        outcome, circumstance, way_out = map(gettext, error.crash.value)
        function, circumstance = (
            gettext(error.function or error.UNNAMED),
            circumstance.format(most=MOST_RESULTS),
        )
        text = outcome.format(function=function, circumstance=circumstance, way_out=way_out)
        return verbatim("{}: {}").format(error.place, text) if error.place else text
    if isinstance(error, OvertimeError):
        return gettext(error.MESSAGE).format(place=error.place, seconds=error.seconds)
    return gettext(str(error)) if isinstance(error, DuelError) else str(error)
