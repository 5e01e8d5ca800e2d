"""A project's messages: extracting them, building with their translations, and keeping those up to date.

The language is one that ygodoc has no catalogues for, so nothing here depends on how far those have got.
"""

import json
import re
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import pytest
from click.testing import CliRunner
from sphinx.cmd.build import build_main

from ygodoc import _bundled
from ygodoc._cli import main
from ygodoc._definition import load_definition
from ygodoc._definition.files import DefinitionFile
from ygodoc._definition.translation import PROSE_KEYS, translated_definition
from ygodoc._messages import ENGLISH, translations_in_use
from ygodoc._reference import addresses
from ygodoc._translation import layout
from ygodoc._translation.catalogues import Catalogues, Lookups
from ygodoc._translation.merging import new_catalogue
from ygodoc._translation.po import Entry, catalogue_bytes, read_catalogue
from ygodoc._translation.texts import Translated, unwrapped

LANGUAGE = "zh_TW"
FOLDER = f"docs/locales/{LANGUAGE}/LC_MESSAGES"
DEFINITION, CARDS = "_project/apidef/duel/life-points.yaml", "_project/examples/mine/cards.yaml"
HOME = """
---
wordings: [inflict ... damage, burn]
---
# Home

See [one](guide.md#1-set-up), [two](guide.md#play), [](guide.md#play), [](guide.md) and [three][far].

**Pay.** Call `Duel.GetLP`, never {absent}`Duel.GetLife`.

Left as it is.

| Thing | Code |
|---|---|
| Test Spark | `nil` |

::::{compare}
:::{wrong} it calls `print`
Bad.
:::
:::{right}
Good.
:::
::::

```{duel} A burn.
:core-skip: It is only a test.
local spark = you.hand("Test Spark")

>>> you.activate(spark)
-- Test Spark resolves.
>>> resolve()
>>> Duel.GetLP(1)
7500
```

```{duel}
:table:

>>> print("Value | Works") print("Value | yes") print("Level 4 | false") print("Test Spark | no")
Value | Works
Value | yes
Level 4 | false
Test Spark | no
>>> print("Not written out | 0x1")
...
```

```{duel}
:start: Quiet Study
:solution: Test Spark

local spell = you.hand("Quiet Study")

-- It has to be ours.
>>> spell:GetCode()
90000001
```

```{card-text} Test Spark
```

```{moved} guide.md
old -> the-guide
```

```{toctree}
:caption: More

1. Set up <guide>
notes
tool
```

[far]: https://example.org/
"""
HOME_WORDS = {
    "Home": "首页",
    "See [one](guide.md#1-set-up), [two](guide.md#play), [](guide.md#play), [](guide.md) and [three][far].": (
        "见[三][far]、[二](guide.md#play)、[一](guide.md#1-set-up)、[](guide.md#play)和[](guide.md)。"
    ),
    "**Pay.** Call `Duel.GetLP`, never {absent}`Duel.GetLife`.": (
        "**支付。**不用{absent}`Duel.GetLife`，用`Duel.GetLP`。1 < 2"
    ),
    "Thing": "东西",
    "it calls `print`": "调用了 `print`",
    "A burn.": "<b>烧血</b>。",
    "It is only a test.": "只是测试。",
    "Test Spark resolves.": "Test Spark 处理。",
    "Value": "值",
    "Level 4": "<4星>",
    "It has to be ours.": "得是我们的。",
    "More": "更多",
    "1. Set up": "1. 准备",
}


def translations(project, *arguments):
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(project.root)
        return CliRunner().invoke(main, ["translations", *arguments], catch_exceptions=False)


def catalogue(project, name):
    return read_catalogue(project.root / FOLDER / f"{name}.po")


def translate(project, name, words):
    old = catalogue(project, name)
    assert words.keys() <= {entry.english for entry in old.entries}
    entries = (replace(each, forms=(words.get(each.english, each.text),)) for each in old.entries)
    (project.root / FOLDER / f"{name}.po").write_bytes(catalogue_bytes(replace(old, entries=tuple(entries))))


def write_catalogue(folder, name, *entries):
    path = layout.folder_of(folder, LANGUAGE) / f"{name}.po"
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(catalogue_bytes(replace(new_catalogue(LANGUAGE), entries=entries)))


def build(project):
    return project.build("examples", "--language", LANGUAGE)


def built(project):
    return project.built("examples", "--language", LANGUAGE)


