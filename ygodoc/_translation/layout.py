"""Which catalogue holds the messages of each source, and the contexts that tell its kinds of message apart.

A catalogue's name is its path below `LC_MESSAGES`, without `.po`. A page's is the name of the page.
"""

import re
from collections.abc import Iterable
from pathlib import Path

from ygodoc import _bundled
from ygodoc._display import path_from

FOLDER = "LC_MESSAGES"
OWN_LOCALES = _bundled.PACKAGE / "locales"
"""For the tool's own words."""
SITE_LOCALES = _bundled.DOCS / "locales"
"""For the pages, the definition and the cards that come with it."""

API, KOISHIPRO, CARDS, PROJECT = "_api/", "_koishipro/", "_cards/", "_project/"
TOOL = "_tool/"
"""Where a project keeps its own translation of the tool's words."""

DUEL, COMMENT, CARD_TEXT, CARD_STRING, WORDINGS = "duel", "comment", "card text", "effect string", "wordings"
TABLE_HEADING, TABLE_CELL = "table heading", "table cell"

_BUNDLED = (_bundled.APIDEF, _bundled.KOISHIPRO_APIDEF, _bundled.DOCS, _bundled.EXAMPLES)
_WINDOWS_DEVICE = re.compile(r"(?<![^/])(?=(?:aux|con|prn|nul|com\d|lpt\d)(?:[./]|$))", re.IGNORECASE)
_NOT_ON_WINDOWS = re.compile(r'[<>:"|?*\\]|\.(?=\.?/)')


def is_bundled(source: Path) -> bool:
    return any(map(source.is_relative_to, _BUNDLED))


def name_of_file(source: Path, root: Path) -> str:
    """For a source that is not a page. `root` is the project's."""
    for prefix, folder in ((API, _bundled.APIDEF), (KOISHIPRO, _bundled.KOISHIPRO_APIDEF)):
        if source.is_relative_to(folder):
            return prefix + source.relative_to(folder).with_suffix("").as_posix()
    if source.is_relative_to(_bundled.EXAMPLES):
        # A faulty card has the text of a sound one, so the two share a catalogue.
        folders = source.parent.relative_to(_bundled.EXAMPLES).parts
        return CARDS + "/".join(name for name in folders if name not in ("cards", "faulty"))
    return PROJECT + path_from(root, source).lstrip("/")


def folder_of(locales: Path, language: str) -> Path:
    return locales / language.replace("-", "_") / FOLDER


def file_of(name: str, suffix: str = ".po") -> str:
    """Its path from the folder of its language, which every system can hold."""
    return _WINDOWS_DEVICE.sub("_", _NOT_ON_WINDOWS.sub("_", name)) + suffix


def name_of_catalogue(path: Path) -> str:
    """For a .po file, wherever it is. One of the tool's own has the name that it would have in a project."""
    path = path.resolve()
    folder = next((parent for parent in path.parents if parent.name == FOLDER), path.parent)
    return TOOL * path.is_relative_to(OWN_LOCALES) + path.relative_to(folder).with_suffix("").as_posix()


def catalogues_in(folder: Path) -> list[Path]:
    """Hidden ones, such as an editor's copies, are left out."""
    found = sorted(folder.rglob("*.po"))
    return [
        path for path in found if not any(part.startswith(".") for part in path.relative_to(folder).parts)
    ]


def languages_in(locales: Iterable[Path]) -> list[str]:
    return sorted({folder.parent.name for each in locales for folder in each.glob(f"*/{FOLDER}")})
