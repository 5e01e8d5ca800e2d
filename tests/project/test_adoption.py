"""A pack that was made with DataEditorX, from `init` to its release and its site."""

import os
import re
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import unquote

import pytest

from ygodoc._board.language import language_of
from ygodoc._cards.archive import database_bytes, tokens_of, zipped
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._cards.strings import Entry, read_strings
from ygodoc._project.client_faults import client_faults
from ygodoc._project.pack import Pack
from ygodoc._project.scaffold import create_project
from ygodoc._project.settings import find_project
from ygodoc._project.survey import survey_folder
from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_MONSTER, TYPE_NORMAL, TYPE_SPELL, TYPE_TOKEN

SCRIPT = """\
local s,id=GetID()
function s.initial_effect(c)
	c:GetCode()
	local e1=Effect.CreateEffect(c)
	e1:SetType(EFFECT_TYPE_ACTIVATE)
	e1:SetCode(EVENT_FREE_CHAIN)
	c:RegisterEffect(e1)
end
"""
OLDEST = (89631139, 46986414, 55144522, 53129443, 83764718)
GAMES_STRINGS = "".join(f"!system {number} Word\n" for number in range(100)) + "!setname 0x1 Theirs\n"


def spell(code, name="", **data):
    return Card(CardData(code, **{"type": TYPE_SPELL, **data}), name or f"Card {code}")


def write(files):
    for name, content in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        if isinstance(content, list):
            content = database_bytes(content)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)


def adopt(files):
    write(files)
    create_project(Path(), "Mine", survey_folder(Path()))
    return Pack(find_project())


def game(*others):
    return [*map(spell, [*OLDEST, *range(5000, 6000)]), *others]


def rules(result):
    return re.findall(r"\[([\w-]+)\]$", result.stdout, re.MULTILINE)


def rows(release, name, query):
    with zipfile.ZipFile(release) as packed, closing(sqlite3.connect(":memory:")) as database:
        database.deserialize(packed.read(name))
        return database.execute(query).fetchall()


LAMP = replace(spell(1001, "灯笼 <b>", setcodes=(0x19A3,)), text="①：抽1张卡。", ot=4, category=1 << 31)  # noqa: RUF001
PACK = {
    "EXPANSIONS/灯 笼.cdb": [LAMP, spell(1002, "灯りの魔女")],
    "EXPANSIONS/Script/c1001.lua": SCRIPT,
    "EXPANSIONS/Script/c1002.lua": SCRIPT,
    "EXPANSIONS/Pics/1001.JPG": b"art",
    "EXPANSIONS/Pics/field/1001.png": b"field",
    "EXPANSIONS/Pics/5000.jpg": b"the game's",
    "EXPANSIONS/灯 笼.conf": "#names\r\n!setname 0x9a3 灯笼\tLantern\r\n!counter a94 灯芯\r\n",
    "EXPANSIONS/pack/new.ydk": "1001",
    "system.conf": "use_d3d = 0",
    "Docs/notes.md": "Not for the site.",
    "single/bug.lua": "Debug.ReloadFieldBegin(0,5)\nDebug.AddCard(1001,0,0,2,0,1)\nDebug.ReloadFieldEnd()\n",
}


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    (tmp_path / "my 卡包").mkdir()
    monkeypatch.chdir(tmp_path / "my 卡包")
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)


