"""Reads a table out of what a duel printed."""

import re

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._runner.results import Result

_SEPARATOR = re.compile(r"\s+\|(?:\s+|$)")


def table_rows(result: Result) -> list[list[str]]:
    """The heading comes first. Raises FaultyFileError."""
    lines = (line for output in result.outputs for line in output if _SEPARATOR.search(line))
    rows = [_SEPARATOR.split(line) for line in lines]
    if len(rows) < 2 or any(len(row) != len(rows[0]) for row in rows):
        message = (
            "With `:table:` the duel must print a heading and at least one row, "
            "all with the same number of cells, and ` | ` between the cells."
        )
        raise FaultyFileError([Fault(result.example.path, result.example.line, message)])
    return rows
