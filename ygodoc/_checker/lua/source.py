"""A script's bytes, as people save them: what the core would refuse, and the text to check all the same."""

import codecs
import re
from bisect import bisect_right
from contextlib import suppress
from functools import cached_property

from ygodoc._checker.findings import Finding
from ygodoc._checker.lua.nodes import Chunk
from ygodoc._checker.lua.parser import MAX_DEPTH, TooDeepError, parse
from ygodoc._checker.rules import RULES, Severity
from ygoengine.host.syntax import syntax_error

MAX_BYTES = 1 << 20

# UTF-32 comes first, because its mark starts with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]
_SAVE = 'Save it as "UTF-8", not "UTF-8 with BOM" or "Unicode".'
_LUA_MESSAGE = re.compile(r":(\d+): (.*?)(?: near (.*))?", re.DOTALL)
_NOT_LUA = {b"!=": "`~=`", b"&&": "`and`", b"||": "`or`", b"+=": "`x=x+1`", b"-=": "`x=x-1`", b"//": "`--`"}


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
        data, fault = _without_mark(data)
        self.data = re.sub(rb"\r\n?|\n\r(?!\n)", b"\n", data) if b"\r" in data else data
        if fault:
            self.report(0, "file-encoding", f"{fault} {_SAVE}")
        if problem := syntax_error(self.data):
            self._report_syntax(problem)
        else:
            self._parse()

    def report(self, offset: int, rule: str, message: str, severity: Severity | None = None) -> None:
        line = self.line(offset)
        column = len(_decoded(self.data[self._line_starts[line - 1] : offset])) + 1
        self.findings.append(
            Finding(self.path, line, column, rule, severity or RULES[rule].severity, message)
        )

    def line(self, offset: int) -> int:
        return bisect_right(self._line_starts, offset)

    def start_of(self, line: int) -> int:
        """The offset of the line's first word."""
        start = self._line_starts[max(1, min(line, len(self._line_starts))) - 1]
        return len(self.data) - len(self.data[start:].lstrip(b" \t"))

    def text(self, start: int, end: int) -> str:
        return _decoded(self.data[start:end])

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
        if match is None or "overflow" in match[2]:
            if "binary chunk" in problem:
                self.report(
                    0, "syntax-error", "This is compiled Lua, which the core refuses. Use the source."
                )
            else:
                message = "This is nested too deeply for Lua, which stops at about 200 levels. Split it up."
                self.report(0, "script-limit", message)
            return
        start = self._line_starts[min(int(match[1]), len(self._line_starts)) - 1]
        line = self.data[start:].partition(b"\n")[0]
        near = match[3] or ""
        column, advice = _locate(self.data[:start], line, near, problem)
        said = f"{match[2]} near {near[:40]}" if near else match[2]
        self.report(start + column, "syntax-error", f"Lua cannot load this: {said}. {advice}")


def _without_mark(data: bytes) -> tuple[bytes, str]:
    if data.startswith(codecs.BOM_UTF8):
        return data[3:], "The file starts with a byte-order mark, so the core refuses to load it."
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and len(data) > 3 and data[:4].count(0) == 2 and data[0] != data[1]:
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    if not encoding:
        return data, ""
    fault = f"The file is {encoding[:6].upper()}, so the core refuses to load it."
    return data.decode(encoding, "replace").encode(), fault


def _decoded(data: bytes) -> str:
    for encoding in ("utf-8", "gbk", "cp932"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("latin-1")


def _locate(before: bytes, line: bytes, near: str, problem: str) -> tuple[int, str]:
    """Where in its line the error is, and what to do. Lua gives only the line and the token."""
    if near == "<eof>":
        return len(line), "Something above is not closed: look for a missing `end`, bracket or quote."
    is_foreign_byte = near.startswith("'<\\")
    token = bytes([int(near[3:-2])]) if is_foreign_byte else near[1:-1].encode()
    places = [match.start() for match in re.finditer(re.escape(token), line)][:50] if token else []
    # The token that Lua means is the first at which the same message already appears.
    cuts = (at for at in places if syntax_error(before + line[: at + len(token)]) == problem)
    column = next(cuts, places[0] if places else len(line) - len(line.lstrip()))
    if is_foreign_byte:
        character = _decoded(line[column:])[:1]
        return column, f"The character U+{ord(character or ' '):04X} is not Lua. Retype it in plain ASCII."
    if re.search(rb"[\x81-\xfe]\\", line) and ("escape" in problem or "unfinished string" in problem):
        return column, "A GBK or Shift-JIS character ends in a backslash byte. Save the file as UTF-8."
    for wrong, right in _NOT_LUA.items():
        if wrong in line[max(0, column - 1) : column + 2]:
            return column, f"Lua has no `{wrong.decode()}`. Write {right}."
    if token == b"=" and "'then' expected" in problem:
        return column, "To compare, write `==`."
    return column, "Correct it here or just before."
