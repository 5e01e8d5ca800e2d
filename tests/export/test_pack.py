import io
import sqlite3
import zipfile
from contextlib import closing

from click.testing import CliRunner

from ygodoc._cards.archive import archive
from ygodoc._cli import main
from ygodoc._project.scaffold import create_project
from ygodoc._runner.runner import Runner


def names_in(packed, database):
    with closing(sqlite3.connect(":memory:")) as connection:
        connection.deserialize(packed.read(database))
        return [name for (name,) in connection.execute("SELECT name FROM texts")]


def test_a_card_comes_with_its_token():
    catalog = Runner().catalog
    content = archive(catalog, "seeds", [catalog.named("Scatter Seeds")], with_helpers=False)
    maker, token = names_in(zipfile.ZipFile(io.BytesIO(content)), "seeds.cdb")
    assert maker == "Scatter Seeds" and token.endswith("Token")


def test_a_pack_replaces_an_earlier_one_but_not_a_strangers_file(tmp_path, monkeypatch):
    create_project(tmp_path / "mine", "Mine")
    monkeypatch.chdir(tmp_path / "mine")
    pack = tmp_path / "mine/exports/pack.zip"
    assert [CliRunner().invoke(main, ["export", "pack"]).exit_code for _ in range(2)] == [0, 0]
    with zipfile.ZipFile(pack) as packed:
        assert len(names_in(packed, "pack.cdb")) == 1
        assert "script/special.lua" in packed.namelist()
    pack.write_bytes(b"PK mine")
    assert CliRunner().invoke(main, ["export", "pack"]).exit_code == 2
    assert pack.read_bytes() == b"PK mine"


def test_a_pack_needs_a_project(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = CliRunner().invoke(main, ["export", "pack"])
    assert result.exit_code == 2 and "no cards to pack" in result.output
