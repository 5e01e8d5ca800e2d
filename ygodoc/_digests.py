"""Short names for content, to notice when it changes."""

import hashlib
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path


def digest(*parts: object) -> str:
    """A short name for the parts. Each must have a `repr` that is the same in every process.

    `confirmed.txt` stores such names, so the method cannot change.
    """
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def digest_of_files(paths: Iterable[Path], most: int = -1) -> str:
    """A short name for the files' names and contents, or for only the first `most` bytes of each."""
    return digest(*((path.name, _contents(path, most)) for path in paths))


def source_files(*folders: Path) -> list[Path]:
    """The code and templates below folders of ygodoc's own."""
    found = (path for folder in folders for path in sorted(folder.rglob("*")))
    return [path for path in found if path.suffix in (".py", ".lua", ".html", ".yaml", ".yml")]


def _contents(path: Path, most: int) -> bytes | None:
    with suppress(OSError), path.open("rb") as file:
        return hashlib.sha256(file.read(most)).digest()
    return None
