"""Databases with odd values, and ones that are damaged, locked or half saved."""

import pickle
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path
from random import Random

import psutil
import pytest

from ygodoc._cards import tables
from ygodoc._cards.archive import database_bytes
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._cards.database import Database
from ygodoc._faults import UsageError
from ygoengine.carddata import CardData

MOTH = {"id": 1001, "name": "Moth"}


def editing(path):
    return closing(sqlite3.connect(path, isolation_level=None))


@pytest.mark.parametrize("stored", [1001, "1001", " 1001 ", 1001.0, "1001.0", b"1001"])
def test_a_whole_number_of_any_type_is_read(database, stored):
    read = Database(database({"id": stored, "name": "Moth", "atk": stored, "setcode": stored}))
    assert (read.code_of("Moth"), read.names, read.setcodes) == (1001, {1001: "Moth"}, {1001})
    assert read.card(1001).data == CardData(1001, attack=1001, setcodes=(1001,))


def test_other_values_are_read_as_by_the_client(database):
    rows = {"id": None}, {**MOTH, "atk": 1}, {"id": 1001, "name": b"Moth\0junk", "atk": 2**32 - 2, "def": ""}
    read = Database(database(*rows))
    assert (read.names, read.card(1001).data) == ({1001: "Moth"}, CardData(1001, attack=-2))


@pytest.mark.parametrize(
    ("column", "stored"),
    [
        *(("atk", each) for each in ("?", "1,500", 1500.5, 1 << 32, float("inf"), b"\xff", "\uff11")),
        *(("setcode", each) for each in ("0x21", float(1 << 60), "9" * 20)),
        *(("id", each) for each in ("abc", -5, 1 << 40, 7.5)),
    ],
)
def test_a_value_that_the_client_would_misread_stops_only_its_own_card(database, column, stored):
    catalog = Catalog(databases=[database({**MOTH, column: stored}, {"id": 1002, "name": "Sound"})])
    assert catalog.named("Sound").data.code == 1002
    with pytest.raises(UsageError, match=rf"a\.cdb: the card 'Moth' has .* in the column `{column}`"):
        catalog.named("Moth")


ENDLESS = "WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n)"
VIEW = "ALTER TABLE datas RENAME TO old; CREATE VIEW datas AS"


@pytest.mark.parametrize(
    ("change", "message"),
    [
        ("ALTER TABLE datas DROP COLUMN race", "no such column: datas.race"),
        ("DROP TABLE texts", "no such table: texts"),
        (f"{VIEW} {ENDLESS} SELECT old.* FROM n CROSS JOIN old", "may hold 100 cards"),
        (f"{VIEW} {ENDLESS} SELECT old.* FROM n CROSS JOIN old WHERE i < 0", "takes too long"),
        (f"{VIEW} SELECT * FROM datas", "circularly defined"),
        ("UPDATE texts SET desc = zeroblob(17000000)", "A value may hold 16 MB"),
    ],
)
def test_odd_tables_are_refused(database, monkeypatch, change, message):
    monkeypatch.setattr(tables, "MAX_ROWS", 100)
    monkeypatch.setattr(tables, "_MAX_STEPS", 100)
    with editing(path := database(MOTH)) as editor:
        editor.executescript(change)
    with pytest.raises(UsageError, match=message):
        Database(path)


def test_a_view_is_read(database):
    with editing(path := database(MOTH)) as editor:
        editor.executescript(f"{VIEW} SELECT * FROM old")
    assert Database(path).names == {1001: "Moth"}


def test_a_lock_is_named_and_does_not_reach_a_run_that_has_begun(database, monkeypatch):
    monkeypatch.setattr(tables, "LOCK_SECONDS", 0.01)
    before = Database(path := database(MOTH))
    with editing(path) as editor:
        editor.execute("BEGIN EXCLUSIVE")
        with pytest.raises(UsageError, match=r"locked.*DataEditorX"):
            Database(path)
        assert pickle.loads(pickle.dumps(before)).card(1001).name == "Moth"


def test_the_file_is_not_kept_open(database):
    read = Database(path := database(MOTH))
    assert read.card(1001)
    assert path not in [Path(each.path) for each in psutil.Process().open_files()]


def test_a_save_that_was_cut_off_is_named_and_left_alone(database, tmp_path):
    with editing(path := database(MOTH)) as editor:
        editor.executescript("PRAGMA cache_size=1; BEGIN; UPDATE texts SET desc = zeroblob(200000)")
        for ending in ("", "-journal"):
            shutil.copyfile(f"{path}{ending}", tmp_path / f"cut.cdb{ending}")
    with pytest.raises(UsageError, match="did not finish saving"):
        Database(tmp_path / "cut.cdb")
    assert (tmp_path / "cut.cdb-journal").exists()


def test_a_write_ahead_log_is_read_and_none_is_made(database, tmp_path):
    with editing(path := database(MOTH)) as editor:
        editor.executescript("PRAGMA journal_mode=WAL; UPDATE texts SET name = 'Logged'")
        assert Database(path).names == {1001: "Logged"}
    assert Database(path).names == {1001: "Logged"}
    assert list(tmp_path.iterdir()) == [path]


def test_a_database_that_is_cut_short_or_mutated_is_read_or_refused(tmp_path):
    sound = database_bytes([Card(CardData(code), f"Card {code}", "Text " * 30) for code in range(1, 60)])
    filled = [index for index, byte in enumerate(sound) if byte]
    random, path, refused = Random(1), tmp_path / "a.cdb", 0
    for size in range(0, len(sound) - 4096, 1000):
        path.write_bytes(sound[:size])
        with pytest.raises(UsageError, match="cannot be read as a YGOPro card database"):
            Database(path)
    for _ in range(300):
        content = bytearray(sound)
        for index in random.sample(filled[: random.choice([100, 1000, None])], random.randint(1, 8)):
            content[index] = random.randrange(256)
        path.write_bytes(content)
        try:
            read = Database(path)
            assert all(read.card(code).data.code == code for code in read.names)
            assert all(0 < archetype <= 0xFFFF for archetype in read.setcodes)
        except UsageError as error:
            refused += 1
            assert str(error).startswith(str(path))
    assert 0 < refused < 300


@pytest.mark.parametrize(
    "command", [["test", "spark.duel"], ["play", "spark.duel"], ["check", "c1001.lua"], ["compare", "1001"]]
)
def test_each_command_names_an_odd_row(cli, spark, database, command):
    path = database({"id": 1001, "name": "Smith's Spark", "type": "0x2"})
    result = cli(*command, "--cdb", path, *(["--core", __file__] if "compare" in command else []))
    assert "has '0x2' in the column `type`" in result.output
    assert "bug in ygodoc" not in result.output
