"""The check at `chk==0` and the selection ask for different cards.

The check decides whether the effect can be activated. If it differs from the selection, the effect is offered
with nothing to select, or refused when it is legal.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.places import describe
from ygodoc._checker.analysis.queries import Query, queries
from ygodoc._checker.analysis.spelling import HANDLER, UNKNOWN
from ygodoc._checker.analysis.targets import SELECTIONS
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("selection-mismatch", "warning", Topic.TARGETING, __doc__)

_CHECKS = ("IsExistingTarget", "IsExistingMatchingCard")
_CHOICES = ("SelectMatchingCard", "SelectCardFromFieldFirst")
_ASKS_AGAIN = ("SelectYesNo", "SelectOption", "SelectFromOptions", *_CHECKS)
_COMPARED = ("f", "player", "s", "o", "count", "min", "ex")


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.activated_effects:
        cost, target = effect.callback("cost"), effect.callback("target")
        yield from _check_kinds(script, effect)
        for function in (cost, target):
            yield from _compare(
                script, _checks(script, function, *_CHECKS), queries(script, function, *SELECTIONS, *_CHOICES)
            )
        if not queries(script, target, *_CHOICES) and _has_one_target(script, effect):
            later = queries(script, effect.callback("operation"), *_CHOICES)
            yield from _compare(script, _checks(script, target, "IsExistingMatchingCard"), later)


def _has_one_target(script: Analysis, effect: Effect) -> bool:
    operation = effect.callback("operation")
    uses = script.uses_of[operation] if operation else ()
    return len({use.effect and use.effect.callback("target") for use in uses}) == 1


def _checks(script: Analysis, function: n.Function | None, *names: str) -> list[Query]:
    """Without those under a `not`, which prove nothing."""
    return [each for each in queries(script, function, *names) if not isinstance(each.call.parent, n.Unary)]


def _check_kinds(script: Analysis, effect: Effect) -> Problems:
    """Either the check and the selection are both about targets, or neither is."""
    target = effect.callback("target")
    if target is None or effect.is_unseen("target"):
        return
    proofs = queries(script, target, "IsExistingTarget")
    taken = script.calls_from(target, *SELECTIONS, "SetTargetCard")
    if proofs and not taken:
        choices = queries(script, target, *_CHOICES)
        message = gettext(
            "`Duel.IsExistingTarget` skips cards that cannot be targeted, but the effect then takes no "
            "target. Pair it with `Duel.SelectTarget`, or `Duel.IsExistingMatchingCard` with "
            "`Duel.SelectMatchingCard`."
        )
        yield Problem((choices or proofs)[0].call, message)
    for selection in queries(script, target, *SELECTIONS):
        if any(each.filter_name == selection.filter_name for each in proofs):
            continue
        for other in queries(script, target, "IsExistingMatchingCard"):
            is_twin = other.filter_name == selection.filter_name and other.places == selection.places
            if (
                is_twin
                and "IsCanBeEffectTarget" not in other.test.text
                and not _is_nested(script, target, selection)
            ):
                message = gettext(
                    "This also counts cards that cannot be targeted, which the selection on line {line} will "
                    "not offer. Use `Duel.IsExistingTarget`."
                ).format(line=script.line(selection.call))
                yield Problem(other.call, message)


def _is_nested(script: Analysis, target: n.Function, selection: Query) -> bool:
    """Whether the filter of another check proves this selection."""
    filters = (each.argument("f") for each in queries(script, target, *_CHECKS))
    return any(
        "IsExistingTarget" in script.words_in(each)
        for each in filters
        if each and each is not selection.argument("f")
    )


def _compare(script: Analysis, checks: list[Query], selections: list[Query]) -> Problems:
    if not checks:
        return
    for selection in selections:
        twins = [each for each in checks if each.filter_name == selection.filter_name]
        rivals = [each for each in selections if each.filter_name == selection.filter_name]
        is_lone = len(checks) == len(selections) == 1
        is_together = checks[0].call.function is selection.call.function
        if not twins and is_lone and (is_together or checks[0].places == selection.places):
            twins = checks
        if len(twins) != 1 or len(rivals) != 1 or _is_repeated(script, twins[0], selection):
            continue
        difference = _difference(script, twins[0], selection)
        if difference and not _is_optional(selection):
            message = sentences(difference, gettext("Make the two agree."))
            yield Problem(selection.call, message)


def _is_repeated(script: Analysis, proof: Query, selection: Query) -> bool:
    """The usual case, which needs no reading of the filter: the same words, with the same meaning."""

    def words(query: Query) -> list[bytes] | None:
        signature = script.signatures[query.call]
        named = zip(signature.params, query.call.args, strict=False)
        parts = [node for each, node in named if each.name in _COMPARED]
        parts += query.call.args[len(signature.params) :]
        if any(_may_vary(each) for part in parts for each in part.walk()):
            return None
        return [script.source.data[part.start : part.end] for part in parts]

    return (written := words(proof)) is not None and written == words(selection)


def _may_vary(node: n.Node) -> bool:
    variable = flow.variable_of(node)
    return variable is not None and bool(variable.writes) and variable.function is node.function


def _is_optional(selection: Query) -> bool:
    """Whether the script asks again before it selects."""
    return any(isinstance(part, n.Call) and part.name in _ASKS_AGAIN for part in flow.tested(selection.call))


def _difference(script: Analysis, proof: Query, selection: Query) -> str | None:
    line = script.line(proof.call)
    if proof.places is not None and selection.places is not None and proof.places != selection.places:
        checked, offered = describe(proof.places), describe(selection.places)
        return gettext(
            "The check on line {line} looks in {checked}, but this selects from {offered}."
        ).format(line=line, checked=checked, offered=offered)
    proved, needed = proof.minimum, selection.minimum
    if proved is not None and needed is not None and proved < needed:
        return gettext(
            "The check on line {line} proves only {proved}, but this must select {needed}."
        ).format(line=line, proved=proved, needed=needed)
    if UNKNOWN in proof.test.text + selection.test.text:
        return None
    is_together = proof.call.function is selection.call.function
    if is_together:
        exceptions = {proof.exception, selection.exception}
        if exceptions == {"nil", HANDLER} and selection.may_find_handler:
            if selection.exception == "nil":
                return gettext(
                    "The check on line {line} leaves out this card itself, but the selection offers it."
                ).format(line=line)
            return gettext(
                "The check on line {line} counts this card itself, but the selection leaves it out."
            ).format(line=line)
    elif proof.filter_name == selection.filter_name:
        return None  # By resolution, the extra arguments often have other values.
    unproved = [term for text, term in selection.terms.items() if text not in proof.terms]
    if unproved and (is_together or not any(text in selection.terms for text in proof.terms)):
        return gettext(
            "The check on line {line} does not apply the test {code} as this selection does."
        ).format(line=line, code=script.show(unproved[0].node))
    unused = [term for text, term in proof.terms.items() if text not in selection.terms]
    if unused and is_together and not any("IsExisting" in term.text for term in unused):
        return gettext("The check on line {line} asks {code}, but this selection does not.").format(
            line=line, code=script.show(unused[0].node)
        )
    return None
