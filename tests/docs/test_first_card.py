"""Follows "Your first card" from an empty folder, and compares the console output that it quotes."""

import os
import re
import shlex
import sqlite3
import zipfile
from contextlib import closing
from pathlib import Path

import pytest
import yaml

from ygodoc._bundled import DOCS, EXAMPLES

GUIDE = (DOCS / "guides/first-card.md").read_text(encoding="utf-8")
# The copy of the card that the page shows.
SHOWN_CARD = EXAMPLES / "cards/first-card"
SHOWN_PASSCODE = "200003001"
PASSCODE = "190000011"
SCRIPT = Path(f"script/c{PASSCODE}.lua")


def blocks(opening):
    """The text of each fenced block whose first line starts like this."""
    return re.findall(rf"^```{re.escape(opening)}[^\n]*\n(.*?)^```$", GUIDE, re.DOTALL | re.MULTILINE)


def save_duel(name, title):
    """The page leaves out the blank line after a set-up, so a reader has none."""
    (text,) = blocks(f"{{duel}} {title}")
    text = text.replace("\n\n", "\n").replace(SHOWN_PASSCODE, PASSCODE)
    Path("duels", name).write_text(text, encoding="utf-8")


def edit_script(old, new):
    text = SCRIPT.read_text(encoding="utf-8")
    assert text.count(old) == 1
    SCRIPT.write_text(text.replace(old, new), encoding="utf-8")


class Console:
    """Types the guide's commands in their order. ygodoc is already installed."""

    def __init__(self, cli, monkeypatch):
        self.cli = cli
        self.monkeypatch = monkeypatch
        self.untyped = [text for text in blocks("text") if text.startswith("> ygodoc")]

    def type_next_block(self, *, fails=False):
        """The guide quotes a success in full, and only the start of a failure."""
        for step in re.split(r"^> ", self.untyped.pop(0), flags=re.MULTILINE)[1:]:
            command, *quoted = step.splitlines()
            program, *arguments = shlex.split(command)
            if program == "cd":
                self.monkeypatch.chdir(*arguments)
                continue
            result = self.cli(*arguments)
            lines = result.output.replace(os.sep, "/").splitlines()
            assert result.exit_code == int(fails), result.output
            if quoted:
                assert (lines[: len(quoted)] if fails else lines) == quoted


@pytest.fixture
def console(cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    return Console(cli, monkeypatch)


def test_a_reader_sees_what_the_guide_says(console, cli):
    console.type_next_block()  # 1. Set up

    with Path("cards.yaml").open("a", encoding="utf-8") as cards:  # 2. Describe the card
        cards.write(*blocks("yaml"))
    SCRIPT.write_bytes((SHOWN_CARD / f"c{SHOWN_PASSCODE}.lua").read_bytes())  # 3. Write the script

    console.type_next_block()  # 4. Check it
    edit_script("REASON_EFFECT", "REASON_EFECT")
    console.type_next_block(fails=True)
    edit_script("REASON_EFECT", "REASON_EFFECT")

    save_duel("apprentice.duel", "Summon the Apprentice")  # 5. Test it in a duel
    console.type_next_block()
    edit_script("Duel.Draw(tp,", "Duel.Draw(1-tp,")
    console.type_next_block(fails=True)
    edit_script("Duel.Draw(1-tp,", "Duel.Draw(tp,")
    save_duel("empty-deck.duel", "With an empty Deck")
    save_duel("special-summon.duel", "A Special Summon")
    console.type_next_block()

    console.type_next_block()  # 6. Make the database
    assert not console.untyped

    with zipfile.ZipFile("exports/my-cards.ypk") as pack:  # 7. Play it
        pack.extractall("expansions")
    assert Path("expansions", SCRIPT).read_bytes() == SCRIPT.read_bytes()
    with closing(sqlite3.connect("expansions/my-cards.cdb")) as database:
        query = "SELECT ot, alias, setcode, category, type, race, attribute FROM datas WHERE id = ?"
        assert database.execute(query, [PASSCODE]).fetchall() == [(3, 0, 0, 0, 33, 2, 16)]
    save_duel("puzzle.duel", "A puzzle")
    assert cli("test", "duels/puzzle.duel").output == "1 passed, 0 failed\n"


def test_the_row_to_type_is_that_of_the_card_on_the_page():
    (typed,) = yaml.safe_load(*blocks("yaml"))
    (shown,) = yaml.safe_load((SHOWN_CARD / "cards.yaml").read_bytes())["cards"]
    assert typed == shown | {"code": int(PASSCODE)}
