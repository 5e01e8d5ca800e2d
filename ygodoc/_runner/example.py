"""The text of an example, split into its set-up and its statements."""

import re
from dataclasses import dataclass, field
from pathlib import Path
from typing import Literal

from ygodoc._deferred import gettext
from ygodoc._display import shown_path
from ygodoc._faults import Fault, FaultyFileError

WILDCARD = "..."
_PROMPT, _CONTINUATION = ">>> ", "... "
ERROR = "error:"
_CORE_SKIP = re.compile(r"^--\s*core_skip:(.*\S)", re.MULTILINE)
_REAL_GAME = re.compile(r"^real_game\b", re.MULTILINE)


@dataclass(frozen=True, slots=True)
class Statement:
    source: str
    """The Lua, without its prompts."""
    line: int
    expected: tuple[str, ...] = ()
    expected_lines: tuple[int, ...] = ()
    """The line in the file of each line of `expected`."""

    def prompted(self) -> list[str]:
        """The lines of the Lua, each after its prompt."""
        first, *rest = self.source.split("\n")
        return [_PROMPT + first, *(_CONTINUATION + line for line in rest)]


@dataclass(frozen=True, slots=True)
class Example:
    """One duel to run. Every line number is a line of the file at `path`, counted from 1."""

    path: Path
    line: int
    text: str
    setup: str
    statements: tuple[Statement, ...]
    title: str = ""
    owner: str = ""
    """The entry of the definition that it belongs to."""
    must_call: str = ""
    """The API function that it has to call."""
    core_skip: str = ""
    """Why the real core cannot run it."""
    exercise: Literal["", "start", "solution"] = ""
    """Which half of an exercise it is, if any."""

    @property
    def subject(self) -> str:
        """Its owner and its title, as far as it has them."""
        return ": ".join(filter(None, [self.owner or self.exercise, self.title]))

    @property
    def options_as_comments(self) -> str:
        """What a `.duel` file needs above the text, to say what the options of a page or an entry did."""
        if not self.core_skip or _CORE_SKIP.search(self.setup):
            return ""
        return f"-- core_skip: {' '.join(self.core_skip.split())}\n"

    @property
    def is_whole_game(self) -> bool:
        return is_whole_game(self.setup)

    @property
    def name(self) -> str:
        part = self.owner or self.exercise
        return f"{shown_path(self.path)}:{self.line}" + (f" ({part})" if part else "")


class SilentExampleError(FaultyFileError):
    """An example that is sound, except that it expects no output. `--update` can fill it in."""

    def __init__(self, example: Example) -> None:
        message = "This example expects no output, so it shows nothing. Add a statement and its result."
        if any(statement.expected for statement in example.statements):
            message = "This example expects no output but `...`, so it cannot fail. Write out some result."
        super().__init__([Fault(example.path, example.line, message)])
        self.example = example

    def __reduce__(self) -> tuple[type, tuple[Example]]:
        return SilentExampleError, (self.example,)


@dataclass(slots=True)
class _Draft:
    line: int
    source: list[str]
    expected: dict[int, str] = field(default_factory=dict)


def parse_example(
    text: str,
    path: Path,
    line: int = 1,
    *,
    title: str = "",
    owner: str = "",
    must_call: str = "",
    core_skip: str = "",
) -> Example:
    """`line` is where `text` starts in `path`. Raises FaultyFileError."""
    lines = [each.rstrip() for each in split_lines(text.removeprefix("\ufeff"))]
    start = next((index for index, each in enumerate(lines) if each.startswith(">>>")), len(lines))
    setup = "\n".join(lines[:start])
    statements = _read_statements(lines[start:], path, line + start)
    if not statements:
        message = gettext("This example has no statement. Start one with `>>> `, at the start of a line.")
        raise FaultyFileError([Fault(path, line, message)])
    if not core_skip and (comment := _CORE_SKIP.search(setup)):
        core_skip = comment[1].strip()
    text = "\n".join(lines).rstrip() + "\n"
    example = Example(path, line, text, setup, statements, title, owner, must_call, core_skip)
    if all(says_nothing(each) for statement in statements for each in statement.expected):
        raise SilentExampleError(example)
    return example


def _read_statements(lines: list[str], path: Path, first_line: int) -> tuple[Statement, ...]:
    drafts: list[_Draft] = []
    for index, text in enumerate(lines):
        line = first_line + index
        if text.startswith(_PROMPT):
            drafts.append(_Draft(line, [text.removeprefix(_PROMPT)]))
        elif text.startswith(">>>"):
            raise FaultyFileError([Fault(path, line, gettext("Put a space and then some Lua after `>>>`."))])
        elif not drafts[-1].expected and _continues(lines, index):
            skipped_comments = line - drafts[-1].line - len(drafts[-1].source)
            drafts[-1].source += [""] * skipped_comments + [text[len(_CONTINUATION) :]]
        elif not is_comment(text):
            drafts[-1].expected[line] = text
    return tuple(
        Statement("\n".join(draft.source), draft.line, tuple(draft.expected.values()), tuple(draft.expected))
        for draft in drafts
    )


def _continues(lines: list[str], index: int) -> bool:
    """A bare `...` is an empty line of Lua if more Lua follows, and otherwise a wildcard."""
    while index + 1 < len(lines) and lines[index] == WILDCARD:
        index += 1
    return lines[index].startswith(_CONTINUATION)


def is_whole_game(setup: str) -> bool:
    return bool(_REAL_GAME.search(setup))


def split_lines(text: str) -> list[str]:
    """Unlike `str.splitlines`, only where an editor would, so that line numbers agree."""
    return re.split(r"\r\n?|\n", text)


def is_comment(line: str) -> bool:
    return not line or line.startswith("--")


def says_nothing(expected_line: str) -> bool:
    """Whether it holds only wildcards, with at most the dots, commas and spaces between them."""
    return WILDCARD in expected_line and not expected_line.strip(". ,\t")


def matches(expected: tuple[str, ...], actual: tuple[str, ...]) -> bool:
    """Whether a statement showed what it expects.

    Output that an example would read as a comment cannot be expected, so it is not compared.
    """
    text = "\n".join(line for line in actual if not is_comment(line))
    return _fits("\n".join(expected), text) and not unexpected_errors(expected, actual)


def unexpected_errors(expected: tuple[str, ...], actual: tuple[str, ...]) -> list[str]:
    """The errors that only a wildcard could stand for. It may stand for repeats of one that is expected."""
    wanted, shown = ([line for line in lines if line.startswith(ERROR)] for lines in (expected, actual))
    if len(shown) <= len(wanted):
        return []
    return [error for error in shown if not any(_fits(pattern, error) for pattern in wanted)]


def _fits(pattern: str, text: str) -> bool:
    first, *pieces = pattern.split(WILDCARD)
    if not pieces:
        return text == first
    if not text.startswith(first):
        return False
    position = len(first)
    for piece in pieces[:-1]:
        position = text.find(piece, position)
        if position < 0:
            return False
        position += len(piece)
    return text[position:].endswith(pieces[-1])