def test_a_pack_goes_from_init_to_a_release_and_no_file_changes(cli):
    write(PACK)
    before = {path: path.read_bytes() for path in Path().rglob("*") if path.is_file()}
    assert cli("init", ".").exit_code == 0
    assert not [*Path().rglob("cards.yaml"), *Path().rglob("c19*"), *Path().rglob("*.duel")]
    assert cli("check", "-j1").stdout == "Checked 2 scripts: 0 errors, 0 warnings\n"
    assert cli("test", "-j1").stdout.startswith("2 passed, 0 failed\n")
    assert cli("export", "ypk").output == "exports/灯 笼.ypk\n"
    assert {path: path.read_bytes() for path in before} == before
    with zipfile.ZipFile("exports/灯 笼.ypk") as packed:
        assert sorted(packed.namelist()) == [
            *("pack/new.ydk", "pics/1001.jpg", "pics/field/1001.png", "script/c1001.lua", "script/c1002.lua"),
            *("灯 笼.cdb", "灯 笼.conf"),
        ]
        assert packed.read("灯 笼.conf").decode() == "!setname 0x9a3 灯笼\tLantern\n!counter 0xa94 灯芯\n"
    assert rows("exports/灯 笼.ypk", "灯 笼.cdb", "SELECT ot, category FROM datas") == [(4, 1 << 31), (3, 0)]

    write({"EXPANSIONS/Script/c1002.lua": SCRIPT.replace("GetCode", "Nonsense")})
    result = cli("test", "-j1")
    assert result.exit_code == 1 and "c1002.lua:1 (灯りの魔女 loads)" in result.stdout


GAMES_SCRIPTS = {f"script/c{code}.lua": "not Lua" for code in range(5000, 5012)}


@pytest.mark.parametrize(
    "files",
    [
        {
            "expansions/a.cdb": [spell(1001)],
            "expansions/script/c1001.lua": SCRIPT,
            "cards.cdb": game(),
            **GAMES_SCRIPTS,
        },
        {"a.cdb": [spell(1001)], "script/c1001.lua": SCRIPT, "cards.cdb": game(), **GAMES_SCRIPTS},
        {"cards.cdb": [spell(1001)], "script/c1001.lua": SCRIPT, "official.cdb": game()},
        {"a.cdb": [spell(1001)], "script/c1001.lua": SCRIPT, "script/utility.lua": "", **GAMES_SCRIPTS},
        {"cards.cdb": game(spell(1001)), "script/c1001.lua": SCRIPT},
        {
            "a.cdb": [spell(1001)],
            "script/c1001.lua": SCRIPT,
            "backup/a.cdb": [spell(7)],
            "a - Copy.cdb": [spell(8)],
        },
    ],
    ids=["game's folder", "one folder", "names swapped", "no database", "one database", "backups"],
)
def test_the_games_files_are_not_the_authors(files):
    pack = adopt(files)
    assert (list(pack.cards), list(pack.scripts)) == ([1001], ["c1001.lua"])
    assert [path.name for path in pack.lua_files] == ["c1001.lua"]


def test_the_games_scripts_in_the_packs_folder_are_not_checked(cli):
    adopt({"a.cdb": [spell(1001)], "script/c1001.lua": SCRIPT, "cards.cdb": game(), **GAMES_SCRIPTS})
    assert cli("check", "-j1").stdout == "Checked 1 script: 0 errors, 0 warnings\n"


def test_a_large_pack_is_the_authors():
    cards = [spell(code, type=TYPE_MONSTER | TYPE_NORMAL) for code in range(5000, 6200)]
    assert len(adopt({"cards.cdb": cards}).cards) == 1200


def test_only_the_authors_lines_of_the_games_strings_are_taken():
    files = {"a.cdb": [spell(1001, setcodes=(0x9A3,))], "strings.conf": GAMES_STRINGS + "!setname 0x9a3 Mine"}
    assert adopt(files).strings == [Entry("setname", 0x9A3, "Mine")]


def test_of_two_packs_the_later_wins_with_its_script_and_a_warning():
    pack = adopt(
        {
            **{
                "A/a.cdb": [spell(1001, "Early"), spell(1002)],
                "A/script/c1001.lua": "",
                "A/script/c1002.lua": "",
            },
            **{"B/B.cdb": [spell(1001, "Late")], "B/script/c1001.lua": ""},
        }
    )
    assert pack.cards[1001].name == Catalog(databases=pack.project.databases).card(1001).name == "Late"
    assert [path.parts[-3] for path in pack.scripts.values()] == ["B", "A"]
    assert [(fault.path.name, "1001" in fault.message) for fault in client_faults(pack)] == [("a.cdb", True)]


