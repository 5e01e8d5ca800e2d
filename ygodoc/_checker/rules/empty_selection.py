"""The first card of a selection, or an attack's target, may be nil and is not tested.

The board can change between an activation and its resolution, and a direct attack has no target. Using the
nil raises an error, in just those duels.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.guards import first_unguarded
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.uses import CHK
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("empty-selection", "warning", Topic.NILS, __doc__)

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
_DEFENDERS = {"GetAttackTarget", "GetBattleTarget"}
_MOST_PICKS = 8


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    yield from _check_selections(script)
    for call in script.calls("GetChainInfo"):
        yield from _check_other_targets(script, call)
    for effect in script.effects:
        yield from _check_forced_target(script, effect)
        yield from _check_direct_attack(script, effect)


def _check_selections(script: Analysis) -> Problems:
    operations = {effect.callback("operation") for effect in script.activated_effects}
    for call in script.calls("GetFirst", "GetFirstMatchingCard"):
        if call.function not in operations or not call.args:
            continue
        source, groups = _source_of(call)
        if source not in _PROOFS:
            continue
        if use := first_unguarded(script, flow.appearances(call), _PROOFS[source], groups):
            message = gettext(
                "{code} is nil if no card qualifies any more when the effect resolves. Test it first: "
                "`if tc then`, or `if #g>0 then`."
            ).format(code=script.show(use))
            yield Problem(use, message)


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


def _check_other_targets(script: Analysis, call: n.Call) -> Problems:
    """A condition sees every link, also those that have no targets."""
    is_condition = any(use.role == "condition" for use in script.uses_of.get(call.function, ()))
    if is_condition and len(call.args) == 2 and script.key(call.args[1]) == "CHAININFO_TARGET_CARDS":
        use = first_unguarded(script, flow.appearances(call), {"IsHasProperty", "GetProperty"})
        if use:
            message = gettext(
                "{code} is nil when that link has no targets. Test it first: `g and ...`."
            ).format(code=script.show(use))
            yield Problem(use, message)


def _check_direct_attack(script: Analysis, effect: Effect) -> Problems:
    condition = effect.callback("condition")
    if condition is None or effect.code_name != "EVENT_ATTACK_ANNOUNCE":
        return
    for call in condition.calls:
        if call.name not in _DEFENDERS:
            continue
        if use := first_unguarded(script, flow.appearances(call), _DEFENDERS):
            message = gettext("{code} is nil in a direct attack. Test it first: `tc and tc:...`.").format(
                code=script.show(use)
            )
            yield Problem(use, message)
        return


def _check_forced_target(script: Analysis, effect: Effect) -> Problems:
    """A mandatory effect activates even with nothing to target."""
    target, operation = effect.callback("target"), effect.callback("operation")
    if not target or not operation or not effect.is_activated:
        return
    if effect.setting("condition") or effect.setting("cost") or not _selects_unproved(script, target):
        return
    for call in operation.calls:
        if call.name == "GetFirstTarget" and (use := first_unguarded(script, flow.appearances(call), set())):
            message = gettext(
                "This effect activates even when it has nothing to target, and then {code} is nil. Test it "
                "first: `if tc and tc:IsRelateToEffect(e) then`."
            ).format(code=script.show(use))
            yield Problem(use, message)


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
