"""Whether the `chkc` line accepts the same cards as the selection."""

from collections.abc import Iterator

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.targeting import SELECTIONS
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.queries import (
    CARD,
    LOCATIONS,
    UNKNOWN,
    Query,
    Test,
    describe,
    place_answer,
    queries,
    read_test,
)
from ygoengine import constants as k

_CHKC = 9
_PUBLIC = [
    location
    for location in LOCATIONS
    if not location & (k.LOCATION_HAND | k.LOCATION_DECK | k.LOCATION_EXTRA)
]
_ALL_PLACES = {(is_own, location) for is_own in (True, False) for location in _PUBLIC}
_OUTCOME = "so an effect that changes the target"


def check(script: Analysis) -> None:
    effects = [effect for effect in script.activated_effects if effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)]
    for target in dict.fromkeys(effect.callback("target") for effect in effects):
        if target and (selections := queries(script, target, *SELECTIONS)):
            _check_target(script, target, selections)


def _check_target(script: Analysis, target: n.Function, selections: list[Query]) -> None:
    chkc = target.parameter(_CHKC)
    if chkc is None or not chkc.reads:
        is_undeclared = any(name.name == "chkc" and name.function is target for name in script.chunk.globals)
        is_single = len(selections) == 1 and selections[0].minimum == 1
        if is_single and not is_undeclared and "chkc" not in (each.name for each in target.params[:_CHKC]):
            message = (
                f"{script.title(target)} has no `chkc` line, {_OUTCOME} may pick any card. "
                "Start it with `if chkc then return ... end`, testing place, controller and filter."
            )
            script.report(selections[0].call, "chkc-mismatch", message)
        return
    answers = [
        each.children[0]
        for each in target.returns
        if each.children and any(holds and flow.variable_of(test) is chkc for test, holds in flow.facts(each))
    ]
    if len(answers) != 1 or (test := read_test(script, answers[0], {chkc: CARD})).text == "false":
        return
    problems = [list(_differences(script, test, selection)) for selection in selections]
    if all(problems) and (len(selections) == 1 or all(each == problems[0] for each in problems)):
        line = script.line(selections[0].call)
        script.report(answers[0], "chkc-mismatch", f"Unlike the selection on line {line}, {problems[0][0]}")


def _is_about_place(test: Test) -> bool:
    return all(place_answer(leaf, (True, k.LOCATION_MZONE)) is not None for leaf in test.leaves())


def _differences(script: Analysis, test: Test, selection: Query) -> Iterator[str]:
    leaves = [leaf.text for leaf in test.leaves()]
    is_place_hidden = any(
        place_answer(leaf, (True, k.LOCATION_MZONE)) is None
        and (
            leaf.text.startswith(("IsContains(", "IsLocation(card", "IsControler(card", ".", UNKNOWN))
            or "GetControler(card" in leaf.text
            or "== card" in leaf.text
            or "card ==" in leaf.text
        )
        for leaf in test.leaves()
    )
    if selection.places is not None:
        accepted = {place for place in _ALL_PLACES if place_answer(test, place) is not False}
        is_same_filter = selection.test.text in leaves
        if (extra := accepted - selection.places) and (not is_place_hidden or is_same_filter):
            yield f"this accepts cards in {describe(extra)}. Test the place and the controller of `chkc` as the selection does."
        if lacking := (selection.places & _ALL_PLACES) - accepted:
            yield f"this refuses cards in {describe(lacking)}. Test the place and the controller of `chkc` as the selection does."
    if any(UNKNOWN in text or text.startswith("IsContains(") for text in leaves):
        return
    terms = {term.text: term for term in test.terms()}
    left_out = selection.argument("ex")
    if (
        left_out
        and selection.exception != "nil"
        and UNKNOWN not in selection.exception
        and not _leaves_out(terms, selection.exception)
        and _may_be_among(script, selection)
    ):
        yield f"this does not leave out {script.show(left_out)}. Add `and chkc~={script.show(left_out)[1:]}."
    if any(UNKNOWN in text for text in selection.terms):
        return
    missing = [
        term for text, term in selection.terms.items() if text not in terms and not _is_about_place(term)
    ]
    added = [
        term
        for text, term in terms.items()
        if text not in selection.terms
        and not _is_about_place(term)
        and "~=" not in text
        and "EffectTarget" not in text
    ]
    advice = "Call the selection's filter on `chkc`, with the same extra arguments."
    if missing:
        yield f"this does not apply the test {script.show(missing[0].node)} in the same way. {advice}"
    elif added:
        yield f"this also asks {script.show(added[0].node)}. {advice}"


def _leaves_out(terms: dict[str, Test], exception: str) -> bool:
    return any(exception in text and CARD in text and ("~=" in text or "(not " in text) for text in terms)


def _may_be_among(script: Analysis, selection: Query) -> bool:
    """Whether the card left out could pass the selection at all. Only the handler's place is known."""
    if selection.exception != "GetHandler(e)" or selection.places is None:
        return True
    for use in script.uses_of.get(selection.call.function, ()):
        if use.effect is None:
            return True
        where = (
            k.LOCATION_SZONE
            if (use.effect.number("type") or 0) & k.EFFECT_TYPE_ACTIVATE
            else use.effect.number("range")
        )
        if not where or any(is_own and location & where for is_own, location in selection.places):
            return True
    return False
