"""Methods that do not exist, or that belong to another class."""

from difflib import get_close_matches

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.unknown import is_defined_elsewhere, report_foreign
from ygodoc._checker.checks.wording import GIVE_HELPERS, with_article
from ygodoc._checker.checks.zones import report_mask
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.vocabulary import CLASSES
from ygodoc._faults import did_you_mean

_TYPO_LIKENESS = 0.92


def check(script: Analysis) -> None:
    for call in script.chunk.calls:
        if call.callee is None:
            _check_method(script, call)


def _check_method(script: Analysis, call: n.Call) -> None:
    receiver = call.args[0]
    classes = script.vocabulary.methods.get(call.name, {})
    kind = script.type_of(receiver)
    if kind in classes or kind in ("string", "table"):
        return
    if kind == "zone_mask":
        report_mask(script, receiver)
    elif (table := flow.global_name(receiver)) in script.vocabulary.namespaces:
        message = f"The colon passes `{table}` itself as the first argument. Write `{table}.{call.name}`."
        signature = script.vocabulary.functions.get(f"{table}.{call.name}")
        is_harmless = signature and not signature.params
        script.report(call, "argument-type", message, "warning" if is_harmless else "error")
    elif kind or not classes:
        _check_unknown(script, call, kind)


def _check_unknown(script: Analysis, call: n.Call, kind: str | None) -> None:
    """`kind` is the receiver's type, if that is known."""
    receiver = call.args[0]
    full_names = [f"{owner}.{call.name}" for owner in ([kind] if kind else CLASSES)]
    if is_defined_elsewhere(script, call.name) or not script.vocabulary.variables.isdisjoint(full_names):
        return
    if kind and kind not in CLASSES:
        what = "a number" if script.base_of(receiver) == "integer" else with_article(kind)
        message = f"{script.show(receiver)} is {what}, which has no method `{call.name}`."
        script.report(call, "unknown-function", f"{message} Call it on a card, group or effect.")
        return
    if report_foreign(script, call, full_names):
        return
    candidates = [
        name for name, having in script.vocabulary.methods.items() if kind is None or kind in having
    ]
    # A card also has the functions of its own script as methods, and by custom those are in lower case.
    may_be_own = call.name[0].islower() and kind in (None, "Card")
    if may_be_own and not get_close_matches(call.name.lower(), map(str.lower, candidates), 1, _TYPO_LIKENESS):
        return
    subject = f"{script.show(receiver)} is {with_article(kind)}, which has" if kind else "There is"
    hint = _hint(script, call.name, candidates)
    script.report(call, "unknown-function", f"{subject} no method `{call.name}`.{hint}")


def _hint(script: Analysis, name: str, candidates: list[str]) -> str:
    if classes := script.vocabulary.methods.get(name):
        return f" It is a method of {' and '.join(classes)}."
    if f"Duel.{name}" in script.vocabulary.functions:
        return f" Did you mean `Duel.{name}`?"
    return did_you_mean(name, candidates) or GIVE_HELPERS
