"""The text of a site's cards and duels, as messages and in the site's language."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from pathlib import Path

from ygodoc._board.narration import narration_of
from ygodoc._cards.card import Card
from ygodoc._faults import Fault
from ygodoc._runner.example import Example
from ygodoc._translation import layout
from ygodoc._translation.card_names import note_of_card
from ygodoc._translation.catalogues import Catalogues, Lookup, Lookups
from ygodoc._translation.markdown import has_words
from ygodoc._translation.po import Entry
from ygodoc._translation.texts import as_message, unwrapped

Narration = tuple[tuple[str, str], ...]
"""A duel's title, its comments and its `core_skip`, each with its translation."""


class SiteTranslation:
    """One build's look-ups for what is not on a written page."""

    def __init__(self, catalogues: Catalogues) -> None:
        self.catalogues = catalogues
        self.definition_faults: list[tuple[Path, Fault]] = []
        self._lookups = Lookups(catalogues)

    def card(self, card: Card, home: Path) -> Card:
        """`home` is the file with its text."""
        lookup = self._lookups.of(home)
        strings = tuple(text and lookup.text(text, layout.CARD_STRING) for text in card.strings)
        return replace(card, text=card.text and lookup.text(card.text, layout.CARD_TEXT), strings=strings)

    def narration(self, example: Example) -> Narration:
        return narration_in(self._lookups.of(example.path), example)

    def faults(self) -> list[tuple[Path, Fault]]:
        """Of all that has been asked for, each after the source that it is about."""
        return [*self.definition_faults, *self._lookups.faults()]


def translator(narration: Narration) -> Callable[[str], str]:
    texts = dict(narration)
    return lambda text: texts.get(text, text)


def narration_in(lookup: Lookup, example: Example) -> Narration:
    texts = ((text, _context(example, text)) for _, text in narration_of(example))
    return tuple((text, lookup.text(text, context, unwrapped)) for text, context in texts if has_words(text))


def messages_of_duel(example: Example) -> Iterator[Entry]:
    for line, text in narration_of(example):
        kind = {example.title: "title", example.core_skip: "core_skip"}.get(text, "comment")
        note = f"{example.owner}: example, {kind}" if example.owner else f"The {kind} of a duel"
        yield Entry(
            unwrapped(text), _context(example, text), notes=(note,), places=(f"{example.path}:{line}",)
        )


def messages_of_card(card: Card, place: str) -> Iterator[Entry]:
    notes, places = (note_of_card(card.name, card.data.code),), (place,)
    yield Entry(as_message(card.text), layout.CARD_TEXT, notes=notes, places=places)
    yield from (
        Entry(as_message(text), layout.CARD_STRING, notes=notes, places=places) for text in card.strings
    )


def _context(example: Example, text: str) -> str:
    return layout.DUEL if text in (example.title, example.core_skip) else layout.COMMENT
