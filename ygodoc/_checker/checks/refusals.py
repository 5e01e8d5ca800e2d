"""Numbers of the right type that one function of the core refuses all the same."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.uses import may_pass_more
from ygoengine.declarations import is_well_formed

_MOST_CARDS = 255
_ANY_VALUE = 0


def check(script: Analysis) -> None:
    for call in script.calls("AnnounceCard"):
        if call in script.signatures and not may_pass_more(script, call):
            _check_formula(script, call)
    for call in script.calls("SelectWithSumEqual"):
        if signature := script.signatures.get(call):
            for parameter, argument in zip(signature.params, call.args, strict=False):
                if parameter.name in ("min", "max"):
                    _check_count(script, argument)


def _check_formula(script: Analysis, call: n.Call) -> None:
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
        message = (
            'This formula does not come down to one answer, so it fails with "Parameters are invalid." '
            "Put each operator after what it works on, and `OPCODE_AND` or `OPCODE_OR` after two tests."
        )
        script.report(call, "argument-type", message)


def _check_count(script: Analysis, count: n.Node) -> None:
    if (script.number(count) or 0) > _MOST_CARDS:
        message = (
            f"`Group.SelectWithSumEqual` picks at most {_MOST_CARDS} cards, and fails on "
            f"{script.show(count)}. Give the total first, and then the least and the most cards: `1,#g`."
        )
        script.report(count, "argument-type", message)
