"""A filter or helper uses a parameter that its caller does not pass.

A search passes its filter the card, and then the search's own extra arguments in order. A parameter that gets
none is nil.
"""

from collections.abc import Iterator

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import Use
from ygodoc._checker.analysis.wording import in_words, sentences
from ygodoc._checker.knowledge.vocabulary import CLASSES
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("filter-arguments", "error", Topic.CALLS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for function, uses in script.uses_of.items():
        for use in uses:
            if use.role in ("call", "filter") and (problem := _first_problem(script, function, use)):
                yield problem


def _first_problem(script: Analysis, function: n.Function, use: Use) -> Problem | None:
    start = len(use.supplied)
    for index, parameter in enumerate(function.params[start:], start):
        if index - start < len(use.args):
            problem = _wrong_type(script, function, parameter, use.args[index - start])
        else:
            problem = None if use.is_open else _missing(script, function, use, parameter)
        if problem:
            return problem
    return None


def _wrong_type(
    script: Analysis, function: n.Function, parameter: n.Variable, argument: n.Node
) -> Problem | None:
    actual = script.base_of(argument)
    if actual is None or actual == "nil":
        return None
    for read, wanted in _demands(script, parameter):
        if wanted and actual not in wanted and not _inspects_type(parameter):
            message = gettext(
                "{function} uses `{parameter}` as {wanted} on line {line}, but gets {given} here. Check the "
                "order of the arguments."
            ).format(
                function=script.title(function),
                parameter=parameter.name,
                wanted=in_words(wanted),
                line=script.line(read),
                given=in_words([actual]),
            )
            is_refused = set(wanted) <= set(CLASSES) and _fails_on_nil(script, read)
            return Problem(argument, message, "error" if is_refused else "warning")
    return None


def _missing(script: Analysis, function: n.Function, use: Use, parameter: n.Variable) -> Problem | None:
    if parameter.writes or any(map(flow.is_test, parameter.reads)):
        return None
    given = set(function.params[len(use.supplied) :])
    reads = [
        read
        for read, _ in _demands(script, parameter)
        # A test of another parameter may be what keeps this one from being used.
        if not any(flow.variable_of(test) in given for test, _ in flow.facts(read))
        and not _takes_no_cards(script, read)
    ]
    if not reads:
        return None
    failing = [read for read in reads if _fails_on_nil(script, read)]
    if use.role == "filter":
        advice = gettext("Add it after the other arguments.")
    else:
        advice = gettext("Add it to the call.")
    message = gettext(
        "{function} uses `{parameter}` on line {line}, but is not given it here, so it is nil."
    ).format(
        function=script.title(function), parameter=parameter.name, line=script.line((failing or reads)[0])
    )
    return Problem(use.site, sentences(message, advice), "error" if failing else "warning")


def _takes_no_cards(script: Analysis, read: n.Name) -> bool:
    """Whether nil has a meaning there, such as leaving nothing out."""
    parameter = script.parameter_for(read)
    return bool(parameter and parameter.nullable and parameter.types[0] in CLASSES)


def _inspects_type(parameter: n.Variable) -> bool:
    calls = (read.parent for read in parameter.reads)
    return any(isinstance(call, n.Call) and call.name in ("type", "GetValueType") for call in calls)


def _demands(script: Analysis, variable: n.Variable, hops: int = 2) -> Iterator[tuple[n.Name, list[str]]]:
    """Each place where the value matters, with the types that would do there, if that is known."""
    for read in variable.reads:
        parent = read.parent
        if None not in flow.writes(read):
            continue
        if isinstance(parent, n.Binary) and parent.operator not in ("and", "or"):
            yield read, ["integer"] if parent.operator in ("<", ">", "<=", ">=", "*", "/") else []
        elif not isinstance(parent, n.Call) or read is parent.callee:
            continue
        elif flow.is_receiver(read):
            yield read, list(script.vocabulary.methods.get(parent.name, ()))
        elif inner := _receiving(script, parent, read):
            if hops and not any(map(flow.is_test, inner.reads)):
                yield from _demands(script, inner, hops - 1)
        elif (parameter := script.parameter_for(read)) and "any" not in parameter.types:
            yield read, [script.vocabulary.base(name) for name in parameter.types if name != "boolean"]


def _receiving(script: Analysis, call: n.Call, argument: n.Name) -> n.Variable | None:
    """The parameter of one of the script's functions that an argument ends up in."""
    if function := script.callees.get(call):
        return function.parameter(call.args.index(argument))
    for use in script.uses:
        if use.role == "filter" and argument in use.args and (function := script.function(use.site)):
            return function.parameter(1 + list(use.args).index(argument))
    return None


def _fails_on_nil(script: Analysis, read: n.Name) -> bool:
    if isinstance(read.parent, n.Binary):
        return read.parent.operator not in ("==", "~=")
    parameter = script.parameter_for(read)
    return flow.is_receiver(read) or parameter is None or parameter.refuses_nil
