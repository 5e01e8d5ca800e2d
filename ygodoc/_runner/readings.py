"""What a run read from outside its example. Cached results and confirmations are both keyed on this.

A reading is a look-up and a digest of its answer, taken when the answer was given. So it does not matter
which file, pack or journal an answer came from, or what was saved while the duel ran.
"""

from collections.abc import Iterable
from hashlib import sha256
from typing import Literal, NamedTuple

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._digests import digest
from ygodoc._faults import UsageError, did_you_mean

_UNUSABLE = "unusable"


class Lookup(NamedTuple):
    kind: Literal["card", "name", "script"]
    key: str
    """A passcode, a card's name or a script's file name."""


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
            # Lua reads both kinds of line end alike, and git may change them.
            content = None if source is None else sha256(source.replace(b"\r\n", b"\n")).digest()
            self._answers[Lookup("script", name)] = digest(content, bool(problem))
        return self._scripts[name]

    def repeat(self, lookups: Iterable[Lookup]) -> tuple[Reading, ...]:
        """What an earlier run's look-ups give now."""
        return tuple(Reading(lookup, self._answer(lookup)) for lookup in lookups)

    def would_read(self, readings: tuple[Reading, ...]) -> bool:
        """Whether a run that read these would read the same now."""
        return self.repeat(reading.lookup for reading in readings) == readings

    def _answer(self, lookup: Lookup) -> str:
        if lookup not in self._answers:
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


def _row(card: Card) -> tuple[object, ...]:
    """All of a card that a duel can see. That leaves out its text."""
    strings = {index: text for index, text in enumerate(card.strings) if text}
    data = {field: getattr(card.data, field) for field in card.data.__dataclass_fields__}
    # Empty values are left out, so that a new field of CardData does not change stored fingerprints.
    return card.name, strings, sorted((field, value) for field, value in data.items() if value)
