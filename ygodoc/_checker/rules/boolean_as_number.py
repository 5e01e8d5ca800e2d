"""True or false is compared with a number, as in `not x==0`.

A boolean never equals a number, so the test always comes out the same, and `>` raises an error. `not` binds
more tightly than a comparison, so `not x==0` means `(not x)==0`.
"""

from ygodoc._checker.analysis.fixes import Fix
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.truth import is_surely
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_

RULE = Rule("boolean-as-number", "warning", Topic.LUA, __doc__)

_OPPOSITES = {"==": "~=", "~=": "==", "<": ">=", ">": "<=", "<=": ">", ">=": "<"}
_NEGATED = {
    "==": N_("`not` applies to {code} alone, so this comparison is always false."),
    "~=": N_("`not` applies to {code} alone, so this comparison is always true."),
    "size": N_("`not` applies to {code} alone, so this comparison raises an error."),
}
_MIXED = {
    "==": N_("{boolean} is true or false and {number} is a number, so this comparison is always false."),
    "~=": N_("{boolean} is true or false and {number} is a number, so this comparison is always true."),
    "size": N_("{boolean} is true or false and {number} is a number, so this comparison raises an error."),
}


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for node in script.chunk.operations:
        if not isinstance(node, n.Binary) or node.operator not in _OPPOSITES:
            continue
        left, right = node.left, node.right
        comparison = node.operator if node.operator in ("==", "~=") else "size"
        if isinstance(left, n.Unary) and left.operator == "not":
            if script.base_of(right) not in (None, "boolean") or script.base_of(left.operand) == "integer":
                message = sentences(
                    gettext(_NEGATED[comparison]).format(code=script.show(left.operand)),
                    gettext("Leave out `not`, and write `{operator}`.").format(
                        operator=_OPPOSITES[node.operator]
                    ),
                )
                yield Problem(node, message, fix=_without_not(script, node, left))
            continue
        for one, other in ((left, right), (right, left)):
            if (
                script.type_of(one) == "boolean"
                and is_surely(script, one, "boolean")
                and is_surely(script, other, "integer")
            ):
                message = sentences(
                    gettext(_MIXED[comparison]).format(boolean=script.show(one), number=script.show(other)),
                    gettext("Test the one by itself, or compare the other with a number."),
                )
                yield Problem(node, message)


def _without_not(script: Analysis, node: n.Binary, negation: n.Unary) -> Fix | None:
    data, operand = script.source.data, negation.operand
    between = data[operand.end : node.right.start]
    if data[negation.start : operand.start].strip() != b"not" or between.strip() != node.operator.encode():
        return None  # There are brackets or a comment.
    opposite = between.replace(node.operator.encode(), _OPPOSITES[node.operator].encode())
    return Fix(negation.start, node.right.start, data[operand.start : operand.end] + opposite)