@pytest.fixture(scope="module")
def translated(shared_project):
    project = shared_project
    settings = 'myst_heading_anchors = 2\nygodoc_untranslated = ["*", "!index", "![gn]*"]\nproject ='
    project.edit("docs/conf.py", "project =", settings)
    project.write("docs/index.md", HOME)
    project.write("docs/guide.md", "# The guide\n\n## 1. Set up\n\nFirst.\n\n## Play\n\nThen.\n")
    project.write("docs/notes.rst", "Notes\n=====\n\nCall ``Duel.GetLP`` in :doc:`this <guide>`.\n")
    project.write("docs/tool.md", "# The tool\n\nFor authors.\n")
    project.edit("apidef/duel/life-points.yaml", ">>> Duel", "-- Nothing has happened.\n          >>> Duel")
    assert translations(project, "--language", LANGUAGE, "--update").exit_code == 0
    translate(project, "index", HOME_WORDS)
    translate(project, "guide", {"The guide": "指南", "1. Set up": "1. 准备", "Play": "对战"})
    call = "Call ``Duel.GetLP`` in :doc:`this <guide>`."
    translate(project, "notes", {call: "1. 在 :doc:`这里 <guide>` 调用 ``Duel.GetLP``。"})
    words = {
        "Reads Life Points.": "读取基本分。",
        "At the start.": "开始时。",
        "Nothing has happened.": "还没事。",
    }
    translate(project, DEFINITION, words)
    translate(project, CARDS, {"Inflict <b>500</b> damage.": "给与<b>500</b>伤害。", "Burn": "烧"})
    own = Entry("Wrong: {label}", forms=("错（{label}）",)), Entry("yes", "table cell", forms=("是",))
    write_catalogue(project.root / "docs/locales", "_tool/site", *own)
    project.first_output = built(project)
    project.first_files = project.files()
    return project


def page(project, name):
    return project.first_files[Path(LANGUAGE, f"{name}.html")].decode()


def test_a_project_extracts_its_own_prose_and_nothing_else(translated, tmp_path, monkeypatch):
    monkeypatch.setattr("ygodoc._site.verify.example_run.ExampleRun.start", pytest.fail)
    assert build_main(["-b", "gettext", "-q", "-W", str(translated.root / "docs"), str(tmp_path)]) == 0
    found = {path.relative_to(tmp_path).as_posix(): read_catalogue(path) for path in tmp_path.rglob("*.pot")}
    assert found.keys() == {f"{name}.pot" for name in ("index", "guide", "notes", DEFINITION, CARDS)}
    home = {entry.english: entry for entry in found["index.pot"].entries}
    left = {"inflict ... damage\nburn", "Left as it is.", "Code", "Works", "Bad.", "Good."}
    assert home.keys() == {*HOME_WORDS, *left}
    assert [each.key for each in found["index.pot"].entries if each.context.startswith("table")] == [
        ("table heading", "Value"),
        ("table heading", "Works"),
        ("table cell", "Value"),
        ("table cell", "Level 4"),
    ]
    assert home["inflict ... damage\nburn"].context == "wordings"
    assert home["Left as it is."].places == ("index.md:10",)
    assert [(entry.notes, entry.english) for entry in found[f"{DEFINITION}.pot"].entries[1:]] == [
        (("Duel.GetLP: summary",), "Reads Life Points."),
        (("Duel.GetLP: parameter player",), "Whose."),
        (("Duel.GetLP: result lp",), "The points."),
        (("Duel.GetLP: example, title",), "At the start."),
        (("Duel.GetLP: example, comment",), "Nothing has happened."),
    ]
    assert {entry.notes for entry in found[f"{CARDS}.pot"].entries} == {("Test Spark (90000001)",)}


def test_every_key_of_prose_in_the_definition_is_translated():
    """A new key that takes any text has to be named as prose, or else here."""
    schema = DefinitionFile.model_json_schema()
    keys = {
        key
        for model in (schema, *schema["$defs"].values())
        for key, field in model["properties"].items()
        if any(each.get("type") == "string" and "enum" not in each for each in field.get("anyOf", [field]))
    }
    code = {"name", "type", "use", "duel", "error", "equivalent", "family", "slug", "old_name_of"}
    assert keys - code == PROSE_KEYS


def test_one_run_serves_both_languages(translated):
    assert "5 examples passed (5 run now)" in translated.first_output
    assert translations_in_use() is ENGLISH
    assert not list((translated.root / "docs").rglob("*.mo"))


@pytest.mark.parametrize("name", ["index", "guide", "notes", "api/duel/GetLP"])
def test_anchors_are_those_of_the_english(translated, name):
    english = translated.first_files[Path(f"{name}.html")].decode()
    assert re.findall(r' id="[^"]*"', page(translated, name)) == re.findall(r' id="[^"]*"', english)


def test_the_heading_of_a_topic_keeps_its_anchor():
    assert addresses.heading_anchor(Translated("卡的移动", "Cards moving")) == "cards-moving"


