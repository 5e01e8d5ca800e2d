"""Reads a table out of what a duel printed, and gives its words in the language of the page."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._messages import pgettext
from ygodoc._runner.example import WILDCARD, Example
from ygodoc._runner.results import Result
from ygodoc._translation import layout
from ygodoc._translation.catalogues import Lookup
from ygodoc._translation.markdown import has_words
from ygodoc._translation.po import Entry
from ygodoc._translation.texts import Untranslated, as_message

_SEPARATOR = re.compile(r"\s+\|(?:\s+|$)")
_LUA_VALUES = ("true", "false", "nil")
_NOTES = {
    layout.TABLE_HEADING: "A heading of the table that a duel prints",
    layout.TABLE_CELL: "A cell of the table that a duel prints. It is plain text",
}


class TableWords(NamedTuple):
    """The cells that a duel expects, each with its translation."""

    headings: tuple[tuple[str, str], ...] = ()
    cells: tuple[tuple[str, str], ...] = ()
    left_in: str = ""
    """The language of any other cell, if it is not that of the page."""


class Cell(NamedTuple):
    printed: str
    text: str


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


def shown_rows(result: Result, words: TableWords) -> list[list[Cell]]:
    """The rows of `table_rows`, translated. Raises FaultyFileError."""
    answers = _answers()

    def row(cells: list[str], texts: dict[str, str]) -> list[Cell]:
        left = {
            cell: Untranslated(cell, words.left_in) for cell in cells if words.left_in and _is_message(cell)
        }
        shown = left | texts | answers
        return [Cell(cell, shown.get(cell, cell)) for cell in cells]

    heading, *body = table_rows(result)
    # Where `...` stands for the heading, the first row that is written out has been taken for it.
    in_body = dict(words.headings + words.cells)
    return [row(heading, dict(words.headings)), *(row(cells, in_body) for cells in body)]


def messages_of_table(example: Example) -> Iterator[Entry]:
    for line, context, cell in _expected_words(example):
        yield Entry(as_message(cell), context, notes=(_NOTES[context],), places=(f"{example.path}:{line}",))


def table_words_in(lookup: Lookup, example: Example) -> TableWords:
    def translated(wanted: str) -> tuple[tuple[str, str], ...]:
        cells = dict.fromkeys(cell for _, context, cell in _expected_words(example) if context == wanted)
        return tuple((cell, lookup.text(cell, wanted)) for cell in cells)

    return TableWords(translated(layout.TABLE_HEADING), translated(layout.TABLE_CELL), lookup.left_in)


def _expected_words(example: Example) -> Iterator[tuple[int, str, str]]:
    """Each cell to translate, after its line and its context. Nothing has to run for that."""
    context = layout.TABLE_HEADING
    for statement in example.statements:
        for line, text in zip(statement.expected_lines, statement.expected, strict=True):
            if _SEPARATOR.search(text):
                cells = (cell for cell in _SEPARATOR.split(text) if WILDCARD not in cell)
                yield from ((line, context, cell) for cell in cells if _is_message(cell))
                context = layout.TABLE_CELL


def _is_message(cell: str) -> bool:
    return cell not in (*_LUA_VALUES, *_answers()) and has_words(cell)


def _answers() -> dict[str, str]:
    """They are the tool's own words, so that no page has to translate them."""
    return {"yes": pgettext("table cell", "yes"), "no": pgettext("table cell", "no")}
