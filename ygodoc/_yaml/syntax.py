"""Turns the parser's errors into faults that name the cause."""

import re
from pathlib import Path

import yaml

from ygodoc._faults import Fault

_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_ODD_SPACE = re.compile(" *(?:-|(?:- )?[\\w-]+:)?[\xa0\u3000]")
_LINES_THAT_AN_ODD_SPACE_CAN_SPOIL = 10
_SLIPS = {
    re.compile(" *\t"): "this line is indented with a tab. Indent with spaces.",
    re.compile("```"): "this is a Markdown fence. Remove the ``` lines.",
    re.compile(r" *(?:- )?[\w-]+: +\? *$"): 'a lone ? needs quotes. Write "?".',
}


def split_lines(text: str) -> list[str]:
    """As the parser counts them."""
    return _LINE_BREAK.split(text)


def syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError):
        line = text.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1
        return Fault(path, line, "This line holds a control character. Remove it.")
    mark = error.problem_mark or error.context_mark
    line = mark.line + 1 if mark else 1
    line, cause = _slip_near(split_lines(text)[:line]) or (
        line,
        f"{error.problem}. Indent with spaces, and quote text that starts with ` [ {{ * & "
        'or ", that holds `: `, or that holds [ ] { } or ? inside { }.',
    )
    return Fault(path, line, f"Not valid YAML: {cause}")


def _slip_near(lines: list[str]) -> tuple[int, str] | None:
    """The line and cause of a common slip, given the lines up to the one that the parser stopped on."""
    for pattern, cause in _SLIPS.items():
        if pattern.match(lines[-1]):
            return len(lines), cause
    for back, line in enumerate(reversed(lines[-_LINES_THAT_AN_ODD_SPACE_CAN_SPOIL:])):
        if _ODD_SPACE.match(line):
            return len(lines) - back, "this line has a no-break or full-width space. Type a plain space."
    return None
