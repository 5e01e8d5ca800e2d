"""A filter asks for another card with the same filter, and has no way to end.

Such a filter is never true. With two cards to look at, it calls itself until Lua's stack overflows.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("stack-overflow", "error", Topic.CALLS, __doc__)

_EXISTENCE_TESTS = ("IsExistingMatchingCard", "IsExistingTarget", "IsExists")


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for use in script.uses:
        function = use.site.function
        if use.role == "filter" and script.function(use.site) is function and _has_no_end(script, use.site):
            message = gettext(
                "{function} passes a card only if it passes another, so it is never true, and may call "
                "itself until the stack overflows. Give the second card a filter of its own."
            ).format(function=script.title(function))
            yield Problem(use.site, message)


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
