"""Looks up the translations of a site's pages, definition and cards, and refuses the faulty ones in use."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from functools import cache, cached_property
from pathlib import Path
from typing import NamedTuple

from ygodoc._cache import CacheFile
from ygodoc._digests import digest, digest_of_files
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import MAX_TEXT_BYTES
from ygodoc._translation import layout
from ygodoc._translation.languages import is_english, tag_of
from ygodoc._translation.po import Entry, Key, read_catalogue
from ygodoc._translation.refusals import refusal
from ygodoc._translation.texts import Translated, Untranslated, as_message


@dataclass(frozen=True, slots=True)
class Catalogues:
    """Where those of one language are. Making one reads nothing."""

    language: str
    locales: tuple[Path, ...] = ()
    """The project's `locale_dirs`. Its catalogues come before ygodoc's."""
    root: Path = Path()
    """The project's."""
    written_in: str = "en"
    """The `language` in the project's `conf.py`."""
    cache: Path | None = None
    """A folder for the compiled catalogues."""

    def files(self, name: str, source: Path) -> list[Path]:
        """Those of that name that exist. Ours are only for what came with ygodoc."""
        locales = dict.fromkeys([*self.locales, *[layout.SITE_LOCALES] * layout.is_bundled(source)])
        paths = (layout.folder_of(each, self.language) / layout.file_of(name) for each in locales)
        return [path for path in paths if path.exists()]

    def files_for(self, source: Path) -> list[Path]:
        """For a source that is not a page."""
        return self.files(layout.name_of_file(source, self.root), source)

    def left_in(self, source: Path, files: Sequence[Path]) -> str:
        """The tag for a source's untranslated text. Empty if that is, or may be, in this language."""
        if layout.is_bundled(source):
            return "" if is_english(self.language) else "en"
        if self.written_in != self.language:
            return tag_of(self.written_in)
        return "en" if files and not is_english(self.language) else ""


class Found(NamedTuple):
    """A translation, with its place."""

    text: str
    path: Path
    line: int
    is_by_model: bool
    problem: str


class Lookup:
    """The catalogues of one source. `faults` has what is wrong with all that was asked for."""

    def __init__(
        self,
        files: Sequence[Path] = (),
        left_in: str = "",
        *,
        source: Path = Path(),
        cache: Path | None = None,
    ) -> None:
        self.source = source
        self.left_in = left_in
        self.faults: list[Fault] = []
        self._files = files
        self._cache = cache

    def find(self, english: str, context: str = "") -> Found | None:
        found = next(filter(None, (each.get((context, english)) for each in self._compiled)), None)
        if found and found.problem:
            self.faults.append(Fault(found.path, found.line, found.problem))
            return None
        return found

    def text(self, english: str, context: str = "", spell: Callable[[str], str] = as_message) -> str:
        """The translation, or else `english`. Either says which it is. `spell` gives the `msgid`."""
        if found := self.find(spell(english), context):
            return Translated(found.text.strip(), english, found.is_by_model)
        return Untranslated(english, self.left_in) if self.left_in else english

    @cached_property
    def _compiled(self) -> list[dict[Key, Found]]:
        compiled = []
        for path in self._files:
            try:
                compiled.append(_compiled(path, self.source.suffix == ".rst", self._cache))
            except FaultyFileError as error:
                self.faults += error.faults
        return compiled


class Lookups:
    """One `Lookup` for each source that is not a page."""

    def __init__(self, catalogues: Catalogues) -> None:
        self.catalogues = catalogues
        self._by_source: dict[Path, Lookup] = {}

    def of(self, source: Path) -> Lookup:
        if source not in self._by_source:
            files = self.catalogues.files_for(source)
            left_in = self.catalogues.left_in(source, files)
            self._by_source[source] = Lookup(files, left_in, source=source, cache=self.catalogues.cache)
        return self._by_source[source]

    def faults(self) -> list[tuple[Path, Fault]]:
        """Each after the source whose translation it is about."""
        return [(source, fault) for source, lookup in self._by_source.items() for fault in lookup.faults]


def _compiled(path: Path, is_rst: bool, folder: Path | None) -> dict[Key, Found]:
    """Raises FaultyFileError."""
    file = CacheFile(folder / f"{digest(str(path))}.json") if folder else None
    made_from = digest(digest_of_files([path], MAX_TEXT_BYTES + 1), is_rst, _own_code())

    def restore(rows: Sequence[tuple[str, str, str, int, bool, str]]) -> dict[Key, Found]:
        return {(row[0], row[1]): Found(row[2], path, *row[3:]) for row in rows}

    if file and (known := file.read(made_from, restore)) is not None:
        return known
    catalogue, name = read_catalogue(path), layout.name_of_catalogue(path)
    is_by_model = catalogue.is_by_model

    def row(entry: Entry) -> tuple[str, str, str, int, bool, str]:
        problem = refusal(name, catalogue, replace(entry, places=(".rst",) * is_rst))
        return *entry.key, entry.text, entry.line, is_by_model, problem

    rows = [row(entry) for entry in catalogue.entries if entry.is_translated and not entry.plural]
    if file:
        file.write(made_from, rows)
    return restore(rows)


@cache
def _own_code() -> str:
    return digest_of_files(sorted(Path(__file__).parent.glob("*.py")))
