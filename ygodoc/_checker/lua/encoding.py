"""The encodings that people save scripts in."""

import codecs
from contextlib import suppress

# UTF-32 comes first, because its mark starts with UTF-16's.
_MARKS = [
    (codecs.BOM_UTF32_LE, "utf-32"),
    (codecs.BOM_UTF32_BE, "utf-32"),
    (codecs.BOM_UTF16_LE, "utf-16"),
    (codecs.BOM_UTF16_BE, "utf-16"),
]


def without_mark(data: bytes) -> tuple[bytes, str]:
    """The script in a form that Lua can read, and why the core refuses the file, if it does."""
    if data.startswith(codecs.BOM_UTF8):
        return data.removeprefix(
            codecs.BOM_UTF8
        ), "The file starts with a byte-order mark, so the core refuses to load it."
    encoding = next((name for mark, name in _MARKS if data.startswith(mark)), "")
    if not encoding and len(data) > 3 and data[:4].count(0) == 2 and data[0] != data[1]:
        # With no mark, two ASCII characters in UTF-16 are half zeros.
        encoding = "utf-16-le" if data[0] else "utf-16-be"
    if not encoding:
        return data, ""
    fault = f"The file is {encoding[:6].upper()}, so the core refuses to load it."
    return data.decode(encoding, "replace").encode(), fault


def decoded(data: bytes) -> str:
    for encoding in ("utf-8", "gbk", "cp932"):
        with suppress(UnicodeDecodeError):
            return data.decode(encoding)
    return data.decode("latin-1")