def test_a_database_that_cannot_be_read_stops_init(cli):
    write({"a.cdb": "version https://git-lfs"})
    result = cli("init", ".")
    assert result.exit_code == 2 and "a.cdb" in result.output
    assert [path.name for path in Path().iterdir()] == ["a.cdb"]


def test_what_the_client_skips_is_reported(cli):
    adopt(
        {"a.cdb": [replace(spell(1001), ot=0), spell(1002)], "script/c1001.lua": SCRIPT, "pics/1001.png": ""}
    )
    with closing(sqlite3.connect("a.cdb")) as database, database:
        database.execute("DELETE FROM texts WHERE id = 1002")
    write({"b.cdb": [spell(1003)]})
    checked, exported = cli("check", "-j1"), cli("export", "ypk")
    assert rules(checked) == ["not-in-client"] * 4
    for words in ("`texts`: 1002", "no `ot`", "only for 1001.jpg", "b.cdb:1"):
        assert words in checked.stdout and words in exported.output


@pytest.mark.parametrize(
    ("content", "names", "fault"),
    [
        (b"\xef\xbb\xbf#first\r\n!setname 9A3 Two words \r\n", ["Two words"], None),
        (b"#\xb5\xc6\n!setname 0x9a3 Lamp", ["Lamp"], None),
        (b"\xef\xbb\xbf!setname 0x9a3 Lamp", ["Lamp"], (1, "byte-order mark")),
        ("!setname 0x9a3 Lamp".encode("utf-16"), ["Lamp"], (1, "UTF-16")),
        (b"#\n!setname 0x9a3 \xb5\xc6", ["\udcb5\udcc6"], (2, "not UTF-8")),
        (b"#\n !setname 0x9a3 Lamp", [], (2, "skips")),
        (b"#\n!setname 0x9a3", [], (2, "skips")),
        ("!setname 0x9a3\u3000Lamp".encode(), [], (1, "skips")),
    ],
)
def test_a_conf_file_as_people_save_it(content, names, fault):
    write({"a.conf": content})
    file = read_strings(Path("a.conf"))
    assert [entry.text for entry in file.entries] == names
    assert [(each.line, fault[1] in each.message) for each in file.faults] == (
        [(fault[0], True)] if fault else []
    )


def test_a_bare_check_uses_the_database_beside_the_scripts_and_knows_a_puzzle(cli, monkeypatch):
    write({**PACK, "EXPANSIONS/Script/c1003.lua": SCRIPT})
    assert rules(cli("check", "-j1")) == ["missing-row"]
    monkeypatch.chdir("EXPANSIONS/Script")
    assert rules(cli("check", "c1003.lua", "-j1")) == ["missing-row"]


def test_a_library_that_the_plain_client_never_loads_is_reported(cli):
    special = "function Card.IsLit(c) return true end\nfunction Auxiliary.PreloadUds() end\n"
    adopt({"a.cdb": [spell(1001)], "script/c1001.lua": SCRIPT.replace("GetCode", "IsLit")})
    write({"script/special.lua": special})
    result = cli("check", "-j1")
    assert rules(result) == ["not-in-client"] * 2
    assert "c1001.lua:3:" in result.stdout and "special.lua:2:" in result.stdout
    assert "never loads this file" in cli("export", "ypk").output
    assert "c1001.lua uses special.lua" in cli("test", "-j1").output


def test_a_pack_for_koishipro_keeps_its_libraries(cli):
    script = 'Duel.LoadScript("c9000.lua")\n' + SCRIPT.replace("c:GetCode()", "Lamp.Light(c)")
    library = "Lamp={}\nfunction Lamp.Light(c) end\n"
    pack = adopt({"a.cdb": [spell(1001)], "script/c1001.lua": script, "script/c9000.lua": library})
    assert (pack.project.host, list(pack.scripts)) == ("koishipro", ["c1001.lua", "c9000.lua"])
    assert "not-in-client" not in rules(checked := cli("check", "-j1")) and checked.exit_code == 0
    assert cli("test", "-j1").stdout.startswith("1 passed, 0 failed")


