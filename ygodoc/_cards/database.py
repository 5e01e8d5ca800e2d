"""Reads a YGOPro SQLite database, one row at a time and without ever writing to it."""

import re
import sqlite3
from dataclasses import replace
from functools import cached_property
from pathlib import Path
from typing import Any

from ygodoc._cards.card import Card, name_key
from ygodoc._cards.packs import packed_name
from ygodoc._cards.rows import NUMBER_COLUMNS, TEXT_COLUMNS, data_from_columns, unpacked_archetypes
from ygodoc._faults import UsageError
from ygoengine.constants import TYPE_TOKEN

_COLUMNS = ", ".join(
    [f"CAST(IFNULL(datas.[{column}], 0) AS INTEGER)" for column in NUMBER_COLUMNS]
    + [f"CAST(IFNULL(texts.[{column}], '') AS TEXT)" for column in TEXT_COLUMNS]
)
_ROWS = "FROM datas LEFT JOIN texts ON texts.id = datas.id"
_ONE_CARD = f"SELECT {_COLUMNS} {_ROWS} WHERE datas.id = ?"
_ALL_NAMES = (
    f"SELECT datas.id, CAST(IFNULL(name, '') AS TEXT) {_ROWS} ORDER BY IFNULL(alias, 0) != 0, datas.id"
)


class Database:
    """Every method raises UsageError if the file is not a sound card database."""

    def __init__(self, path: Path) -> None:
        self.path = path
        if not path.is_file():
            raise UsageError(f"{path}: there is no such file. Give the path of a .cdb card database.")
        self._query(_ONE_CARD, 0)

    def __reduce__(self) -> tuple[Any, ...]:
        return Database, (self.path.resolve(),)

    def card(self, code: int) -> Card | None:
        """Another artwork of a card takes that card's `rule_code`."""
        card = self._read(code)
        if card and card.data.alias and not card.data.type & TYPE_TOKEN:
            original = self._read(card.data.alias)
            if original and original.data.rule_code:
                return replace(card, data=replace(card.data, rule_code=original.data.rule_code))
        return card

    def code_of(self, name: str) -> int | None:
        """Of several prints, the original."""
        return self._by_name.get(name) or self._by_key.get(name_key(name))

    @cached_property
    def names(self) -> dict[int, str]:
        """By passcode, with the cards that have no alias first."""
        return dict(self._query(_ALL_NAMES))

    @cached_property
    def size(self) -> int:
        return int(self._query("SELECT COUNT(*) FROM datas")[0][0])

    @cached_property
    def has_strings(self) -> bool:
        return bool(self._query("SELECT 1 FROM texts WHERE str1 != '' OR str2 != '' LIMIT 1"))

    @cached_property
    def setcodes(self) -> set[int]:
        rows = self._query("SELECT DISTINCT setcode FROM datas WHERE typeof(setcode) = 'integer'")
        return {archetype for (setcode,) in rows for archetype in unpacked_archetypes(setcode)}

    def close(self) -> None:
        """Windows cannot delete a file that is open. A later query opens it again."""
        if connection := vars(self).pop("_connection", None):
            connection.close()

    @cached_property
    def _by_name(self) -> dict[str, int]:
        return {name: code for code, name in reversed(self.names.items()) if name}

    @cached_property
    def _by_key(self) -> dict[str, int]:
        return {name_key(name): code for code, name in reversed(self.names.items()) if name}

    @cached_property
    def _connection(self) -> sqlite3.Connection:
        # SQLite wants the server of a Windows network path in the path, not as the URI's host.
        uri = re.sub(r"^file://(?!/)", "file:////", self.path.resolve().as_uri()) + "?mode=ro"
        connection = sqlite3.connect(uri, uri=True, check_same_thread=False)
        connection.text_factory = lambda text: text.decode("utf-8", "replace")
        return connection

    def _query(self, sql: str, *parameters: int) -> list[Any]:
        try:
            return self._connection.execute(sql, parameters).fetchall()
        except sqlite3.Error as error:
            raise UsageError(
                f"{packed_name(self.path)}: this cannot be read as a YGOPro card database ({error}). "
                "Give an SQLite file with the tables `datas` and `texts`, such as cards.cdb."
            ) from None

    def _read(self, code: int) -> Card | None:
        rows = self._query(_ONE_CARD, code)
        if not rows:
            return None
        numbers, texts = rows[0][: len(NUMBER_COLUMNS)], rows[0][len(NUMBER_COLUMNS) :]
        name, text, *strings = texts
        return Card(data_from_columns(code, numbers), name or str(code), text, tuple(strings))
