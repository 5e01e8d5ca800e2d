"""A user's text file as it was saved, so that a change keeps its encoding and its line ends."""

import re
from dataclasses import dataclass

from ygodoc._text import decode, encode_like, line_of_kept_byte

_LINE = re.compile(r"[^\r\n]*(?:\r\n?|\n)|[^\r\n]+")


@dataclass(frozen=True, slots=True)
class SavedText:
    """`encode(lines)` gives back the very bytes that were decoded."""

    lines: tuple[str, ...] = ()
    """Each with its own line end. Bytes that are not UTF-8 are lone surrogates."""
    raw: bytes = b""

    @classmethod
    def decode(cls, raw: bytes) -> "SavedText":
        """Raises UnicodeError for damaged UTF-16, which could not be written back."""
        text = decode(raw)
        if encode_like(raw, text) != raw:
            raise UnicodeError
        return cls(tuple(_LINE.findall(text)), raw)

    def encode(self, text: str) -> bytes:
        return encode_like(self.raw, text)

    @property
    def newline(self) -> str:
        return (line_end(self.lines[0]) if self.lines else "") or "\n"

    @property
    def is_unicode(self) -> bool:
        """False for a file in GBK, Shift-JIS or another code page, where UTF-8 must not be added."""
        return line_of_kept_byte("".join(self.lines)) is None


def line_end(line: str) -> str:
    return line[len(line.rstrip("\r\n")) :]
