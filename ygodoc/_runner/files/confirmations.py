"""Which examples a real core has confirmed. The format of the file is in docs/manual/test.md."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from hashlib import sha256
from pathlib import Path
from urllib.parse import quote_plus, unquote_plus

from ygodoc._cards.catalog import Catalog
from ygodoc._digests import digest
from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import read_text, write_file
from ygodoc._runner.example import ERROR, Example
from ygodoc._runner.files.first_format_marks import FirstFormatMark
from ygodoc._runner.readings import CatalogReader, Lookup, Reading, fingerprint
from ygodoc._runner.results import Result
from ygoengine.interface import HELPER_SCRIPTS

FILE_NAME = "confirmed.txt"
_FORMATS = ("format: 1", "format: 2")
_HEADER = "# Written by `ygodoc test --record`: example, inputs, output, helpers, look-ups, core version."
_LINE = re.compile(r"([0-9a-f]{16}) (.*)")
_MARK = re.compile(r"([0-9a-f]{24}) ([0-9a-f]{12}) ([0-9a-f]{8}(?:,[0-9a-f]{8}){2}) (\S+) (\S.*)")
_SIGNS = {"name": "=", "file": "@"}
_HELPERS = tuple(Lookup("script", name) for name in HELPER_SCRIPTS)


@dataclass(frozen=True, slots=True)
class _Mark:
    """One pass on a real core."""

    inputs: str
    """The fingerprint of the example with the answers to `lookups`."""
    output: str
    helpers: tuple[str, ...]
    """A digest of each of HELPER_SCRIPTS."""
    lookups: tuple[Lookup, ...]
    version: str

    @classmethod
    def of(cls, result: Result, version: str) -> "_Mark":
        answers = dict(result.readings)
        own = [reading for reading in result.readings if reading.lookup not in _HELPERS]
        return cls(
            fingerprint(result.example.text, own),
            _output_digest(result),
            tuple(_short(Reading(lookup, answers[lookup])) for lookup in _HELPERS),
            tuple(reading.lookup for reading in own),
            version,
        )

    @classmethod
    def parse(cls, text: str) -> "_Mark | None":
        if not (match := _MARK.fullmatch(text)):
            return None
        lookups = tuple(map(_parse_lookup, match[4].split(",")))
        return cls(match[1], match[2], tuple(match[3].split(",")), lookups, match[5])

    def __str__(self) -> str:
        lookups = ",".join(map(_lookup_text, self.lookups))
        return f"{self.inputs} {self.output} {','.join(self.helpers)} {lookups} {self.version}"


class Confirmations:
    """The marks of one `confirmed.txt`."""

    def __init__(self, path: Path, catalog: Catalog) -> None:
        """A missing file confirms nothing. Raises FaultyFileError for a damaged one."""
        self._path = path
        self._catalog = catalog
        self._reader = CatalogReader(catalog)
        self._marks: defaultdict[str, list[_Mark | FirstFormatMark]] = defaultdict(list)
        if path.exists():
            self._read()

    def version_for(self, result: Result) -> str | None:
        """The version of the core that read and showed what this run did, or None."""
        if not result.passed or result.example.core_skip:
            return None
        marks = self._marks.get(_example_key(result.example), ())
        return next((mark.version for mark in marks if self._holds(mark, result)), None)

    def record(self, results: Iterable[Result], version: str, *, drop_others: bool = False) -> None:
        """Mark what passed on a real core, unmark the rest of `results`, and save. Raises UsageError."""
        if drop_others:
            self._marks.clear()
        # Passes come last, so that of two examples with one text, one pass keeps the mark.
        for result in sorted(results, key=lambda result: result.passed):
            self._marks[_example_key(result.example)] = [_Mark.of(result, version)] if result.passed else []
        lines = sorted({f"{key} {mark}" for key, marks in self._marks.items() for mark in marks})
        write_file(self._path, "\n".join([_HEADER, _FORMATS[-1], *lines, ""]).encode("utf-8", "replace"))

    def _holds(self, mark: _Mark | FirstFormatMark, result: Result) -> bool:
        if isinstance(mark, FirstFormatMark):
            return mark.holds(result, self._reader)
        helpers = zip(self._reader.repeat(_HELPERS), mark.helpers, strict=True)
        return (
            mark.output == _output_digest(result)
            and mark.inputs
            == fingerprint(result.example.text, self._reader.repeat(mark.lookups, result.example.path.parent))
            # ygodoc's own helpers stand in for the recorded ones. Anybody else's must be those.
            and all(
                now.lookup.key in self._catalog.fallback_scripts or _short(now) == then
                for now, then in helpers
            )
        )

    def _read(self) -> None:
        numbered = enumerate(map(str.strip, read_text(self._path).splitlines()), 1)
        lines = [(number, text) for number, text in numbered if text and not text.startswith("#")]
        if not lines or lines[0][1] not in _FORMATS:
            message = "This ygodoc reads formats 1 and 2. Upgrade it, or delete the file and record again."
            raise FaultyFileError([Fault(self._path, lines[0][0] if lines else 1, message)])
        for number, text in lines:
            if text in _FORMATS:  # A merge of two recordings may have both.
                continue
            line = _LINE.fullmatch(text)
            if not line or not (mark := _Mark.parse(line[2]) or FirstFormatMark.parse(line[2])):
                message = "This is not a confirmation. Remove the line, or delete the file and record again."
                raise FaultyFileError([Fault(self._path, number, message)])
            self._marks[line[1]].append(mark)


def library_version(library: Path) -> str:
    """A stand-in for a version: a core has no call that tells its own."""
    return f"sha256:{sha256(library.read_bytes()).hexdigest()[:12]}"


def _example_key(example: Example) -> str:
    return sha256(example.text.encode("utf-8", "surrogateescape")).hexdigest()[:16]


def _output_digest(result: Result) -> str:
    """A wildcard lets two engines pass with different output, and a page may show ours.

    The words of an error are left to the example's own text, because each release of Lua changes some.
    """
    return digest([[ERROR if line.startswith(ERROR) else line for line in each] for each in result.outputs])[
        :12
    ]


def _short(reading: Reading) -> str:
    return reading.answer[:8]


def _lookup_text(lookup: Lookup) -> str:
    return _SIGNS.get(lookup.kind, "") + quote_plus(lookup.key)


def _parse_lookup(text: str) -> Lookup:
    if text.startswith(_SIGNS["name"]):
        return Lookup("name", unquote_plus(text[1:]))
    if text.startswith(_SIGNS["file"]):
        return Lookup("file", unquote_plus(text[1:]))
    return Lookup("card" if re.fullmatch(r"[0-9]{1,10}", text) else "script", unquote_plus(text))
