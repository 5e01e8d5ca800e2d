"""A count is used as a condition, but in Lua 0 is true.

Only nil and false are false. So `if Duel.Destroy(g,REASON_EFFECT) then` goes on when nothing was destroyed.
"""

from ygodoc._checker.analysis.fixes import Fix
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.truth import is_surely
from ygodoc._checker.analysis.uses import Use
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("number-as-condition", "warning", Topic.LUA, __doc__)


_NUMERIC = ("#", "&", "|", "+", "-")


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for node in _candidates(script):
        if _decides(script, node) and is_surely(script, node, "integer"):
            message = gettext(
                "{code} is a number, and in Lua even 0 is true, so this test never fails. Compare it with a "
                "number, as in `>0`."
            ).format(code=script.show(node))
            yield Problem(node, message, fix=_fix(script, node))


def _candidates(script: Analysis) -> list[n.Node]:
    """The calls, `#g` and `a&b`, and the locals that hold one of them."""
    found: list[n.Node] = []
    calls = (call for call in script.chunk.calls if not call.name.startswith(("Set", "Is")))
    for node in (*calls, *(each for each in script.chunk.operations if each.operator in _NUMERIC)):
        if type(node.parent) is n.Assign:
            # Any other number in a local may be tested out of habit, in case it is nil.
            found += flow.appearances(node) if _is_count(script, node) else []
        elif type(node.parent) is not n.Block and type(node.parent) is not n.Call:
            found.append(node)
    return found


def _decides(script: Analysis, node: n.Node) -> bool:
    """Whether nothing but its truth is used."""
    parent = node.parent
    if isinstance(parent, n.Binary) and parent.operator in ("and", "or"):
        return (node is parent.left and parent.operator == "and") or _decides(script, parent)
    if isinstance(parent, n.Return):
        return _is_yes_or_no(script, parent)
    if isinstance(parent, n.Unary):
        outer = parent.parent
        is_compared = isinstance(outer, n.Binary) and outer.operator not in ("and", "or")
        return parent.operator == "not" and not is_compared
    return isinstance(parent, n.If) or (isinstance(parent, n.Loop) and node is parent.condition)


def _is_yes_or_no(script: Analysis, statement: n.Return) -> bool:
    """Whether the function is a condition, a check or a filter, whose answer the core reads as Lua does."""
    uses = script.uses_of.get(statement.function, ())
    return len(statement.children) == 1 and bool(uses) and all(_asks_yes_or_no(script, use) for use in uses)


def _asks_yes_or_no(script: Analysis, use: Use) -> bool:
    if use.role == "filter":
        parameter = script.parameter_for(use.site)
        return parameter is not None and parameter.types[0] in ("filter", "group_check")
    return use.role == "condition" or (
        use.role in ("cost", "target") and use.effect is not None and use.effect.is_activated
    )


def _fix(script: Analysis, node: n.Node) -> Fix | None:
    """Only a count is sure to be meant as "at least one"."""
    is_plain = isinstance(node, n.Call) and not node.is_bracketed and not isinstance(node.parent, n.Unary)
    return Fix(node.end, node.end, b">0") if is_plain and _is_count(script, node) else None


def _is_count(script: Analysis, node: n.Node) -> bool:
    if isinstance(node, n.Unary | n.Binary):
        return node.operator in ("#", "&")
    signature = script.signature(node) if isinstance(node, n.Call) else None
    if signature is None or signature.name.startswith(
        ("Duel.Select", "Duel.Announce", "Duel.Toss", "Duel.Rock")
    ):
        return False
    return bool(signature.acts) or signature.name.endswith(
        ("Count", "GetFlagEffect", "GetCounter", "CountFromEx")
    )
