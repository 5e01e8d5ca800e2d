"""Finding a core's card struct. YGODOC_OLD_CORE may name a real core from before 94a6cdc."""

import os
from pathlib import Path

import pytest

from ygodoc._backends.card_struct import BEFORE_RULE_CODE, CURRENT, find_card_struct
from ygodoc._backends.library import load_library
from ygodoc._runner.example import parse_example
from ygodoc._runner.runner import Runner
from ygoengine.carddata import CardData

NAMES = """
local twin = you.monster(define{name="Twin", code=9000, alias=200000003, attack=700})

>>> twin:GetCode(), twin:GetOriginalCode(), twin:GetAttack()
200000003, 9000, 700
"""


@pytest.mark.parametrize(
    ("answers", "layout", "most_written"),
    [
        ([False], None, 48),
        ([True, False], None, 72),
        ([True, True, False], None, 76),
        ([True, True, True, False, True], BEFORE_RULE_CODE, 76),
        ([True, True, True, False, False], None, 76),
        ([True, True, True, True, True], CURRENT, 80),
        ([True, True, True, True, False], None, 80),
    ],
)
def test_no_more_is_written_than_the_core_has_shown_that_it_reads(answers, layout, most_written):
    sizes = []

    def ask(card_struct, card, condition):
        sizes.append(len(card_struct.pack(card)))
        return answers[len(sizes) - 1]

    assert (find_card_struct(ask), max(sizes), len(sizes)) == (layout, most_written, len(answers))


def test_an_older_core_gets_either_kind_of_alias_in_one_field():
    assert BEFORE_RULE_CODE.pack(CardData(1, rule_code=500)) == CURRENT.pack(CardData(1, alias=500))[:76]
    assert (
        BEFORE_RULE_CODE.pack(CardData(1, alias=2, rule_code=500)) == CURRENT.pack(CardData(1, alias=2))[:76]
    )


@pytest.mark.parametrize(
    ("variable", "layout"), [("YGODOC_CORE", CURRENT), ("YGODOC_OLD_CORE", BEFORE_RULE_CODE)]
)
def test_a_real_core_is_recognised_and_gives_a_treated_as_name(variable, layout):
    if not os.environ.get(variable):
        pytest.skip(f"{variable} is not set")
    core = Path(os.environ[variable])
    assert load_library(core)._card_struct == layout
    [result] = Runner(core=core, jobs=1).run([parse_example(NAMES, Path("names.duel"))])
    assert result.passed, result
