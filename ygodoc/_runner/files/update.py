"""Rewrites expected output in place. Every other byte of a file stays as it is."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from ygodoc._files import replace_file
from ygodoc._runner.example import Example, Statement, is_comment, matches, says_nothing
from ygodoc._runner.expected import as_expected
from ygodoc._runner.files.collect import SUFFIXES, collect
from ygodoc._runner.files.saved_text import SavedText, line_end
from ygodoc._runner.results import Result

_MISTYPED_PROMPT = re.compile(r"\s*>>|\uff1e")


class NotUpdatedError(Exception):
    """The file is as it was. The text says why."""


@dataclass(frozen=True, slots=True)
class Change:
    example: Example
    statement: Statement
    output: tuple[str, ...]


def changes_in(result: Result) -> list[Change]:
    """For the statements that ran to their end, unless the example would be left expecting nothing."""
    example = result.example
    if example.exercise:  # One half is wrong on purpose, and the other is not the text in the file.
        return []
    ran = list(zip(example.statements, result.outputs[: result.finished], strict=False))
    changes = [Change(example, each, output) for each, output in ran if not matches(each.expected, output)]
    lines = [line for each in example.statements[len(ran) :] for line in each.expected]
    lines += (line for _, output in ran for line in as_expected(output))
    return changes if not all(map(says_nothing, lines)) else []


def update_file(path: Path, changes: Sequence[Change]) -> None:
    """Raises NotUpdatedError."""
    if path.suffix.lower() not in SUFFIXES:
        raise NotUpdatedError("Only a page names it. End its name in .duel.")
    try:
        saved = SavedText.decode(path.read_bytes())
        before = _examples(path)
        written = {(example.line, example.text) for example in before}
        if any((change.example.line, change.example.text) not in written for change in changes):
            raise NotUpdatedError("It was edited during the run. Run again.")
        lines = list(saved.lines)
        for change in sorted(changes, key=lambda change: -change.statement.line):
            _rewrite(lines, change, saved)
        replace_file(path, saved.encode("".join(lines)), lambda draft: _verify(before, draft, changes))
    except OSError as error:
        raise NotUpdatedError(f"It cannot be written: {error.strerror}.") from None
    except UnicodeError:
        raise NotUpdatedError("Its UTF-16 is damaged. Save it as UTF-8.") from None


def _examples(path: Path) -> list[Example]:
    found = collect([path])
    own = (each for each in [*found.examples, *found.silent.values()] if each.path.samefile(path))
    return sorted(own, key=lambda example: example.line)


def _rewrite(lines: list[str], change: Change, saved: SavedText) -> None:
    statement = change.statement
    _refuse_to_lose_a_statement(change)
    indent = _indent_of(statement, lines)
    is_unended = not line_end(lines[-1])
    if is_unended:
        lines[-1] += saved.newline
    output = [line for line in change.output if not is_comment(line)]
    head, tail = _still_matching(statement.expected, output)
    old = statement.expected_lines[head : len(statement.expected) - tail]
    new = output[head : len(output) - tail]
    last_of_lua = statement.line + statement.source.count("\n")
    # Lines that `old` has no room for go after this one.
    anchor = (last_of_lua, *statement.expected_lines)[head + len(old)]
    texts = as_expected(new, ascii_only=not saved.is_unicode)
    lines[anchor:anchor] = [indent + text + line_end(lines[anchor - 1]) for text in texts[len(old) :]]
    for index, number in reversed(list(enumerate(old))):
        if index >= len(new):
            del lines[number - 1]
        elif not _stands_for(statement.expected[head + index], new[index]):
            lines[number - 1] = indent + texts[index] + line_end(lines[number - 1])
    if is_unended:
        lines[-1] = lines[-1].rstrip("\r\n")


def _refuse_to_lose_a_statement(change: Change) -> None:
    for number, text in zip(change.statement.expected_lines, change.statement.expected, strict=True):
        if _MISTYPED_PROMPT.match(text) and text not in change.output:
            raise NotUpdatedError(f"Line {number} would be lost. If it is a statement, start it with `>>> `.")


def _indent_of(statement: Statement, lines: list[str]) -> str:
    """What stands before its prompt in the file, such as YAML's spaces or Markdown's `> `."""
    prompt = statement.prompted()[0]
    first = lines[statement.line - 1].rstrip() if statement.line <= len(lines) else ""
    if not first.endswith(prompt):
        raise NotUpdatedError("It holds an unusual line separator, such as U+2028. Remove that.")
    return first.removesuffix(prompt)


def _still_matching(expected: Sequence[str], output: Sequence[str]) -> tuple[int, int]:
    """How many lines at the start and at the end can stay, with their wildcards."""
    most, head, tail = min(len(expected), len(output)), 0, 0
    while head < most and _stands_for(expected[head], output[head]):
        head += 1
    while head + tail < most and _stands_for(expected[-1 - tail], output[-1 - tail]):
        tail += 1
    return head, tail


def _stands_for(expected: str, line: str) -> bool:
    # Moved to the top, a line that starts like this would continue the statement.
    return not expected.startswith("... ") and matches((expected,), (line,))


def _verify(before: list[Example], draft: Path, changes: Sequence[Change]) -> None:
    def code(examples: list[Example]) -> list[object]:
        return [(each.setup, [statement.source for statement in each.statements]) for each in examples]

    after = _examples(draft)
    outputs = {change.statement: change.output for change in changes}
    if code(before) != code(after) or not all(
        matches(new.expected, outputs[old]) if old in outputs else new.expected == old.expected
        for old_example, new_example in zip(before, after, strict=True)
        for old, new in zip(old_example.statements, new_example.statements, strict=True)
    ):
        raise NotUpdatedError("The new output would not be read back as written. Edit it by hand.")
