"""An effect that may be nil, such as `Card.GetReasonEffect`, is used without a test.

A battle or a rule of the game moves cards with no effect as the cause. Then `re` and the reason effect are
nil, and using them raises an error.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.guards import first_unguarded
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import RE, R
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("no-reason-effect", "warning", Topic.NILS, __doc__)

_REASON_TESTS = {"IsReason", "GetReason", "IsAllReasons", "GetReasonEffect", "IsSummonType", "GetSummonType"}
_EVENTS_WITHOUT_EFFECT = {
    *("EVENT_TO_GRAVE", "EVENT_TO_HAND", "EVENT_TO_DECK", "EVENT_REMOVE", "EVENT_LEAVE_FIELD", "EVENT_DRAW"),
    *("EVENT_DESTROY", "EVENT_DESTROYED", "EVENT_DAMAGE", "EVENT_DISCARD", "EVENT_RELEASE"),
}


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in script.calls("GetReasonEffect"):
        yield from _check_reason_effect(script, call)
    for effect in script.effects:
        yield from _check_event_effect(script, effect)


def _check_reason_effect(script: Analysis, call: n.Call) -> Problems:
    use = first_unguarded(script, flow.appearances(call), _reason_tests(script, call.function))
    if use and not _is_for_effects_only(script, call.function):
        message = gettext(
            "`Card.GetReasonEffect` gives nil when no effect moved the card, as after a battle. Keep it in a "
            "local, and test that first: `re and re:...`."
        )
        yield Problem(use, message)


def _reason_tests(script: Analysis, function: n.Function) -> set[str]:
    """The calls that may show, in this function, that an effect was the cause."""
    calls = [call for call in function.calls if call.name == "IsReason"]
    is_idle = calls and not any(_tells_cause(script, call) for call in calls)
    return _REASON_TESTS - {"IsReason"} if is_idle else _REASON_TESTS


def _tells_cause(script: Analysis, call: n.Call) -> bool:
    """A card is destroyed, Tributed or discarded also where no effect is at work."""
    reasons = script.number(call.argument(1))
    if reasons is None:
        return True
    if reasons & (k.REASON_BATTLE | k.REASON_RULE):
        parent = call.parent
        return not (isinstance(parent, n.Binary) and parent.operator == "and")
    return bool(reasons & ~(k.REASON_DESTROY | k.REASON_RELEASE | k.REASON_DISCARD | k.REASON_LOST_TARGET))


def _is_for_effects_only(script: Analysis, function: n.Function) -> bool:
    """Whether it runs only after a condition that has asked about the reason."""
    uses = script.uses_of.get(function, ())
    conditions = [use.effect.setting("condition") for use in uses if use.effect and use.role != "condition"]
    return bool(conditions) and all(
        each and not _REASON_TESTS.isdisjoint(script.words_in(each)) for each in conditions
    )


def _check_event_effect(script: Analysis, effect: Effect) -> Problems:
    has_no_event = effect.number("type") == k.EFFECT_TYPE_IGNITION
    if not effect.hears_events or not (has_no_event or effect.code_name in _EVENTS_WITHOUT_EFFECT):
        return
    roles = ["condition", "cost", "target", "operation"]
    if effect.setting("condition") and not has_no_event:
        roles = ["condition"]  # The others run only if it passes.
    for role in roles:
        function = effect.callback(role)
        parameter = function.parameter(RE) if function else None
        if not function or not parameter or parameter.name != "re" or parameter.writes:
            continue
        if use := first_unguarded(
            script, parameter.reads, _reason_tests(script, function), [function.parameter(R)]
        ):
            if has_no_event:
                message = gettext("`re` is nil in an Ignition Effect. Test it first: `re and re:...`.")
            else:
                message = gettext(
                    "`re` is nil when `{code}` has no effect as its cause. Test it first: `re and re:...`."
                ).format(code=effect.code_name)
            yield Problem(use, message)
            return
