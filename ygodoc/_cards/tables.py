"""Reads the two tables of a YGOPro SQLite database in one go, as the client does, and never writes to it."""

import re
import sqlite3
from contextlib import closing
from itertools import count
from operator import length_hint
from pathlib import Path
from typing import Any, TypeAlias

from ygodoc._cards.rows import CLIENT_COLUMNS, NUMBER_COLUMNS, TEXT_COLUMNS
from ygodoc._faults import UsageError

MAX_ROWS = 500_000
MAX_BYTES = 64 << 20
LOCK_SECONDS = 3.0
"""How long to wait for an editor that is saving."""
# A table may be a view, whose query need not end. SQLite's steps are counted in thousands.
_MAX_STEPS = 50_000
_MAX_VALUE_BYTES = 16 << 20

Table: TypeAlias = dict[int, tuple[Any, ...]]
"""By the passcode that the client takes each row's `id` for. Of two rows with one passcode the last wins."""

_GIVE_A_DATABASE = "Give an SQLite file with the tables `datas` and `texts`, such as cards.cdb."
_CLOSE_THE_EDITOR = "Close the program that has it open, such as DataEditorX, and try again."
_LET_THE_EDITOR_RECOVER = (
    "An editor did not finish saving it. Open it in that editor, in a folder that can be written to, and "
    "close it again. Until then, keep the -journal or -wal file that is beside it."
)
_ADVICE = {
    sqlite3.SQLITE_BUSY: _CLOSE_THE_EDITOR,
    sqlite3.SQLITE_LOCKED: _CLOSE_THE_EDITOR,
    sqlite3.SQLITE_CORRUPT: "The file is damaged or cut short. Download it again, or restore a backup.",
    sqlite3.SQLITE_TOOBIG: f"A value may hold {_MAX_VALUE_BYTES >> 20} MB. Shorten it.",
    sqlite3.SQLITE_INTERRUPT: "Reading it takes too long. If `datas` or `texts` is a view, make it a table.",
}
_CANNOT_OPEN = (sqlite3.SQLITE_CANTOPEN, sqlite3.SQLITE_READONLY, sqlite3.SQLITE_IOERR, sqlite3.SQLITE_PERM)


def read_tables(path: Path, shown: str) -> tuple[Table, Table]:
    """`datas` with `id`, NUMBER_COLUMNS and CLIENT_COLUMNS as stored, and `texts` with TEXT_COLUMNS as bytes.

    A duel needs no CLIENT_COLUMNS, so they are left out if the table lacks one.
    The file is closed again, so an editor may save it and Windows may delete it. Raises UsageError.
    """
    numbers = [f"datas.[{column}]" for column in ("id", *NUMBER_COLUMNS)]
    texts = [f"CAST(IFNULL(texts.[{column}], '') AS TEXT)" for column in TEXT_COLUMNS]
    try:
        with closing(_connect(path.resolve())) as connection:
            connection.execute("BEGIN")  # So that no save comes between the two tables.
            columns = connection.execute("SELECT * FROM datas LIMIT 0").description
            if {column[0].lower() for column in columns} >= {*CLIENT_COLUMNS}:
                numbers += (f"datas.[{column}]" for column in CLIENT_COLUMNS)
            return _read(connection, "datas", numbers, shown), _read(connection, "texts", texts, shown)
    except OSError as error:
        reason, advice = error.strerror, f"Check its permissions. {_CLOSE_THE_EDITOR}"
    except UnicodeDecodeError:  # SQLite's own message quotes a damaged name.
        reason, advice = "its list of tables is malformed", _ADVICE[sqlite3.SQLITE_CORRUPT]
    except sqlite3.Error as error:
        reason, advice = " ".join(str(error).split()), _advice(error, path.resolve())
    raise UsageError(f"{shown}: this cannot be read as a YGOPro card database ({reason}). {advice}")


def _connect(path: Path) -> sqlite3.Connection:
    with path.open("rb") as file:
        has_write_ahead_mode = file.read(20)[18:] == b"\2\2"
    # In that mode even a reader makes two files beside it, which a read-only folder refuses.
    mode = "immutable=1" if has_write_ahead_mode and not _has_journal(path) else "mode=ro"
    # SQLite wants the server of a Windows network path in the path, not as the URI's host.
    uri = re.sub(r"^file://(?!/)", "file:////", path.as_uri())
    connection = sqlite3.connect(f"{uri}?{mode}", uri=True, timeout=LOCK_SECONDS, isolation_level=None)
    connection.text_factory = bytes  # Few of the texts are ever needed.
    connection.setlimit(sqlite3.SQLITE_LIMIT_LENGTH, _MAX_VALUE_BYTES)
    steps = count()
    connection.set_progress_handler(lambda: next(steps) > _MAX_STEPS, 1000)
    return connection


def _read(connection: sqlite3.Connection, name: str, columns: list[str], shown: str) -> Table:
    passcode = f"CAST({name}.id AS INTEGER) & 0xFFFFFFFF"
    rows = connection.execute(f"SELECT {passcode}, {', '.join(columns)} FROM {name}")
    table: Table = {}
    size = 0
    for number, row in enumerate(rows, 1):
        size += sum(map(length_hint, row))
        if number > MAX_ROWS or size > MAX_BYTES:
            raise UsageError(
                f"{shown}: a card database may hold {MAX_ROWS:,} cards and {MAX_BYTES >> 20} MB of "
                "text. Split it."
            )
        if row[0] is not None:
            table[row[0]] = row[1:]
    return table


def _advice(error: sqlite3.Error, path: Path) -> str:
    kind = getattr(error, "sqlite_errorcode", 0) & 0xFF
    if kind in _CANNOT_OPEN:
        return _LET_THE_EDITOR_RECOVER if _has_journal(path) else _CLOSE_THE_EDITOR
    return _ADVICE.get(kind, _GIVE_A_DATABASE)


def _has_journal(path: Path) -> bool:
    return any(Path(f"{path}{ending}").exists() for ending in ("-journal", "-wal"))
