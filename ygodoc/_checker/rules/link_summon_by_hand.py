"""An effect sends Link Materials away itself, in place of `Duel.LinkSummon`.

`Duel.LinkSummon` chooses the materials and sends them to the GY. Doing that by hand skips the rules about
materials, or leaves the Summon without any.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("link-summon-by-hand", "warning", Topic.LINK, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    if script.mentions("REASON_LINK", "LinkSummon", "SUMMON_TYPE_LINK"):
        for effect in script.activated_effects:
            if operation := effect.callback("operation"):
                yield from _check_operation(script, operation)


def _check_operation(script: Analysis, operation: n.Function) -> Problems:
    summons = [call for call in operation.calls if call.name == "LinkSummon"]
    pools = {flow.variable_of(each) for call in summons for each in call.args[2:4]} - {None}
    for call in operation.calls:
        if call.name not in ("SendtoGrave", "Release") or len(call.args) < 2:
            continue
        reason = script.number(call.args[1]) or 0
        # With REASON_EFFECT, it is a card whose own text sends the material and treats that as a Link Summon.
        is_material = reason & k.REASON_LINK and (summons or not reason & k.REASON_EFFECT)
        is_pool = flow.variable_of(call.args[0]) in pools or _is_choice_of_monsters(script, call.args[0])
        if is_material or (is_pool and any(not flow.excludes(call, each) for each in summons)):
            message = gettext(
                "`Duel.LinkSummon` chooses the materials, records them and sends them to the GY, with every "
                "rule about them applied. Give it the group, and remove this call."
            )
            yield Problem(call, message)


def _is_choice_of_monsters(script: Analysis, group: n.Node) -> bool:
    """Whether it is two or more monsters that the player has picked from their own field."""
    source = flow.origin(group)
    if not isinstance(source, n.Call) or source.name != "SelectMatchingCard":
        return False
    own_locations, least = script.number(source.argument(3)), script.number(source.argument(5))
    return own_locations == k.LOCATION_MZONE and (least or 0) > 1
