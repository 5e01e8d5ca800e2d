"""Finds where a value that may be nil is used without a test."""

from collections.abc import Iterable

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


def first_unguarded(
    script: Analysis, uses: Iterable[n.Node], words: set[str], related: Iterable[n.Variable | None] = ()
) -> n.Node | None:
    """The first use that needs the value, unless a test mentions it, a related variable or a word."""
    for use in uses:
        if flow.is_test(use):
            return None
        if _needs_value(script, use):
            return None if _is_guarded(script, use, words, related) else use
    return None


def _needs_value(script: Analysis, node: n.Node) -> bool:
    if flow.is_receiver(node) or (isinstance(node.parent, n.Unary) and node.parent.operator == "#"):
        return True
    if isinstance(node.parent, n.Binary):
        return node.parent.operator not in ("==", "~=", "and", "or")
    parameter = script.parameter_for(node)
    return parameter is not None and parameter.refuses_nil


def _is_guarded(script: Analysis, use: n.Node, words: set[str], related: Iterable[n.Variable | None]) -> bool:
    variables = {flow.variable_of(use), *related} - {None}
    for part in flow.tested(use):
        # An empty Group is as true as any other.
        is_idle = flow.is_test(part) and script.type_of(part) == "Group" and script.type_of(use) != "Group"
        if (flow.variable_of(part) in variables and not is_idle) or _asks(script, part, words):
            return True
    return False


def _asks(script: Analysis, node: n.Node, words: set[str]) -> bool:
    if not isinstance(node, n.Call) or not words:
        return False
    return not words.isdisjoint(script.words_in(node))
