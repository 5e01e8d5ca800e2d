"""Refuses a page that Sphinx could not read, before it tries."""

from collections.abc import Iterable, Iterator
from contextlib import suppress
from pathlib import Path

from ygodoc._faults import Fault
from ygodoc._files import MAX_TEXT_BYTES


def unreadable_pages(paths: Iterable[Path], encoding: str) -> Iterator[Fault]:
    for path in paths:
        with suppress(OSError):  # Sphinx reports that itself.
            if path.stat().st_size > MAX_TEXT_BYTES:
                yield Fault(path, 1, f"The file is over {MAX_TEXT_BYTES >> 20} MB. Split it.")
                continue
            try:
                path.read_bytes().decode(encoding)
            except UnicodeDecodeError as error:
                line = error.object.count(b"\n", 0, error.start) + 1
                yield Fault(path, line, "This is not UTF-8. Save the page as UTF-8.")
