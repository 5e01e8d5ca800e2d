"""An effect lacks a setting that its type, code or flags need, so it never applies.

The core registers such an effect without a word. It is then never offered, or it affects nothing.
"""

from ygodoc._checker.analysis.effects import SETTERS, Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import is_to_player, registrations
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygoengine import constants as k

RULE = Rule("incomplete-effect", "warning", Topic.EFFECTS, __doc__)

_MESSAGES = {
    "scope": N_(
        "`{cause}` hears no event by itself. Add `EFFECT_TYPE_SINGLE` for what happens to this card, or "
        "`EFFECT_TYPE_FIELD` and a range for anything else."
    ),
    "code": N_("This effect has no code, and with `{cause}` it never applies without one. Add `SetCode`."),
    "range": N_(
        "This effect has no range, and with `{cause}` it works only while its card is in that range. Add "
        "`SetRange`."
    ),
    "target_range": N_(
        "This effect has no target range, so with `{cause}` it affects nothing. Add `SetTargetRange`."
    ),
    "target": N_(
        "This effect has no target function, and `{cause}` never applies without one. Add `SetTarget`."
    ),
    "value": N_("This effect has no value, and `{cause}` does nothing without one. Add `SetValue`."),
    "operation": N_(
        "This effect has no operation, so with `{cause}` nothing happens when it resolves. Add "
        "`SetOperation`."
    ),
    "label_object": N_("This effect has no label object, and `{cause}` needs one. Add `SetLabelObject`."),
}
_LASTING = k.TYPE_CONTINUOUS | k.TYPE_FIELD | k.TYPE_EQUIP | k.TYPE_MONSTER


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    reported = set()
    for effect, calls in registrations(script).items():
        if not effect.is_complete or _only_holds_labels(effect) or _only_watches(effect):
            continue
        if "SetType" not in effect.settings:
            yield Problem(
                effect.creation, gettext("This effect has no type, so it never applies. Add `SetType`.")
            )
            continue
        for need, cause in _needs(script, effect).items():
            if _lacks(script, effect, need) and not (need == "range" and is_to_player(calls[0])):
                reported.add((effect, need))
                if (effect.original, need) not in reported:
                    yield Problem(effect.place, gettext(_MESSAGES[need]).format(cause=cause))


def _only_holds_labels(effect: Effect) -> bool:
    others = effect.settings.keys() - {"SetType", "SetLabel", "SetLabelObject", "SetReset", "SetProperty"}
    if effect.has_type(k.EFFECT_TYPE_CONTINUOUS) and effect.setting("label_object"):
        others -= {"SetCode"}
    return not others and not effect.is_activated


def _only_watches(effect: Effect) -> bool:
    """A continuous effect may keep its records in a condition that never passes."""
    condition = effect.callback("condition")
    if condition is None or not effect.has_type(k.EFFECT_TYPE_CONTINUOUS):
        return False
    answers = (answer for statement in condition.returns for answer in statement.children)
    return all(isinstance(answer, n.Literal) and not answer.value for answer in answers)


def _needs(script: Analysis, effect: Effect) -> dict[str, str]:
    """Each setting that the effect must have, with the constant that asks for it."""
    kind, flags = effect.number("type"), effect.number("property")
    if kind is None or flags is None:
        return {}
    bits, parts = script.vocabulary.demanding_bits, script.vocabulary.effect_parts
    names = [name for name, bit in bits["type"].items() if kind & bit]
    if kind != k.EFFECT_TYPE_SINGLE:
        flags &= ~k.EFFECT_FLAG_SINGLE_RANGE  # Nothing else reads it.
    names += [name for name, bit in bits["property"].items() if flags & bit]
    if effect.code_name in parts and not effect.is_activated:
        names.append(effect.code_name)
    needs = {need: name for name in names for need in parts[name].needs}
    if kind & k.EFFECT_TYPE_ACTIVATE and _promises_an_action(script, effect):
        needs["operation"] = "EFFECT_TYPE_ACTIVATE"
    waived = {need for name in names for need in parts[name].waives}
    if effect.setting("code") and effect.code_name not in parts and not flags & k.EFFECT_FLAG_PLAYER_TARGET:
        waived.add("target_range")  # A code of the script's own is read in whatever way the script likes.
    return {need: cause for need, cause in needs.items() if need not in waived}


def _promises_an_action(script: Analysis, effect: Effect) -> bool:
    """A card that stays on the field may do nothing on activation."""
    if script.mentions("EVENT_CHAIN_SOLVED"):
        return False  # Another effect may take up its target.
    if script.calls_from(effect.callback("target"), "SetOperationInfo", "SelectTarget"):
        return True
    is_fleeting = script.card and not script.card.data.type & _LASTING
    return bool(is_fleeting and effect.setting("target")) and not script.mentions("EFFECT_REMAIN_FIELD")


def _is_passed_on(script: Analysis, effect: Effect) -> bool:
    """A Summon procedure may be kept only to be given to `Duel.Summon`."""
    labels = (other.setting("label_object") for other in script.effects)
    return effect.code_name == "EFFECT_SUMMON_PROC" and any(
        each and flow.origin(each) is effect.creation for each in labels
    )


def _lacks(script: Analysis, effect: Effect, need: str) -> bool:
    if need == "scope":
        return not effect.has_type(k.EFFECT_TYPE_SINGLE | k.EFFECT_TYPE_FIELD | k.EFFECT_TYPE_EQUIP)
    if need == "target_range" and ("SetAbsoluteRange" in effect.settings or _is_passed_on(script, effect)):
        return False
    call = effect.settings.get(SETTERS[need])
    if call and need in ("range", "target_range"):
        return SETTERS[need] not in effect.unsure and all(script.number(each) == 0 for each in call.args[1:])
    # A callback may choose the operation, or the value, as the effect is activated.
    return call is None and not any(
        flow.origin_name(each.args[0]) not in ("CreateEffect", "Clone", "GlobalEffect")
        for each in script.calls(SETTERS[need])
        if each.args
    )
