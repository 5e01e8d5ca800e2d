import sqlite3
from contextlib import closing
from textwrap import dedent

import pytest

from ygodoc import _bundled
from ygodoc._cards.card import Card
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.run.vocabulary_cache import load_vocabulary
from ygoengine import constants as k
from ygoengine.carddata import CardData


@pytest.fixture(scope="session")
def vocabulary():
    return load_vocabulary([_bundled.APIDEF])


@pytest.fixture
def check(vocabulary):
    """The findings on a script. Keywords give its card a row."""

    def check(script, name="c1001.lua", *, text="", strings=(), **row):
        data = script if isinstance(script, bytes) else dedent(script).lstrip("\n").encode()
        card = Card(CardData(1001, **{"type": k.TYPE_SPELL, **row}), "Probe", text, strings)
        return check_script(name, data, vocabulary, Rows([], [card] if row or text or strings else []))

    return check


@pytest.fixture
def database(tmp_path):
    """Writes a .cdb with a row for each (passcode, type). Its text columns are NULL."""

    def database(*rows, name="cards.cdb"):
        strings = ",".join(f"str{n}" for n in range(1, 17))
        with closing(sqlite3.connect(tmp_path / name)) as connection, connection:
            connection.execute("CREATE TABLE datas(id,ot,alias,setcode,type,atk,def,level,race,attribute)")
            connection.execute(f"CREATE TABLE texts(id,name,desc,{strings})")
            connection.executemany("INSERT INTO datas(id,type) VALUES(?,?)", rows)
            connection.executemany("INSERT INTO texts(id) VALUES(?)", [row[:1] for row in rows])
        return tmp_path / name

    return database
