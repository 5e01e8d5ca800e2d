from dataclasses import replace
from pathlib import Path

import pytest

from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import FaultyFileError
from ygodoc._runner.example import parse_example
from ygodoc._runner.files.confirmations import Confirmations
from ygodoc._runner.readings import CatalogReader, Lookup
from ygodoc._runner.results import Cause, Failure, Result
from ygoengine.carddata import CardData
from ygoengine.interface import HELPER_SCRIPTS

EXAMPLE = parse_example(">>> 1\n1", Path("a.duel"))
OTHER = parse_example(">>> 2\n2", Path("a.duel"))
NAME = "Seven, the = 100% 七.lua"
SCRIPTS = [Lookup("script", name) for name in (*HELPER_SCRIPTS, "special.lua")]
SEVEN = [Lookup("card", "7"), Lookup("name", NAME), Lookup("script", "c7.lua")]


@pytest.fixture
def catalog(tmp_path):
    def catalog(attack=100, text=""):
        return Catalog([Card(CardData(7, attack=attack), NAME, text, folder=tmp_path)], [], [tmp_path])

    return catalog


@pytest.fixture
def reopen(tmp_path, catalog):
    def reopen(**changes):
        return Confirmations(tmp_path / "confirmed.txt", catalog(**changes))

    for name in ("c7.lua", *HELPER_SCRIPTS):
        (tmp_path / name).write_bytes(b"a\nb")
    read = CatalogReader(catalog()).repeat
    results = [Result(EXAMPLE, readings=read(SEVEN + SCRIPTS)), Result(OTHER, readings=read(SCRIPTS))]
    reopen().record(results, "db4 fd16")
    return reopen


def marks(confirmations):
    return tuple(confirmations.version_for(Result(example)) for example in (EXAMPLE, OTHER))


def test_the_mark_survives_a_move_new_card_text_and_crlf(reopen, tmp_path):
    (tmp_path / "c7.lua").write_bytes(b"a\r\nb")
    assert reopen(text="New.").version_for(Result(replace(EXAMPLE, path=Path("b.md"), line=9))) == "db4 fd16"


def test_an_edit_of_the_example_the_card_or_its_script_drops_the_mark(reopen, tmp_path):
    assert reopen().version_for(Result(parse_example(">>> 1 + 0\n1", Path("a.duel")))) is None
    assert marks(reopen(attack=200)) == (None, "db4 fd16")
    (tmp_path / "c7.lua").write_bytes(b"a\nc")
    assert marks(reopen()) == (None, "db4 fd16")


@pytest.mark.parametrize(
    "result",
    [
        Result(EXAMPLE, outputs=(("what a wildcard let through",),)),
        Result(EXAMPLE, Failure(Cause.OUTPUT, 1, "")),
        Result(replace(EXAMPLE, core_skip="It crashes.")),
    ],
)
def test_a_run_that_differs_from_the_cores_has_no_mark(reopen, result):
    assert reopen().version_for(result) is None


def test_the_words_of_an_error_may_differ_from_the_cores(reopen, catalog):
    readings = CatalogReader(catalog()).repeat(SCRIPTS)
    reopen().record([Result(OTHER, outputs=(("error: one",),), readings=readings)], "new")
    assert reopen().version_for(Result(OTHER, outputs=(("error: another",),))) == "new"


def test_ygodocs_helpers_stand_in_for_the_recorded_ones_and_no_others_do(reopen, catalog, tmp_path):
    (tmp_path / "utility.lua").write_bytes(b"-- a fork")
    assert marks(reopen()) == (None, None)
    (tmp_path / "utility.lua").unlink()
    with_our_helpers = catalog()
    with_our_helpers.fallback_scripts = {"utility.lua": b"-- ours"}
    assert marks(Confirmations(tmp_path / "confirmed.txt", with_our_helpers)) == ("db4 fd16", "db4 fd16")


def test_a_script_that_is_saved_during_the_run_is_not_confirmed(reopen, catalog, tmp_path):
    result = Result(EXAMPLE, readings=CatalogReader(catalog()).repeat(SEVEN + SCRIPTS))
    (tmp_path / "c7.lua").write_bytes(b"a\nc")
    reopen().record([result], "new")
    assert marks(reopen()) == (None, "db4 fd16")


def test_a_failure_drops_only_its_own_mark(reopen):
    reopen().record([Result(EXAMPLE, Failure(Cause.OUTPUT, 1, ""))], "new")
    assert marks(reopen()) == (None, "db4 fd16")


def test_a_whole_run_drops_what_no_longer_exists(reopen, catalog):
    result = Result(OTHER, readings=CatalogReader(catalog()).repeat(SCRIPTS))
    reopen().record([result], "new", drop_others=True)
    assert marks(reopen()) == (None, "new")


def test_a_damaged_file_is_refused_with_its_line(reopen, tmp_path):
    with (tmp_path / "confirmed.txt").open("a", encoding="utf-8") as file:
        file.write("<<<<<<< HEAD\n")
    with pytest.raises(FaultyFileError, match=r"confirmed\.txt:5: "):
        reopen()
