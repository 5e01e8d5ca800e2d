"""Whether the script's own functions are given what they use."""

from collections.abc import Iterator

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.wording import in_words
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.uses import TARGET_PARAMETERS, Use
from ygodoc._checker.vocabulary import CLASSES


def check(script: Analysis) -> None:
    for function, uses in script.uses_of.items():
        for use in uses:
            if use.effect and not use.is_open:
                _check_callback(script, function, use, uses)
            elif use.role in ("call", "filter"):
                _check_passed(script, function, use)


def _check_callback(script: Analysis, function: n.Function, use: Use, uses: list[Use]) -> None:
    for index, parameter in enumerate(function.params):
        name = parameter.name
        if not parameter.reads or name not in TARGET_PARAMETERS or name in use.supplied[index : index + 1]:
            continue
        reads = [
            read for read in parameter.reads if None in flow.writes(read) and not _is_passed_on(script, read)
        ]
        if not reads:
            continue
        if index < len(use.supplied):
            problem = f"`{name}` stands where a {use.role} receives `{use.supplied[index]}`."
        elif name not in use.supplied and any(len(each.supplied) + len(each.args) > index for each in uses):
            continue
        else:
            problem = f"A {use.role} does not receive `{name}` there, so it is nil."
        expected = f"({','.join(use.supplied)})"
        is_spare = name not in use.supplied and index >= len(use.supplied)
        message = f"{problem} The parameters of {script.title(function)} should be `{expected}`."
        script.report(reads[0], "callback-parameters", message, "warning" if is_spare else "error")
        return


def _is_passed_on(script: Analysis, read: n.Name) -> bool:
    """Handing a whole run of parameters to another callback is harmless, whatever they are called."""
    call = read.parent
    return isinstance(call, n.Call) and not flow.is_receiver(read) and script.signature(call) is None


def _check_passed(script: Analysis, function: n.Function, use: Use) -> None:
    start = len(use.supplied)
    for index, parameter in enumerate(function.params[start:], start):
        if index - start < len(use.args):
            is_reported = _check_type(script, function, parameter, use.args[index - start])
        else:
            is_reported = not use.is_open and _check_missing(script, function, use, parameter)
        if is_reported:
            return


def _check_type(script: Analysis, function: n.Function, parameter: n.Variable, argument: n.Node) -> bool:
    actual = script.base_of(argument)
    if actual is None or actual == "nil":
        return False
    for read, wanted in _demands(script, parameter):
        if wanted and actual not in wanted and not _inspects_type(parameter):
            message = (
                f"{script.title(function)} uses `{parameter.name}` as {in_words(wanted)} on line "
                f"{script.line(read)}, but gets {in_words([actual])} here. Check the order of the arguments."
            )
            is_refused = set(wanted) <= set(CLASSES) and _fails_on_nil(script, read)
            script.report(argument, "filter-arguments", message, "error" if is_refused else "warning")
            return True
    return False


def _check_missing(script: Analysis, function: n.Function, use: Use, parameter: n.Variable) -> bool:
    if parameter.writes or any(map(flow.is_test, parameter.reads)):
        return False
    given = set(function.params[len(use.supplied) :])
    reads = [
        read
        for read, _ in _demands(script, parameter)
        # A test of another parameter may be what keeps this one from being used.
        if not any(flow.variable_of(test) in given for test, _ in flow.facts(read))
        and not _takes_no_cards(script, read)
    ]
    if not reads:
        return False
    failing = [read for read in reads if _fails_on_nil(script, read)]
    where = "after the other arguments" if use.role == "filter" else "to the call"
    message = (
        f"{script.title(function)} uses `{parameter.name}` on line {script.line((failing or reads)[0])}, "
        f"but is not given it here, so it is nil. Add it {where}."
    )
    script.report(use.site, "filter-arguments", message, "error" if failing else "warning")
    return True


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
