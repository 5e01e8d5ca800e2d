"""Compares each call to the API with its signature, and sorts out what does not fit."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ygodoc._checker.analysis.history import old_form
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.analysis.uses import Use, may_pass_more
from ygodoc._checker.knowledge.vocabulary import CLASSES, Signature, Value
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._deferred import gettext

OBJECTS = {*CLASSES, "function"}
"""The core refuses anything else in place of one of these."""


class ShortCall(NamedTuple):
    """A call that lacks arguments, or a function of the API that would lack them as a filter."""

    node: n.Node
    signature: Signature
    given: int
    is_filter: bool = False


class Argument(NamedTuple):
    node: n.Node
    signature: Signature
    parameter: Value


class Mismatch(NamedTuple):
    """An argument whose basic type is none of those that its parameter takes."""

    node: n.Node
    signature: Signature
    parameter: Value
    actual: str
    wanted: list[str]
    is_about_mask: bool
    """Whether it is a zone mask in place of cards, or the reverse."""

    @property
    def taker(self) -> str:
        """How a message names the parameter."""
        function, parameter = self.signature.name, self.parameter.name
        if parameter == "...":
            return f"`{function}`"
        return gettext("`{parameter}` of `{function}`").format(parameter=parameter, function=function)


@dataclass
class ApiCalls:
    whole: list[tuple[n.Call, Signature]] = field(default_factory=list)
    """The calls that have enough arguments, to functions that the definition describes."""
    short: list[ShortCall] = field(default_factory=list)
    unknown: list[n.Call] = field(default_factory=list)
    """The calls to anything else."""
    misfit_filters: list[tuple[Use, Signature]] = field(default_factory=list)
    """Functions of the API given as a filter for something else than their first parameter takes."""
    mismatches: list[Mismatch] = field(default_factory=list)
    for_families: list[Argument] = field(default_factory=list)
    """The arguments that should be made of one family's constants, and are not plainly one of them."""


@shared
def api_calls(script: Analysis) -> ApiCalls:
    found = ApiCalls()
    for call in script.chunk.calls:
        if call.callee is None and _is_namespace(script, call.args[0]):
            continue
        signature, given = script.signature(call), len(call.args)
        if signature is None:
            found.unknown.append(call)
        elif signature.name in script.vocabulary.old_params and old_form(script, call):
            continue  # It has a rule of its own.
        elif (
            given < signature.min_args and given < needed_count(signature) and not may_pass_more(script, call)
        ):
            found.short.append(ShortCall(call, signature, given))
        elif signature.is_described:
            found.whole.append((call, signature))
            if call.callee:
                _sort_arguments(script, found, signature, call.args, 0)
            elif given > 1:
                _sort_arguments(script, found, signature, call.args[1:], 1)
    for use, signature in script.api_filters():
        if not (isinstance(use.site.parent, n.Call) and old_form(script, use.site.parent)):
            _sort_filter(script, found, use, signature)
    return found


def needed_count(signature: Signature) -> int:
    """How many arguments must be written. A Lua helper cannot tell a missing one from nil."""
    if signature.is_core or not signature.is_described:
        return signature.min_args
    required = signature.params[: signature.min_args]
    return max(
        (i + 1 for i, p in enumerate(required) if not p.nullable and p.types[0] not in ("boolean", "any")),
        default=0,
    )


def _is_namespace(script: Analysis, node: n.Node) -> bool:
    return (
        type(node) is n.Name and not node.variable and flow.global_name(node) in script.vocabulary.namespaces
    )


def _sort_filter(script: Analysis, found: ApiCalls, use: Use, signature: Signature) -> None:
    given = 1 + len(use.args)
    first = signature.params[0].types if signature.params and signature.is_described else ["any"]
    if use.supplied_type(0) and not {"any", use.supplied_type(0)}.intersection(first):
        found.misfit_filters.append((use, signature))
    elif given < needed_count(signature) and not use.is_open:
        found.short.append(ShortCall(use.site, signature, given, is_filter=True))
    elif signature.is_described:
        _sort_arguments(script, found, signature, use.args, 1)


def _sort_arguments(
    script: Analysis, found: ApiCalls, signature: Signature, args: Sequence[n.Node], start: int
) -> None:
    """`start` is the position of the parameter that takes the first of `args`."""
    vocabulary = script.vocabulary
    bases, families, members = vocabulary.bases, vocabulary.type_families, vocabulary.families
    for index, argument in enumerate(args, start):
        parameter = signature.parameter(index)
        if parameter is None or "any" in parameter.types:
            continue
        wanted = parameter.types[0]
        family = families.get(wanted)
        is_member = family and type(argument) is n.Name and members.get(argument.name) == family
        if is_member and flow.variable_of(argument) is None:
            continue  # The usual case, a single constant of the right family.
        actual = script.type_of(argument)
        if actual in parameter.types:
            continue
        is_doubtful = actual is not None and actual != bases.get(wanted)
        if is_doubtful and (mismatch := _mismatch(script, signature, parameter, argument)):
            found.mismatches.append(mismatch)
        if family and not is_member and type(argument) is not n.Literal:
            found.for_families.append(Argument(argument, signature, parameter))


def _mismatch(script: Analysis, signature: Signature, parameter: Value, argument: n.Node) -> Mismatch | None:
    actual = script.base_of(argument)
    wanted = script.vocabulary.bases_of(parameter)
    if actual is None or actual in wanted:
        return None
    takes_object = OBJECTS.issuperset(wanted)
    if actual == "nil" and (parameter.nullable or parameter.lenient or not takes_object):
        return None
    if actual == "table" and wanted == ["integer"]:
        return None  # EDOPro's form.
    is_about_mask = (script.type_of(argument) == "zone_mask" and takes_object) or (
        actual in ("Card", "Group") and "zone_mask" in parameter.types
    )
    return Mismatch(argument, signature, parameter, actual, wanted, is_about_mask)
