"""What `ygodoc translations` prints."""

from collections.abc import Iterator, Sequence
from pathlib import Path
from textwrap import shorten

from ygodoc._display import printable, shown_path
from ygodoc._translation.po import Entry
from ygodoc._translation.upkeep import State

_FEW = 20
_EXCERPT_LENGTH = 70


def report(states: Sequence[State], title: str, *, with_places: bool) -> Iterator[str]:
    """A line for each catalogue that is out of date, what a build would refuse, and the totals."""
    with_places |= sum(len(state.missing) + len(state.changed) for state in states) <= _FEW
    for state in states:
        if state.missing or state.changed:
            yield f"{shown_path(state.path)}: {_counts([state])}"
        if with_places:
            yield from (_place("changed", entry) for entry in state.changed)
            yield from (_place("missing", entry) for entry in state.missing)
    faults = sorted(fault for state in states for fault in state.faults)
    yield from (printable(f"{shown_path(each.path)}:{each.line}: {each.message}") for each in faults)
    refused = f" A build would refuse {len(faults)}." if faults else ""
    yield f"{title}: {_counts(states)}, in {counted(len(states), 'catalogue')}.{refused}"


def counted(count: int, noun: str) -> str:
    return f"{count} {noun}{'s' * (count != 1)}"


def _counts(states: Sequence[State]) -> str:
    translated = sum(state.translated for state in states)
    missing, changed = sum(len(each.missing) for each in states), sum(len(each.changed) for each in states)
    return f"{translated} translated, {missing} missing, {changed} changed"


def _place(kind: str, entry: Entry) -> str:
    file, colon, line = entry.places[0].rpartition(":")
    place = f"{shown_path(Path(file))}:{line}" if colon else line
    words = " ".join(entry.english.split())
    excerpt = shorten(words, _EXCERPT_LENGTH, placeholder=" ...") if " " in words else words[:_EXCERPT_LENGTH]
    return printable(f"  {place}: {kind}: {excerpt}")
