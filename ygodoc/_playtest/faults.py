"""What went wrong in a duel, and which line of which script is to blame."""

import re
from dataclasses import dataclass, field, replace
from enum import Enum

from ygodoc._cards.catalog import Catalog
from ygodoc._lexer import NESTING, Tokens
from ygodoc._runner.duel.improviser import EndlessQuestionsError
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.results import NOTE, Cause, ExampleError
from ygoengine.crashes import CrashError
from ygoengine.errors import DuelError, LimitError
from ygoengine.interface import HELPER_SCRIPTS

_FRAME = re.compile(r'\[string "(?:\./script/)?([^"]*)"\]:(\d+)')
_POSITION = re.compile(r'\A(?:\[string ".*?"\]|[^\s:]+):\d+: ')
_IN_THE_DUEL = re.compile(r"^\s*example:\d+:", re.MULTILINE)
_UNLOADED = re.compile(r"\((c\d+)\.initial_effect\)")
_OUT_OF_TIME = "still running after"
_STILL_RUNNING = "It was still running at the time limit."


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
    line: int = 0
    note: str = field(default="", compare=False)
    stopped_at: tuple[str, int] = field(default=("", 0), compare=False)
    """Where the clock ran out, which need not be the same next time."""

    @property
    def is_out_of_time(self) -> bool:
        return self.message == _STILL_RUNNING

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


def fault_in_error(in_full: str, stage: Stage) -> ScriptFault | None:
    """For an error that is being logged. None if only the duel's own Lua had a part in it."""
    first, *rest = in_full.splitlines() or [""]
    file, line = _blamed(in_full)
    if not file and stage.explainer:
        file, line = _blamed(stage.explainer.running_line())
    if unloaded := _UNLOADED.search(first):
        file = file or f"{unloaded[1]}.lua"
    if not file and _IN_THE_DUEL.search(in_full):
        return None
    note = "\n".join(each for each in rest if each.startswith(NOTE))
    return ScriptFault(Kind.ERROR, file, _POSITION.sub("", first), line, note)


def fault_in_stop(error: DuelError | ExampleError) -> ScriptFault | None:
    """None if a duel stopped for a reason that is no script's fault."""
    file, line = _blamed(str(error))
    message = _POSITION.sub("", str(error))
    if isinstance(error, CrashError):
        return ScriptFault(Kind.CRASH, file, message, line)
    if isinstance(error, LimitError) and _OUT_OF_TIME in message:
        return ScriptFault(Kind.LOOP, "", _STILL_RUNNING, stopped_at=(file, line))
    if isinstance(error, LimitError | EndlessQuestionsError):
        return ScriptFault(Kind.LOOP, file, message, line)
    is_misfit = isinstance(error, ExampleError) and error.cause is Cause.SETUP and ".lua" in message
    return ScriptFault(Kind.UNREADABLE, "", message) if is_misfit and "set-up failed" not in message else None


def at_its_loop(fault: ScriptFault, catalog: Catalog) -> ScriptFault:
    """Blames the outermost loop around the line at which the clock ran out, since that line is luck."""
    file, line = fault.stopped_at
    text = (catalog.script(file) or b"").decode("latin-1") if file else ""
    words = Tokens("\n".join(text.split("\n")[:line]))
    open_blocks: list[int | None] = []
    for word, start in zip(words.words, words.starts, strict=True):
        if NESTING.get(word, 0) > 0:
            open_blocks.append(text.count("\n", 0, start) + 1 if word in ("do", "repeat") else None)
        elif word in NESTING and open_blocks and text.count("\n", 0, start) + 1 < line:
            open_blocks.pop()
    return replace(fault, file=file, line=next(filter(None, open_blocks), line))


def _blamed(text: str) -> tuple[str, int]:
    """The innermost line that is not the helper library's."""
    frames = ((file, int(line)) for file, line in _FRAME.findall(text) if file not in HELPER_SCRIPTS)
    return next(frames, ("", 0))
