"""The `pack` section of the settings, which says what files are the author's own."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ygodoc._faults import did_you_mean
from ygodoc._project.paths import items, located, path_problem

_FOLDERS = ("scripts", "pictures")
_FILES = ("databases", "strings", "extras")
_KEYS = ("name", *_FOLDERS, *_FILES)
_FORBIDDEN = re.compile(r'[\x00-\x1f<>:"/\\|?*\ud800-\udfff]+')
_WINDOWS_DEVICE = re.compile(r"(aux|con|prn|nul|com\d|lpt\d)(\..*)?", re.IGNORECASE)
_LONGEST_NAME = 60


@dataclass(frozen=True, slots=True)
class PackSettings:
    """Every path is absolute."""

    name: str = ""
    """Of the release and its database. Empty if the settings give none."""
    databases: Sequence[Path] = ()
    """In the order in which the client loads them, so the last wins."""
    scripts: Sequence[Path] = ()
    pictures: Sequence[Path] = ()
    strings: Sequence[Path] = ()
    """The `.conf` files that name archetypes and counters."""
    extras: Sequence[Path] = ()
    """Other files for the release, such as a `.ydk` card list."""


def pack_name(words: str) -> str:
    """The nearest name that a file may have on every system."""
    name = " ".join(_FORBIDDEN.sub(" ", words).split())[:_LONGEST_NAME].strip(" .")
    return f"my-{name}" if _WINDOWS_DEVICE.fullmatch(name) else name or "my-cards"


def read_pack_settings(section: dict[str, Any], root: Path) -> PackSettings:
    """For a section that has no `pack_problems`."""
    lists = {key: [located(root, each) for each in items(section.get(key))] for key in (*_FOLDERS, *_FILES)}
    return PackSettings(str(section.get("name") or ""), **lists)


def pack_problems(section: object, root: Path) -> Iterator[tuple[list[str | int], str]]:
    """Each with its place in the settings."""
    if not isinstance(section, dict | None):
        yield ["pack"], f"`pack` needs keys of its own, indented below it: {', '.join(_KEYS)}."
        return
    for key, value in (section or {}).items():
        if key not in _KEYS:
            hint = did_you_mean(str(key), _KEYS) or f" The keys are {', '.join(_KEYS)}."
            yield ["pack", key], f"Unknown key `{key}` in `pack`.{hint}"
        elif key == "name":
            if value is not None and (name := pack_name(str(value))) != value:
                yield ["pack", key], f"`name` needs text that a file can be called, such as '{name}'."
        else:
            for index, item in enumerate(items(value)):
                if problem := path_problem(root, key, item, is_file=key in _FILES, may_be_pack=False):
                    yield ["pack", key, index], problem
