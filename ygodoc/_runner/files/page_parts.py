"""What the reader of a page finds in it, whichever markup the page has."""

from dataclasses import dataclass
from pathlib import Path
from typing import TypeAlias

from ygodoc._faults import Fault
from ygodoc._runner.exercise import Exercise


@dataclass(frozen=True, slots=True)
class WrittenDuel:
    """A `duel` directive that holds its own text."""

    line: int
    """Of the first line of `text`."""
    text: str
    title: str = ""
    core_skip: str = ""
    exercise: Exercise | None = None


@dataclass(frozen=True, slots=True)
class NamedFile:
    """A file that the page shows, includes or links to."""

    line: int
    name: str
    is_duel: bool
    """If not, it is another page."""
    is_required: bool = False
    """Whether a missing file is ours to report. Sphinx reports a dead link or include."""
    core_skip: str = ""


@dataclass(frozen=True, slots=True)
class NearMiss:
    """Something that looks like an example, and would not run."""

    line: int
    message: str
    is_fault: bool = True
    """If not, the author may well mean it, and is only told."""

    def at(self, path: Path) -> Fault:
        return Fault(path, self.line, self.message)


PagePart: TypeAlias = WrittenDuel | NamedFile | NearMiss
