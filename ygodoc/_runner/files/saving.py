"""Changes a user's text file without changing how it was saved, and never leaves it half written."""

import codecs
import errno
import os
import re
import shutil
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from ygodoc._faults import UsageError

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


def write_file(path: Path, content: bytes) -> None:
    """Makes its folder if need be. Raises UsageError."""
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        replace_file(path, content)
    except OSError as error:
        raise UsageError(f"{path}: the file cannot be written: {error.strerror}.") from None


def replace_file(path: Path, content: bytes, check: Callable[[Path], None] = lambda draft: None) -> None:
    """`check` sees the new content in a file beside the old, and may raise to stop. Raises OSError."""
    if path.exists() and not path.is_file():  # A pipe or a device must stay one.
        path.write_bytes(content)
        return
    path = Path(os.path.realpath(path))
    if path.exists() and not (os.access(path, os.W_OK) and path.stat().st_mode & 0o222):
        raise PermissionError(errno.EACCES, "the file is read-only")
    draft = path.with_name(f".ygodoc-{os.getpid()}{path.suffix}")
    try:
        draft.write_bytes(content)
        if path.exists():
            shutil.copymode(path, draft)
        check(draft)
        draft.replace(path)
    finally:
        with suppress(OSError):
            draft.unlink()
