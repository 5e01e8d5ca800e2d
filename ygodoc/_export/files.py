"""Puts the exports in a folder, without harm to what is there already."""

import tempfile
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path

from ygodoc._cards.archive import ARCHIVE_MARK
from ygodoc._definition import Definition, load_definition
from ygodoc._export.dataeditorx import functions_text
from ygodoc._export.luals import luals_files
from ygodoc._export.prose import MARK
from ygodoc._faults import UsageError
from ygodoc._project.pack import Pack
from ygodoc._reference.api_json import api_json

FORMATS: dict[str, Callable[[Definition], dict[str, str]]] = {
    "luals": lambda definition: {f"luals/{name}": text for name, text in luals_files(definition).items()},
    "dataeditorx": lambda definition: {"_functions.txt": functions_text(definition)},
    "json": lambda definition: {"api.json": api_json(definition)},
}
PACK, YPK = RELEASES = ("pack", "ypk")
# One of these is near the start of every export but a pack.
_MARKS = (MARK.encode(), b'{"format":1,"functions":')
_MARKED_BYTES = 100


def export(pack: Pack, formats: Iterable[str], folder: Path) -> list[Path]:
    """The files written. Raises UsageError."""
    files = {folder / name: content for name, content in _contents(pack, list(formats))}
    try:
        for path in files:
            _refuse_overwrite(path)
        for parent in {path.parent for path in files}:
            parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(prefix=".ygodoc-", dir=folder) as scratch:
            # Everything that needs disk space comes before the first change.
            for path, content in files.items():
                Path(scratch, path.name).write_bytes(content)
            for path in files:
                Path(scratch, path.name).replace(path)
    except OSError as error:
        raise UsageError(
            f"{folder}: cannot write there: {error.strerror}. Choose a folder with -o."
        ) from None
    return list(files)


def _contents(pack: Pack, formats: list[str]) -> Iterator[tuple[str, bytes]]:
    if PACK in formats:
        # Settings with no name are from when the database was always `pack.cdb`.
        yield f"{PACK}.zip", pack.archive(pack.project.pack.name or PACK)
    if YPK in formats:
        yield f"{pack.name}.{YPK}", pack.archive(pack.name)
    if writers := [FORMATS[name] for name in formats if name in FORMATS]:
        definition = load_definition(pack.project.definition_folders)
        for write in writers:
            yield from ((name, text.encode("utf-8", "replace")) for name, text in write(definition).items())


def _refuse_overwrite(path: Path) -> None:
    if path.exists() and not (path.is_file() and _is_an_export(path)):
        raise UsageError(f"{path} was not written by ygodoc. Move it away, or choose another folder with -o.")


def _is_an_export(path: Path) -> bool:
    with path.open("rb") as file:
        start = file.read(_MARKED_BYTES)
        file.seek(max(path.stat().st_size - len(ARCHIVE_MARK), 0))
        return file.read() == ARCHIVE_MARK or any(mark in start for mark in _MARKS)
