"""A Group is stored for later without `Group.KeepAlive`.

The core frees the Groups that a callback made when it ends. What was stored then points to another Group, or
crashes the duel.
"""

from ygodoc._checker.analysis.groups import is_temporary
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("group-not-kept", "error", Topic.CALLS, __doc__)

_LONGEST_GROUP_LOCAL = 4


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    stored = [call.args[1] for call in script.calls("SetLabelObject") if len(call.args) > 1]
    stored += [
        value
        for target, value in script.chunk.stores.items()
        if value and type(value) is not n.Function and _outlasts(script, target)
    ]
    for value in stored:
        if script.type_of(value) == "Group" and is_temporary(value) and not _is_kept(script, value):
            message = gettext(
                "{code} is freed when this callback ends, and what is stored then points to another group or "
                "crashes the duel. Call `KeepAlive()` on it first."
            ).format(code=script.show(value))
            yield Problem(value, message)


def _outlasts(script: Analysis, target: n.Node) -> bool:
    """A short global is a forgotten `local`."""
    if isinstance(target, n.Name):
        return len(target.name) > _LONGEST_GROUP_LOCAL
    return script.is_own_table(target.children[0])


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
