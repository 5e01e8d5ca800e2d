"""What a site hands to its playground: the API, and the cards and scripts that duels can use."""

import json
from collections.abc import Mapping, Sequence
from dataclasses import astuple, dataclass
from pathlib import Path
from typing import Any, Literal

from ygodoc._cards.card import FAULTY_FOLDER, Card, is_faulty
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygoengine.carddata import CardData

Origin = Literal["stock", "teaching", "project"]
"""No card may hide a stock card. A project's cards do not come with ygodoc, so a download holds them."""


@dataclass(frozen=True, slots=True)
class Library:
    vocabulary: Vocabulary
    cards: Sequence[Card]
    """Of two with one name the last wins."""
    origins: Mapping[int, Origin]
    """By passcode."""
    scripts: Mapping[str, bytes]
    """By file name. The helper library is here only where the project has its own."""
    files: Mapping[str, bytes]
    """The puzzles and decks that the site's duels read, by the names that they give."""

    def to_json(self) -> str:
        cards = [
            [
                astuple(card.data),
                card.name,
                card.text,
                card.strings,
                is_faulty(card),
                self.origins[card.data.code],
            ]
            for card in self.cards
        ]
        scripts, files = (
            {name: content.decode("latin-1") for name, content in each.items()}
            for each in (self.scripts, self.files)
        )
        stored = {"vocabulary": self.vocabulary.to_json(), "cards": cards, "scripts": scripts, "files": files}
        return json.dumps(stored, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str) -> "Library":
        stored = json.loads(text)
        return cls(
            Vocabulary.from_json(stored["vocabulary"]),
            [_card(*row[:-1]) for row in stored["cards"]],
            {data[0]: origin for data, *_, origin in stored["cards"]},
            {name: source.encode("latin-1") for name, source in stored["scripts"].items()},
            {name: content.encode("latin-1") for name, content in stored["files"].items()},
        )


def _card(numbers: list[Any], name: str, text: str, strings: list[str], faulty: bool) -> Card:
    values: list[Any] = [tuple(each) if isinstance(each, list) else each for each in numbers]
    return Card(CardData(*values), name, text, tuple(strings), Path(FAULTY_FOLDER) if faulty else None)
