"""A callback's parameters are not in the order in which the core passes them.

The core passes a callback's arguments by position, whatever they are called. If one parameter is left out,
each later one gets its neighbour's value.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import TARGET_PARAMETERS, Use
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("callback-parameters", "error", Topic.CALLS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for function, uses in script.uses_of.items():
        for use in uses:
            if use.effect and not use.is_open:
                yield from _check_callback(script, function, use, uses)


def _check_callback(script: Analysis, function: n.Function, use: Use, uses: list[Use]) -> Problems:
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
            # Translators: {role} is the name of a callback, such as "condition" or "cost".
            problem = gettext("`{name}` stands where a {role} receives `{received}`.").format(
                name=name, role=use.role, received=use.supplied[index]
            )
        elif name not in use.supplied and any(len(each.supplied) + len(each.args) > index for each in uses):
            continue
        else:
            # Translators: {role} is the name of a callback, such as "condition" or "cost".
            problem = gettext("A {role} does not receive `{name}` there, so it is nil.").format(
                role=use.role, name=name
            )
        expected = f"({','.join(use.supplied)})"
        is_spare = name not in use.supplied and index >= len(use.supplied)
        advice = gettext("The parameters of {function} should be `{expected}`.").format(
            function=script.title(function), expected=expected
        )
        yield Problem(reads[0], sentences(problem, advice), "warning" if is_spare else "error")
        return


def _is_passed_on(script: Analysis, read: n.Name) -> bool:
    """Handing a whole run of parameters to another callback is harmless, whatever they are called."""
    call = read.parent
    return isinstance(call, n.Call) and not flow.is_receiver(read) and script.signature(call) is None
