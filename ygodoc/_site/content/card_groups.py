"""The groups in the list of teaching cards: one for each folder, and one for the project's own."""

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from ygodoc import _bundled
from ygodoc._cards.card import FAULTY_FOLDER, Card
from ygodoc._messages import N_, gettext, pgettext
from ygodoc._reference.addresses import heading_anchor

_OWN = N_("Cards of this project")


class CardGroup(NamedTuple):
    anchor: str
    title: str
    cards: list[Card]
    is_own: bool


def card_groups(cards: Iterable[Card], *, own_first: bool) -> list[CardGroup]:
    """In the order of the cards, but with the folders below one folder together."""
    by_folder: dict[tuple[str, ...], list[Card]] = {(): []} if own_first else {}
    for card in cards:
        assert card.folder
        by_folder.setdefault(_names(card.folder), []).append(card)
    tops = [names[:1] for names in by_folder]
    groups = sorted(by_folder.items(), key=lambda group: tops.index(group[0][:1]))
    return [_group(names, cards) for names, cards in groups if cards]


def _names(folder: Path) -> tuple[str, ...]:
    """Such as ("cookbook", "costs"), also for the faulty cards there. Empty for a project's folder."""
    parts = folder.relative_to(_bundled.EXAMPLES).parts if folder.is_relative_to(_bundled.EXAMPLES) else ()
    return tuple(name.replace("-", " ") for name in parts if name not in ("cards", FAULTY_FOLDER))


def _group(names: tuple[str, ...], cards: list[Card]) -> CardGroup:
    if not names:
        return CardGroup(heading_anchor(_OWN), gettext(_OWN), cards, is_own=True)
    title, *below = (pgettext("folder of cards", name) for name in names)
    for part in below:
        title = pgettext("folder of cards", "{folder}: {below}").format(folder=title, below=part)
    return CardGroup(heading_anchor(" ".join(names)), title[0].upper() + title[1:], cards, is_own=False)
