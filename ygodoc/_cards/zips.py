"""Reads the zip file of a pack, and refuses one that is damaged or that YGOPro could not read."""

import struct
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZIP_LZMA, ZIP_STORED, BadZipFile, ZipFile, ZipInfo

from ygodoc._faults import UsageError

_DAMAGE = (BadZipFile, EOFError, OSError, OverflowError, RuntimeError, ValueError, struct.error, zlib.error)
_METHODS = {9: "Deflate64", ZIP_BZIP2: "BZip2", ZIP_LZMA: "LZMA", 93: "Zstandard", 95: "XZ", 98: "PPMd"}
_ENCRYPTED = 0x1


@contextmanager
def opened_pack(path: Path) -> Iterator[ZipFile]:
    """Raises UsageError."""
    try:
        pack = ZipFile(path)
    except _DAMAGE as error:
        raise _unreadable(path, error, "A .ypk is a zip file with no password.") from None
    with pack:
        yield pack


def read_member(pack: ZipFile, member: ZipInfo, most: int) -> bytes:
    """Up to `most` bytes of it. Raises UsageError."""
    name = repr(member.filename)
    if member.flag_bits & _ENCRYPTED:
        raise _unreadable(pack.filename, f"{name} is encrypted", "A .ypk is a zip file with no password.")
    if member.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
        method = _METHODS.get(member.compress_type, f"method {member.compress_type}")
        advice = "YGOPro reads only Deflate and Store. Zip it again with one of those."
        raise _unreadable(pack.filename, f"{name} is compressed with {method}", advice)
    try:
        with pack.open(member) as packed:
            # Reading past the end makes it check the sum, even of a file that is said to be empty.
            content = packed.read(most + 1)[:most]
        if len(content) != min(most, member.file_size):
            raise BadZipFile("it is not of the size that is listed")
    except _DAMAGE as error:
        reason = f"{name} is damaged: {str(error)[:100] or 'it is cut short'}"
        raise _unreadable(pack.filename, reason, "Download the pack again, or zip it again.") from None
    return content


def without_repeats(pack: ZipFile, members: Iterable[ZipInfo]) -> list[ZipInfo]:
    """YGOPro ignores letter case in a pack, and takes any one of two namesakes. Raises UsageError."""
    by_name: dict[str, ZipInfo] = {}
    for member in members:
        first = by_name.setdefault(client_name(member), member)
        if (first.CRC, first.file_size) != (member.CRC, member.file_size):
            raise UsageError(
                f"{pack.filename}: this pack has two different files called {member.filename!r}, and YGOPro "
                "may take either. Zip it again with only one."
            )
    return list(by_name.values())


def client_name(member: ZipInfo) -> str:
    return member.filename.replace("\\", "/").lower().removeprefix("./")


def _unreadable(path: object, reason: object, advice: str) -> UsageError:
    return UsageError(f"{path}: this cannot be read as a pack ({reason}). {advice}")
