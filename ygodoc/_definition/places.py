"""Finds the exact line of a fault inside an entry, which is only worth doing once there is one."""

import re

from ygodoc._definition.entries import Placed
from ygodoc._faults import Fault


def fault_at(entry: Placed, text: str, message: str) -> Fault:
    """A fault on the first line of the entry that holds `text`, or else on its first line."""
    path, start = entry.origin.path, entry.origin.line
    try:
        lines = path.read_text(encoding="utf-8", errors="replace").split("\n")
    except OSError:
        lines = []
    whole = re.compile(rf"(?<!\w){re.escape(text)}(?!\w)")
    found = (number for number, line in enumerate(lines[start - 1 :], start) if whole.search(line))
    return Fault(path, next(found, start), message)
