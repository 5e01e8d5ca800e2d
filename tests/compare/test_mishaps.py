"""Scripts that raise errors, do not load, or stop the core, through the command line.

A stand-in plays the core's part, so that these also run without one: the engine, which dies on a message.
"""

import re
from pathlib import Path

import pytest

from ygodoc._compare import report
from ygodoc._runner.runner import Runner

MORTAL = """
import os
from dataclasses import dataclass, replace

@dataclass
class Mortal:
    engine: object
    is_real_core = True

    def prepare(self):
        self.engine.prepare()

    def create(self, environment):
        def on_message(message):
            if message == b"crash":
                os._exit(11)
            while message == b"hang":
                pass
            environment.on_message(message)

        return self.engine.create(replace(environment, on_message=on_message))
"""
BURN = "Duel.Damage(1-tp,500,REASON_EFFECT)"
FIRST_LINE = "local e1=Effect.CreateEffect(c)"


@pytest.fixture
def compare(cli, spark, monkeypatch):
    """Compares Smith's Spark, with one piece of its script replaced."""
    Path("ygodoc.yaml").write_bytes(b"format: 1")

    def compare(old, new, *options, core=None, cards=("Smith's Spark",)):
        Path("c1001.lua").write_bytes(Path("c1001.lua").read_bytes().replace(old.encode(), new.encode()))
        if core is None:
            # A worker must be able to import it.
            Path("mortal.py").write_bytes(MORTAL.encode())
            monkeypatch.syspath_prepend(spark)
            mortal = __import__("mortal").Mortal
            monkeypatch.setattr(
                Runner, "backend", property(lambda r: mortal(r.engine) if r.core else r.engine)
            )
        return cli("compare", *cards, "--core", core or __file__, "-j1", *options)

    return compare


@pytest.mark.parametrize("mode", [["--load"], ["-n", "3"]])
@pytest.mark.parametrize(
    ("old", "new", "error"),
    [
        (BURN, "Duel.Damage(", "c1001.lua:19: unexpected symbol near 'end'"),
        (
            FIRST_LINE,
            "local e1=Effect.Create(c)",
            "c1001.lua:4: attempt to call a nil value (field 'Create')",
        ),
    ],
)
def test_a_script_that_does_not_load_is_named_once_and_is_no_agreement(compare, mode, old, new, error):
    result = compare(old, new, *mode)
    assert result.stdout.startswith(f"DOES NOT LOAD Smith's Spark (1001) on either backend:\n  {error}\n")
    assert (result.stdout.count(error), "agree" in result.stdout, result.exit_code) == (1, False, 2)


def test_one_script_that_does_not_load_fails_a_run_of_many(compare):
    result = compare(BURN, "Duel.Damage(", "--load", cards=["1001", "Stray Comet"])
    assert result.stdout.endswith("1 of 1 agree (100.00%), 0 with a Python exception, 1 not compared\n")
    assert result.exit_code == 1


def test_an_error_in_many_duels_is_listed_once(compare):
    # It acts wherever the card is dealt, which changes with every new teaching card.
    always = (
        "local g=Effect.GlobalEffect() g:SetType(EFFECT_TYPE_FIELD+EFFECT_TYPE_CONTINUOUS) "
        "g:SetCode(EVENT_PHASE_START+PHASE_END) g:SetOperation(function() return nothing.here end) "
        "Duel.RegisterEffect(g,0) c:RegisterEffect(e1)"
    )
    result = compare("c:RegisterEffect(e1)", always, "-n", "2")
    assert result.stdout.splitlines() == [
        "LUA ERRORS on both backends, by the number of duels:",
        "     2 c1001.lua:9: attempt to index a nil value (global 'nothing')",
        "       first in Smith's Spark (1001), seed 1",
        "",
        "2 of 2 agree (100.00%), 0 with a Python exception, 0 not compared",
    ]


def test_errors_that_are_not_listed_go_to_a_file(compare, monkeypatch):
    monkeypatch.setattr(report, "_LISTED", 1)
    cards = (
        Path("cards.yaml")
        .read_text(encoding="utf-8")
        .replace("}]", "}, {code: 1002, name: Bare, type: [TRAP]}]")
    )
    Path("cards.yaml").write_text(cards, encoding="utf-8")
    result = compare(BURN, "Duel.Damage(", "--load", cards=["1001", "1002"])
    path = Path("disagreements", report.ERRORS_FILE)
    assert f"1 more are in {path}." in result.stdout
    assert re.findall(r"DOES NOT LOAD .*\((\d+)\)", path.read_text(encoding="utf-8")) == ["1001", "1002"]


@pytest.mark.parametrize(
    ("old", "mishap", "mode", "move"),
    [
        (BURN, "crash", ["-n", "1"], r"move:   pass\(\)\n  after:  you\.activate\(c1"),
        (FIRST_LINE, "crash", ["-n", "1"], "None: it happens during the set-up"),
        (FIRST_LINE, "hang", ["--load"], "None: it happens during the set-up"),
    ],
)
def test_a_duel_that_stops_the_core_is_saved_and_does_it_again(compare, cli, old, mishap, mode, move):
    limit = ["--timeout", "0.5"] if mishap == "hang" else []
    result = compare(old, f"Debug.Message('{mishap}') {old}", *mode, *limit)
    [saved] = Path("disagreements").iterdir()
    assert result.stdout.startswith(f"STOPS THE CORE {saved}: Smith's Spark (1001)")
    assert re.search(move, result.stdout)
    assert "  cards:  c1 is Smith's Spark (1001)\n  engine: It plays on.\n" in result.stdout
    assert result.exit_code == 2
    again = cli("test", saved, "--core", __file__, *limit).stdout
    assert ("time limit" if limit else "died: exit status 11") in again


def test_a_crash_of_the_real_core_is_saved(compare, cli, core_library):
    release = "Duel.Release(Duel.GetFieldGroup(tp,LOCATION_MZONE,0),REASON_SUMMON)"
    result = compare(BURN, release, "-n", "1", core=core_library)
    [saved] = Path("disagreements").iterdir()
    assert "c1 is Smith's Spark (1001)" in result.stdout
    assert "The process that ran it died" in cli("test", saved, "--core", core_library).stdout
