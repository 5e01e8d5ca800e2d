"""Tells the values that are always a number, or always a boolean, from those that may also be nil."""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


def is_surely(script: Analysis, node: n.Node, base: str) -> bool:
    """Whether an expression has this basic type on every path."""
    if script.base_of(node) != base:
        return False
    source = flow.origin(node)
    if isinstance(source, n.Name):
        return source.variable is None or (not source.variable.writes and source.name in ("tp", "ep", "rp"))
    if isinstance(source, n.Call):
        signature = script.signature(source)
        result = signature.returns[0] if signature and signature.returns else None
        return result is not None and (base == "boolean" or not (result.nullable or result.optional))
    return not (isinstance(source, n.Binary) and source.operator in ("and", "or"))
