"""What a page's front matter declares for search, and how a faulty declaration is reported."""

import json
from pathlib import Path

import pytest

from ygodoc._faults import FaultyFileError
from ygodoc._site.content.wordings import read_wordings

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


def test_other_front_matter_is_left_to_myst():
    assert read_wordings("---\na: &one 1\nb: *one\n---\n\nwordings: none\n", Path("page.md"), str) == {}