def test_a_page_is_translated(translated):
    html = page(translated, "index")
    links = re.findall(r'href="([^"]+)"[^>]*>(?:<span[^>]*>)?([^<]+)', re.search("<p>见.*", html)[0])
    assert links == [
        ("https://example.org/", "三"),
        ("guide.html#play", "二"),
        ("guide.html#set-up", "一"),
        ("guide.html#play", "对战"),
        ("guide.html", "指南"),
    ]
    assert "<strong>支付。</strong>不用" in html
    assert '<a class="ygo-name" href="api/duel/GetLP.html"><code>Duel.GetLP</code></a>。1 &lt; 2' in html
    assert re.search(r'<p class="rubric">错（调用了 <code.*print.*）</p>', html)
    assert '<p class="rubric">Right</p>' in html
    assert '<p lang="en">Left as it is.</p>' in html
    assert 'href="guide.html#the-guide">指南</a>' in html
    assert ">1. 准备</a>" in html and ">更多<" in html
    assert "<h2>1. 准备<" in page(translated, "guide")
    assert "<p>1. 在 <a" in page(translated, "notes")
    assert '<p lang="en">For authors.</p>' in page(translated, "tool")


def test_a_duel_is_translated_but_runs_as_it_is_written(translated):
    html = page(translated, "index")
    assert all(words in html for words in ("&lt;b&gt;烧血&lt;/b&gt;。", "只是测试。", "-- Test Spark 处理。"))
    assert 'data-written="-- Test Spark resolves.' in html


def test_a_duels_table_is_translated_above_the_output_as_it_was(translated):
    html = page(translated, "index")
    table, duel = re.search(
        r'<table class="ygo-table">(.*?)</table>(.*?)</details>', html, re.DOTALL
    ).groups()
    assert re.findall(r"<t[hd]\b(?!ead).*?</t[hd]>", table) == [
        '<th scope="col">值</th>',
        '<th scope="col"><span lang="en">Works</span></th>',
        "<td>值</td>",
        '<td class="ygo-yes">是</td>',
        "<td>&lt;4星&gt;</td>",
        '<td class="ygo-no">false</td>',
        '<td lang="en">Test Spark</td>',
        '<td class="ygo-no">no</td>',
        '<td lang="en">Not written out</td>',
        "<td>0x1</td>",
    ]
    assert ">Value | yes\n" in duel and "值" not in duel


def test_the_comments_of_an_exercise_are_translated(translated):
    task = re.search(r'ygo-task" data-duel="([^"]*)"(.*?)</figure>', page(translated, "index"), re.DOTALL)
    assert "-- It has to be ours." in task[1]
    assert "-- 得是我们的。" in task[2] and "ours" not in task[2]


def test_the_definition_and_the_cards_are_translated_everywhere(translated):
    html, files = page(translated, "api/duel/GetLP"), translated.first_files
    assert all(
        words in html for words in ("读取基本分。", "开始时。", "-- 还没事。", '<p lang="en">Whose.</p>')
    )
    functions = json.loads(files[Path(LANGUAGE, "api.json")])["functions"]
    assert next(each for each in functions if each["name"] == "Duel.GetLP")["summary"] == "读取基本分。"
    index = files[Path(LANGUAGE, "_static/ygodoc-index.js")].decode()
    assert "读取基本分" in index or json.dumps("读取基本分")[1:-1] in index
    for name in ("index", "cards/90000001"):
        assert "给与&lt;b&gt;500&lt;/b&gt;伤害。" in page(translated, name)
    with zipfile.ZipFile(translated.site / LANGUAGE / "cards/90000001.zip") as download:
        database = download.read("c90000001.cdb")
    with closing(sqlite3.connect(":memory:")) as cards:
        cards.deserialize(database)
        assert cards.execute("SELECT name, str1 FROM texts").fetchall() == [("Test Spark", "烧")]


def test_a_later_build_follows_the_catalogues_and_refuses_only_what_is_in_use(translated):
    project = translated
    saved = {path: path.read_bytes() for path in (project.root / "docs").rglob("*") if path.is_file()}
    try:
        translate(project, "guide", {"Then.": "然后 `go`。"})
        translate(
            project, DEFINITION, {"Whose.": "用 Duel.Draw。", "Nothing has happened.": "没有EVENT_DRAW。"}
        )
        translate(project, CARDS, {"Inflict <b>500</b> damage.": "给与300伤害。"})
        (project.root / FOLDER / "notes.po").write_bytes(b'msgid "a"\nmsgstr "b')
        line = catalogue(project, "guide").entries[-1].line
        for result in (build(project), build(project), translations(project)):
            assert result.exit_code == 1
            assert (
                f"{FOLDER}/guide.po:{line}: The translation adds the code `go`. Take it out." in result.output
            )
            assert all(
                words in result.output for words in ("`Duel.Draw`", "`EVENT_DRAW`", "`500`", "notes.po:2")
            )
        assert project.files() == project.first_files

        for path in (path for path in saved if path.suffix == ".po" and path.stem != "guide"):
            path.write_bytes(saved[path])
        project.edit("docs/guide.md", "Then.", "After that.")
        translate(project, "guide", {"First.": "首先。"})
        translate(project, CARDS, {"Inflict <b>500</b> damage.": "烧500。"})
        assert "(0 run now)" in built(project)
        guide = project.html(f"{LANGUAGE}/guide")
        assert "<p>首先。</p>" in guide and '<p lang="en">After that.</p>' in guide
        assert "烧500。" in project.html(f"{LANGUAGE}/index")
        assert translations(project).exit_code == 0
    finally:
        for path, content in saved.items():
            path.write_bytes(content)
    built(project)
    assert project.files() == project.first_files


