"""Whether each argument of a call to the API has a type that its parameter takes."""

from collections.abc import Sequence

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.families import check_family
from ygodoc._checker.checks.wording import in_words
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.vocabulary import CLASSES, Signature, Value

OBJECTS = {*CLASSES, "function"}
"""The core refuses anything else in place of one of these."""
_CONVERSIONS = {("Group", "Card"): "Use `GetFirst()`.", ("Card", "Group"): "Use `Group.FromCards`."}
_REORDER = "Check the order of the arguments, and whether one is missing."


def check_values(script: Analysis, signature: Signature, args: Sequence[n.Node], start: int) -> None:
    """`start` is the position of the parameter that takes the first of `args`."""
    bases, families = script.vocabulary.bases, script.vocabulary.type_families
    for index, argument in enumerate(args, start):
        parameter = signature.parameter(index)
        if parameter is None or "any" in parameter.types:
            continue
        actual, wanted = script.type_of(argument), parameter.types[0]
        if actual in parameter.types:
            continue
        if actual is not None and actual != bases.get(wanted):
            _check_type(script, signature, parameter, argument)
        if wanted in families and type(argument) is not n.Literal:
            check_family(script, signature, parameter, argument)


def _check_type(script: Analysis, signature: Signature, parameter: Value, argument: n.Node) -> None:
    actual = script.base_of(argument)
    wanted = script.vocabulary.bases_of(parameter)
    if actual is None or actual in wanted:
        return
    takes_object = OBJECTS.issuperset(wanted)
    if actual == "nil" and (parameter.nullable or parameter.lenient or not takes_object):
        return
    if actual == "table" and wanted == ["integer"]:
        return  # EDOPro's form.
    what = f"`{parameter.name}` of `{signature.name}`" if parameter.name != "..." else f"`{signature.name}`"
    is_refused = takes_object and signature.is_core and not parameter.lenient
    if script.type_of(argument) == "zone_mask" and takes_object:
        message = f"{script.show(argument)} is a zone mask, but {what} takes cards. Use the `...Group` twin."
        script.report(argument, "mask-as-cards", message)
    elif actual in ("Card", "Group") and "zone_mask" in parameter.types:
        message = (
            f"{script.show(argument)} is a {actual}, but {what} takes a zone mask. Use the `...Zone` twin."
        )
        script.report(argument, "mask-as-cards", message)
    elif is_refused or not _is_harmless(script, argument, parameter, wanted):
        found = "a boolean" if actual == "boolean" else in_words([actual])
        message = f"{what} takes {in_words(wanted)}, but {script.show(argument)} is {found}."
        advice = _CONVERSIONS.get((actual, wanted[0]), _REORDER)
        script.report(argument, "argument-type", f"{message} {advice}", "error" if is_refused else "warning")


def _is_harmless(script: Analysis, argument: n.Node, parameter: Value, wanted: list[str]) -> bool:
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
