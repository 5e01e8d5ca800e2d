"""Whatever looks like an example is run or named. Each input here holds one wrong duel."""

import os
import sys

import pytest

from ygodoc._runner.files.collect import collect

DUEL = ">>> 1+1\n3"
CARD_DUEL = '>>> you.hand("Cinder Fox")\n3'
INDENTED = "   >>> 1+1\n   3"
ENTRY = "- name: A.B\n  summary: x\n  examples:\n  - title: x\n    duel: |\n      >>> 1+1\n      3"


@pytest.fixture
def found(tmp_path):
    (tmp_path / "elsewhere").mkdir()
    (tmp_path / "elsewhere/wrong.duel").write_bytes(DUEL.encode())
    (tmp_path / "elsewhere/part.md").write_bytes(f"```{{duel}}\n{DUEL}\n```".encode())
    (tmp_path / "t").mkdir()

    def found(name=None, text=""):
        if name:
            (tmp_path / "t" / name).write_bytes(text.encode())
        return collect([tmp_path / "t"])

    return found


def fenced(opening, text=DUEL):
    return f"{opening}\n{text}\n{opening[0] * 3}\n"


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", fenced("```{Duel}")),
        ("a.md", fenced("``` {duel}")),
        ("a.md", fenced("~~~{duel}")),
        ("a.markdown", fenced(":::{duel}")),
        ("a.md", fenced("```{duel}", f":core_skip: why\n\n{DUEL}")),
        ("a.md", fenced("```{duel}").replace("\n", "\r\n")),
        ("a.md", f":::aside\n{fenced('```{duel}')}:::"),
        ("a.md", "- item\n\n  ```{duel}\n  >>> 1+1\n  3\n  ```"),
        ("a.md", "Term\n: ```{duel}\n  >>> 1+1\n  3\n  ```"),
        ("a.md", "[^note]: Text.\n\n    ```{duel}\n    >>> 1+1\n    3\n    ```"),
        ("a.md", fenced("```{eval-rst}", f".. duel:: Title\n\n{INDENTED}")),
        ("a.md", fenced("```{duel}", ":file: ../elsewhere/wrong.duel")),
        ("a.md", fenced("```{duel}", ':file: "../elsewhere/wrong.duel"')),
        ("a.md", fenced("```{include} ../elsewhere/part.md", "")),
        ("a.md", fenced("```{literalinclude} ../elsewhere/wrong.duel", "")),
        ("a.md", "See [the duel](../elsewhere/wrong.duel)."),
        ("a.md", "See [the duel].\n\n[the duel]: ../elsewhere/wrong.duel"),
        ("a.md", "Get {download}`it <../elsewhere/wrong.duel>`."),
        ("a.rst", f".. duel:: A long\n   title\n   :step: end\n\n{INDENTED}"),
        ("a.rst", ".. note::\n\n   .. duel::\n\n      >>> 1+1\n      3"),
        ("a.rst", ".. duel::\n   :file: ../elsewhere/wrong.duel"),
        ("A.DUEL", DUEL),
    ],
    ids=lambda value: value[:30],
)
def test_it_is_run(found, name, text):
    collection = found(name, text)
    [example] = collection.examples
    assert (example.text, collection.faults) == (f"{DUEL}\n", [])
    lines = example.path.read_text(encoding="utf-8").split("\n")
    assert lines[example.statements[0].line - 1].strip() == ">>> 1+1"


OPENINGS = ["duel", "{duel", "duel}", "{ duel }", "(duel)", "{dual}", "{duels}", "{duel}Title", "{{duel}}"]
OPENINGS += [
    "\uff5bduel\uff5d",
    "{ygo:duel}",
    "{code-block} duel",
    "{code-block} lua",
    "lua",
    "",
    "{example}",
]


