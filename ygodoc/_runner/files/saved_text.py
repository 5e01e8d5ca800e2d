"""A user's text file as it was saved, so that a change keeps its encoding and its line ends."""

import codecs
import re
from dataclasses import dataclass

_MARKS = {codecs.BOM_UTF8: "utf-8", codecs.BOM_UTF16_LE: "utf-16-le", codecs.BOM_UTF16_BE: "utf-16-be"}
_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True, slots=True)
class SavedText:
    """`encode(lines)` gives back the very bytes that were decoded."""

    lines: tuple[str, ...] = ()
    """Each with its own line end. Bytes that are not UTF-8 are lone surrogates."""
    mark: bytes = b""

    @classmethod
    def decode(cls, raw: bytes) -> "SavedText":
        """Raises UnicodeError for damaged UTF-16."""
        mark = next((mark for mark in _MARKS if raw.startswith(mark)), b"")
        return cls(tuple(_LINE.findall(raw[len(mark) :].decode(*_codec(mark)))), mark)

    def encode(self, text: str) -> bytes:
        return self.mark + text.encode(*_codec(self.mark))

    @property
    def newline(self) -> str:
        return (line_end(self.lines[0]) if self.lines else "") or "\n"

    @property
    def is_unicode(self) -> bool:
        """False for a file in GBK, Shift-JIS or another code page, where UTF-8 must not be added."""
        return not any(re.search("[\udc80-\udcff]", line) for line in self.lines)


def _codec(mark: bytes) -> tuple[str, str]:
    encoding = _MARKS.get(mark, "utf-8")
    return encoding, "surrogateescape" if encoding == "utf-8" else "strict"


def line_end(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]
