"""Files as people save them give the result of a clean file, or a message that names the cause."""

import zipfile
from pathlib import Path

import pytest

from ygodoc._cards import packs
from ygodoc._cards.cardfile import read_card_files
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._project.settings import find_project
from ygodoc._runner.duel.session import Session
from ygodoc._runner.files.collect import collect
from ygodoc._runner.reports.text import describe_failure
from ygoengine.constants import TYPE_SPELL

pytestmark = pytest.mark.usefixtures("spark")

SAVED = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "gbk": lambda text: f"--青眼白龙\n{text}".encode("gbk"),
    "shift-jis": lambda text: f"--効果を表\n{text}".encode("cp932"),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
}


def save(name, how):
    Path(name).write_bytes(how(Path(name).read_text(encoding="utf-8")))


@pytest.fixture
def report(runner):
    def report():
        catalog = Catalog(read_card_files([Path("cards.yaml")]))
        catalog.fallback_scripts = runner.catalog.fallback_scripts
        [example] = collect([Path("spark.duel")]).examples
        return describe_failure(Session(example, runner.backend, catalog).run())

    return report


def pack(members, name="my pack.ypk"):
    with zipfile.ZipFile(name, "w", zipfile.ZIP_DEFLATED) as archive:
        for member, content in members.items():
            archive.writestr(member, content)
    return Path(name)


@pytest.mark.parametrize("how", SAVED)
def test_a_duel(report, how):
    save("spark.duel", SAVED[how])
    assert report() == ""


@pytest.mark.parametrize("how", SAVED)
def test_a_script(report, how):
    save("c1001.lua", SAVED[how])
    cause = {"bom": "c1001.lua starts with a byte-order mark", "utf-16": "c1001.lua is UTF-16"}.get(how)
    assert (cause in report()) if cause else (report() == "")


@pytest.mark.parametrize("name", ["c1001.lua.txt", "1001.lua", "c00001001.lua"])
def test_a_misnamed_script(report, name):
    Path("c1001.lua").rename(name)
    assert f"{name}. Rename it." in report()


@pytest.mark.parametrize(
    ("written", "cause"),
    [
        ('"SMITH\u2019S  spark"'.encode(), ""),
        ("\u201cSpark\u201d".encode(), "curly quote"),
        ('"火花"'.encode("gbk"), "is not UTF-8"),
    ],
)
def test_a_name(report, written, cause):
    save("spark.duel", lambda text: text.encode().replace(b'"Smith\'s Spark"', written))
    assert (cause in report()) if cause else (report() == "")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("format: 1\ncards:\n\t- code: 1", ":3: .* a tab"),
        ("format:\xa01\ncards: []", ":1: .* no-break"),
        ("format: 2\ncards: []", ":1: .* upgrade ygodoc"),
        ("", ":1: .* start with `format: 1`"),
        ("```yaml\nformat: 1\n```", ":1: .* Markdown fence"),
        ('format: 1\ncards: [{code: "1", name: A, type: SPELL}]', ":2: .* without quotes"),
    ],
)
def test_a_card_file(text, message):
    Path("cards.yaml").write_text(text, encoding="utf-8")
    with pytest.raises(FaultyFileError, match=message):
        read_card_files([Path("cards.yaml")])


def test_a_duel_that_is_nested_too_deeply_is_not_passed_over():
    opening = [":" * width + "{note}" for width in range(25, 3, -1)]
    Path("a.md").write_text("\n".join([*opening, ":::{duel}", ">>> 1", "2"]), encoding="utf-8")
    [fault] = collect([Path("a.md")]).faults
    assert "nested over 16 levels" in fault.message


def test_of_overlapping_databases_the_first_wins_and_a_name_means_the_original(database):
    first = database({"id": 1, "name": "New"}, {"id": 11, "alias": 10, "name": "Twin"}, {"id": 5})
    second = database({"id": 1, "name": "Old"}, {"id": 10, "name": "Twin"}, file="b.cdb")
    catalog = Catalog(databases=[first, second])
    assert (catalog.card(1).name, catalog.named("twin").data.code, catalog.card(5).name) == ("New", 10, "5")


def test_a_pack_gives_both_rows_and_scripts_but_hides_nothing_that_was_named(database):
    rows = database({"id": 1001, "name": "Packed"}).read_bytes()
    members = {
        "a.CDB": rows,
        "Script\\C1001.lua": "packed",
        "script/../../c2.lua": "",
        "__MACOSX/._a.cdb": "",
    }
    path = pack(members)
    for catalog in (Catalog(databases=[path]), Catalog(script_folders=[path])):
        assert (catalog.card(1001).name, catalog.script("c1001.lua")) == ("Packed", b"packed")
        assert [each.name for each in catalog.script_folders[0].iterdir()] == ["c1001.lua"]
    assert Catalog(databases=[path], script_folders=[Path()]).script("c1001.lua").startswith(b"--Spark")


@pytest.mark.parametrize(
    ("members", "message"),
    [
        ({"pack/script/c1.lua": ""}, "not the folder itself"),
        ({"pics/1.jpg": ""}, "no .cdb database"),
        ({"a.cdb": "text " * 20}, r"my pack\.ypk.a\.cdb: this cannot be read as a YGOPro card database"),
        ({"a.cdb": bytes(2000)}, "a pack may hold"),
        (None, "zip file with no password"),
    ],
)
def test_a_faulty_pack(members, message, monkeypatch):
    monkeypatch.setattr(packs, "MAX_PACK_BYTES", 1000)
    path = pack(members) if members else Path("spark.duel").rename("a.ypk")
    with pytest.raises(UsageError, match=message):
        Catalog(script_folders=[path])


def test_a_worker_speaks_of_a_packed_script_by_its_place_in_the_pack(cli):
    path = pack({"script/c1001.lua": Path("c1001.lua").read_text(encoding="utf-8").encode("utf-8-sig")})
    output = cli("test", "spark.duel", "-j1", "--scripts", path).stdout
    assert f"{path / 'script/c1001.lua'} starts with a byte-order mark" in output


def test_a_project_may_name_a_pack_for_test_and_play(cli, database):
    rows = database({"id": 1001, "type": TYPE_SPELL, "name": "Smith's Spark"}).read_bytes()
    path = pack({"a.cdb": rows, "script/c1001.lua": Path("c1001.lua").read_bytes()})
    for name in ("cards.yaml", "c1001.lua"):
        Path(name).unlink()
    Path("ygodoc.yaml").write_bytes(b"format: 1\nscripts: [my pack.ypk]")
    assert find_project().scripts == [path.resolve()]
    output = cli("test", "--coverage").stdout
    assert "my pack.ypk/script/c1001.lua (Smith's Spark)" in output
    assert output.endswith("1 passed, 0 failed\n")
    assert "opp: 7500 LP" in cli("play", "spark.duel").stdout
