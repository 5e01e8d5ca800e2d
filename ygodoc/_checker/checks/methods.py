"""Methods that do not exist, or that belong to another class."""

from difflib import get_close_matches

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.names import is_defined_elsewhere, report_foreign
from ygodoc._checker.checks.zones import report_mask
from ygodoc._checker.library import global_name
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.vocabulary import CLASSES
from ygodoc._faults import did_you_mean


def check(script: Analysis) -> None:
    for call in script.chunk.calls:
        if call.callee is None:
            _check_method(script, call)


def _check_method(script: Analysis, call: n.Call) -> None:
    receiver, methods = call.args[0], script.vocabulary.methods
    classes = methods.get(call.name, {})
    kind = script.type_of(receiver)
    if kind in classes or kind in ("string", "table"):
        return
    if kind == "zone_mask":
        report_mask(script, receiver)
        return
    table = global_name(receiver)
    if table in script.vocabulary.namespaces:
        message = f"The colon passes `{table}` itself as the first argument. Write `{table}.{call.name}`."
        signature = script.vocabulary.functions.get(f"{table}.{call.name}")
        script.report(
            call, "argument-type", message, "warning" if signature and not signature.params else "error"
        )
        return
    if kind is None and classes:
        return
    owners = [kind] if kind else CLASSES
    if is_defined_elsewhere(script, call.name) or any(
        f"{owner}.{call.name}" in script.vocabulary.variables for owner in owners
    ):
        return
    if kind and kind not in CLASSES:
        what = "a number" if script.base_of(receiver) == "integer" else f"a {kind}"
        message = (
            f"{script.show(receiver)} is {what}, which has no method "
            f"`{call.name}`. Call it on a card, group or effect."
        )
        script.report(call, "unknown-function", message)
        return
    if report_foreign(script, call, [f"{owner}.{call.name}" for owner in owners]):
        return
    candidates = [name for name, having in methods.items() if kind is None or kind in having]
    # A card also has the functions of its own script as methods, and by custom those are in lower case.
    if (
        call.name[0].islower()
        and kind in (None, "Card")
        and not get_close_matches(call.name.lower(), map(str.lower, candidates), 1, 0.92)
    ):
        return
    if classes:
        hint = f" It is a method of {' and '.join(classes)}."
    elif f"Duel.{call.name}" in script.vocabulary.functions:
        hint = f" Did you mean `Duel.{call.name}`?"
    else:
        hint = did_you_mean(call.name, candidates) or " Give your helpers' folder with --scripts."
    subject = (
        f"{script.show(receiver)} is {'an' if kind == 'Effect' else 'a'} {kind}, which has"
        if kind
        else "There is"
    )
    script.report(call, "unknown-function", f"{subject} no method `{call.name}`.{hint}")
