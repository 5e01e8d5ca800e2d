"""Finds the examples in `.duel` files, Markdown pages and definition files."""

from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass, field
from functools import partial
from pathlib import Path

from ygodoc._cards.cardfile import FILE_NAME as CARD_FILE
from ygodoc._cards.packs import is_pack
from ygodoc._faults import Fault, FaultyFileError, UsageError
from ygodoc._files import files_below, read_text
from ygodoc._runner.example import Example, SilentExampleError, parse_example

SUFFIXES = (".duel", ".md", ".yaml", ".yml")


@dataclass(slots=True)
class Collection:
    examples: list[Example] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """The files and examples that could not be read."""
    silent: dict[Fault, Example] = field(default_factory=dict)
    """Those of `faults` that are about an example which only lacks its expected output."""
    card_files: list[Path] = field(default_factory=list)
    """Each `cards.yaml` below the folders, or beside the files."""


def collect(paths: Iterable[Path]) -> Collection:
    """Raises UsageError for a path that is missing, or of a kind that holds no examples."""
    found = Collection()
    files = dict.fromkeys(file for path in paths for file in _files(path))
    for file in files:
        try:
            readers = list(_readers(file))
        except FaultyFileError as error:
            found.faults += error.faults
            continue
        for read in readers:
            try:
                found.examples += filter(None, [read()])
            except SilentExampleError as error:
                found.faults += error.faults
                found.silent[error.faults[0]] = error.example
            except FaultyFileError as error:
                found.faults += error.faults
    beside = dict.fromkeys(file.parent / CARD_FILE for file in files)
    found.card_files = [path for path in beside if path.is_file()]
    return found


def _files(path: Path) -> Iterator[Path]:
    if path.is_dir():
        yield from files_below(path, *SUFFIXES)
    elif not path.is_file():
        raise UsageError(f"{path}: there is no such file or folder.")
    elif is_pack(path):
        raise UsageError(f"{path}: a pack holds cards, not examples. Give your duels, and it with --scripts.")
    elif path.suffix.lower() not in SUFFIXES:
        raise UsageError(
            f"{path}: examples are in .duel, .md and .yaml files. Give one of those, or a folder."
        )
    else:
        yield path.resolve()


def _readers(path: Path) -> Iterator[Callable[[], Example | None]]:
    """One for each example, so that a faulty one does not hide the rest of its file."""
    if path.suffix.lower() == ".duel":
        yield partial(parse_example, read_text(path), path)
    elif path.suffix.lower() == ".md":
        from ygodoc._runner.files.markdown import duel_blocks, parse_block

        yield from (partial(parse_block, *block, path) for block in duel_blocks(read_text(path), path))
    elif path.name != CARD_FILE:
        from ygodoc._definition import read_examples

        for each in read_examples(path):
            yield partial(
                parse_example,
                str(each.text),
                path,
                each.line,
                title=str(each.title),
                owner=str(each.owner),
                must_call=str(each.owner) if each.owner_is_function else "",
                core_skip=str(each.core_skip or ""),
            )
