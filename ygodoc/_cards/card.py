"""A card with its name and text, whichever file it came from."""

import re
import unicodedata
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_TOKEN

_CARD_SCRIPT = re.compile(r"c([1-9][0-9]{0,9})\.lua")
FAULTY_FOLDER = "faulty"
OT_FLAGS = {"OCG": 0x1, "TCG": 0x2, "CUSTOM": 0x4, "SC": 0x8}
"""The card pools that the column `ot` can put a card in."""
OCG_AND_TCG = OT_FLAGS["OCG"] | OT_FLAGS["TCG"]
_ARTWORK_DISTANCE = 20
_OWN_CARD_NEXT_TO_ITS_NAMESAKE = 5405695
_PLAIN_QUOTES = str.maketrans("\u2018\u2019\u201c\u201d", "''\"\"")


@dataclass(frozen=True, slots=True)
class Card:
    data: CardData
    name: str
    text: str = ""
    strings: tuple[str, ...] = ()
    folder: Path | None = None
    """Where the script of a card from a `cards.yaml` is."""
    ot: int = OCG_AND_TCG
    """The rooms in which it is legal."""
    category: int = 0
    """The deck editor's effect filters that find it."""


def is_faulty(card: Card) -> bool:
    """Whether its script is wrong on purpose, to show a mistake."""
    return card.folder is not None and card.folder.name == FAULTY_FOLDER


def split_alias(code: int, alias: int, card_type: int) -> tuple[int, int]:
    """A database's `alias` column as (alias, rule_code), the way that the YGOPro client reads it."""
    is_artwork = abs(code - alias) < _ARTWORK_DISTANCE and code != _OWN_CARD_NEXT_TO_ITS_NAMESAKE
    return (alias, 0) if is_artwork or card_type & TYPE_TOKEN else (0, alias)


def with_rule_code(card: Card | None, find: Callable[[int], Card | None]) -> Card | None:
    """Another artwork of a card takes that card's `rule_code`. `find` gives a card by its passcode."""
    if card and card.data.alias and not card.data.type & TYPE_TOKEN:
        original = find(card.data.alias)
        if original and original.data.rule_code:
            return replace(card, data=replace(card.data, rule_code=original.data.rule_code))
    return card


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or the shape of their quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_PLAIN_QUOTES).casefold().split())


def passcode_of_script(file_name: str) -> int | None:
    """None for a name that the core would never ask for as a card's script."""
    match = _CARD_SCRIPT.fullmatch(file_name)
    return int(match[1]) if match else None
