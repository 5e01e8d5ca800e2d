"""What the reader has written, on top of the site's library."""

from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from ygodoc._cards.card import Card, name_key
from ygodoc._cards.catalog import MAX_SCRIPT_BYTES, Catalog
from ygodoc._faults import UsageError
from ygodoc._messages import gettext
from ygodoc._playground.worker.form import card_of
from ygodoc._playground.worker.library import Library
from ygodoc._text import decode, readable

DUEL = Path("duel")
"""What messages call the reader's duel."""
MAX_DUEL_CHARACTERS = 100_000


@dataclass(frozen=True, slots=True)
class Work:
    cards: tuple[Card, ...]
    """The reader's own."""
    scripts: Mapping[str, bytes]
    """By file name: those of the reader's cards, and those of the library that were edited."""
    duel: str
    catalog: Catalog

    @classmethod
    def read(cls, sent: Mapping[str, Any], library: Library, helpers: Mapping[str, bytes]) -> "Work":
        """`sent` is what web/work.js keeps. Raises UsageError."""
        if len(sent["duel"]) > MAX_DUEL_CHARACTERS:
            problem = gettext("A duel may have {count} characters. Shorten it.")
            raise UsageError(problem.format(count=f"{MAX_DUEL_CHARACTERS:,}"))
        cards = tuple(map(card_of, sent["cards"]))
        _refuse_clashes(cards, library)
        texts = {name: text for name, text in sent["scripts"].items() if name in library.scripts}
        for card, form in zip(cards, sent["cards"], strict=True):
            texts[script_name(card)] = form["script"]
        scripts = {name: text.encode("utf-8", "replace") for name, text in texts.items()}
        for name, source in scripts.items():
            if len(source) >= MAX_SCRIPT_BYTES:
                problem = gettext("{file}: YGOPro does not load a script of 1 MB or more. Make it smaller.")
                raise UsageError(problem.format(file=name))
        taken = {key for card in cards for key in _keys(card)}
        shown = (card for card in library.cards if not taken or taken.isdisjoint(_keys(card)))
        catalog = Catalog([*shown, *cards])
        catalog.fallback_scripts = {**helpers, **library.scripts, **scripts}
        catalog.setup_files = library.files
        return cls(cards, scripts, sent["duel"], catalog)


def script_name(card: Card) -> str:
    return f"c{card.data.code}.lua"


def script_text(source: bytes) -> str:
    """As an editor holds it."""
    return readable(decode(source)).replace("\r\n", "\n")


def _keys(card: Card) -> tuple[int | str, ...]:
    return card.data.code, name_key(card.name)


def _refuse_clashes(cards: tuple[Card, ...], library: Library) -> None:
    """By the rules of a project's `cards.yaml`, so that a download plays as it did here."""
    stock = [card for card in library.cards if library.origins[card.data.code] == "stock"]
    owners: dict[int | str, Card] = {}
    problems = (
        gettext("{card} has the same passcode as the card {other}. Change it."),
        gettext("{card} has the same name as the card {other}. Change it."),
    )
    for card in (*stock, *cards):
        for key, problem in zip(_keys(card), problems, strict=True):
            if (owner := owners.setdefault(key, card)) is not card:
                raise UsageError(problem.format(card=card.name, other=owner.name))
