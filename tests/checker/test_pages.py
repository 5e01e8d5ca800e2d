"""The checker finds what the pages say that it finds."""

import re
from collections import defaultdict
from importlib import import_module
from pathlib import Path

import pytest

from ygodoc import _bundled
from ygodoc._cards.cardfile import read_card_files
from ygodoc._checker.rules import all_rules
from ygodoc._checker.run.paths import check_paths

CARDS = _bundled.EXAMPLES / "cards"
FAULTY = [CARDS / topic / "faulty" for topic in ("errors", "targeting", "link")]
PAGES = {path.stem: path.read_text(encoding="utf-8") for path in (_bundled.DOCS / "errors").glob("*.md")}
# Its script has another passcode than its row, so nothing ties that file to the card's name.
MISFILED = {"Mistyped Spark": 200005990}
# Its page makes the card in the duel, since no row may have such a passcode.
# The fault of `not-in-client` lies in files other than the card's.
WITHOUT_A_FILE = {"passcode-too-large", "passcode-too-small", "not-in-client"}
# The cause is found, under a rule of its own, before the symptom that the page is about.
BY_CAUSE = {"Lapse of Memory": "filter-arguments", "Premature Spark": "action-in-check"}
OF_MESSAGE_PAGES = {"Unjoined Quarry": "argument-type", "Endless Change": "argument-type"}


@pytest.fixture(scope="module")
def rules_by_card():
    found = defaultdict(set)
    for finding in check_paths([*FAULTY, CARDS / "stock"], [CARDS / "errors"], jobs=1).findings:
        if code := re.search(r"(\d+)\.lua$", finding.path):
            found[int(code[1])].add(finding.rule)
    cards = read_card_files([folder / "cards.yaml" for folder in FAULTY])
    return {card.name: found[MISFILED.get(card.name, card.data.code)] for card in cards}


def test_rules_and_pages_name_each_other():
    claim = re.compile(r"The rule of `ygodoc check` for this fault is `([\w-]+)`")
    claims = {name: claim.findall(text) for name, text in PAGES.items()}
    assert {name: rules for name, rules in claims.items() if rules} == {name: [name] for name in all_rules()}


@pytest.mark.parametrize("rule", sorted(all_rules().keys() - WITHOUT_A_FILE))
def test_a_rule_fires_on_the_faulty_cards_of_its_page(rules_by_card, rule):
    wrong = "".join(re.findall(r"^:::\{wrong\}.*?^:::$", PAGES[rule], re.MULTILINE | re.DOTALL))
    shown = {name: rules for name, rules in rules_by_card.items() if name in wrong}
    assert any(rule in rules for rules in shown.values())
    assert [name for name, rules in shown.items() if not rules & {rule, BY_CAUSE.get(name)}] == []


@pytest.mark.parametrize("topic", ["targeting", "link"])
def test_every_faulty_card_of_a_main_guide_is_reported(rules_by_card, topic):
    cards = read_card_files([CARDS / topic / "faulty" / "cards.yaml"])
    assert cards
    assert [card.name for card in cards if not rules_by_card[card.name]] == []


@pytest.mark.parametrize(("name", "rule"), OF_MESSAGE_PAGES.items())
def test_the_card_of_a_page_about_a_message_is_reported(rules_by_card, name, rule):
    assert rules_by_card[name] == {rule}


def test_each_module_is_the_rule_of_its_name():
    folder = Path(import_module("ygodoc._checker.rules").__file__).parent
    modules = sorted(path.stem for path in folder.glob("[!_]*.py"))
    rules = [import_module(f"ygodoc._checker.rules.{module}").RULE for module in modules]
    assert [rule.name.replace("-", "_") for rule in rules] == modules
    assert {rule.name for rule in rules} == all_rules().keys()
    for rule in rules:
        assert rule.meaning.endswith("."), f"Start {rule.name}'s docstring with a sentence on one line."
        assert rule.description != rule.meaning, f"Say in {rule.name}'s docstring what harm the fault does."