@pytest.mark.parametrize(
    ("name", "text", "way_out"),
    [
        *(("a.md", fenced(f"```{opening}"), "{duel}") for opening in OPENINGS),
        ("a.md", fenced(":::duel"), ":::{duel}"),
        ("a.md", f"'''{{duel}}\n{DUEL}\n'''", "three backticks"),
        ("a.md", f"``{{duel}}\n{DUEL}\n``", "three backticks"),
        ("a.md", f"```{{duel}} With `code`\n{DUEL}\n```", "three backticks"),
        ("a.md", "    ```{duel}\n    >>> 1+1\n    3\n    ```", "indent it less"),
        ("a.md", "Text\n    ```{duel}\n    >>> 1+1\n    3\n    ```", "not indented"),
        ("a.md", "    >>> 1+1\n    3", "do not indent"),
        ("a.md", f"<details>\n{fenced('```{duel}')}</details>", "ends the HTML"),
        ("a.md", "<pre>&gt;&gt;&gt; 1+1\n3</pre>", "ends the HTML"),
        ("a.md", DUEL, "Put it between"),
        ("a.md", f".. duel::\n\n{INDENTED}", "three backticks"),
        ("a.md", f"```text\nnever closed\n{fenced('```{duel}')}", "Close the block that starts on line 1"),
        ("a.md", fenced("```{duel} >>> 1+1", ">>> 1\n1"), "title"),
        ("a.md", fenced("```{duel}", ":file: nothing.duel"), "There is no file `nothing.duel`"),
        ("a.md", fenced("```{duel}", ':file: "a\\0"'), "There is no file"),
        ("a.md", fenced("```{duel}", f":file: ../elsewhere/wrong.duel\n{DUEL}"), "not both"),
        ("a.md", fenced("```{duel}", ":flie: ../elsewhere/wrong.duel"), "flie"),
        ("a.rst", f".. duel:\n\n{INDENTED}", ".. duel::"),
        ("a.rst", f"..duel::\n\n{INDENTED}", ".. duel::"),
        ("a.rst", f".. duel::\n{INDENTED}", "later line"),
        ("a.rst", f".. code-block:: lua\n\n{INDENTED}", ".. duel::"),
        ("a.rst", CARD_DUEL, ".. duel::"),
        *((name, DUEL, "Rename it to a.duel") for name in ("a.duel.txt", "a.duel.lua", "a.dual", "a.duels")),
        ("a.txt", CARD_DUEL, "Rename it to a.duel"),
        ("a.md.txt", fenced("```{duel}"), "Rename it to a.md"),
        ("a.duel.lnk", "L\0\0\0", "shortcut"),
        ("a.yaml.txt", f"format: 1\nfunctions:\n{ENTRY}", "Rename it to a.yaml"),
        ("a.yaml", f"format: 1\nfunction:\n{ENTRY}", "Did you mean `functions`?"),
        ("a.yaml", ENTRY, "format: 1"),
        ("a.yaml", "format: 1\nfunctions:\n" + ENTRY.replace("examples", "example"), "`examples`?"),
        ("a.yaml", "format: 1\nsummary: |\n  ```lua\n  >>> 1+1\n  3\n  ```\nfunctions: []", "`examples:`"),
    ],
    ids=lambda value: value[:30].replace("\0", ""),
)
def test_it_is_named_with_the_way_out(found, name, text, way_out):
    collection = found(name, text)
    assert collection.faults and not collection.examples
    assert {fault.path.name for fault in collection.faults} == {name}
    assert any(way_out in fault.message for fault in collection.faults), collection.faults


def test_a_duel_in_plain_text_gets_a_note(found):
    collection = found("a.md", fenced("```text", CARD_DUEL))
    assert (collection.faults, len(collection.notes)) == ([], 1)


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("a.md", fenced("```{illustration}", CARD_DUEL)),
        ("a.md", fenced("```{code-block} lua", f":class: illustration\n\n{CARD_DUEL}")),
        ("a.md", fenced("```pycon")),
        ("a.md", fenced("```", ">>> import ygodoc")),
        ("a.md", f"````text\n{fenced('```{duel}', CARD_DUEL)}````"),
        ("a.md", f"<!--\n{fenced('```{duel}')}-->"),
        ("a.md", "% ```{duel}\n% >>> 1+1"),
        ("a.md", "`{duel}` takes `>>> ` lines, as in [this](https://example.org/a.duel).\n\nDuel on!"),
        ("a.rst", f".. _duel:\n\n{DUEL}\n\nWrite::\n\n   .. duel::\n\n      >>> you.pass()"),
        ("a.rst", f"..\n   .. duel::\n\n   {INDENTED}"),
        ("a.duel.bak", DUEL),
        ("notes.txt", DUEL),
        ("mkdocs.yml", "theme: !!python/name:some.thing\nname: duel"),
    ],
    ids=lambda value: value[:30],
)
def test_what_is_no_example_is_left_alone(found, name, text):
    collection = found(name, text)
    assert collection.examples + collection.faults + collection.notes == []


def test_a_built_site_is_not_searched(found, tmp_path):
    (tmp_path / "t/site").mkdir()
    found("site/.ygodoc-files.json")
    assert not found("site/copy.duel", DUEL).examples


def test_a_file_that_pages_name_comes_once(found):
    found("own.duel", DUEL)
    found("b.md", fenced("```{include} a.md", ""))
    assert (
        len(
            found(
                "a.md", fenced("```{include} b.md", "") + fenced("```{duel}", ":file: own.duel") * 2
            ).examples
        )
        == 1
    )


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege there")
def test_links_are_followed_once_and_a_broken_one_is_named(found, tmp_path):
    links = {"t/one": "../elsewhere", "t/two": "../elsewhere", "t/up": "..", "elsewhere/back": "../t"}
    for name, target in (links | {"t/broken.duel": "nothing"}).items():
        (tmp_path / name).symlink_to(target)
    os.mkfifo(tmp_path / "t/pipe.duel")
    collection = found()
    assert [example.path.name for example in collection.examples] == ["part.md", "wrong.duel"]
    assert [fault.path.name for fault in collection.faults] == ["broken.duel", "pipe.duel"]
