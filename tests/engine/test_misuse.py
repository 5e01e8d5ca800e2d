"""Calls for which the core reads outside its arrays, so that it cannot confirm an example."""

import pytest

from ygodoc._runner.files.collect import collect
from ygodoc._runner.reports.text import describe_failure
from ygodoc._runner.runner import Runner

SET_UP = """
you.monster(define{name="Holder", type=TYPE_MONSTER + TYPE_XYZ}, {zone=0})
local material = you.monster(define{name="Material", type=TYPE_MONSTER + TYPE_XYZ}, {zone=0})
local tuner = you.monster(define{name="Tuner", type=TYPE_MONSTER + TYPE_TUNER})
local pair = Group.FromCards(tuner, you.monster(define{name="Partner"}))
local held = you.hand(define{name="Held"})
"""
NOT_A_PLAYER = "error: Parameter 3 is the player who Summons, and should be 0 or 1, not 2."


@pytest.mark.parametrize(
    ("call", "shown"),
    [
        ("Duel.CheckXyzMaterial(material, nil, 4, 2, 2, pair)", "false"),
        ("Duel.CheckSynchroMaterial(material, nil, nil, 1, 1, nil, pair)", "false"),
        ("Duel.SpecialSummon(held, 0, PLAYER_NONE, 0, false, false, POS_FACEUP_ATTACK)", NOT_A_PLAYER),
        ("Duel.SpecialSummonStep(held, 0, PLAYER_NONE, 0, false, false, POS_FACEUP_ATTACK)", NOT_A_PLAYER),
    ],
)
def test_a_summon_that_belongs_to_neither_player_is_refused(tmp_path, call, shown):
    duel = tmp_path / "misuse.duel"
    duel.write_text(f"{SET_UP}\n>>> {call}\n{shown}\n", encoding="utf-8")
    (result,) = Runner().run(collect([duel]).examples)
    assert not result.failure, describe_failure(result)
