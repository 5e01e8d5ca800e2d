"""Refuses a page that Sphinx could not read, before it tries."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ygodoc._faults import Fault
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._text import KEEP_BYTES, line_of_kept_byte


def unreadable_pages(paths: Iterable[Path], encoding: str) -> Iterator[Fault]:
    """`encoding` is Sphinx's `source_encoding`, because Sphinx opens a page itself."""
    for path in paths:
        with suppress(OSError):  # Sphinx reports that itself.
            if path.stat().st_size > MAX_TEXT_BYTES:
                yield Fault(path, 1, f"The file is over {MAX_TEXT_BYTES >> 20} MB. Split it.")
            elif line := line_of_kept_byte(path.read_bytes().decode(encoding, KEEP_BYTES)):
                yield Fault(path, line, "This is not UTF-8. Save the page as UTF-8.")
