import re

import pytest
from docutils.nodes import make_id

from ygodoc._bundled import DOCS
from ygodoc._runner.duel.cardpool import _LACKS
from ygodoc._runner.reason_wording import WORDINGS
from ygodoc._runner.reasons import CardWords, Grounds, code_name, reason_for
from ygoengine import constants as c
from ygoengine.explaining.continuous import ABOUT_THE_DUEL
from ygoengine.verdicts import Hindrance, Rule, Verdict


@pytest.mark.parametrize("rule", Rule)
def test_each_rule_has_a_whole_sentence(rule):
    card = CardWords("Cinder {Fox}", 7, (0, c.LOCATION_HAND, 0))
    reason = reason_for(Grounds(Verdict(Hindrance(rule)), card))
    assert reason.kind == rule.value
    assert re.fullmatch(r"[A-Z].*\.", reason.sentence)


def test_each_page_and_heading_exists():
    addresses = {wording.page for wording in WORDINGS.values()}
    for address in addresses | {note.rpartition("See ")[2] for note in _LACKS.values()}:
        page, _, anchor = address.partition("#")
        text = (DOCS / page).with_suffix(".md").read_text(encoding="utf-8")
        assert not anchor or anchor in map(make_id, re.findall(r"^#+ (.*)", text, re.MULTILINE)), address


@pytest.mark.parametrize(
    "name",
    [
        "EVENT_TO_GRAVE",
        "EFFECT_UPDATE_ATTACK",
        "EVENT_PHASE+PHASE_END",
        "EVENT_PHASE_START+PHASE_DRAW",
        "EVENT_CUSTOM+200000001",
        "EVENT_ADD_COUNTER+1",
    ],
)
def test_a_code_is_named_as_a_script_writes_it(name):
    assert code_name(sum(int(getattr(c, part, part)) for part in name.split("+"))) == name


def test_the_codes_that_need_no_target_range_include_those_of_the_definition(bundled_definition):
    constants = bundled_definition.constants.values()
    codes = [each for each in constants if each.effect and each.effect.affects == "duel"]
    about_the_duel = {each.value for each in codes if "EFFECT_TYPE_CONTINUOUS" not in str(each.effect.types)}
    assert about_the_duel
    assert about_the_duel <= ABOUT_THE_DUEL
