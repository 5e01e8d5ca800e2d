from dataclasses import replace
from pathlib import Path

import pytest

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import FaultyFileError
from ygodoc._runner.example import parse_example
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.results import Cause, Failure, Result
from ygoengine.carddata import CardData

EXAMPLE = parse_example(">>> 1\n1", Path("a.duel"))
OTHER = parse_example(">>> 2\n2", Path("a.duel"))


@pytest.fixture
def reopen(tmp_path):
    def reopen(attack=100, text=""):
        card = Card(CardData(7, attack=attack), "Seven", text, folder=tmp_path)
        return Confirmations(tmp_path / "confirmed.txt", Catalog([card]))

    (tmp_path / "c7.lua").write_bytes(b"a\nb")
    reopen().record([Result(EXAMPLE, cards=(7,)), Result(OTHER)], "db4 fd16")
    return reopen


def test_the_mark_survives_a_move_new_card_text_and_crlf(reopen, tmp_path):
    (tmp_path / "c7.lua").write_bytes(b"a\r\nb")
    assert reopen(text="New.").version_for(replace(EXAMPLE, path=Path("b.md"), line=9)) == "db4 fd16"


def test_an_edit_of_the_example_the_card_or_its_script_drops_the_mark(reopen, tmp_path):
    assert reopen().version_for(parse_example(">>> 1 + 0\n1", Path("a.duel"))) is None
    assert reopen(attack=200).version_for(EXAMPLE) is None
    (tmp_path / "c7.lua").write_bytes(b"a\nc")
    assert reopen().version_for(EXAMPLE) is None


def test_a_failure_drops_only_its_own_mark(reopen):
    reopen().record([Result(EXAMPLE, Failure(Cause.OUTPUT, 1, ""))], "new")
    assert (reopen().version_for(EXAMPLE), reopen().version_for(OTHER)) == (None, "db4 fd16")


def test_a_whole_run_drops_what_no_longer_exists(reopen):
    reopen().record([Result(OTHER)], "new", drop_others=True)
    assert (reopen().version_for(EXAMPLE), reopen().version_for(OTHER)) == (None, "new")


def test_a_damaged_file_is_refused_with_its_line(reopen, tmp_path):
    with (tmp_path / "confirmed.txt").open("a", encoding="utf-8") as file:
        file.write("<<<<<<< HEAD\n")
    with pytest.raises(FaultyFileError, match=r"confirmed\.txt:5: "):
        reopen()
