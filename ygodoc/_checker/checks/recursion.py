"""Filters that pass a card only if they pass another one first."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

_EXISTENCE_TESTS = ("IsExistingMatchingCard", "IsExistingTarget", "IsExists")


def check(script: Analysis) -> None:
    for use in script.uses:
        function = use.site.function
        if use.role == "filter" and script.function(use.site) is function and _has_no_end(script, use.site):
            message = (
                f"{script.title(function)} passes a card only if it passes another, so it is never true, and "
                "may call itself until the stack overflows. Give the second card a filter of its own."
            )
            script.report(use.site, "stack-overflow", message)


def _has_no_end(script: Analysis, site: n.Node) -> bool:
    """Whether the function's only answer needs the search that is given this filter to find a card."""
    search, returns = site.parent, site.function.returns
    if not isinstance(search, n.Call) or search.name not in _EXISTENCE_TESTS:
        return False
    if len(returns) != 1 or not returns[0].children:
        return False
    index = script.signatures[search].position("count")
    count = script.number(search.argument(index)) if index else None
    return (count or 0) > 0 and (search, True) in flow.split(returns[0].children[0], True)
