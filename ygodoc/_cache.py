"""The one kind of cache file: a value, with a fingerprint of what it was made from.

A cache file is plain JSON, so a damaged or planted one cannot run code. One that is missing, damaged or
cannot be written only costs time.
"""

import json
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, TypeVar

import platformdirs

from ygodoc._digests import digest, digest_of_files
from ygodoc._files import write_to_cache

_FORMAT = 2
_MOST_DEFINITION_BYTES = 32 << 20
"""The loader refuses a file long before this size, so what follows cannot matter."""
_PACKAGE = Path(__file__).parent
_T = TypeVar("_T")


@dataclass(frozen=True, slots=True)
class CacheFile:
    """Holds one JSON value, with the fingerprint of what it was made from."""

    path: Path

    def read(self, made_from: str, restore: Callable[[Any], _T]) -> _T | None:
        """The value as `restore` gives it back. None if there is none for this fingerprint."""
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError, RecursionError):
            stored = json.loads(self.path.read_bytes())
            if (stored["format"], stored["fingerprint"]) == (_FORMAT, made_from):
                return restore(stored["value"])
        return None

    def write(self, made_from: str, value: object) -> None:
        stored = {"format": _FORMAT, "fingerprint": made_from, "value": value}
        write_to_cache(self.path, json.dumps(stored, separators=(",", ":")).encode())


def made_from_definition(
    name: str,
    folders: Sequence[Path],
    *,
    make: Callable[[], _T],
    store: Callable[[_T], object],
    restore: Callable[[Any], _T],
    code: Sequence[Path],
    cache_folder: Path | None = None,
) -> _T:
    """What `make` works out from the definition in `folders`, kept in the user's cache.

    It is made again when the definition changes, or the loader of definitions, or one of the files in `code`.
    """
    places = [str(folder.resolve()) for folder in folders]
    cache_folder = cache_folder or platformdirs.user_cache_path("ygodoc", appauthor=False)
    file = CacheFile(cache_folder / f"{name}-{digest(places)}.json")
    made_from = _definition_fingerprint(folders, code)
    if (value := file.read(made_from, restore)) is None:
        value = make()
        # A file that was saved meanwhile must not be cached under its old contents.
        if made_from == _definition_fingerprint(folders, code):
            file.write(made_from, store(value))
    return value


def _definition_fingerprint(folders: Sequence[Path], code: Sequence[Path]) -> str:
    loader = [path for package in ("_definition", "_yaml") for path in (_PACKAGE / package).glob("*.py")]
    paths = sorted([*loader, *code, *(path for folder in folders for path in folder.rglob("*.y*ml"))])
    contents = digest_of_files(paths, _MOST_DEFINITION_BYTES)
    return digest([folder.is_dir() for folder in folders], list(map(str, paths)), contents)
