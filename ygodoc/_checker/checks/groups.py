"""Groups that are stored past their callback, changed during a walk, or taken for a number or a table."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

_SEARCHES = ("SelectMatchingCard", "SelectTarget", "GetMatchingGroup", "GetFieldGroup", "Filter", "Select")
_LASTING = ("GetChainInfo", "GetLabelObject", "GetOperationInfo", "GetChainEvent", "CheckEvent")
_CHANGES = ("AddCard", "RemoveCard", "Merge", "Sub", "Remove", "Clear")
_LONGEST_GROUP_LOCAL = 4


def check(script: Analysis) -> None:
    stored = [call.args[1] for call in script.calls("SetLabelObject") if len(call.args) > 1]
    stored += [
        value
        for target, value in script.chunk.stores.items()
        if value and type(value) is not n.Function and _outlasts(script, target)
    ]
    for value in stored:
        if script.type_of(value) == "Group" and _is_temporary(value) and not _is_kept(script, value):
            message = (
                f"{script.show(value)} is freed when this callback ends, and what is stored then points to "
                "another group or crashes the duel. Call `KeepAlive()` on it first."
            )
            script.report(value, "group-not-kept", message)
    for call in script.calls(*_SEARCHES):
        for use in flow.appearances(call) if call in script.signatures else ():
            _check_misuse(script, use)
    for call in script.calls(*_CHANGES):
        if call.callee is None and _breaks_walk(call) and _is_temporary(call.args[0]):
            group = script.excerpt(call.args[0])
            message = (
                f"`{call.name}` ends the walk through `{group}`, so the loop fails on its next card. "
                f"Filter the Group before the loop, or walk through `{group}:Clone()`."
            )
            script.report(call, "getnext-without-getfirst", message)


def _outlasts(script: Analysis, target: n.Node) -> bool:
    """A short global is a forgotten `local`."""
    if isinstance(target, n.Name):
        return len(target.name) > _LONGEST_GROUP_LOCAL
    return script.is_own_table(target.children[0])


def _check_misuse(script: Analysis, group: n.Node) -> None:
    parent = group.parent
    if isinstance(parent, n.Binary) and parent.operator in ("<", ">", "<=", ">="):
        shown = script.excerpt(group)
        message = f"A Group cannot be compared with a number. For its size, write `#{shown}`."
        script.report(group, "argument-type", message)
    elif isinstance(parent, n.Call) and script.key(parent.callee) in ("pairs", "ipairs"):
        shown = script.excerpt(group)
        message = f"A Group is not a table. Write `for tc in aux.Next({shown}) do`."
        script.report(group, "argument-type", message)


def _is_temporary(value: n.Node) -> bool:
    return all(
        isinstance(made, n.Binary) or (isinstance(made, n.Call) and made.name not in _LASTING)
        for made in flow.origins(value)
    )


def _is_kept(script: Analysis, value: n.Node) -> bool:
    made = set(flow.origins(value))
    for call in script.calls("KeepAlive"):
        kept = call.argument(0)
        if kept is None or call.function is not value.function:
            continue
        # Through a field or a label there is no telling which group is meant.
        is_indirect = isinstance(kept, n.Field | n.Index) or flow.origin_name(kept) == "GetLabelObject"
        if is_indirect or not made.isdisjoint(flow.origins(kept)):
            return True
    return False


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
