"""What a run read from outside its example. Cached results and confirmations are both keyed on this.

A reading is a look-up and a digest of its answer, taken when the answer was given. So it does not matter
which file, pack or journal an answer came from, or what was saved while the duel ran.
"""

import os
from collections.abc import Iterable
from hashlib import sha256
from pathlib import Path
from typing import Literal, NamedTuple

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import MAX_SCRIPT_BYTES, Catalog
from ygodoc._deferred import gettext
from ygodoc._digests import digest
from ygodoc._faults import UsageError, did_you_mean

_UNUSABLE = "unusable"


class Lookup(NamedTuple):
    kind: Literal["card", "name", "script", "file"]
    key: str
    """A passcode, a card's name, a script's file name, or a path that starts at the example's folder."""


class Reading(NamedTuple):
    lookup: Lookup
    answer: str
    """A digest."""


class CatalogReader:
    """A duel's only way to the catalog. It notes each answer, and gives the same one when asked again."""

    def __init__(self, catalog: Catalog) -> None:
        self._catalog = catalog
        self._answers: dict[Lookup, str] = {}
        self._cards: dict[int, Card | None] = {}
        self._named: dict[str, tuple[Card | None, str]] = {}
        self._scripts: dict[str, tuple[bytes | None, str | None]] = {}
        self._files: dict[Path, tuple[bytes, str | None]] = {}

    @property
    def readings(self) -> tuple[Reading, ...]:
        return tuple(Reading(*each) for each in sorted(self._answers.items()))

    def card(self, code: int) -> Card | None:
        if code not in self._cards:
            card = self._cards[code] = self._catalog.card(code)
            if code > 0:
                self._answers[Lookup("card", str(code))] = digest(card and _row(card))
        return self._cards[code]

    def named(self, name: str) -> tuple[Card | None, str]:
        """The card of that name, or else a sentence that suggests another name, if one is close."""
        if name not in self._named:
            card = self._catalog.named(name)
            hint = "" if card else did_you_mean(name, self._catalog.names())
            self._named[name] = card and self.card(card.data.code), hint
            self._answers[Lookup("name", name)] = digest(card and card.data.code, hint)
        return self._named[name]

    def script(self, name: str) -> tuple[bytes | None, str | None]:
        """The script, and why YGOPro would not load it, if it would not. Raises UsageError."""
        if name not in self._scripts:
            source = self._catalog.script(name)
            problem = self._catalog.problem_with(name, source)
            self._scripts[name] = source, problem
            content = None if source is None else _content_digest(source)
            self._answers[Lookup("script", name)] = digest(content, bool(problem))
        return self._scripts[name]

    def file(self, name: str, folder: Path) -> tuple[bytes, str | None]:
        """A puzzle or a deck, or else why it cannot be read."""
        path = Path(os.path.normpath(folder / name.replace("\\", "/")))
        if (given := self._catalog.setup_files) is not None:
            missing = gettext('there is no file "{name}".').format(name=name)
            self._files[path] = given.get(name, b""), None if name in given else missing
        elif path not in self._files:
            self._files[path] = _read_file(path, name)
        content, problem = self._files[path]
        self._answers[Lookup("file", name)] = digest(_content_digest(content), bool(problem))
        return content, problem

    def repeat(self, lookups: Iterable[Lookup], folder: Path = Path()) -> tuple[Reading, ...]:
        """What an earlier run's look-ups give now, for an example in `folder`."""
        return tuple(Reading(lookup, self._answer(lookup, folder)) for lookup in lookups)

    def would_read(self, readings: tuple[Reading, ...], folder: Path = Path()) -> bool:
        """Whether a run that read these would read the same now."""
        return self.repeat((reading.lookup for reading in readings), folder) == readings

    def _answer(self, lookup: Lookup, folder: Path) -> str:
        if lookup.kind == "file":  # In another folder, one name is another file.
            self.file(lookup.key, folder)
        elif lookup not in self._answers:
            try:
                if lookup.kind == "card":
                    self.card(int(lookup.key))
                elif lookup.kind == "name":
                    self.named(lookup.key)
                else:
                    self.script(lookup.key)
            except UsageError:  # The run that follows reports it, if it still needs the answer.
                return _UNUSABLE
        return self._answers.get(lookup, _UNUSABLE)


def fingerprint(text: str, readings: Iterable[Reading]) -> str:
    """Stands for an example's text together with what it read. `confirmed.txt` stores it."""
    return digest(text, sorted((*reading.lookup, reading.answer) for reading in readings))


def _content_digest(content: bytes) -> bytes:
    """Lua reads both kinds of line end alike, and git may change them."""
    return sha256(content.replace(b"\r\n", b"\n")).digest()


def _read_file(path: Path, name: str) -> tuple[bytes, str | None]:
    try:
        if not path.is_file():
            return b"", f'there is no file "{name}". A path starts at the folder that the duel is in.'
        with path.open("rb") as file:
            content = file.read(MAX_SCRIPT_BYTES)
    except OSError as error:
        return b"", f"{name} cannot be read: {error.strerror}."
    if len(content) == MAX_SCRIPT_BYTES:
        return b"", f"{name} is 1 MB or more, which no puzzle or deck is. Check its name."
    return content, None


def _row(card: Card) -> tuple[object, ...]:
    """All of a card that a duel can see. That leaves out its text."""
    strings = {index: text for index, text in enumerate(card.strings) if text}
    data = {field: getattr(card.data, field) for field in card.data.__dataclass_fields__}
    # Empty values are left out, so that a new field of CardData does not change stored fingerprints.
    return card.name, strings, sorted((field, value) for field, value in data.items() if value)
