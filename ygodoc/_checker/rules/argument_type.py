"""An argument has a type or a value that the function cannot use.

The core raises an error where it needs a card, a group, an effect or a function. Elsewhere it reads a wrong
type as 0 or false without a word.
"""

from ygodoc._checker.analysis.calls import OBJECTS, Mismatch, api_calls
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import stray_methods
from ygodoc._checker.analysis.uses import may_pass_more
from ygodoc._checker.analysis.wording import a_value_of, in_words, sentences
from ygodoc._checker.knowledge.vocabulary import Signature, Value
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygoengine.declarations import is_well_formed

RULE = Rule("argument-type", "error", Topic.CALLS, __doc__)

_CONVERSIONS = {("Group", "Card"): N_("Use `GetFirst()`."), ("Card", "Group"): N_("Use `Group.FromCards`.")}
_REORDER = N_("Check the order of the arguments, and whether one is missing.")
_MOST_CARDS = 255
_ANY_VALUE = 0
_SEARCHES = ("SelectMatchingCard", "SelectTarget", "GetMatchingGroup", "GetFieldGroup", "Filter", "Select")


@RULE.on_any_script
def check_types(script: Analysis) -> Problems:
    calls = api_calls(script)
    for mismatch in calls.mismatches:
        if not mismatch.is_about_mask:
            yield from _check_type(script, mismatch)
    for call, signature in calls.whole:
        if len(call.args) > len(signature.params) and signature.rest is None and signature.is_core:
            yield from _check_surplus(script, call, signature)
    for use, signature in calls.misfit_filters:
        taken, given = in_words(signature.params[0].types), a_value_of(use.supplied_type(0) or "any")
        message = gettext(
            "`{function}` takes {taken}, but is given {given} here. Use a function of that class."
        ).format(function=signature.name, taken=taken, given=given)
        yield Problem(use.site, message)


@RULE.on_any_script
def check_colons(script: Analysis) -> Problems:
    for call, kind in stray_methods(script):
        if kind != "zone_mask" and (table := flow.global_name(call.args[0])) in script.vocabulary.namespaces:
            message = gettext(
                "The colon passes `{table}` itself as the first argument. Write `{table}.{method}`."
            ).format(table=table, method=call.name)
            signature = script.vocabulary.functions.get(f"{table}.{call.name}")
            is_harmless = signature and not signature.params
            yield Problem(call, message, "warning" if is_harmless else "error")


@RULE.on_any_script
def check_values(script: Analysis) -> Problems:
    """Finds numbers of the right type that one function of the core refuses all the same."""
    for call in script.calls("AnnounceCard"):
        if call in script.signatures and not may_pass_more(script, call):
            yield from _check_formula(script, call)
    for call in script.calls("SelectWithSumEqual"):
        if signature := script.signatures.get(call):
            for parameter, argument in zip(signature.params, call.args, strict=False):
                if parameter.name in ("min", "max"):
                    yield from _check_count(script, argument)


@RULE.on_card_script
def check_groups(script: Analysis) -> Problems:
    """Finds Groups that are taken for a number or a table."""
    for call in script.calls(*_SEARCHES):
        for use in flow.appearances(call) if call in script.signatures else ():
            yield from _check_misuse(script, use)


def _check_type(script: Analysis, mismatch: Mismatch) -> Problems:
    argument, signature, parameter, actual, wanted, _ = mismatch
    is_refused = OBJECTS.issuperset(wanted) and signature.is_core and not parameter.lenient
    if is_refused or not _is_harmless(argument, parameter, wanted):
        found = a_value_of(actual) if actual == "boolean" else in_words([actual])
        message = gettext("{parameter} takes {wanted}, but {code} is {found}.").format(
            parameter=mismatch.taker, wanted=in_words(wanted), code=script.show(argument), found=found
        )
        advice = gettext(_CONVERSIONS.get((actual, wanted[0]), _REORDER))
        yield Problem(argument, sentences(message, advice), "error" if is_refused else "warning")


def _is_harmless(argument: n.Node, parameter: Value, wanted: list[str]) -> bool:
    """A stand-in that the core reads as the writer meant it."""
    value = argument.value if isinstance(argument, n.Literal) else None
    if wanted == ["boolean"]:
        return value == 1
    call = argument.parent
    if (
        parameter.lenient
        and isinstance(value, int)
        and isinstance(call, n.Call)
        and flow.is_nil(call.args[-1])
    ):
        return call.args[-2] is argument
    is_nothing = value is False or (value == 0 and parameter.lenient)
    return is_nothing or (isinstance(value, str) and value.isdigit())


def _check_surplus(script: Analysis, call: n.Call, signature: Signature) -> Problems:
    """Only a surplus that was surely meant to count: the core ignores the others without harm."""
    surplus = call.args[len(signature.params)]
    family = script.vocabulary.type_families.get(signature.params[-1].types[0]) if signature.params else None
    if family and script.vocabulary.families.get(flow.global_name(surplus) or "") == family:
        message = gettext("`{function}` ignores {code}. Join it to the one before with `+`.").format(
            function=signature.name, code=script.show(surplus)
        )
        yield Problem(surplus, message, "warning")


def _check_formula(script: Analysis, call: n.Call) -> Problems:
    formula = []
    for argument in call.args[1:]:
        source = flow.origin(argument)
        # No function of the API gives an operator.
        is_value = isinstance(source, n.Call) and script.signature(source)
        number = _ANY_VALUE if is_value else script.number(argument)
        if number is None:
            return
        formula.append(number)
    if formula and not is_well_formed(formula):
        message = gettext(
            'This formula does not come down to one answer, so it fails with "Parameters are invalid." Put '
            "each operator after what it works on, and `OPCODE_AND` or `OPCODE_OR` after two tests."
        )
        yield Problem(call, message)


def _check_count(script: Analysis, count: n.Node) -> Problems:
    if (script.number(count) or 0) > _MOST_CARDS:
        message = gettext(
            "`Group.SelectWithSumEqual` picks at most {most} cards, and fails on {code}. Give the total "
            "first, and then the least and the most cards: `1,#g`."
        ).format(most=_MOST_CARDS, code=script.show(count))
        yield Problem(count, message)


def _check_misuse(script: Analysis, group: n.Node) -> Problems:
    parent = group.parent
    if isinstance(parent, n.Binary) and parent.operator in ("<", ">", "<=", ">="):
        shown = script.excerpt(group)
        message = gettext("A Group cannot be compared with a number. For its size, write `#{code}`.").format(
            code=shown
        )
        yield Problem(group, message)
    elif isinstance(parent, n.Call) and script.key(parent.callee) in ("pairs", "ipairs"):
        shown = script.excerpt(group)
        message = gettext("A Group is not a table. Write `for tc in aux.Next({code}) do`.").format(code=shown)
        yield Problem(group, message)
