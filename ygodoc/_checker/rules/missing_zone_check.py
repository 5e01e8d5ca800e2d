"""An effect that Special Summons can be activated with no free Monster Zone.

`Card.IsCanBeSpecialSummoned` does not look at the zones. The player pays the cost, and the monster stays
where it is or goes to the GY.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import effect_words, printed_effects
from ygodoc._checker.analysis.uses import CHK
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-zone-check", "warning", Topic.EFFECTS, __doc__)

_ZONE_TESTS = {
    *("GetLocationCount", "GetLocationCountFromEx", "GetMZoneCount", "GetUsableMZoneCount", "CheckLocation"),
    *("mzctcheck", "mzctcheckrel", "GetLinkedZone", "GetMultiLinkedZone", "CheckFusionMaterial"),
}
_SUMMON_TESTS = {"IsCanBeSpecialSummoned", "IsPlayerCanSpecialSummonMonster"}
_MAKE_ROOM = (
    "Release",
    "SendtoGrave",
    "Remove",
    "SendtoHand",
    "SendtoDeck",
    "Destroy",
    "ReleaseRitualMaterial",
    "GetControl",
)
_ON_FIELD = {"LOCATION_MZONE", "LOCATION_ONFIELD"}
_MANDATORY = k.EFFECT_TYPE_TRIGGER_F | k.EFFECT_TYPE_QUICK_F


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    if script.has_call("SpecialSummon", "SpecialSummonStep"):
        for effect in script.activated_effects:
            yield from _check_activation(script, effect)
    if script.mentions("EFFECT_SPSUMMON_PROC"):
        for effect in printed_effects(script):
            yield from _check_procedure(script, effect)


def _check_activation(script: Analysis, effect: Effect) -> Problems:
    target, operation = effect.callback("target"), effect.callback("operation")
    summons = script.calls_from(operation, "SpecialSummon", "SpecialSummonStep")
    if not target or not summons or effect.has_type(_MANDATORY) or not effect.is_complete:
        return
    if script.is_opaque(target) or _names_zones(script):
        return
    answers = _answers(target)
    asked = effect_words(script, effect, "condition", "cost")
    for statement in target.body.children:
        if not answers or statement.start < answers[-1].end:
            asked.update(script.words_in(statement))
    if (
        _SUMMON_TESTS.isdisjoint(asked)
        or not _ZONE_TESTS.isdisjoint(asked)
        or _may_make_room(script, effect, summons[0])
    ):
        return
    message = gettext(
        "This effect Special Summons, but nothing tests for a free zone before it is activated. Add "
        "`Duel.GetLocationCount(tp,LOCATION_MZONE)>0`, or `Duel.GetLocationCountFromEx` for the Extra Deck."
    )
    yield Problem(answers[-1] if answers else effect.place, message)


def _names_zones(script: Analysis) -> bool:
    """Given a zone mask, `Card.IsCanBeSpecialSummoned` does look for a free zone."""
    calls = script.calls("IsCanBeSpecialSummoned")
    return any(
        (last := script.parameter_for(call.args[-1])) and last.name == "zone" for call in calls if call.args
    )


def _answers(target: n.Function) -> list[n.Return]:
    """The statements that answer the check before activation."""
    chk = target.parameter(CHK)
    return [
        statement
        for statement in target.returns
        if chk
        and any(
            holds and chk in map(flow.variable_of, test.children) for test, holds in flow.facts(statement)
        )
    ]


def _may_make_room(script: Analysis, effect: Effect, summon: n.Call) -> bool:
    """Whether a monster may leave the field first, or the player may do something else than Summon."""
    if effect.handler_location & k.LOCATION_MZONE and effect.cost_moves_handler:
        return True
    for role in ("cost", "target"):
        moves = {call.name for call in script.calls_from(effect.callback(role), *_MAKE_ROOM)}
        if "Release" in moves or (moves and not _ON_FIELD.isdisjoint(effect_words(script, effect, role))):
            return True
    later = script.calls_from(effect.callback("operation"), *_MAKE_ROOM)
    return any(
        call.start < summon.start or (call.name == "SendtoHand" and flow.excludes(summon, call))
        for call in later
    )


def _check_procedure(script: Analysis, effect: Effect) -> Problems:
    condition = effect.callback("condition")
    if effect.code_name != "EFFECT_SPSUMMON_PROC" or not condition or script.is_opaque(condition):
        return
    words = effect_words(script, effect, "condition")
    if effect.number("range") == k.LOCATION_EXTRA or not _ZONE_TESTS.isdisjoint(words):
        return
    if not script.calls_from(effect.callback("operation"), "Release", "Overlay") and not _counts_monsters(
        script, condition
    ):
        message = gettext(
            "This Summon procedure never tests for a free zone, and the core does not do it for it. Add "
            "`Duel.GetLocationCount(c:GetControler(),LOCATION_MZONE)>0` to its condition."
        )
        yield Problem(effect.settings["SetCondition"], message)


def _counts_monsters(script: Analysis, condition: n.Function) -> bool:
    """A player who must control no monsters has a free zone."""
    calls = script.calls_from(condition, "GetFieldGroupCount", "GetFieldGroup")
    return any((script.number(call.argument(1)) or 0) & k.LOCATION_MZONE for call in calls)
