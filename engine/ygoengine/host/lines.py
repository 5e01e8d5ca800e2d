"""Finds the lines of a script that can run, from the line table that Lua's compiler makes."""

import re

from ygoengine.host.bytecode import _Patcher
from ygoengine.host.runtime import _compile

_PREPARE_VARARGS = 81
_ABSOLUTE = 0x80
# Lua gives these a closure, a jump or a return that may never be reached.
_ONLY_CLOSES = re.compile(rb"(?:\s|end\b|else\b|[)},;])*(?:--.*)?")


class _LineReader(_Patcher):
    def __init__(self, chunk: bytes) -> None:
        super().__init__(chunk)
        self.lines: set[int] = set()
        self._open: list[tuple[int, bool]] = []
        """For each function being read: its first line, and whether it starts by preparing `...`."""

    def function(self) -> None:
        start = self.at
        self.skip_string()
        first_line = self.size()
        self.size()
        self.skip(3)
        self.size()
        self._open.append((first_line, self.data[self.at] & 0x7F == _PREPARE_VARARGS))
        self.at = start
        super().function()

    def skip_debug_information(self) -> None:
        start, (line, has_varargs) = self.at, self._open.pop()
        count = self.size()
        steps = self.data[self.at : self.at + count]
        self.skip(count)
        absolute = dict((self.size(), self.size()) for _ in range(self.size()))  # noqa: C402
        for index, step in enumerate(steps):
            line = absolute[index] if step == _ABSOLUTE else line + (step ^ 0x80) - 0x80
            if index or not has_varargs:
                self.lines.add(line)
        self.at = start
        super().skip_debug_information()


def runnable_lines(source: bytes) -> set[int] | None:
    """None for a script that does not compile."""
    chunk = _compile(b"=", source)
    if chunk is None:
        return None
    reader = _LineReader(chunk)
    reader.function()
    texts = re.split(rb"\r\n?|\n\r?", source)
    return {line for line in reader.lines if not _ONLY_CLOSES.fullmatch(texts[line - 1])}
