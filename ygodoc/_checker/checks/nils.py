"""Values that may be nil, used without a test."""

from collections.abc import Iterable

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.uses import CHK, RE, R
from ygoengine import constants as k

_SEARCHES = ("SelectMatchingCard", "SelectTarget", "GetMatchingGroup", "SelectReleaseGroup", "GetFieldGroup")
_PICKS = ("Select", "FilterSelect", "RandomSelect", "Filter")
_EXISTENCE_TESTS = {
    *("IsExistingMatchingCard", "IsExistingTarget", "GetMatchingGroupCount", "GetFieldGroupCount"),
    *("CheckReleaseGroup", "CheckReleaseGroupEx"),
}
_PROOFS = {
    **dict.fromkeys([*_SEARCHES, "GetFirstMatchingCard"], _EXISTENCE_TESTS),
    "GetOverlayGroup": {"GetOverlayCount", "GetOverlayGroup", "CheckRemoveOverlayCard"},
}
"""For each call that may find no card, the calls that ask first whether it will."""
_REASON_TESTS = {"IsReason", "GetReason", "IsAllReasons", "GetReasonEffect", "IsSummonType", "GetSummonType"}
_EVENTS_WITHOUT_EFFECT = {
    *("EVENT_TO_GRAVE", "EVENT_TO_HAND", "EVENT_TO_DECK", "EVENT_REMOVE", "EVENT_LEAVE_FIELD", "EVENT_DRAW"),
    *("EVENT_DESTROY", "EVENT_DESTROYED", "EVENT_DAMAGE", "EVENT_DISCARD", "EVENT_RELEASE"),
}
_DEFENDERS = {"GetAttackTarget", "GetBattleTarget"}
_MOST_PICKS = 8


def check(script: Analysis) -> None:
    _check_selections(script)
    for call in script.calls("GetReasonEffect"):
        _check_reason_effect(script, call)
    for call in script.calls("GetChainInfo"):
        _check_other_targets(script, call)
    for effect in script.effects:
        _check_event_effect(script, effect)
        _check_forced_target(script, effect)
        _check_direct_attack(script, effect)


def _needs_value(script: Analysis, node: n.Node) -> bool:
    if flow.is_receiver(node) or (isinstance(node.parent, n.Unary) and node.parent.operator == "#"):
        return True
    parameter = script.parameter_for(node)
    return parameter is not None and parameter.refuses_nil


def _first_unguarded(
    script: Analysis, uses: Iterable[n.Node], words: set[str], related: Iterable[n.Variable | None] = ()
) -> n.Node | None:
    """The first use, unless a test before it mentions the value, a related variable or one of the words."""
    for use in uses:
        if flow.is_test(use):
            return None
        if _needs_value(script, use):
            return None if _is_guarded(script, use, words, related) else use
    return None


def _is_guarded(script: Analysis, use: n.Node, words: set[str], related: Iterable[n.Variable | None]) -> bool:
    variables = {flow.variable_of(use), *related} - {None}
    for part in flow.tested(use):
        # An empty Group is as true as any other.
        is_idle = flow.is_test(part) and script.type_of(part) == "Group" and script.type_of(use) != "Group"
        if (flow.variable_of(part) in variables and not is_idle) or _asks(script, part, words):
            return True
    return False


def _asks(script: Analysis, node: n.Node, words: set[str]) -> bool:
    if not isinstance(node, n.Call) or not words:
        return False
    return not words.isdisjoint(script.words_in(node))


def _check_selections(script: Analysis) -> None:
    operations = {effect.callback("operation") for effect in script.activated_effects}
    for call in script.calls("GetFirst", "GetFirstMatchingCard"):
        if call.function not in operations or not call.args:
            continue
        source, groups = _source_of(call)
        if source not in _PROOFS:
            continue
        if use := _first_unguarded(script, flow.appearances(call), _PROOFS[source], groups):
            message = (
                f"{script.show(use)} is nil if no card qualifies any more when the effect resolves. "
                "Test it first: `if tc then`, or `if #g>0 then`."
            )
            script.report(use, "empty-selection", message)


