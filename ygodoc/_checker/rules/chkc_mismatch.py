"""The `chkc` line is missing, or accepts other cards than the selection does.

An effect that changes another's target asks the target function about each card, through `chkc`. A wrong
answer lets it pick an illegal target, or none.
"""

import re
from typing import NamedTuple

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.places import HIDDEN, LOCATIONS, describe, place_answer, rules_out
from ygodoc._checker.analysis.queries import Query, queries
from ygodoc._checker.analysis.spelling import CARD, HANDLER, UNKNOWN, CardTest, read_test
from ygodoc._checker.analysis.targets import SELECTIONS
from ygodoc._checker.analysis.uses import CHKC
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygoengine import constants as k

RULE = Rule("chkc-mismatch", "warning", Topic.TARGETING, __doc__)

_PUBLIC_PLACES = {(is_own, at) for is_own in (True, False) for at in LOCATIONS if not at & HIDDEN}
_PLACE_WORDS = re.compile(
    r"^(IsContains\(|\.|\?)|(IsLocation|IsControler|GetControler)\(card|== card|card =="
)

_ACCEPTS = N_(
    "Unlike the selection on line {line}, this accepts cards in {what}. Test the place and the controller of "
    "`chkc` as the selection does."
)
_REFUSES = N_(
    "Unlike the selection on line {line}, this refuses cards in {what}. Test the place and the controller of "
    "`chkc` as the selection does."
)
_KEEPS = N_("Unlike the selection on line {line}, this does not leave out `{what}`. Add `and chkc~={what}`.")
_SKIPS = N_(
    "Unlike the selection on line {line}, this does not apply the test `{what}` in the same way. Call the "
    "selection's filter on `chkc`, with the same extra arguments."
)


class _Difference(NamedTuple):
    """How the `chkc` line differs from one selection."""

    message: str
    """In English, with its placeholders."""
    what: str


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for target in dict.fromkeys(effect.callback("target") for effect in script.targeting_effects):
        if target and (selections := queries(script, target, *SELECTIONS)):
            yield from _check_target(script, target, selections)


def _check_target(script: Analysis, target: n.Function, selections: list[Query]) -> Problems:
    chkc = target.parameter(CHKC)
    if chkc is None or not chkc.reads:
        yield from _check_missing_line(script, target, selections)
        return
    answers = [
        each.children[0]
        for each in target.returns
        if each.children and any(holds and flow.variable_of(test) is chkc for test, holds in flow.facts(each))
    ]
    if len(answers) != 1 or (test := read_test(script, answers[0], {chkc: CARD})).text == "false":
        return
    # Only an effect with a single target is ever redirected.
    if not all(_is_single(script, each, selections) for each in selections) or script.is_opaque(target):
        return
    problems = [_place_problem(test, each) or _test_problem(script, test, each) for each in selections]
    if (first := problems[0]) and len(set(problems)) == 1:
        line = script.line(selections[0].call)
        yield Problem(answers[0], gettext(first.message).format(line=line, what=first.what))


def _check_missing_line(script: Analysis, target: n.Function, selections: list[Query]) -> Problems:
    if len(selections) != 1 or not _is_single(script, selections[0], selections):
        return
    # A `chkc` that is undeclared or misplaced has a finding of its own.
    is_undeclared = any(name.name == "chkc" and name.function is target for name in script.chunk.globals)
    if not is_undeclared and "chkc" not in (each.name for each in target.params[:CHKC]):
        message = gettext(
            "{function} has no `chkc` line, so an effect that changes the target may pick any card. Start it "
            "with `if chkc then return ... end`, testing place, controller and filter."
        ).format(function=script.title(target))
        yield Problem(selections[0].call, message)


def _is_single(script: Analysis, selection: Query, selections: list[Query]) -> bool:
    later = [each.call for each in selections if each.call.start > selection.call.start]
    is_last = all(flow.excludes(selection.call, call) for call in later)
    return is_last and script.number(selection.argument("max")) == 1


def _is_about_place(test: CardTest) -> bool:
    return all(place_answer(leaf, (True, k.LOCATION_MZONE)) is not None for leaf in test.leaves())


def _hides_place(test: CardTest) -> bool:
    """Whether it may settle the card's place in a way that cannot be followed."""
    return any(not _is_about_place(leaf) and _PLACE_WORDS.search(leaf.text) for leaf in test.leaves())


def _place_problem(test: CardTest, selection: Query) -> _Difference | None:
    if selection.places is None:
        return None
    accepted = {place for place in _PUBLIC_PLACES if not rules_out(test, place)}
    is_plain = not _hides_place(test) or selection.test.text in (leaf.text for leaf in test.leaves())
    if is_plain and (extra := accepted - selection.places):
        return _Difference(_ACCEPTS, describe(extra))
    # Accepting only one side's cards is cautious. Missing a whole location is a slip.
    locations = {location for _, location in accepted}
    if lacking := {place for place in selection.places & _PUBLIC_PLACES if place[1] not in locations}:
        return _Difference(_REFUSES, describe(lacking))
    return None


def _test_problem(script: Analysis, test: CardTest, selection: Query) -> _Difference | None:
    if UNKNOWN in test.text or any(leaf.text.startswith("IsContains(") for leaf in test.leaves()):
        return None
    terms = {term.text for term in test.terms()}
    left_out = selection.argument("ex")
    if (
        left_out
        and _exception_matters(selection)
        and not any(_excludes(t, selection.exception) for t in terms)
    ):
        return _Difference(_KEEPS, script.excerpt(left_out))
    if UNKNOWN in selection.test.text:
        return None
    for text, term in selection.terms.items():
        # What the rest of the effect needs, such as a free zone, is no part of being a legal target.
        if text not in terms and not _is_about_place(term) and "Duel." not in text:
            return _Difference(_SKIPS, script.excerpt(term.node))
    return None


def _exception_matters(selection: Query) -> bool:
    exception = selection.exception
    if (
        exception == "nil"
        or UNKNOWN in exception
        or (exception == HANDLER and not selection.may_find_handler)
    ):
        return False
    return any(location & k.LOCATION_ONFIELD for _, location in selection.places or ())


def _excludes(text: str, exception: str) -> bool:
    return exception in text and CARD in text and ("~=" in text or "(not " in text)
