"""What went wrong in a duel, and which line of which script is to blame."""

import re
from dataclasses import dataclass, field
from enum import Enum

from ygodoc._runner.duel.improviser import EndlessQuestionsError
from ygodoc._runner.results import NOTE, Cause, ExampleError
from ygoengine.crashes import CrashError
from ygoengine.errors import DuelError, LimitError
from ygoengine.interface import HELPER_SCRIPTS

_FRAME = re.compile(r'\[string "(?:\./script/)?([^"]*)"\]:(\d+)')
_POSITION = re.compile(r'\A(?:\[string ".*?"\]|[^\s:]+):\d+: ')
_IN_THE_DUEL = re.compile(r"^\s*example:\d+:", re.MULTILINE)
_UNLOADED = re.compile(r"\((c\d+)\.initial_effect\)")
_OUT_OF_TIME = "still running after"


class Kind(Enum):
    ERROR = "LUA ERROR"
    LOOP = "ENDLESS LOOP"
    CRASH = "STOPS THE CORE"
    UNREADABLE = "DOES NOT LOAD"


@dataclass(frozen=True, slots=True)
class ScriptFault:
    """Equal ones are the same fault."""

    kind: Kind
    file: str
    """Empty if no script is named."""
    message: str
    known_line: int = 0
    line: int = field(default=0, compare=False)
    """For a loop, it is wherever the clock ran out, and so is not known to be the same next time."""
    note: str = field(default="", compare=False)

    @property
    def is_out_of_time(self) -> bool:
        return self.kind is Kind.LOOP and not self.known_line

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def fault_in_error(in_full: str) -> ScriptFault | None:
    """None for an error that only the duel's own Lua had a part in."""
    first, *rest = in_full.splitlines() or [""]
    file, line = _blamed(in_full)
    if unloaded := _UNLOADED.search(first):
        file = file or f"{unloaded[1]}.lua"
    if not file and _IN_THE_DUEL.search(in_full):
        return None
    note = "\n".join(each for each in rest if each.startswith(NOTE))
    return ScriptFault(Kind.ERROR, file, _POSITION.sub("", first), line, line, note)


def fault_in_stop(error: DuelError | ExampleError) -> ScriptFault | None:
    """None if a duel stopped for a reason that is no script's fault."""
    file, line = _blamed(str(error))
    message = _POSITION.sub("", str(error))
    if isinstance(error, CrashError):
        return ScriptFault(Kind.CRASH, file, message, line, line)
    if isinstance(error, LimitError) and _OUT_OF_TIME in message:
        return ScriptFault(Kind.LOOP, "", "A script was still running at the time limit.", 0, 0, _near(file, line))
    if isinstance(error, LimitError | EndlessQuestionsError):
        return ScriptFault(Kind.LOOP, file, message, line or -1, line)
    is_misfit = isinstance(error, ExampleError) and error.cause is Cause.SETUP and ".lua" in message
    return ScriptFault(Kind.UNREADABLE, "", message) if is_misfit and "set-up failed" not in message else None


def _near(file: str, line: int) -> str:
    return f"It was stopped at {file}:{line}." if file else ""


def _blamed(text: str) -> tuple[str, int]:
    """The innermost line that is not the helper library's."""
    frames = ((file, int(line)) for file, line in _FRAME.findall(text) if file not in HELPER_SCRIPTS)
    return next(frames, ("", 0))