def test_a_small_passcode_is_reported(cli):
    write({f"c{code}.lua": SCRIPT.replace("c:GetCode()", "aux.Stringid(id,0)") for code in (127, 128)})
    result = cli("check")
    assert rules(result) == ["passcode-too-small"] and result.stdout.startswith("c127.lua")


def test_a_pack_is_read_as_the_client_reads_it():
    first = [
        spell(1001, "Early"),
        spell(2001, alias=2000),
        spell(8512558),
        spell(3001, alias=2000, type=TYPE_TOKEN),
    ]
    last = [spell(1001, "Late"), spell(2000, rule_code=77777)]
    write({"a.ypk": zipped({"B.cdb": database_bytes(last), "a.cdb": database_bytes(first)})})
    catalog = Catalog(databases=[Path("a.ypk")])
    assert catalog.card(1001).name == "Late"
    assert [catalog.card(code).data.rule_code for code in (2001, 3001)] == [77777, 0]
    assert len(catalog.card(8512558).data.setcodes) == 5


def test_a_card_of_a_database_has_its_tokens_in_that_database():
    script = "Duel.CreateToken(0,id+1) Duel.CreateToken(0,2002)"
    token = {"type": TYPE_MONSTER | TYPE_NORMAL | TYPE_TOKEN}
    write(
        {"a.cdb": [spell(1001), spell(1002, **token)], "b.cdb": [spell(2002, **token)], "c1001.lua": script}
    )
    catalog = Catalog(databases=[Path("a.cdb"), Path("b.cdb")], script_folders=[Path()])
    assert [card.data.code for card in tokens_of(catalog, catalog.card(1001))] == [1002]


CARDS = """\
format: 1
archetypes: {0x9a3: Lantern}
counters: {0xa94: Wick}
cards: [{code: 1001, name: Oil, type: [SPELL], ot: [OCG, CUSTOM], category: 0x100}]
"""


def test_a_project_with_no_pack_settings_keeps_its_file_names(cli):
    write({"ygodoc.yaml": "format: 1", "cards.yaml": CARDS, "c1001.lua": SCRIPT, "pics/1001.jpg": "art"})
    assert "pack.cdb" in cli("export", "pack", "ypk").output
    with zipfile.ZipFile("exports/pack.zip") as packed:
        assert packed.namelist() == ["pack.cdb", "pack.conf", "script/c1001.lua", "pics/1001.jpg"]
        assert packed.read("pack.conf") == b"!setname 0x9a3 Lantern\n!counter 0xa94 Wick\n"
    assert rows("exports/my 卡包.ypk", "my 卡包.cdb", "SELECT ot, category FROM datas") == [(5, 0x100)]


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("cards.yaml", CARDS.replace("CUSTOM", "DIY"), "cards.yaml:4: `ot` needs"),
        ("cards.yaml", CARDS.replace("Wick", '"Wick\\n!system 1 x"'), "cards.yaml:3: A name needs one line"),
        ("cards.yaml", CARDS.replace("{0x9a3: Lantern}", "[Lantern]"), "cards.yaml:2: Write each code"),
        ("ygodoc.yaml", "format: 1\npack: {name: ../up}", "ygodoc.yaml:2: `name` needs"),
        ("ygodoc.yaml", "format: 1\npack: {database: a.cdb}", "Did you mean `databases`?"),
        ("ygodoc.yaml", "format: 1\npack: {databases: a.cdb}", "There is no file `a.cdb`"),
        ("ygodoc.yaml", "format: 1\npack: Mine", "`pack` needs keys"),
        ("ygodoc.yaml", "format: 1\npublish: guides", "`publish` needs"),
    ],
)
def test_a_mistake_in_the_new_keys_is_named(cli, name, text, message):
    write({"ygodoc.yaml": "format: 1", "cards.yaml": CARDS, name: text})
    result = cli("export", "ypk")
    assert result.exit_code == 2 and message in result.output


