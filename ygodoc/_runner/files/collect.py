"""Finds the examples in `.duel` files, pages and definition files, and names what only looks like one."""

import os
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from pathlib import Path

from ygodoc._cards.cardfile import FILE_NAME as CARD_FILE
from ygodoc._cards.packs import is_pack
from ygodoc._faults import Fault, FaultyFileError, UsageError
from ygodoc._files import read_text, walk
from ygodoc._project.settings import settings_above
from ygodoc._runner.example import Example, SilentExampleError, parse_example
from ygodoc._runner.files import definition_files, pages
from ygodoc._runner.files.misnamed_files import may_be_misnamed, naming_faults
from ygodoc._runner.files.page_parts import NamedFile, NearMiss, PagePart, WrittenDuel

SUFFIXES = (".duel", *pages.SUFFIXES, *definition_files.SUFFIXES)
ReadPages = Mapping[Path, Sequence[PagePart]]


@dataclass(slots=True)
class Collection:
    examples: list[Example] = field(default_factory=list)
    faults: list[Fault] = field(default_factory=list)
    """The files and examples that could not be read, and the near misses."""
    notes: list[Fault] = field(default_factory=list)
    """What looks like an example, where the author may well mean it not to be one."""
    silent: dict[Fault, Example] = field(default_factory=dict)
    """Those of `faults` that are about an example which only lacks its expected output."""
    fruitless: list[Path] = field(default_factory=list)
    """Those of the given paths that have no example which was not found already."""
    card_files: list[Path] = field(default_factory=list)
    """Each `cards.yaml` below the folders, or beside the files."""


def collect(
    paths: Iterable[Path],
    root: Path | None = None,
    *,
    read_pages: ReadPages | None = None,
    skip: Iterable[Path] = (),
) -> Collection:
    """The examples in files and below folders, and in the files that their pages name. Each comes once.

    `root` is the project's folder, where it is not above the pages. `read_pages` are further pages, which
    the caller has read already. Raises UsageError for a path that is missing, or of a kind that holds no
    examples.
    """
    collector = _Collector(root, skip)
    for page, parts in (read_pages or {}).items():
        collector.add_page(page, parts)
    for path in paths:
        collector.add(path)
    return collector.finish()


def is_of_interest(path: Path) -> bool:
    """Whether `collect` would look into a file that it came across."""
    return path.suffix.lower() in SUFFIXES or may_be_misnamed(path)


class _Collector:
    def __init__(self, root: Path | None, skip: Iterable[Path]) -> None:
        self._root = root
        self._found = Collection()
        self._seen = {os.path.realpath(path) for path in skip}
        self._folders: dict[Path, None] = {}
        self._named: list[tuple[Path, NamedFile]] = []

    def add(self, path: Path) -> None:
        def counts() -> tuple[int, int, int]:
            return len(self._found.examples), len(self._found.faults), len(self._named)

        is_new, before = os.path.realpath(path) not in self._seen, counts()
        self._search(path)
        if is_new and counts() == before:
            self._found.fruitless.append(path)

    def _search(self, path: Path) -> None:
        if path.is_dir():
            for file in filter(is_of_interest, walk(path, self._note_unreadable)):
                self.read(file, file.suffix.lower())
        elif not path.is_file():
            raise UsageError(f"{path}: there is no such file or folder.")
        elif is_pack(path):
            raise UsageError(
                f"{path}: a pack holds cards, not examples. Give your duels, and it with --scripts."
            )
        elif not is_of_interest(path):
            raise UsageError(
                f"{path}: examples are in .duel, .md, .rst and .yaml files. Give one, or a folder."
            )
        else:  # A link keeps its own name, which says what it holds.
            self.read(path.parent.resolve() / path.name, path.suffix.lower())

    def read(self, path: Path, suffix: str, core_skip: str = "") -> None:
        if (real := os.path.realpath(path)) in self._seen:
            return
        self._seen.add(real)
        with self._noting_faults():
            if suffix not in SUFFIXES:
                self._found.faults += naming_faults(path)
                return
            self._folders[path.parent] = None
            if not path.is_file():
                raise FaultyFileError(
                    [Fault(path, 1, "This is a broken link, or no ordinary file. Remove it.")]
                )
            if suffix == ".duel":
                self._found.examples.append(parse_example(read_text(path), path, core_skip=core_skip))
            elif suffix in pages.SUFFIXES:
                self.add_page(path, pages.read_page(path))
            elif path.name != CARD_FILE:
                self._read_definition(path)

    def finish(self) -> Collection:
        # Last, so that a file that is also found by itself is read as it stands.
        while self._named:
            self._follow(*self._named.pop(0))
        beside = (folder / CARD_FILE for folder in self._folders)
        self._found.card_files = [path for path in beside if path.is_file()]
        return self._found

    def add_page(self, path: Path, parts: Iterable[PagePart]) -> None:
        self._seen.add(os.path.realpath(path))
        for part in parts:
            match part:
                case WrittenDuel(line, text, title, core_skip, exercise):
                    with self._noting_faults():
                        example = parse_example(text, path, line, title=title, core_skip=core_skip)
                        self._found.examples += (
                            [exercise.to_mend(example), exercise.solved(example)] if exercise else [example]
                        )
                case NearMiss():
                    (self._found.faults if part.is_fault else self._found.notes).append(part.at(path))
                case NamedFile():
                    self._named.append((path, part))

    def _read_definition(self, path: Path) -> None:
        for each in definition_files.read_definition(path):
            if isinstance(each, Fault):
                self._found.faults.append(each)
                continue
            with self._noting_faults():
                example = parse_example(
                    str(each.text),
                    path,
                    each.line,
                    title=str(each.title),
                    owner=str(each.owner),
                    must_call=str(each.owner) if each.owner_is_function else "",
                    core_skip=str(each.core_skip or ""),
                )
                self._found.examples.append(example)

    def _follow(self, page: Path, named: NamedFile) -> None:
        from ygodoc._runner.files.duel_directive import places_of_file

        settings = settings_above(page.parent)
        with suppress(OSError, ValueError, RuntimeError):  # No file can have such a name.
            for place in places_of_file(named.name, page, self._root or (settings and settings.parent)):
                if place.is_file():
                    return self.read(place, ".duel" if named.is_duel else ".md", named.core_skip)
        if named.is_required:
            message = (
                f"There is no file `{named.name}`. Its path starts at the page's folder or the project's."
            )
            self._found.faults.append(Fault(page, named.line, message))

    def _note_unreadable(self, error: OSError) -> None:
        message = f"This folder cannot be searched for examples: {error.strerror}."
        self._found.faults.append(Fault(Path(error.filename), 1, message))

    @contextmanager
    def _noting_faults(self) -> Iterator[None]:
        """So that one faulty example or file does not hide the rest."""
        try:
            yield
        except FaultyFileError as error:
            self._found.faults += error.faults
            if isinstance(error, SilentExampleError):
                self._found.silent[error.faults[0]] = error.example
