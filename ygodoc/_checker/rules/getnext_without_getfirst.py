"""A Group is changed inside a loop that walks through it.

A change ends the walk that `GetFirst` began, so the next `GetNext` raises an error and the other cards are
never reached.
"""

from ygodoc._checker.analysis.groups import is_temporary
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("getnext-without-getfirst", "error", Topic.CALLS, __doc__)

_CHANGES = ("AddCard", "RemoveCard", "Merge", "Sub", "Remove", "Clear")


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in script.calls(*_CHANGES):
        if call.callee is None and _breaks_walk(call) and is_temporary(call.args[0]):
            group = script.excerpt(call.args[0])
            message = gettext(
                "`{function}` ends the walk through `{group}`, so the loop fails on its next card. Filter "
                "the Group before the loop, or walk through `{group}:Clone()`."
            ).format(function=call.name, group=group)
            yield Problem(call, message)


def _breaks_walk(change: n.Call) -> bool:
    """Whether a loop goes on to the group's next card after the change, without starting again."""
    group = flow.variable_of(change.args[0])
    if group is None or len(group.writes) != 1:
        return False
    calls = [read.parent for read in group.reads if isinstance(read.parent, n.Call)]
    for outer in flow.ancestors(change):
        if isinstance(outer, n.Block) and flow.leaves(outer):
            return False
        if not isinstance(outer, n.Loop):
            continue
        later = [call.name for call in calls if outer.holds(call) and _may_follow(change, call)]
        if "GetFirst" in later:
            return False
        is_iterated = any(call is outer.iterator and call.name == "Next" for call in calls)
        if is_iterated or "GetNext" in later:
            return True
    return False


def _may_follow(first: n.Node, second: n.Node) -> bool:
    return second.start >= first.end and not flow.excludes(first, second)
