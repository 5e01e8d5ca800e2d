"""The cards of a YGOPro SQLite database."""

import re
from functools import cached_property
from pathlib import Path

from ygodoc._cards.card import OCG_AND_TCG, Card, name_key, with_rule_code
from ygodoc._cards.packs import packed_name
from ygodoc._cards.rows import NUMBER_COLUMNS, data_from_columns, unpacked_archetypes
from ygodoc._cards.tables import read_tables
from ygodoc._faults import UsageError

POOL_SIZE = 1000
"""A database with fewer cards is no copy of the game's own."""
_COLUMNS = ("id", *NUMBER_COLUMNS)
_ALIAS, _SETCODE = _COLUMNS.index("alias"), _COLUMNS.index("setcode")
_WHOLE_NUMBER = re.compile(r"\s*([+-]?[0-9]{1,20})(\.0*)?\s*", re.ASCII)
_EXACT_IN_A_REAL = 1 << 53
_SIGN_BIT = 1 << 31
# Editors store 32 bits with a sign or without.
_32_BITS = range(-_SIGN_BIT, 1 << 32)
_RANGES = {"id": range(1 << 32), "setcode": range(-1 << 63, 1 << 63)}
_CHARACTERS_QUOTED = 40


class Database:
    """The file as it was when this was made. A worker process is sent the rows, and does not open it."""

    def __init__(self, path: Path, shown: str = "") -> None:
        """`shown` is what messages call the file. Raises UsageError if it is not a sound card database."""
        self._shown = shown or str(packed_name(path))
        if not path.is_file():
            raise UsageError(f"{self._shown}: there is no such file. Give the path of a .cdb card database.")
        datas, self._texts = read_tables(path, self._shown)
        self._datas = {code: row for code, row in datas.items() if code in self._texts}
        self.without_texts = sorted(datas.keys() - self._datas.keys())
        """The client has no card for a row of `datas` alone."""

    def card(self, code: int) -> Card | None:
        """Another artwork of a card takes that card's `rule_code`.

        Raises UsageError if its row holds something that YGOPro would take for another number.
        """
        return with_rule_code(self._read(code), self._read)

    def code_of(self, name: str) -> int | None:
        """Of several prints, the original. Raises UsageError, as `card` does."""
        code = self._by_name[name] if name in self._by_name else self._by_key.get(name_key(name))
        return None if code is None else self._numbers(code)[0]

    @cached_property
    def names(self) -> dict[int, str]:
        """By passcode, with the cards that have no alias first."""
        codes = sorted(self._datas, key=lambda code: (_number(self._datas[code][_ALIAS]) != 0, code))
        return {code: _text(self._texts[code][0]) for code in codes}

    @property
    def size(self) -> int:
        return len(self._datas)

    @property
    def lacks_client_columns(self) -> bool:
        return any(len(row) == len(_COLUMNS) for row in self._datas.values())

    @cached_property
    def has_strings(self) -> bool:
        return any(first or second for _, _, first, second, *_ in self._texts.values())

    @cached_property
    def setcodes(self) -> set[int]:
        stored = {row[_SETCODE] for row in self._datas.values()}
        return {archetype for setcode in stored for archetype in unpacked_archetypes(_number(setcode) or 0)}

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {name: code for code, name in reversed(self.names.items()) if name}

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {name_key(name): code for code, name in reversed(self.names.items()) if name}

    def _read(self, code: int) -> Card | None:
        if code not in self._datas:
            return None
        name, text, *strings = map(_text, self._texts[code])
        data = data_from_columns(code, self._numbers(code)[1:])
        ot, category = map(
            _kept_in_a_row, map(_number, self._datas[code][len(_COLUMNS) :] or (OCG_AND_TCG, 0))
        )
        return Card(data, name or str(code), text, tuple(strings), ot=ot, category=category)

    def _numbers(self, code: int) -> list[int]:
        """The values of _COLUMNS, as the client reads them."""
        numbers = []
        for column, stored in zip(_COLUMNS, self._datas[code], strict=False):
            number, allowed = _number(stored), _RANGES.get(column, _32_BITS)
            if number is None or number not in allowed:
                name = self.names[code][:_CHARACTERS_QUOTED]
                value = repr(_text(stored) if isinstance(stored, bytes) else stored)[:_CHARACTERS_QUOTED]
                raise UsageError(
                    f"{self._shown}: the card {name or code!r} has {value} in "
                    f"the column `{column}`, which YGOPro would take for another number. Store a whole "
                    f"decimal number from {allowed[0]} to {allowed[-1]}."
                )
            if column in ("atk", "def"):
                number = (number + _SIGN_BIT) % (1 << 32) - _SIGN_BIT
            numbers.append(number % (1 << 32) if column == "alias" else number)
        return numbers


def _kept_in_a_row(number: int | None) -> int:
    """No duel depends on `ot` or `category`, so an odd value there counts as 0."""
    return number if number is not None and number in _RANGES["setcode"] else 0


def _text(stored: bytes) -> str:
    """The client's text ends at a zero byte."""
    return stored.partition(b"\0")[0].decode("utf-8", "replace")


def _number(stored: object) -> int | None:
    """SQLite lets a column hold any type. None for a value that is not plainly a whole number."""
    if isinstance(stored, int):
        return stored
    if isinstance(stored, float):
        return int(stored) if stored.is_integer() and abs(stored) < _EXACT_IN_A_REAL else None
    text = _text(stored) if isinstance(stored, bytes) else ""
    whole = _WHOLE_NUMBER.fullmatch(text if text.strip() else "0")
    return int(whole[1]) if whole else None
