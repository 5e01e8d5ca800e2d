"""Plain data that remembers where and how it was written."""

from collections.abc import Iterable
from typing import Any


class LinedDict(dict[str, Any]):
    """A mapping. `line` is where it starts, and `lines` holds the line of each key."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class LinedList(list[Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


class BlockText(str):
    """Text written under `|`. `line` is that of its first line."""

    line: int


class HexNumber(int):
    """A number written in hexadecimal."""

    text: str


def line_of(data: Any, location: Iterable[str | int]) -> int:
    """The line of the item that keys and indexes lead to. Steps that lead nowhere are skipped."""
    line: int = getattr(data, "line", 1)
    for step in location:
        if isinstance(data, LinedDict) and isinstance(step, str) and step in data:  # noqa: SIM114
            line, data = data.lines[step], data[step]
        elif isinstance(data, LinedList) and isinstance(step, int) and step < len(data):
            line, data = data.lines[step], data[step]
    return line
