"""Finds the exact line of a fault inside an entry, which is only worth doing once there is one."""

import re
from collections.abc import Iterable

from ygodoc._definition.entries import Placed
from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._yaml import read_text


def fault_at(entry: Placed, text: str, message: str) -> Fault:
    """A fault on the next line that holds `text`, from the entry's start; or else at that start."""
    path, start = entry.origin.path, entry.origin.line
    try:
        lines = read_text(path).split("\n")
    except FaultyFileError:
        lines = []
    whole = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)")
    found = (number for number, line in enumerate(lines[start - 1 :], start) if whole.search(line))
    return Fault(path, next(found, start), message)


def unknown_family(entry: Placed, slug: str, known: Iterable[str]) -> Fault:
    hint = did_you_mean(slug, known) or " Define it under `families:`."
    return fault_at(entry, "family:", f"Unknown family `{slug}`.{hint}")
