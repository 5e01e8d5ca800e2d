"""Tells the Groups that the core frees after a callback from those that last."""

from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

_LASTING = ("GetChainInfo", "GetLabelObject", "GetOperationInfo", "GetChainEvent", "CheckEvent")


def is_temporary(value: n.Node) -> bool:
    """Whether the Group surely comes from a call or an operator that makes a new one."""
    return all(
        isinstance(made, n.Binary) or (isinstance(made, n.Call) and made.name not in _LASTING)
        for made in flow.origins(value)
    )
