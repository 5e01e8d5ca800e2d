"""Turns the bytes of a user's file into text, and back. Lua is the exception: scripts stay bytes."""

import codecs
import re
from typing import Literal

import webencodings

KEEP_BYTES = "ygodoc.keep-bytes"
"""An error handler like `surrogateescape`, which itself gives up on UTF-16 that was cut short."""
RefusedEncoding = Literal["starts with a byte-order mark", "is UTF-32", "is UTF-16"]
_KEPT_BYTE = re.compile("[\udc80-\udcff]")


def _keep_bytes(error: UnicodeError) -> tuple[str, int]:
    assert isinstance(error, UnicodeDecodeError)
    return "".join(chr(0xDC80 | byte) for byte in error.object[error.start : error.end]), error.end


codecs.register_error(KEEP_BYTES, _keep_bytes)


def decode(raw: bytes) -> str:
    """The text of a file in UTF-8, or in UTF-16 with its byte-order mark. The mark is left out.

    It never fails. Any other byte, as in a GBK comment, is kept as a lone surrogate.
    """
    return _decode(raw)[0]


def encode_like(original: bytes, text: str) -> bytes:
    """`text` with the encoding and the mark of `original`. Raises UnicodeError for damaged UTF-16."""
    encoding = _decode(original)[1].name
    mark = "\ufeff".encode(encoding)
    return (mark if original.startswith(mark) else b"") + text.encode(encoding, "surrogateescape")


def _decode(raw: bytes) -> tuple[str, webencodings.Encoding]:
    return webencodings.decode(raw, "utf-8", KEEP_BYTES)


def line_of_kept_byte(text: str) -> int | None:
    """The first line with a byte that was not text, if there is one."""
    kept = _KEPT_BYTE.search(text)
    return text.count("\n", 0, kept.start()) + 1 if kept else None


def readable(text: str) -> str:
    """For showing: each byte that was not text becomes the replacement character."""
    return _KEPT_BYTE.sub("\ufffd", text)


def refused_encoding(script: bytes) -> RefusedEncoding | None:
    """How a Lua file was saved, if YGOPro refuses it for that. The words follow the file's name."""
    if script.startswith(codecs.BOM_UTF8):
        return "starts with a byte-order mark"
    if script.startswith((codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)):
        return "is UTF-32"
    # With no mark, two ASCII characters in UTF-16 are half zeros.
    if script.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) or script[:4].count(0) >= 2:
        return "is UTF-16"
    return None
