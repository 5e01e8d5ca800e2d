"""Which catalogues the paths of a command stand for."""

from collections.abc import Sequence
from pathlib import Path

from ygodoc import _bundled
from ygodoc._faults import UsageError
from ygodoc._translation import layout


class Selection:
    """Each path is a source or a catalogue, or a folder of either. With no path it has them all."""

    def __init__(self, paths: Sequence[Path]) -> None:
        """Raises UsageError. A catalogue need not exist yet."""
        self.is_everything = not paths
        self.sources: list[Path] = []
        self.catalogues: list[Path] = []
        for given in paths:
            path = given.resolve()
            is_catalogue = path.suffix == ".po" or layout.FOLDER in path.parts or _holds_catalogues(path)
            if not path.exists() and layout.FOLDER not in path.parts:
                raise UsageError(f"{given}: there is no such file or folder.")
            (self.catalogues if is_catalogue else self.sources).append(path)

    def languages(self) -> list[str]:
        """Those that the paths of the catalogues name."""
        below = (path / layout.FOLDER for path in self.catalogues if (path / layout.FOLDER).is_dir())
        folders = [*below, *(each for path in self.catalogues for each in (path, *path.parents))]
        return sorted({folder.parent.name for folder in folders if folder.name == layout.FOLDER})

    def is_of_tool(self) -> bool:
        """Whether it has only the tool's own words."""
        code = (path.is_relative_to(_bundled.PACKAGE) and not _may_be_of_site(path) for path in self.sources)
        catalogues = (path.is_relative_to(layout.OWN_LOCALES) for path in self.catalogues)
        return not self.is_everything and all(code) and all(catalogues)

    def has(self, catalogue: Path, source: Path, *, is_own: bool) -> bool:
        """A project has a catalogue for what came with ygodoc only once it has asked for that one."""
        holders = [path for path in self.catalogues if catalogue.is_relative_to(path)]
        if is_own or catalogue.exists():
            return self.is_everything or bool(holders) or any(map(source.is_relative_to, self.sources))
        return any(layout.FOLDER in path.parent.parts for path in holders)


def _may_be_of_site(path: Path) -> bool:
    return layout.is_bundled(path) or _bundled.KOISHIPRO_APIDEF.is_relative_to(path)


def _holds_catalogues(path: Path) -> bool:
    """Whether it is the folder of a language, or of all languages."""
    return (path / layout.FOLDER).is_dir() or bool(layout.languages_in([path]))
