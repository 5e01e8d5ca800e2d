"""What a page's front matter declares for search, and how a faulty declaration is reported."""

import json
from pathlib import Path

import pytest

from ygodoc._faults import FaultyFileError
from ygodoc._site.content.wordings import read_wordings
from ygodoc._translation.catalogues import Lookup

PAGE = """
---
wordings:
  - inflict 500 damage to {your opponent|both players}
wordings-for:
  old-name:
    - "Once per turn: ..."
  Duel.GetLP:
    - if your LP are lower
---

# Home

Burn.

(old-name)=
## Limits
"""


def data_in(project, name):
    text = (project.site / f"_static/ygodoc-{name}.js").read_text(encoding="utf-8")
    return json.loads(text.partition("=")[2].rstrip(";\n"))


def declared(project):
    rows = data_in(project, "index")
    return {rows[number][0]: wordings for number, wordings in data_in(project, "wordings")}


def test_a_page_a_section_and_an_entry_get_their_wordings(project):
    project.write("docs/index.md", PAGE)
    project.built()
    assert declared(project) == {
        "Home": ["inflict 500 damage to {your opponent|both players}"],
        "Limits": ["Once per turn: ..."],
        "Duel.GetLP": ["if your LP are lower"],
    }
    assert "both players" not in project.html()

    page = project.root / "docs/index.md"
    page.write_bytes(page.read_text().replace("lower", "higher").replace("\n", "\r\n").encode("utf-8-sig"))
    project.built()
    assert declared(project)["Duel.GetLP"] == ["if your LP are higher"]

    project.write("docs/index.md", PAGE.replace("old-name:", "limit:"))
    result = project.build()
    assert result.exit_code == 1
    assert "index.md:5: `limit` is neither the anchor of a section" in result.output
    assert "Did you mean `limits`?" in result.output


@pytest.mark.parametrize(
    ("front_matter", "line", "message"),
    [
        ("wordings: draw 1 card", 2, "must be a list"),
        ("wordings:", 2, "must be a list"),
        ("wordings\n- draw 1 card", 2, "with its colon"),
        ("wording:\n  - draw 1 card", 2, "Did you mean `wordings`?"),
        ("wordings_for:\n  top: [draw]", 2, "Did you mean `wordings-for`?"),
        ("wordings:\n  - draw\n  - FLIP: draw", 4, "in quotes"),
        ("wordings:\n  - ...", 3, "at least one word"),
        ("wordings:\n  - 2", 3, "at least one word"),
        ("wordings:\n  -", 3, "at least one word"),
        ('wordings:\n  - "{draw|} 2"', 3, "at least one word"),
        ("wordings:\n  - from your hand|Deck", 3, "a choice of words"),
        ("wordings:\n  - from your {hand|{Deck|GY}}", 3, "a choice of words"),
        ("wordings:\n  - " + "draw " * 50, 3, "over 200 characters"),
        ("wordings:\n\t- draw", 3, "a tab"),
        ("wordings-for:\n  - draw", 2, "a section's anchor"),
        ("wordings-for:\n  top: draw", 3, "`top` must be a list"),
    ],
)
def test_a_faulty_declaration_has_a_line_and_a_way_out(front_matter, line, message):
    with pytest.raises(FaultyFileError) as raised:
        read_wordings(f"---\n{front_matter}\n---\n# Title\n", Path("page.md"), str)
    [fault] = raised.value.faults
    assert fault.line == line
    assert message in fault.message


def translated_wordings(tmp_path, translation, english="draw 1 card", flags=""):
    catalogue = tmp_path / "page.po"
    entry = f'{flags}msgctxt "wordings"\nmsgid "{english}"\nmsgstr "{translation}"\n'
    catalogue.write_text(f'msgid ""\nmsgstr ""\n\n{entry}', encoding="utf-8")
    page = "---\nwordings:\n  - draw 1 card\n---\n# Title\n"
    return read_wordings(page, Path("page.md"), str, Lookup([catalogue]))[""]


def test_a_translation_adds_any_number_of_wordings(tmp_path):
    found = translated_wordings(tmp_path, r"抽1张\n\n draw 1 card\n=过牌 \n「……」\n")
    assert found == ("draw 1 card", "抽1张", "=过牌", "「……」")


@pytest.mark.parametrize("stale", [{"english": "draw 2 cards"}, {"flags": "#, fuzzy\n"}])
def test_a_stale_translation_is_not_used_and_is_no_fault(tmp_path, stale):
    assert translated_wordings(tmp_path, "{抽", **stale) == ("draw 1 card",)


@pytest.mark.parametrize(
    ("wording", "message"),
    [
        ("从{手卡|卡组", "a choice of words"),
        ("从手卡\uff5c卡组", "a choice of words"),
        ("……", "at least one word"),
        ("=", "at least one word"),
        ("抽" * 201, "over 200 characters"),
    ],
)
def test_a_faulty_translated_wording_names_its_catalogue(tmp_path, wording, message):
    with pytest.raises(FaultyFileError) as raised:
        translated_wordings(tmp_path, rf"抽1张\n{wording}")
    [fault] = raised.value.faults
    assert (fault.path.name, fault.line) == ("page.po", 6)
    assert fault.message.startswith(f"Wording 2 of this translation starts `{wording[:5]}")
    assert message in fault.message


def test_other_front_matter_is_left_to_myst():
    assert read_wordings("---\na: &one 1\nb: *one\n---\n\nwordings: none\n", Path("page.md"), str) == {}
