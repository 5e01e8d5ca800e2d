"""A script's text, its syntax tree if it has one, and the findings on it."""

import re
from bisect import bisect_right
from functools import cached_property

from ygodoc._checker.findings import Finding
from ygodoc._checker.lua.encoding import decoded, without_mark
from ygodoc._checker.lua.nodes import Chunk
from ygodoc._checker.lua.parser import MAX_DEPTH, TooDeepError, parse
from ygodoc._checker.lua.syntax import locate
from ygodoc._checker.rules import RULES, Severity
from ygoengine.host.syntax import syntax_error

MAX_BYTES = 1 << 20

_SAVE = 'Save it as "UTF-8", not "UTF-8 with BOM" or "Unicode".'
_LUA_MESSAGE = re.compile(r":(\d+): (.*?)(?: near (.*))?", re.DOTALL)
_NEAR_WIDTH = 40


class Source:
    """`chunk` is None if the script cannot be read far enough to check it."""

    def __init__(self, path: str, data: bytes) -> None:
        self.path = path
        self.findings: list[Finding] = []
        self.data = b""
        self.chunk: Chunk | None = None
        if len(data) >= MAX_BYTES:
            self.report(0, "script-limit", "YGOPro does not load a script of 1 MB or more. Make it smaller.")
            return
        data, fault = without_mark(data)
        self.data = re.sub(rb"\r\n?|\n\r(?!\n)", b"\n", data) if b"\r" in data else data
        if fault:
            self.report(0, "file-encoding", f"{fault} {_SAVE}")
        if problem := syntax_error(self.data):
            self._report_syntax(problem)
        else:
            self._parse()

    def report(self, offset: int, rule: str, message: str, severity: Severity | None = None) -> None:
        line = self.line(offset)
        column = len(decoded(self.data[self._line_starts[line - 1] : offset])) + 1
        self.findings.append(
            Finding(self.path, line, column, rule, severity or RULES[rule].severity, message)
        )

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def start_of(self, line: int) -> int:
        """The offset of the line's first word."""
        start = self._line_start(line)
        return len(self.data) - len(self.data[start:].lstrip(b" \t"))

    def text(self, start: int, end: int) -> str:
        return decoded(self.data[start:end])

    def _line_start(self, line: int) -> int:
        return self._line_starts[max(1, min(line, len(self._line_starts))) - 1]

    @cached_property
    def _line_starts(self) -> list[int]:
        return [0, *(match.end() for match in re.finditer(b"\n", self.data))]

    def _parse(self) -> None:
        try:
            self.chunk = parse(self.data)
        except TooDeepError as error:
            message = f"This is nested over {MAX_DEPTH} levels deep, which is too deep to check. Split it up."
            self.report(error.args[0], "script-limit", message)

    def _report_syntax(self, problem: str) -> None:
        match = _LUA_MESSAGE.fullmatch(problem)
        if match and "overflow" not in match[2]:
            line, said, near = match.groups("")
            start = self._line_start(int(line))
            column, advice = locate(self.data[:start], self.data[start:].partition(b"\n")[0], near, problem)
            said += f" near {near[:_NEAR_WIDTH]}" if near else ""
            self.report(start + column, "syntax-error", f"Lua cannot load this: {said}. {advice}")
        elif "binary chunk" in problem:
            self.report(0, "syntax-error", "This is compiled Lua, which the core refuses. Use the source.")
        else:
            message = "This is nested too deeply for Lua, which stops at about 200 levels. Split it up."
            self.report(0, "script-limit", message)
