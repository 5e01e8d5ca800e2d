"""Questions about a name that the vocabulary lacks, shared by the checks of globals, fields and methods."""

from collections.abc import Iterable
from difflib import get_close_matches

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

_TYPO_LIKENESS = 0.9


def report_foreign(script: Analysis, node: n.Node, names: Iterable[str]) -> bool:
    """Reports the first of the names that is EDOPro's, and says whether there was one."""
    table = script.vocabulary.foreign
    for name in names:
        prefixes = [f"{name.partition(mark)[0]}{mark}*" for mark in "_." if mark in name]
        if name not in table and get_close_matches(name, script.vocabulary.constants, 1, _TYPO_LIKENESS):
            continue
        if advice := next((table[key] for key in (name, *prefixes) if key in table), None):
            script.report(
                node, "edopro-name", f"`{name}` is EDOPro's, and does not exist in YGOPro. {advice}"
            )
            return True
    return False


def is_guarded(script: Analysis, node: n.Node) -> bool:
    """Whether the script asks first if the name exists."""
    key, parent = script.key(node), node.parent
    # The `x` of `test and x or y` is a value, though `or` does ask whether it is nil.
    is_value = (
        isinstance(parent, n.Binary)
        and parent.operator == "and"
        and node is parent.right
        and isinstance(parent.parent, n.Binary)
        and not flow.is_test(parent.parent)
    )
    return (flow.is_test(node) and not is_value) or any(
        holds and script.key(test) == key for test, holds in flow.facts(node)
    )


def is_used_as_function(script: Analysis, node: n.Node) -> bool:
    parent = node.parent
    if flow.holder(node):
        uses = flow.appearances(node)
        is_tested = any(map(flow.is_test, uses))
        return not is_tested and any(
            isinstance(use.parent, n.Call) and is_used_as_function(script, use) for use in uses
        )
    if not isinstance(parent, n.Call):
        return False
    parameter = script.parameter_for(node)
    takes_function = parameter and "function" in script.vocabulary.bases_of(parameter)
    return node is parent.callee or bool(takes_function)


def is_defined_elsewhere(script: Analysis, name: str) -> bool:
    """In another card's table, which has its own finding, or through a table that cannot be followed."""
    return any(
        isinstance(target, n.Field) and target.key == name and isinstance(value, n.Function)
        for target, value in script.chunk.stores.items()
    )
