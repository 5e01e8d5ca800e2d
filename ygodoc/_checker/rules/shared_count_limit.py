"""A count limit such as `id+o` is also the limit of a card with a neighbouring passcode.

Limits are counted by their number alone. Using either effect then uses up the other card's as well.
"""

from ygodoc._checker.analysis.card_text import limits_by_name
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.limits import Limit, limits
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("shared-count-limit", "warning", Topic.EFFECTS, __doc__)

_STEPS = (0, 1, 2, 3, 100, 200, 300)
"""How far from its own passcode a script usually numbers a limit."""
_NEAR = 500


@RULE.on_pack
def check(script: Analysis, rows: Rows) -> Problems:
    own = script.code or 0
    for limit in limits(script).values():
        if not limit.code or not 0 < abs(limit.code - own) <= _NEAR:
            continue
        others = (limit.code - step for step in _STEPS if limit.code - step != own)
        if other := next((each for each in others if _uses(script, rows, each, limit)), None):
            message = gettext(
                "This limit is counted under {code}, and so is one of card {other}, so using either uses up "
                "both. Choose a number that no card uses, or leave gaps between your passcodes."
            ).format(code=limit.code, other=other)
            yield Problem(limit.call.args[2], message)


def _uses(script: Analysis, rows: Rows, code: int, limit: Limit) -> bool:
    """Whether another card counts a limit of the same kind under the same number."""
    data = rows.script(code)
    if data is None:
        card = rows.any_card(code) if code == limit.code else None
        return bool(card and card.data.has_script and not card.data.alias and limits_by_name(card.text))
    source = Source(f"c{code}.lua", data)
    if source.chunk is None or (script.card and code in (script.card.data.alias, script.card.data.rule_code)):
        return False
    other = Analysis(source, source.chunk, script.vocabulary, code, None)
    return any(each.value == limit.value for each in limits(other).values())
