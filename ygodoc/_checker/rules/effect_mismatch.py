"""An effect's type or flags do not go with its code, so nothing ever reads it.

A lock on a player needs `EFFECT_FLAG_PLAYER_TARGET`, and each code and event works only with certain types.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.fixes import with_setting
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import registrations
from ygodoc._checker.analysis.wording import one_of
from ygodoc._checker.knowledge.vocabulary import EffectPart
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("effect-mismatch", "warning", Topic.EFFECTS, __doc__)

_SCOPES = k.EFFECT_TYPE_SINGLE | k.EFFECT_TYPE_FIELD


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in registrations(script):
        kind = effect.number("type")
        part = script.vocabulary.effect_parts.get(effect.code_name, EffectPart())
        if not kind or kind & k.EFFECT_TYPE_IGNITION or not effect.is_complete or not effect.setting("code"):
            continue
        if kind == k.EFFECT_TYPE_FIELD:
            yield from _check_player_flag(effect, part)
        if part.types and part.affects:
            yield from _check_code(script, effect, kind, part)
        elif part.types:
            yield from _check_event(script, effect, kind, part)


def _check_player_flag(effect: Effect, part: EffectPart) -> Problems:
    has_flag, reach = effect.has_flag(k.EFFECT_FLAG_PLAYER_TARGET), effect.settings.get("SetTargetRange")
    sides = [each.value if isinstance(each, n.Literal) else None for each in reach.args[1:]] if reach else []
    names_players = set(sides) <= {0, 1} and 1 in sides
    if has_flag is False and (part.affects == "players" or (names_players and part.affects != "duel")):
        message = gettext(
            "This effect is about players, but without `EFFECT_FLAG_PLAYER_TARGET` its target range is read "
            "as locations, and no player is affected. Add the flag."
        )
        is_certain = names_players and part.affects in ("players", "cards or players")
        fix = with_setting(effect, "property", "EFFECT_FLAG_PLAYER_TARGET") if is_certain else None
        yield Problem(reach or effect.place, message, fix=fix)
    elif has_flag and reach and part.affects == "cards" and part.types and not names_players:
        message = gettext(
            "`{code}` affects cards, but with `EFFECT_FLAG_PLAYER_TARGET` it reaches none. Remove the flag."
        ).format(code=effect.code_name)
        yield Problem(effect.settings["SetProperty"], message)


def _check_code(script: Analysis, effect: Effect, kind: int, part: EffectPart) -> Problems:
    constants = script.vocabulary.constants
    allowed = [sum(constants[name.strip()] for name in types.split("+")) for types in part.types]
    is_continuous = any(each & k.EFFECT_TYPE_CONTINUOUS for each in allowed)
    is_single = kind & _SCOPES == k.EFFECT_TYPE_SINGLE
    is_for_field = all(each & k.EFFECT_TYPE_FIELD for each in allowed)
    if effect.hears_events and not is_continuous:
        message = gettext(
            "`{code}` is not an event, so an effect of this type waits for it for ever. Use plain `{type}`."
        ).format(code=effect.code_name, type=part.types[0])
    elif (is_single and is_for_field) or (is_continuous and not effect.hears_events):
        types = one_of((f"`{each}`" for each in part.types), are_code=True)
        message = gettext("`{code}` is never read from an effect of this type. Use {types}.").format(
            code=effect.code_name, types=types
        )
    else:
        return
    yield Problem(effect.place, message)


def _check_event(script: Analysis, effect: Effect, kind: int, part: EffectPart) -> Problems:
    listeners = sum(script.vocabulary.constants[name] for name in part.types)
    if not effect.hears_events:
        message = gettext(
            "`{code}` is an event, and an effect of this type hears none. Add a trigger type, or "
            "`EFFECT_TYPE_CONTINUOUS`."
        ).format(code=effect.code_name)
        yield Problem(effect.place, message)
    elif (
        kind & _SCOPES
        and not kind & listeners
        and not kind & (k.EFFECT_TYPE_QUICK_O | k.EFFECT_TYPE_ACTIVATE)
    ):
        message = gettext("`{code}` never reaches an effect of this type. Use `{type}`.").format(
            code=effect.code_name, type=part.types[0]
        )
        yield Problem(effect.place, message)
