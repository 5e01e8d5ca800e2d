"""Whatever a duel reads is in the key of its cached result and of its mark, and nothing else is."""

import sqlite3
from contextlib import closing
from dataclasses import fields, replace
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ygodoc._cards.archive import database_bytes
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._cards.rows import NUMBER_COLUMNS, TEXT_COLUMNS
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import parse_example
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.readings import CatalogReader
from ygodoc._runner.runner import Runner
from ygoengine.carddata import CardData
from ygoengine.interface import HELPER_SCRIPTS

EXAMPLE = parse_example('you.hand("Moth")\n>>> pcall(you.hand, "Month")\nfalse, ...', Path("a.duel"))
MOTH = Card(CardData(1001, type=0x21, level=4), "Moth", strings=("One",))
BYSTANDER = Card(CardData(2002, type=0x21), "Bystander")
SCRIPTS = {"c1001.lua": b"function c1001.initial_effect(c) end", "special.lua": b"-- none"}
seeded = settings(derandomize=True, max_examples=8, deadline=None, database=None)
words = st.text("abc 龍", min_size=1, max_size=6).map(lambda word: f"x{word}")


@pytest.fixture(scope="module")
def holds(tmp_path_factory):
    """Runs the example once. Then tells whether its result and its mark hold for other inputs."""
    runner, file = Runner(), tmp_path_factory.mktemp("marks") / "confirmed.txt"

    def catalog(cards=(MOTH, BYSTANDER), databases=(), **scripts):
        folder = tmp_path_factory.mktemp("scripts")
        for name, source in (runner.catalog.fallback_scripts | SCRIPTS | scripts).items():
            if source is not None:
                (folder / name).write_bytes(source)
        return Catalog(cards, databases, [folder])

    result = Session(EXAMPLE, runner.engine, catalog()).run()
    Confirmations(file, catalog()).record([result], "v")

    def holds(**inputs):
        now = catalog(**inputs)
        is_cached = CatalogReader(now).would_read(result.readings)
        assert is_cached == bool(Confirmations(file, now).version_for(result))
        return is_cached

    assert holds()
    return holds


@pytest.fixture(scope="module")
def database(tmp_path_factory):
    def database(*cards):
        path = tmp_path_factory.mktemp("database") / "cards.cdb"
        path.write_bytes(database_bytes(cards))
        return path

    return database


@pytest.mark.parametrize("field", [field.name for field in fields(CardData)])
@seeded
@given(number=st.integers(5, 32).map(lambda n: n * 7))
def test_each_field_of_a_cards_data(holds, field, number):
    def changed(card):
        return replace(card, data=replace(card.data, **{field: (number,) if field == "setcodes" else number}))

    assert not holds(cards=[changed(MOTH), BYSTANDER])
    assert holds(cards=[MOTH, changed(BYSTANDER)])


@seeded
@given(word=words, place=st.integers(0, 15))
def test_each_other_field_of_a_card(holds, word, place):
    unseen = {"text", "folder", "ot", "category"}
    assert {field.name for field in fields(Card)} == {"data", "name", "strings", *unseen}
    strings = [*MOTH.strings, *[""] * 15]
    strings[place] = word
    assert not holds(cards=[replace(MOTH, strings=tuple(strings))])
    assert not holds(cards=[replace(MOTH, name=MOTH.name + word)])
    assert not holds(cards=[replace(MOTH, name=MOTH.name.upper())])
    assert holds(cards=[replace(MOTH, text=word, folder=Path(word))])


@pytest.mark.parametrize("name", [*SCRIPTS, *HELPER_SCRIPTS])
@seeded
@given(source=st.none() | st.binary(max_size=9))
def test_each_script(holds, name, source):
    assert not holds(**{name: source})
    assert holds(**{"c2002.lua": source})


@pytest.mark.parametrize("journal", ["delete", "wal"])
@pytest.mark.parametrize("column", ["id", *NUMBER_COLUMNS, *TEXT_COLUMNS])
def test_each_column_of_a_database_that_an_editor_has_open(holds, database, column, journal):
    path = database(MOTH)
    with closing(sqlite3.connect(path, isolation_level=None)) as editor:
        editor.execute(f"PRAGMA journal_mode={journal}")
        assert holds(cards=[], databases=[path])
        table = "texts" if column in TEXT_COLUMNS else "datas"
        editor.execute(f"UPDATE {table} SET [{column}] = 77")
        assert holds(cards=[], databases=[path]) == (column == "desc")


def test_a_name_that_comes_to_mean_another_card(holds, database):
    assert not holds(databases=[database(replace(MOTH, data=replace(MOTH.data, code=3003)))])


@pytest.mark.parametrize("name", ["Month", "Months"])
def test_a_name_that_was_not_found(holds, name):
    assert not holds(cards=[MOTH, replace(BYSTANDER, name=name)])
