"""Which examples a real core has confirmed.

An entry is keyed by the text of the example and by the data and scripts of the cards that it used, so any
edit to those drops the mark. The file has one sorted line for each entry, which lets git merge it.
"""

import hashlib
import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import astuple, dataclass
from pathlib import Path

from ygodoc._cards.catalog import PROJECT_HELPERS, Catalog
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import read_text, write_file
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result

FILE_NAME = "confirmed.txt"
_FORMAT = "format: 1"
_HEADER = ("# Written by `ygodoc test --record`: example, its cards, their passcodes, core version.", _FORMAT)
_ENTRY = re.compile(r"([0-9a-f]{16}) ([0-9a-f]{16}) (-|[0-9]{1,10}(?:,[0-9]{1,10})*) (\S.*)")


@dataclass(frozen=True, slots=True)
class _Entry:
    cards_key: str
    codes: tuple[int, ...]
    version: str


class Confirmations:
    def __init__(self, path: Path, catalog: Catalog) -> None:
        """A missing file confirms nothing. Raises FaultyFileError for a damaged one."""
        self._path = path
        self._catalog = catalog
        self._helpers = (catalog.script(PROJECT_HELPERS) or b"").replace(b"\r\n", b"\n")
        self._card_digests: dict[int, bytes] = {}
        self._entries: defaultdict[str, list[_Entry]] = defaultdict(list)
        if path.exists():
            self._read()

    def version_for(self, example: Example) -> str | None:
        """The version of the core that confirmed the example as it is now, or None."""
        entries = self._entries.get(_example_key(example), ())
        current = (entry for entry in entries if entry.cards_key == self._cards_key(entry.codes))
        return next((entry.version for entry in current), None)

    def record(self, results: Iterable[Result], version: str, *, drop_others: bool = False) -> None:
        """Mark what passed on a real core, unmark the rest of `results`, and save. Raises UsageError."""
        if drop_others:
            self._entries.clear()
        # Passes come last, so that of two examples with one text, one pass keeps the mark.
        for result in sorted(results, key=lambda result: result.passed):
            codes = tuple(code for code in result.cards if code > 0)
            entries = [_Entry(self._cards_key(codes), codes, version)] if result.passed else []
            self._entries[_example_key(result.example)] = entries
        lines = sorted(
            f"{key} {entry.cards_key} {','.join(map(str, entry.codes)) or '-'} {entry.version}"
            for key, entries in self._entries.items()
            for entry in entries
        )
        write_file(self._path, "\n".join([*_HEADER, *dict.fromkeys(lines), ""]).encode("utf-8", "replace"))

    def _cards_key(self, codes: tuple[int, ...]) -> str:
        for code in codes:
            if code not in self._card_digests:
                card = self._catalog.card(code)
                facts = repr((card.name, astuple(card.data)) if card else code).encode()
                script = (self._catalog.script(f"c{code}.lua") or b"") if card else b""
                self._card_digests[code] = hashlib.sha256(facts + script.replace(b"\r\n", b"\n")).digest()
        return _digest(self._helpers + b"".join(self._card_digests[code] for code in codes))

    def _read(self) -> None:
        numbered = enumerate(read_text(self._path).splitlines(), 1)
        lines = [(number, text) for number, text in numbered if text and not text.startswith("#")]
        advice = "Remove the line, or delete the file and record again."
        if not lines or lines[0][1] != _FORMAT:
            message = f"This ygodoc reads `{_FORMAT}`. Upgrade it, or delete the file and record again."
            raise FaultyFileError([Fault(self._path, lines[0][0] if lines else 1, message)])
        for number, text in lines[1:]:
            if not (match := _ENTRY.fullmatch(text)):
                raise FaultyFileError([Fault(self._path, number, f"This is not a confirmation. {advice}")])
            codes = () if match[3] == "-" else tuple(map(int, match[3].split(",")))
            self._entries[match[1]].append(_Entry(match[2], codes, match[4]))


def library_version(library: Path) -> str:
    """A stand-in for a version: a core has no call that tells its own."""
    return f"sha256:{_digest(library.read_bytes())[:12]}"


def _example_key(example: Example) -> str:
    return _digest(example.text.encode("utf-8", "surrogateescape"))


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
