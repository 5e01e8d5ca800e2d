"""Short names for content, to notice when it changes."""

import hashlib
from collections.abc import Iterable
from pathlib import Path


def digest(*parts: object) -> str:
    """Each part must have a `repr` that is the same in every process."""
    return hashlib.sha256(ascii(parts).encode()).hexdigest()[:24]


def digest_of_files(paths: Iterable[Path]) -> str:
    return digest(*((path.name, hashlib.sha256(path.read_bytes()).digest()) for path in paths))


def source_files(*folders: Path) -> list[Path]:
    found = (path for folder in folders for path in sorted(folder.rglob("*")))
    return [path for path in found if path.suffix in (".py", ".lua", ".html", ".yaml", ".yml")]
