"""Reads a script's bytes into a syntax tree, or notes what stops that."""

import re
from bisect import bisect_right
from functools import cached_property
from typing import NamedTuple

from ygodoc._checker.lua.nodes import Chunk
from ygodoc._checker.lua.parser import TooDeepError, parse
from ygodoc._text import decode, readable, refused_encoding
from ygoengine.host.syntax import syntax_error

MAX_BYTES = 1 << 20

_LUA_MESSAGE = re.compile(r":(\d+): (.*?)(?: near (.*))?", re.DOTALL)


class Span(NamedTuple):
    """A stretch of `Source.data`."""

    start: int
    end: int


class SyntaxFault(NamedTuple):
    """Lua's message on a syntax error, and its parts."""

    message: str
    line: int
    said: str
    near: str


class Source:
    """`chunk` is None if the script cannot be read far enough to check it. The other fields then say why."""

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.data = b""
        """The script as Lua can read it, with each line ending in a line feed."""
        self.chunk: Chunk | None = None
        self.is_too_large = len(data) >= MAX_BYTES
        self.refused_encoding = None if self.is_too_large else refused_encoding(data)
        self.syntax_fault: SyntaxFault | None = None
        self.is_compiled = self.is_too_deep_for_lua = False
        self.too_deep: Span | None = None
        """Code that Lua takes, but that is nested too deeply for the checker."""
        if not self.is_too_large:
            self._read(data)

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def position(self, offset: int) -> tuple[int, int]:
        """The line and the column of an offset. The column counts characters."""
        line = self.line(offset)
        return line, len(self.text(self._line_starts[line - 1], offset)) + 1

    def whole_line(self, line: int) -> Span:
        """A line without its line feed. A number past the end stands for the last line."""
        start = self._line_starts[max(1, min(line, len(self._line_starts))) - 1]
        end = self.data.find(b"\n", start)
        return Span(start, len(self.data) if end < 0 else end)

    def code_of_line(self, line: int) -> Span:
        """A line without the spaces around it."""
        start, end = self.whole_line(line)
        start = end - len(self.data[start:end].lstrip(b" \t"))
        return Span(start, start + len(self.data[start:end].rstrip()))

    def text(self, start: int, end: int) -> str:
        """A stretch of the script as text. Each byte that is not UTF-8 counts as one character."""
        # The space keeps what follows from being taken for a byte-order mark.
        return readable(decode(b" " + self.data[start:end]))[1:]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(b"\n", self.data))]

    def _read(self, data: bytes) -> None:
        is_wide = self.refused_encoding and b"\0" in data
        if self.refused_encoding:
            # Without its zeros, the code of a file in any wide encoding can still be checked.
            data = decode(data.lstrip(b"\0")).replace("\0", "").encode("utf-8", "surrogateescape")
        self.data = re.sub(rb"\r\n?|\n\r(?!\n)", b"\n", data) if b"\r" in data else data
        message = syntax_error(self.data)
        if message is None:
            self._parse()
        elif not is_wide:  # There the encoding itself may be what Lua stumbles on.
            self._note_refusal(message)

    def _parse(self) -> None:
        try:
            self.chunk = parse(self.data)
        except TooDeepError as error:
            self.too_deep = Span(*error.args)

    def _note_refusal(self, message: str) -> None:
        match = _LUA_MESSAGE.fullmatch(message)
        if match and "overflow" not in match[2]:
            line, said, near = match.groups("")
            self.syntax_fault = SyntaxFault(message, int(line), said, near)
        elif "binary chunk" in message:
            self.is_compiled = True
        else:
            self.is_too_deep_for_lua = True
