"""Reads `cards.yaml` files."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, StrictInt

from ygodoc import _bundled
from ygodoc._cards.card import OCG_AND_TCG, OT_FLAGS, Card, name_key
from ygodoc._cards.fields import QUESTION_MARK, card_from_fields, flags_by_name
from ygodoc._cards.rows import STRINGS
from ygodoc._cards.strings import ARCHETYPE, COUNTER, Entry
from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._yaml import check_format, line_of, parse_yaml, read_text, validate
from ygoengine import constants

FILE_NAME = "cards.yaml"
FORMAT = 1
_MAX_ARCHETYPES = 16
_MAX_NAME_BYTES = 240
_CODE = re.compile(r"0[xX][0-9a-fA-F]{1,8}|[1-9][0-9]{0,8}")
STOCK = _bundled.EXAMPLES / "cards" / "stock"


def _flags(prefix: str) -> BeforeValidator:
    known = flags_by_name(prefix)

    def combine(written: Any) -> int:
        if written is None:
            raise ValueError("This value is empty. Fill it in, or remove it.")
        value = 0
        for word in map(str, written if isinstance(written, list) else [written]):
            if word not in known:
                raise ValueError(_unknown_flag(word, prefix, known))
            value |= known[word]
        return value

    return BeforeValidator(combine)


def _unknown_flag(word: str, prefix: str, known: Iterable[str]) -> str:
    names = [name.strip().removeprefix(prefix) for name in re.split(r"[,+|/]", word)]
    if len(names) > 1:
        return f"Write several names as a list: [{', '.join(names)}]."
    if word.startswith(prefix):
        return f"Write `{names[0]}`, without {prefix}."
    hint = did_you_mean(word, known) or f" The names are {', '.join(known)}."
    return f"There is no {prefix}{word}.{hint}"


def _ot(written: Any) -> Any:
    if isinstance(written, int):
        return written
    words = list(map(str, written if isinstance(written, list) else [written]))
    if not words or not OT_FLAGS.keys() >= set(words):
        raise ValueError(f"`ot` needs a number, or a list of some of {', '.join(OT_FLAGS)}.")
    return sum(OT_FLAGS[word] for word in set(words))


def _one_line(name: str) -> str:
    if not name.strip() or min(name.strip()) < " " or len(name.encode("utf-8", "replace")) > _MAX_NAME_BYTES:
        raise ValueError(f"A name needs one line of text, of at most {_MAX_NAME_BYTES} bytes. Change it.")
    return name.strip()


def _codes_with_names(written: Any) -> Any:
    """The keys of a YAML file are read as text."""
    if isinstance(written, dict) and all(map(_CODE.fullmatch, written)):
        names = {int(code, 0): name for code, name in written.items()}
        if len(names) == len(written) and all(0 < code <= 0xFFFF for code in names):
            return names
    raise ValueError("Write each code from 0x1 to 0xffff once, with its name, such as `0x9a3: Lantern`.")


def _stat(written: Any) -> Any:
    return QUESTION_MARK if written == "?" else written


_Stat = Annotated[StrictInt, Field(ge=QUESTION_MARK, lt=1 << 31), BeforeValidator(_stat)]
_Byte = Annotated[StrictInt, Field(ge=0, le=0xFF)]
_Archetype = Annotated[StrictInt, Field(gt=0, le=0xFFFF)]
_Passcode = Annotated[StrictInt, Field(gt=0, le=constants.MAX_ID)]
_Names = Annotated[
    Mapping[int, Annotated[str, AfterValidator(_one_line)]], BeforeValidator(_codes_with_names)
]


class _WrittenCard(BaseModel):
    model_config = ConfigDict(extra="forbid")

    code: _Passcode
    name: Annotated[str, Field(min_length=1)]
    type: Annotated[int, _flags("TYPE_")]
    level: _Byte = 0
    attribute: Annotated[int, _flags("ATTRIBUTE_")] = 0
    race: Annotated[int, _flags("RACE_")] = 0
    attack: _Stat = 0
    defense: _Stat = 0
    scale: _Byte = 0
    markers: Annotated[int, _flags("LINK_MARKER_")] = 0
    archetypes: Annotated[tuple[_Archetype, ...], Field(max_length=_MAX_ARCHETYPES)] = ()
    alias: _Passcode | None = None
    text: str = ""
    strings: Annotated[tuple[str, ...], Field(max_length=STRINGS)] = ()
    ot: Annotated[StrictInt, Field(ge=0, lt=1 << 31), BeforeValidator(_ot)] = OCG_AND_TCG
    category: Annotated[StrictInt, Field(ge=0, lt=1 << 32)] = 0

    def as_card(self, folder: Path) -> Card:
        return replace(card_from_fields(dict(self), folder), ot=int(self.ot), category=int(self.category))


class _CardFile(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1]
    archetypes: _Names = {}
    counters: _Names = {}
    cards: tuple[_WrittenCard, ...]


def read_cards(folders: Iterable[Path]) -> list[Card]:
    """The cards of every `cards.yaml` below `folders`. Raises FaultyFileError."""
    return read_card_files(path for folder in folders for path in sorted(folder.rglob(FILE_NAME)))


def read_with_teaching_cards(paths: Sequence[Path]) -> list[Card]:
    """A user's card hides a teaching card with its name or passcode. Raises FaultyFileError.

    The stock cards cannot be hidden, because the examples of the reference use them.
    """
    resolved = [path.resolve() for path in paths]
    teaching = [p for p in resolved if p.is_relative_to(_bundled.EXAMPLES) and p.parent != STOCK]
    others = [path for path in resolved if path not in teaching]
    if all(path.parent == STOCK for path in others):
        return read_card_files(resolved)
    cards = read_card_files(others)
    taken = {key for card in cards for key in _unique_keys(card)}
    return [*cards, *(card for card in read_card_files(teaching) if taken.isdisjoint(_unique_keys(card)))]


def read_card_files(paths: Iterable[Path]) -> list[Card]:
    """Raises FaultyFileError, also for a name or a passcode that is used twice."""
    cards: list[Card] = []
    faults: list[Fault] = []
    first_use: dict[int | str, str] = {}
    for path in dict.fromkeys(path.resolve() for path in paths):
        try:
            _, found = _parsed(read_text(path), path)
        except FaultyFileError as error:
            faults += error.faults
            continue
        for card, line in found:
            cards.append(card)
            for key, label in _unique_keys(card).items():
                if key in first_use:
                    faults.append(Fault(path, line, f"The {label} is taken at {first_use[key]}. Change one."))
                first_use.setdefault(key, f"{path}:{line}")
    if faults:
        raise FaultyFileError(faults)
    return cards


def read_names(path: Path) -> list[Entry]:
    """The names of archetypes and counters in a `cards.yaml`. Raises FaultyFileError."""
    file, _ = _parsed(read_text(path), path)
    kinds = {ARCHETYPE: file.archetypes, COUNTER: file.counters}
    return [
        Entry(kind, int(code), str(name)) for kind, names in kinds.items() for code, name in names.items()
    ]


def lines_of_cards(path: Path) -> dict[int, int]:
    """By passcode. Raises FaultyFileError."""
    return {card.data.code: line for card, line in _parsed(read_text(path), path)[1]}


@lru_cache(maxsize=200)
def _parsed(text: str, path: Path) -> tuple[_CardFile, list[tuple[Card, int]]]:
    """With each card and its line. `serve` and `--watch` read every file again at each save."""
    data = parse_yaml(text, path)
    check_format(data, path, FORMAT)
    file = validate(_CardFile, data, path)
    return file, [
        (card.as_card(path.parent), line_of(data, ["cards", at])) for at, card in enumerate(file.cards)
    ]


def _unique_keys(card: Card) -> dict[int | str, str]:
    """What no two cards may share, and how to speak of each."""
    return {card.data.code: f"passcode {card.data.code}", name_key(card.name): f'name "{card.name}"'}
