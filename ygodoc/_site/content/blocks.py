"""What a page asks for. Blocks are plain data, read with the page and drawn after the examples have run."""

from dataclasses import dataclass, field
from functools import lru_cache
from pathlib import Path

from ygodoc._runner.example import Example, parse_example
from ygodoc._runner.exercise import Exercise
from ygodoc._site.content.tables import TableWords
from ygodoc._translation.texts import original

parsed_example = lru_cache(maxsize=5000)(parse_example)
"""A build needs each example several times, and `ygodoc serve` needs them again at each save."""

shared_path = lru_cache(maxsize=1000)(Path)
"""The blocks of a page share one object, so that Sphinx's saved environment holds it once and loads fast."""


@dataclass(frozen=True, slots=True)
class Block:
    path: Path
    line: int


@dataclass(frozen=True, slots=True)
class DuelBlock(Block):
    """Its path and line are those of the duel's own text."""

    text: str
    title: str = ""
    core_skip: str = ""
    step: int | None = None
    table: bool = False
    counterpart: "DuelBlock | None" = None
    """The duel on the other side of a `{compare}`."""
    cards_of_pair: tuple[str, ...] = ()
    """The cards whose scripts that `{compare}` shows."""
    narration: tuple[tuple[str, str], ...] = ()
    """Each of the author's texts with its translation, if the page is translated. The `title` then is too."""
    table_words: TableWords = field(default_factory=TableWords)

    def example(self) -> Example:
        """The same in every language. Raises FaultyFileError."""
        title = original(self.title)
        return parsed_example(self.text, self.path, self.line, title=title, core_skip=self.core_skip)


@dataclass(frozen=True, slots=True, kw_only=True)
class ExerciseBlock(DuelBlock):
    """The duel of an exercise: as the reader gets it, or as it goes with the solution."""

    exercise: Exercise
    is_solved: bool = False

    def example(self) -> Example:
        written = DuelBlock.example(self)
        return self.exercise.solved(written) if self.is_solved else self.exercise.to_mend(written)


@dataclass(frozen=True, slots=True)
class CardBlock(Block):
    card: str


@dataclass(frozen=True, slots=True)
class ScriptBlock(Block):
    card: str
    functions: tuple[str, ...] = ()
    emphasize: tuple[str, ...] = ()
    counterpart: "ScriptBlock | None" = None
    """The script on the other side of a `{compare}`."""


@dataclass(frozen=True, slots=True)
class LuaBlock(Block):
    text: str
    is_illustration: bool = False
    marked: tuple[int, ...] = ()
    """The lines to emphasize, counted from 0."""


@dataclass(frozen=True, slots=True)
class ApiBlock(Block):
    name: str
    tables: bool = True


@dataclass(frozen=True, slots=True)
class ApiPagesBlock(Block):
    pass


@dataclass(frozen=True, slots=True)
class WheelBlock(Block):
    """The download of ygodoc itself, and the command that installs it."""


@dataclass(frozen=True, slots=True)
class PlaygroundBlock(Block):
    pass


@dataclass(frozen=True, slots=True)
class PackBlock(Block):
    """The pack's cards by archetype, and its download."""


@dataclass(frozen=True, slots=True)
class ForeignNamesBlock(Block):
    kind: str


@dataclass(frozen=True, slots=True)
class CodeSpan(Block):
    """Code in prose."""

    text: str
    absent: bool = False
