import io
import sqlite3
import zipfile
from contextlib import closing

from ygodoc._cards.archive import archive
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


def test_a_pack_replaces_an_earlier_one_but_not_a_strangers_file(cli, tmp_path, monkeypatch):
    create_project(tmp_path / "mine", "Mine")
    monkeypatch.chdir(tmp_path / "mine")
    pack = tmp_path / "mine/exports/pack.zip"
    assert [cli("export", "pack").exit_code for _ in range(2)] == [0, 0]
    with zipfile.ZipFile(pack) as packed:
        assert len(names_in(packed, "Mine.cdb")) == 1
        assert "script/c190000001.lua" in packed.namelist()
    pack.write_bytes(b"PK mine")
    assert cli("export", "pack").exit_code == 2
    assert pack.read_bytes() == b"PK mine"


def test_a_pack_needs_a_project(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    result = cli("export", "pack")
    assert result.exit_code == 2 and "no cards to pack" in result.output


def test_a_fifth_archetype_is_not_dropped(cli, tmp_path, monkeypatch):
    create_project(tmp_path, "Mine")
    monkeypatch.chdir(tmp_path)
    with (tmp_path / "cards.yaml").open("a", encoding="utf-8") as cards:
        cards.write("    archetypes: [1, 2, 3, 4, 5]\n")
    result = cli("export", "pack")
    assert result.exit_code == 2 and "Parting Spark has 5 archetypes" in result.output
