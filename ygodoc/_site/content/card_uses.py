"""Which cards of the script folders use each function of the API."""

import os
import re
from collections.abc import Iterator, Set
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.catalog import MAX_SCRIPT_BYTES, Catalog
from ygodoc._definition import Definition, canonical_name
from ygodoc._lexer import blanked
from ygodoc._reference import addresses
from ygodoc._site.content import lua

MOST_SHOWN = 30

_MENTION = re.compile(r":\w+|\w+(?:\.\w+)?", re.ASCII)


class CardLink(NamedTuple):
    code: int
    name: str
    """Empty for a script with no card data."""
    page: str | None


class Users(NamedTuple):
    total: int
    shown: list[CardLink]


class CardUses:
    """Cards that have a page come first, and then those of each script folder, by passcode."""

    def __init__(self, catalog: Catalog, definition: Definition, with_pages: Set[int] = frozenset()) -> None:
        self._catalog = catalog
        self._with_pages = with_pages
        self._codes: dict[str, list[int]] = {}
        reader = _reader(definition)
        scripts = sorted(_card_scripts(catalog).items(), key=lambda s: s[0] not in with_pages)
        for code, file in scripts:
            for name in reader.functions_in(file):
                self._codes.setdefault(name, []).append(code)

    def of(self, name: str) -> Users:
        codes = self._codes.get(name, [])
        return Users(len(codes), [self._link(code) for code in codes[:MOST_SHOWN]])

    def _link(self, code: int) -> CardLink:
        card, has_page = self._catalog.card(code), code in self._with_pages
        return CardLink(code, card.name if card else "", addresses.card_page(code) if has_page else None)


def _card_scripts(catalog: Catalog) -> dict[int, str]:
    scripts: dict[int, str] = {}
    for folder in catalog.script_folders:
        for code in sorted(filter(None, map(passcode_of_script, os.listdir(folder)))):  # noqa: PTH208
            scripts.setdefault(code, f"{folder}{os.sep}c{code}.lua")
    return scripts


class _Reader:
    """Remembers each file, so that `ygodoc serve` reads a large folder only once."""

    def __init__(self, definition: Definition) -> None:
        self._definition = definition
        self._files: dict[str, tuple[tuple[int, int], frozenset[str]]] = {}
        self._lines: dict[str, list[str]] = {}
        methods: dict[str, list[str]] = {}
        for name, function in definition.functions.items():
            if function.namespace in ("Card", "Effect", "Group"):
                methods.setdefault(":" + name.partition(".")[2], []).append(name)
        self._meanings = {method: names[0] for method, names in methods.items() if len(names) == 1}
        self._meanings |= {name: name for name in definition.functions}
        self._shared_methods = methods.keys() - self._meanings.keys()

    def functions_in(self, file: str) -> frozenset[str]:
        """Empty for a file that cannot be read."""
        with suppress(OSError):
            status = os.stat(file)  # noqa: PTH116
            stamp = status.st_mtime_ns, status.st_size
            if file not in self._files or self._files[file][0] != stamp:
                is_loadable = 0 < status.st_size < MAX_SCRIPT_BYTES
                code = Path(file).read_text(encoding="latin-1") if is_loadable else ""
                self._files[file] = stamp, frozenset(self._functions(blanked(code)[0]))
            return self._files[file][1]
        return frozenset()

    def _functions(self, code: str) -> Iterator[str]:
        """Only lines with a method that several classes have are worth splitting into tokens."""
        mentions = set(_MENTION.findall(code))
        yield from filter(None, map(self._meanings.get, map(canonical_name, mentions)))
        shared = mentions & self._shared_methods
        for line in {line.strip() for method in shared for line in code.split("\n") if method in line}:
            if line not in self._lines:
                names = (token.api_name for token in lua.named_tokens(line, self._definition))
                self._lines[line] = [name for name in names if name and name in self._definition.functions]
            yield from self._lines[line]


_reader = lru_cache(maxsize=1)(_Reader)
