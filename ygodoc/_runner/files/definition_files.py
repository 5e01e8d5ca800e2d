"""Reads the examples of a definition file, also of one whose sections are mistyped."""

import re
from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ygodoc._faults import Fault
from ygodoc._files import read_text
from ygodoc._runner.files.near_misses import PROMPT
from ygodoc._runner.files.page_parts import NamedFile, NearMiss
from ygodoc._runner.files.pages import parts_of

if TYPE_CHECKING:
    from ygodoc._definition import OwnedExample

SUFFIXES = (".yaml", ".yml")
_SECTION = re.compile(
    r"^\W{0,3}(?:functions|shared|types|variables|families|constants|edopro)\W?:", re.MULTILINE
)
_DUEL_KEY = re.compile(
    r"(?:^|[-{,])[ \t]*['\"]?duels?['\"]?[ \t]*:[ \t]*[|>'\"]", re.MULTILINE | re.IGNORECASE
)
_FORMAT_KEY = re.compile(r"^format:", re.MULTILINE)


def holds_examples(text: str) -> bool:
    """Whether some YAML has what only a definition's examples have."""
    return bool(_DUEL_KEY.search(text) or (_FORMAT_KEY.search(text) and PROMPT.search(text)))


def read_definition(path: Path) -> "Iterator[OwnedExample | Fault]":
    """Other YAML, such as a workflow, gives nothing. Raises FaultyFileError."""
    text = read_text(path).replace("\r", "\n")  # The patterns know only that line end.
    if not (holds_examples(text) or _SECTION.search(text)):
        return
    from ygodoc._definition import examples_in
    from ygodoc._yaml import read_yaml

    data = read_yaml(path)
    yield from examples_in(data, path, is_definition=holds_examples(text))
    yield from _duels_in_prose(data, path)


def _duels_in_prose(data: Any, path: Path, line: int = 1) -> Iterator[Fault]:
    """Prose is Markdown, but it has no directives."""
    if isinstance(data, dict):
        for key, value in data.items():
            if key != "duel":
                yield from _duels_in_prose(value, path, getattr(data, "lines", {}).get(key, line))
    elif isinstance(data, list):
        for value in data:
            yield from _duels_in_prose(value, path, line)
    elif isinstance(data, str) and (">>>" in data or "{duel}" in data):
        parts = (part for part in parts_of(data) if not isinstance(part, NamedFile))
        if any(part.is_fault if isinstance(part, NearMiss) else True for part in parts):
            yield Fault(path, line, "A duel in prose is not run. Move it to the entry's `examples:`.")