def _check_other_targets(script: Analysis, call: n.Call) -> None:
    """A condition sees every link, also those that have no targets."""
    is_condition = any(use.role == "condition" for use in script.uses_of.get(call.function, ()))
    if is_condition and len(call.args) == 2 and script.key(call.args[1]) == "CHAININFO_TARGET_CARDS":
        use = _first_unguarded(script, flow.appearances(call), {"IsHasProperty", "GetProperty"})
        if use:
            message = f"{script.show(use)} is nil when that link has no targets. Test it first: `g and ...`."
            script.report(use, "empty-selection", message)


def _check_direct_attack(script: Analysis, effect: Effect) -> None:
    condition = effect.callback("condition")
    if condition is None or effect.code_name != "EVENT_ATTACK_ANNOUNCE":
        return
    for call in condition.calls:
        if call.name not in _DEFENDERS:
            continue
        if use := _first_unguarded(script, flow.appearances(call), _DEFENDERS):
            message = f"{script.show(use)} is nil in a direct attack. Test it first: `tc and tc:...`."
            script.report(use, "empty-selection", message)
        return


def _source_of(call: n.Call) -> tuple[str, list[n.Variable | None]]:
    """The name of the call that a card first came from, and the groups that it passed through."""
    groups: list[n.Variable | None] = []
    while call.name == "GetFirst" or call.name in _PICKS:
        groups.append(flow.variable_of(call.argument(0)))
        source = flow.origin(call.args[0]) if call.args else None
        if not isinstance(source, n.Call) or len(groups) > _MOST_PICKS:
            return "", groups
        call = source
    return call.name, groups


def _check_forced_target(script: Analysis, effect: Effect) -> None:
    """A mandatory effect activates even with nothing to target."""
    target, operation = effect.callback("target"), effect.callback("operation")
    if not target or not operation or not effect.is_activated:
        return
    if effect.setting("condition") or effect.setting("cost") or not _selects_unproved(script, target):
        return
    for call in operation.calls:
        if call.name == "GetFirstTarget" and (use := _first_unguarded(script, flow.appearances(call), set())):
            message = (
                "This effect activates even when it has nothing to target, and then "
                f"{script.show(use)} is nil. Test it first: `if tc and tc:IsRelateToEffect(e) then`."
            )
            script.report(use, "empty-selection", message)


def _selects_unproved(script: Analysis, target: n.Function) -> bool:
    """Whether it selects targets, and asks nothing that might show that there are any."""
    if not any(call.name == "SelectTarget" for call in target.calls):
        return False
    others = (call for call in target.calls if call.name not in ("SelectTarget", "SetOperationInfo"))
    is_asked = any(_is_in_check(call, target) for call in others)
    return not is_asked and not script.calls_from(target, *_EXISTENCE_TESTS, "SetTargetCard")


def _is_in_check(call: n.Call, target: n.Function) -> bool:
    chk = target.parameter(CHK)
    return any(holds and chk in map(flow.variable_of, test.children) for test, holds in flow.facts(call))


def _check_reason_effect(script: Analysis, call: n.Call) -> None:
    use = _first_unguarded(script, flow.appearances(call), _REASON_TESTS)
    if use and not _is_for_effects_only(script, call.function):
        message = (
            "`Card.GetReasonEffect` gives nil when no effect moved the card, as after a battle. "
            "Keep it in a local, and test that first: `re and re:...`."
        )
        script.report(use, "no-reason-effect", message)


def _is_for_effects_only(script: Analysis, function: n.Function) -> bool:
    """Whether it runs only after a condition that has asked about the reason."""
    uses = script.uses_of.get(function, ())
    conditions = [use.effect.setting("condition") for use in uses if use.effect and use.role != "condition"]
    return bool(conditions) and all(
        each and not _REASON_TESTS.isdisjoint(script.words_in(each)) for each in conditions
    )


def _check_event_effect(script: Analysis, effect: Effect) -> None:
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
        if use := _first_unguarded(script, parameter.reads, _REASON_TESTS, [function.parameter(R)]):
            when = (
                "in an Ignition Effect"
                if has_no_event
                else f"when `{effect.code_name}` has no effect as its cause"
            )
            script.report(use, "no-reason-effect", f"`re` is nil {when}. Test it first: `re and re:...`.")
            return
