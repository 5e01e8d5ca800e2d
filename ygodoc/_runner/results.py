"""What came of running an example, as plain data."""

from dataclasses import dataclass, field
from enum import Enum

from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._runner.board import Board, Frame
from ygodoc._runner.example import Example
from ygodoc._runner.readings import Reading
from ygoengine.interface import HELPER_SCRIPTS

NOTE = "Note: "
"""Starts a line that ygodoc adds to a Lua error, to name its cause."""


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
    statement: int | None = None
    """An index into the example's statements."""
    traceback: str = ""
    """The Lua errors of that statement with their positions, and their stacks where known."""
    board: Board | None = None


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
