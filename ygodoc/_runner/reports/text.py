"""Failures and traces as plain text."""

import re
from collections.abc import Iterable

from ygodoc._cards.misfits import syntax_hint
from ygodoc._display import printable, shown_path
from ygodoc._runner.example import WILDCARD, unexpected_errors
from ygodoc._runner.reports.board import board_lines
from ygodoc._runner.results import Cause, Result

_MAX_LINES = 40
_MAX_COLUMNS = 400


def describe_failure(result: Result) -> str:
    """The place, expected against actual, the Lua traceback, and the board. Empty for a pass."""
    example, failure = result.example, result.failure
    if failure is None:
        return ""
    path = shown_path(example.path)
    lines = [f"FAILED {path}:{failure.line}" + (f" ({example.subject})" if example.subject else "")]
    statement = None
    actual: tuple[str, ...] = ()
    if failure.statement is not None:
        statement = example.statements[failure.statement]
        lines += _indented(statement.prompted(), 2)
        if failure.statement < len(result.outputs):
            actual = result.outputs[failure.statement]
    if statement and failure.cause is Cause.OUTPUT:
        lines += _section("Expected", statement.expected or ["(nothing)"])
        lines += _section("Actual", actual or ["(nothing)"])
        if WILDCARD in "".join(statement.expected) and unexpected_errors(statement.expected, actual):
            lines.append("  `...` never stands for an error. Mend it, or expect it with an `error:` line.")
    else:
        lines += _indented(failure.message.split("\n"), 2)
        lines += _section("Output so far", actual)
    traceback = re.sub(r"\bexample(?=:\d)", lambda _: path, failure.traceback)
    lines += _section("Details" if failure.cause is Cause.CRASH else "Lua traceback", traceback.splitlines())
    lines += _indented(filter(None, [syntax_hint(traceback)]), 2)
    if failure.board:
        lines += _section("Board", board_lines(failure.board), limit=None)
    return printable("\n".join(lines))


def describe_trace(result: Result) -> str:
    """Each statement with the callbacks that it set off. Empty if there is no trace."""
    if not result.trace:
        return ""
    headings = ["\n  ".join(each.prompted()) for each in result.example.statements]
    lines = [f"TRACE {result.example.name}"]
    for heading, calls in zip(["Set-up", *headings], result.trace, strict=False):
        lines += [f"  {heading}", *_indented(calls, 4)]
    return printable("\n".join(lines))


def _section(title: str, body: Iterable[str], limit: int | None = _MAX_LINES) -> list[str]:
    lines = list(body)
    if limit and len(lines) > limit:
        lines[limit // 2 : -limit // 2] = [f"({len(lines) - limit} more lines)"]
    return [f"  {title}:", *_indented(lines, 4)] if lines else []


def _indented(lines: Iterable[str], width: int) -> list[str]:
    return [" " * width + line[:_MAX_COLUMNS] + (" (cut)" if line[_MAX_COLUMNS:] else "") for line in lines]
