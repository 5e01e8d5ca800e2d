"""Summon procedures, and effects that Link Summon."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

_PROCEDURES = {
    "AddLinkProcedure": "Link",
    "AddSynchro": "Synchro",
    "AddXyzProcedure": "Xyz",
    "AddFusionProc": "Fusion",
}
"""By the start of the helper's name."""
REVIVE_LIMITS = ("EnableReviveLimit", "EnableReviveLimitPendulumSummonable", "EFFECT_REVIVE_LIMIT")
_TWICE = (
    "Only one Summon can be booked at a time, so a second `Duel.LinkSummon` replaces the first. Summon once."
)
_NEEDS_SUMMONED = {
    *("Equip", "AddCounter", "IsLocation", "IsOnField", "IsFaceup", "GetLinkedZone", "GetLinkedGroup"),
    *("GetSequence", "CompleteProcedure", "Destroy", "ChangePosition"),
}
_SUMS = ("GetSum", "CheckWithSumEqual", "SelectWithSumEqual", "CheckWithSumGreater", "SelectWithSumGreater")


def check(script: Analysis) -> None:
    _check_revive_limit(script)
    _check_counts(script)
    for call in script.calls("LinkSummon"):
        if call in script.signatures and len(call.args) > 2:
            _check_summon(script, call)
    for effect in script.activated_effects:
        _check_by_hand(script, effect)


def procedures(script: Analysis) -> list[tuple[n.Call, str]]:
    """The Summon procedures that the card gives itself."""
    calls = script.initial_effect.calls if script.initial_effect else []
    return [
        (call, kind) for call in calls for start, kind in _PROCEDURES.items() if call.name.startswith(start)
    ]


def _check_revive_limit(script: Analysis) -> None:
    found, initial = procedures(script), script.initial_effect
    if found and initial and not script.mentions(*REVIVE_LIMITS) and not script.is_opaque(initial):
        call, kind = found[0]
        message = (
            f"This {kind} Monster has no revive limit, so it can be revived without ever being {kind} "
            "Summoned. Add `c:EnableReviveLimit()`."
        )
        script.report(call, "missing-revive-limit", message)


def _check_counts(script: Analysis) -> None:
    for call in script.calls("AddLinkProcedure"):
        least, most = script.number(call.argument(2)), script.number(call.argument(3))
        if least is not None and most is not None and least > most:
            message = f"At least {least} and at most {most} materials can never both hold. `min` comes first."
            script.report(call, "link-material-count", message)
        _check_sums(script, script.function(call.argument(4)))


def _check_sums(script: Analysis, function: n.Function | None) -> None:
    for call in script.calls_from(function, *_SUMS):
        if flow.global_name(call.argument(2 if call.name.startswith("Select") else 1)) == "Card.GetLink":
            message = (
                "As material a Link Monster counts as 1 or as its rating, and any other monster as 1, where "
                "`Card.GetLink` gives 0. Leave the sum to the procedure, or use `aux.GetLinkCount`."
            )
            script.report(call, "link-material-count", message)


def _check_summon(script: Analysis, call: n.Call) -> None:
    function, materials = call.function, call.args[2]
    _check_sums(script, function)
    if "IsLinkSummonable" not in script.words_in(function):
        is_filtered_elsewhere = script.mentions("IsLinkSummonable") and not any(
            use.effect for use in script.uses_of.get(function, ())
        )
        is_target = flow.origin_name(call.args[1]) == "GetFirstTarget"
        if not is_filtered_elsewhere or is_target:
            message = (
                "Nothing on resolution asks whether this monster can be Link Summoned. "
                "Choose it with `Card.IsLinkSummonable`, given the same materials."
            )
            script.report(call, "unchecked-link-summon", message)
    else:
        _check_same_materials(script, call)
    source = flow.origin(materials)
    if isinstance(source, n.Field) or (isinstance(source, n.Call) and source.name == "GetLabelObject"):
        message = (
            f"{script.show(materials)} was gathered earlier, and its cards may have moved since. "
            "Gather the materials again on resolution, and test them again."
        )
        script.report(materials, "stale-link-materials", message)
    _check_timing(script, call)


def _check_same_materials(script: Analysis, summon: n.Call) -> None:
    """Compares only whether a group and a required card are given at all."""
    tests = [call.args[1:3] for call in script.calls("IsLinkSummonable")]
    tests += [
        list(use.args[:2]) for use in script.uses if flow.global_name(use.site) == "Card.IsLinkSummonable"
    ]
    shapes = [_given(args) for args in tests]
    if shapes and _given(summon.args[2:4]) not in shapes:
        message = (
            "`Card.IsLinkSummonable` is asked about other materials than this uses. "
            "Give both the same group and the same required card."
        )
        script.report(summon, "unchecked-link-summon", message)


def _given(args: list[n.Node]) -> list[int]:
    return [index for index, each in enumerate(args) if not flow.is_nil(each)]


def _check_timing(script: Analysis, summon: n.Call) -> None:
    card = flow.variable_of(summon.args[1])
    is_looped = any(isinstance(outer, n.Loop) for outer in flow.ancestors(summon))
    for call in summon.function.calls:
        if call.start < summon.end or flow.excludes(summon, call):
            continue
        if call.name == "LinkSummon":
            script.report(call, "link-summon-timing", _TWICE)
        elif card and call.name in _NEEDS_SUMMONED and card in map(flow.variable_of, call.args):
            message = (
                f"`{card.name}` is still in the Extra Deck here: "
                "`Duel.LinkSummon` only books the Summon, for "
                "when the effect has resolved. Do this from an `EVENT_SPSUMMON_SUCCESS` effect."
            )
            script.report(call, "link-summon-timing", message)
            return
    if is_looped and isinstance(summon.parent, n.Block) and not flow.leaves(summon.parent):
        script.report(summon, "link-summon-timing", _TWICE)
    for use in script.uses_of.get(summon.function, ()):
        if use.effect and use.effect.has_flag(k.EFFECT_FLAG_DAMAGE_CAL):
            message = (
                "This effect can be used during damage calculation, where the core may refuse a Link Summon. "
                "Remove `EFFECT_FLAG_DAMAGE_CAL`."
            )
            script.report(summon, "link-summon-timing", message)


def _check_by_hand(script: Analysis, effect: Effect) -> None:
    operation = effect.callback("operation")
    if operation is None or not script.mentions("REASON_LINK", "LinkSummon", "SUMMON_TYPE_LINK"):
        return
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
            message = (
                "`Duel.LinkSummon` chooses the materials, records them and sends them to the GY, with every "
                "rule about them applied. Give it the group, and remove this call."
            )
            script.report(call, "link-summon-by-hand", message)


def _is_choice_of_monsters(script: Analysis, group: n.Node) -> bool:
    """Whether it is two or more monsters that the player has picked from their own field."""
    source = flow.origin(group)
    if not isinstance(source, n.Call) or source.name != "SelectMatchingCard":
        return False
    own_locations, least = script.number(source.argument(3)), script.number(source.argument(5))
    return own_locations == k.LOCATION_MZONE and (least or 0) > 1
