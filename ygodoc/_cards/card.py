"""A card with its name and text, whichever file it came from."""

import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_TOKEN

_CARD_SCRIPT = re.compile(r"c([1-9][0-9]{0,9})\.lua")
FAULTY_FOLDER = "faulty"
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


def is_faulty(card: Card) -> bool:
    """Whether its script is wrong on purpose, to show a mistake."""
    return card.folder is not None and card.folder.name == FAULTY_FOLDER


def split_alias(code: int, alias: int, card_type: int) -> tuple[int, int]:
    """A database's `alias` column as (alias, rule_code), the way that the YGOPro client reads it."""
    is_artwork = abs(code - alias) < _ARTWORK_DISTANCE and code != _OWN_CARD_NEXT_TO_ITS_NAMESAKE
    return (alias, 0) if is_artwork or card_type & TYPE_TOKEN else (0, alias)


def name_key(name: str) -> str:
    """Equal for names that differ only in letter case, spacing or the shape of their quotes."""
    return " ".join(unicodedata.normalize("NFKC", name).translate(_PLAIN_QUOTES).casefold().split())


def passcode_of_script(file_name: str) -> int | None:
    """None for a name that the core would never ask for as a card's script."""
    match = _CARD_SCRIPT.fullmatch(file_name)
    return int(match[1]) if match else None
