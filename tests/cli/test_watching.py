"""The watcher of `serve` and `test --watch`. A marker that is saved last shows that nothing else came."""

import shutil
import sqlite3
import time
from contextlib import closing

import pytest

from ygodoc._cli import _watching
from ygodoc._faults import UsageError


class Watched:
    def __init__(self, base):
        self.base = base
        self.named = ["project"]
        self.rounds = _watching.saves(self.inputs, {".lua", ".cdb"}, base / "project" / "out")

    def inputs(self):
        if not all((self.base / name).exists() for name in self.named):
            raise UsageError("There is no such folder.")
        return [self.base / name for name in self.named]

    def start(self, *more):
        self.named += more
        assert next(self.rounds) == set()

    def write(self, name):
        (self.base / name).parent.mkdir(parents=True, exist_ok=True)
        with (self.base / name).open("a") as file:
            file.write("more")

    def until(self, name):
        seen = set()
        while name not in seen:
            seen |= {path.relative_to(self.base).as_posix() for path in next(self.rounds)}
        return seen


@pytest.fixture
def watched(tmp_path, monkeypatch):
    next_changes, deadline = _watching._Watcher.next_changes, time.monotonic() + 60

    def never_for_ever(watcher):
        assert time.monotonic() < deadline, "The change was not noticed."
        return next_changes(watcher)

    monkeypatch.setattr(_watching._Watcher, "next_changes", never_for_ever)
    watched = Watched(tmp_path.resolve())
    for name in (
        "project/script.v1/c1.lua",
        "project/.deps/script/c2.lua",
        "project/out/a.lua",
        "far/c3.lua",
    ):
        watched.write(name)
    with closing(watched.rounds):
        yield watched


def test_only_sources_count_whatever_the_case_of_their_suffix(watched):
    watched.start()
    for name in (
        "notes.doc",
        "4913",
        ".#c1.lua",
        ".deps/script/c2.lua",
        "out/a.lua",
        "__pycache__/a.lua",
        "C1.LUA",
    ):
        watched.write(f"project/{name}")
    assert watched.until("project/C1.LUA") == {"project/C1.LUA"}


def test_a_folder_is_followed_when_it_is_renamed_added_or_removed(watched):
    project = watched.base / "project"
    watched.start()
    (project / "script.v1").rename(project / "script.v2")
    assert "project/script.v1" in watched.until("project/script.v2")
    watched.write("project/script.v2/c1.lua")
    assert watched.until("project/script.v2/c1.lua")
    (project / "script.v2").rename(watched.base / "away")
    assert watched.until("project/script.v2")
    (watched.base / "far").rename(project / "near")
    assert watched.until("project/near")
    watched.write("project/near/c3.lua")
    assert watched.until("project/near/c3.lua")


@pytest.mark.parametrize("name", ["far", "project/.deps/script"])
def test_a_folder_that_comes_to_be_named_is_watched(watched, name):
    watched.start()
    watched.named.append(name)
    watched.write("project/settings.lua")
    watched.until("project/settings.lua")
    watched.write(f"{name}/new.lua")
    assert watched.until(f"{name}/new.lua")


def test_a_folder_may_be_named_before_it_is_made(watched):
    watched.start()
    watched.named.append("later")
    watched.write("project/settings.lua")
    watched.until("project/settings.lua")
    watched.write("later/c4.lua")
    assert watched.until("later")


def test_a_named_folder_may_go_and_come_back(watched):
    watched.start("far")
    shutil.rmtree(watched.base / "far")
    watched.until("far")
    watched.write("far/c3.lua")
    watched.until("far")
    watched.write("far/c4.lua")
    assert watched.until("far/c4.lua")


@pytest.mark.parametrize("name", ["far/cards.db", "project/cards.db"])
def test_a_named_file_counts_whatever_its_suffix(watched, name):
    watched.write(name)
    watched.start(name)
    watched.write("far/c3.lua")
    watched.write(name)
    assert watched.until(name) == {name}


@pytest.mark.parametrize(
    ("name", "changed"), [("far/a.cdb", "far/a.cdb"), ("project/a.cdb", "project/a.cdb-wal")]
)
def test_a_row_that_is_still_in_the_log_of_its_database_counts(watched, name, changed):
    with closing(sqlite3.connect(watched.base / name, isolation_level=None)) as editor:
        editor.executescript("PRAGMA journal_mode=WAL; CREATE TABLE datas(id)")
        watched.start(name)
        editor.execute("INSERT INTO datas VALUES (1)")
        assert watched.until(changed)
