"""Puts the exports in a folder, without harm to what is there already."""

import tempfile
from collections.abc import Callable, Iterable
from pathlib import Path

from ygodoc._definition import Definition
from ygodoc._export.dataeditorx import functions_text
from ygodoc._export.luals import MARK, luals_files
from ygodoc._faults import UsageError
from ygodoc._site.api_json import api_json

FORMATS: dict[str, Callable[[Definition], dict[str, str]]] = {
    "luals": lambda definition: {f"luals/{name}": text for name, text in luals_files(definition).items()},
    "dataeditorx": lambda definition: {"_functions.txt": functions_text(definition)},
    "json": lambda definition: {"api.json": api_json(definition)},
}
_MARKS = (MARK.encode(), b'{"format":1,"functions":')


def export(definition: Definition, formats: Iterable[str], folder: Path) -> list[Path]:
    """The files written. Raises UsageError."""
    files = {folder / name: text for each in formats for name, text in FORMATS[each](definition).items()}
    try:
        for path in files:
            _refuse_overwrite(path)
        for parent in {path.parent for path in files}:
            parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".ygodoc-", dir=folder) as scratch:
            # Everything that needs disk space comes before the first change.
            for path, text in files.items():
                Path(scratch, path.name).write_bytes(text.encode("utf-8", "replace"))
            for path in files:
                Path(scratch, path.name).replace(path)
    except OSError as error:
        raise UsageError(
            f"{folder}: cannot write there: {error.strerror}. Choose a folder with -o."
        ) from None
    return list(files)


def _refuse_overwrite(path: Path) -> None:
    if path.is_file():
        with path.open("rb") as file:
            start = file.read(100)
        if any(mark in start for mark in _MARKS):
            return
    if path.exists():
        raise UsageError(f"{path} was not written by ygodoc. Move it away, or choose another folder with -o.")