@pytest.mark.parametrize(
    ("text", "language"),
    [
        ("Lantern", ""),
        ("守卫者・阿尔法", "zh-Hans"),
        ("守護者", "zh-Hant"),
        ("灯りの魔女", "ja"),
        ("등불", "ko"),
    ],
)
def test_the_language_of_a_name(text, language):
    assert language_of(text) == language


def test_the_site_shows_the_pack_alone_and_follows_its_changes(cli):
    def build():
        result = cli("build", "-j1")
        assert result.exit_code == 0, result.output
        return {path.as_posix(): path.read_text(encoding="utf-8") for path in Path("site").rglob("*.html")}

    duel = ">>> you.hand(1001):GetCode()\n1001\n"
    adopt({**PACK, "duels/lamp.duel": duel})
    with Path("site-docs/index.md").open("a", encoding="utf-8") as home:
        home.write("\n`Duel.Draw` is in [the reference](#api).\n\n```{card-text} Cinder Fox\n```\n")
    pages = build()
    names = ["404", "cards/1001", "cards/1002", "cards/index", "index", "search"]
    assert sorted(pages) == [f"site/{name}.html" for name in names]
    for name, html in pages.items():
        for link in re.findall(r'(?:href|src)="([^"#?:]+)[#?"]', html):
            assert (Path(name).parent / unquote(link)).exists(), (name, link)
    home, lamp = pages["site/index.html"], pages["site/cards/1001.html"]
    assert re.findall(r"<h2 [^>]*>([^<]*)", home) == ["灯笼", "Other cards"]
    assert home.count(" download>") == 1 and "灯笼 &lt;b&gt;" in home
    assert all(
        part in lamp for part in ('<p lang="zh-Hans">', "pics/1001.jpg", "initial_effect", 'id="duels"')
    )
    assert 'id="duels"' not in pages["site/cards/1002.html"]
    cli("export", "ypk")
    assert Path("site/cards/灯 笼.ypk").read_bytes() == Path("exports/灯 笼.ypk").read_bytes()

    Path("EXPANSIONS/Pics/1001.JPG").rename("EXPANSIONS/Pics/1002.jpg")
    write({"duels/lamp.duel": duel.replace("1001", "1002"), "EXPANSIONS/灯 笼.conf": "!setname 0x9a3 New"})
    pages = build()
    assert [path.name for path in Path("site/cards/pics").iterdir()] == ["1002.jpg"]
    assert ['id="duels"' in pages[f"site/cards/{code}.html"] for code in (1001, 1002)] == [False, True]
    assert ">New<" in pages["site/index.html"] and ">New<" in pages["site/cards/1001.html"]
    assert "pics/1002.jpg" in zipfile.ZipFile("site/cards/灯 笼.ypk").namelist()


@pytest.mark.skipif(not os.environ.get("YGODOC_SLOW"), reason="YGODOC_SLOW is not set")
def test_a_site_can_have_our_guides_and_replace_one(cli):
    adopt({"a.cdb": [spell(1001)], "script/c1001.lua": SCRIPT})
    settings = Path("ygodoc.yaml").read_text(encoding="utf-8").replace("publish: cards", "publish: all")
    write(
        {"ygodoc.yaml": settings, "docs/guides/damage-step.md": "---\norphan: true\n---\n# Our own rules\n"}
    )
    result = cli("build", "docs", "-o", "site", "-j1")
    assert result.exit_code == 0, result.output
    home = Path("site/index.html").read_text(encoding="utf-8")
    assert re.findall(r">(Cards|Guides|Reference|Cookbook|Errors|Manual)</a>", home)[:5] == [
        *("Cards", "Guides", "Reference", "Cookbook", "Errors")
    ]
    assert Path("site/errors/not-in-client.html").is_file()
    assert "Our own rules" in Path("site/guides/damage-step.html").read_text(encoding="utf-8")