def test_the_command_tells_what_is_out_of_date_and_merges_it(project):
    project.page("Draw one card from the Deck.", "This will move.")
    assert "no catalogues yet" in translations(project).output
    translations(project, "--language", "zh-tw", "--update", "docs")
    translate(
        project,
        "index",
        {"Home": "首页", "Draw one card from the Deck.": "抽卡。", "This will move.": "搬家。"},
    )
    assert translations(project, "--strict", "docs/index.md").exit_code == 0

    project.page("Draw two cards from the Deck.", "Quite new.")
    project.write("docs/other.md", "This will move.\n")
    result = translations(project, "docs")
    assert result.exit_code == 0
    assert result.output.splitlines()[:3] == [
        f"{FOLDER}/index.po: 1 translated, 1 missing, 1 changed",
        "  docs/index.md:3: changed: Draw two cards from the Deck.",
        "  docs/index.md:5: missing: Quite new.",
    ]
    assert translations(project, "--strict", "docs").exit_code == 1
    assert "Wrote 2 catalogues." in translations(project, "--update", "docs").output
    assert catalogue(project, "index").entries[1].previous == "Draw one card from the Deck."
    assert [(each.text, each.flags) for each in catalogue(project, "other").entries] == [
        ("搬家。", ("fuzzy",))
    ]
    assert "Wrote 0 catalogues." in translations(project, "--update", "docs").output


def test_a_catalogue_is_checked_without_its_source(project):
    write_catalogue(project.root / "docs/locales", "gone", Entry("Call `f`.", forms=("调用。",)))
    (project.root / "docs/conf.py").write_text("This is not Python.")
    result = translations(project, f"{FOLDER}/gone.po")
    assert result.exit_code == 1
    assert f"{FOLDER}/gone.po:10: The translation loses the code `f`." in result.output
    assert "no such catalogue" in translations(project, f"{FOLDER}/other.po").output


def test_an_english_build_does_not_touch_the_catalogues(project, monkeypatch):
    write_catalogue(project.root / "docs/locales", "index", Entry("Home", forms=("首页",)))
    opened, open_path = [], Path.open
    monkeypatch.setattr(Path, "open", lambda path, *a, **k: opened.append(path) or open_path(path, *a, **k))
    project.built()
    assert opened
    assert not [path for path in opened if path.suffix == ".po"]


def test_a_project_gets_our_translation_and_its_own_comes_first(project, tmp_path, monkeypatch):
    monkeypatch.setattr(layout, "SITE_LOCALES", tmp_path / "ours")
    changes = "[{name: Duel.Draw, mistake: Ours.}, {name: Duel.Damage, summary: Ours.}]"
    project.write("fork/a.yaml", f"format: 1\nchanges: {changes}\n")
    project.write("fork/b.yaml", "format: 1\nchanges:\n  - {name: Duel.Recover, summary: Ours.}\n")
    folders = [_bundled.APIDEF, project.root / "fork"]
    english = load_definition(folders)
    draw, destroy = (english.upstream.functions[name] for name in ("Duel.Draw", "Duel.Destroy"))

    def entry(function, mark):
        return Entry(unwrapped(function.summary), forms=(mark + unwrapped(function.summary),))

    ours, theirs = tmp_path / "ours", project.root / "docs/locales"
    names = {each.name: layout.name_of_file(each.origin.path, project.root) for each in (draw, destroy)}
    for name in set(names.values()):
        write_catalogue(ours, name, entry(draw, "甲"), entry(destroy, "甲"))
    write_catalogue(theirs, names["Duel.Destroy"], entry(destroy, "乙"))
    write_catalogue(theirs, "_project/fork/a.yaml", Entry("Ours.", forms=("丙",)))
    lookups = Lookups(Catalogues(LANGUAGE, (theirs,), project.root))
    functions = translated_definition(english, folders, lookups).functions
    found = [functions[f"Duel.{name}"].summary[0] for name in ("Draw", "Destroy", "Damage", "Recover")]
    assert found == ["甲", "乙", "丙", "O"]
    assert functions["Duel.Draw"].mistake == "丙"
