"""A count limit or a description uses the passcode of an unrelated card.

It is left over from the script that this one was copied from. The two cards then share one "once per turn",
or a prompt shows the other card's words.
"""

from ygodoc._checker.analysis.descriptions import descriptions
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.limits import limits
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("foreign-passcode", "warning", Topic.EFFECTS, __doc__)

_PASSCODES = range(10_000, 1 << 28)
_NEAR = 20
"""Scripts number their further limits from their own passcode, in steps of 1 or of 100."""


@RULE.on_pack
def check(script: Analysis, rows: Rows) -> Problems:
    # A larger passcode runs into the bits that tell the kind of limit, and has a rule of its own.
    for limit in limits(script).values() if (script.code or 0) < _PASSCODES.stop else ():
        if _is_foreign(script, rows, limit.code) and not _is_own_series(script, limit.code):
            message = gettext(
                "This limit is counted under {code}, which is not this card's passcode, so it is shared with "
                "any card that uses that number. Use `id`."
            ).format(code=limit.code)
            yield Problem(limit.call.args[2], message)
    for node, code, _ in descriptions(script):
        if (
            code
            and _is_foreign(script, rows, code)
            and not _is_borrowed(rows, node, code)
            and not _is_named(script, code)
        ):
            message = gettext(
                "This is a string of card {code}, not of this card. Use `id`, and put the string in its row."
            ).format(code=code)
            yield Problem(node, message)


def _is_foreign(script: Analysis, rows: Rows, code: int) -> bool:
    own = script.card.data if script.card else None
    if code not in _PASSCODES or code == script.code or (own and code in (own.alias, own.rule_code)):
        return False
    other = rows.any_card(code)
    if other and script.card:
        return other.name not in script.card.text and other.name != script.card.name
    return abs(code - (script.code or 0)) > _NEAR


def _is_own_series(script: Analysis, code: int) -> bool:
    """`shared-count-limit` looks at these."""
    distance = code - (script.code or 0)
    return abs(distance) <= _NEAR or (distance % 100 == 0 and 0 < distance <= 100 * 5)


def _is_borrowed(rows: Rows, node: n.Node, code: int) -> bool:
    """A pack may keep its prompts in the row of one card, and a flag may show the words of another."""
    taker = node.parent.name if isinstance(node.parent, n.Call) else ""
    other = rows.any_card(code)
    if other and not rows.is_from_pool(code) and (taker != "SetDescription" or not other.data.has_script):
        return True
    return taker == "RegisterFlagEffect"


def _is_named(script: Analysis, code: int) -> bool:
    """Whether the script deals with that card on purpose, as when it applies an effect of it."""
    return any(
        script.number(argument) == code
        for call in script.chunk.calls
        if call.name not in ("Stringid", "SetCountLimit")
        for argument in call.args
    )
