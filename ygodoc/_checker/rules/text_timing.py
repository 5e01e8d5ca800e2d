"""An effect's type or flags give it another timing than the card's text does.

"If ...: You can" needs `EFFECT_FLAG_DELAY` and an optional trigger, "(Quick Effect)" needs a Quick Effect,
and the negation of an activation needs the Damage Step flags. Only English text is compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import Clause, clauses, english, quote
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import printed_effects
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygoengine import constants as k

RULE = Rule("text-timing", "warning", Topic.TEXT, __doc__)

_MISSABLE = {
    "EVENT_SUMMON_SUCCESS": r"(?<!Special )(?<!Synchro )(?<!Xyz )(?<!Link )(?<!Fusion )Summon|Normal",
    "EVENT_SPSUMMON_SUCCESS": r"(?<!Normal )(?<!Tribute )(?<!Flip )Summon(?:ed|s)?\b",
    "EVENT_FLIP_SUMMON_SUCCESS": r"Summon(?:ed|s)?\b",
    "EVENT_FLIP": r"flipped|FLIP",
    "EVENT_TO_GRAVE": r"\bsen[dt]|destroyed|discard|leaves",
    "EVENT_DESTROYED": r"destroy",
    "EVENT_REMOVE": r"banish|leaves",
    "EVENT_LEAVE_FIELD": r"leaves?|destroyed|sent|banished",
    "EVENT_BE_MATERIAL": r"material|Material",
    "EVENT_RELEASE": r"Tribute",
    "EVENT_TO_HAND": r"\badd|return|draw",
    "EVENT_TO_DECK": r"shuffle|return|placed|leaves",
    "EVENT_DISCARD": r"discard",
    "EVENT_DRAW": r"draw",
    "EVENT_CHANGE_POS": r"position|Position|flipped",
    "EVENT_EQUIP": r"equip",
    "EVENT_RECOVER": r"gains? L",
    "EVENT_DAMAGE": r"damage",
    "EVENT_CHAINING": r"activat",
}
"""The events whose timing can be missed, each with the words that a condition has for it."""
_OTHER_EVENTS = {
    "EVENT_BATTLE_DESTROYED": r"destroy",
    "EVENT_BATTLE_DESTROYING": r"destroy",
    "EVENT_BATTLE_DAMAGE": r"[dD]amage",
    "EVENT_ATTACK_ANNOUNCE": r"attack",
    "EVENT_BE_BATTLE_TARGET": r"attack",
    "EVENT_BATTLE_START": r"Damage Step|attack|battles",
    "EVENT_BATTLE_CONFIRM": r"damage calculation",
    "EVENT_BATTLED": r"damage calculation|attack|battles",
    "EVENT_DAMAGE_STEP_END": r"Damage Step",
}
_PHASES = {k.PHASE_STANDBY: "Standby Phase", k.PHASE_END: "End Phase", k.PHASE_BATTLE: "Battle Phase"}
_OPENING = re.compile(r"(?:(?:Once per|During)[^,]*, )?(if|when)\b", re.IGNORECASE)
_UNCLEAR = re.compile(r"\bif\b.*\bwhen\b|\bwhen\b.*\bif\b|^When.* by battle(?! or)", re.IGNORECASE)
"""Conditions that have both words, or whose timing cannot be missed anyway."""
_QUICK = re.compile(r"\(Quick Effect\)|during either player's turn|this is a Quick Effect\)", re.IGNORECASE)
_MAY_BE_QUICK = re.compile(
    r"Quick|either player|opponent's (?:\w+ ){0,2}(?:turn|Phase)|Battle|Damage|attack|Chain", re.IGNORECASE
)
_NEGATES = re.compile(r"negate (?:the|that|its) activation", re.IGNORECASE)
_DAMAGE_STEP = k.EFFECT_FLAG_DAMAGE_STEP | k.EFFECT_FLAG_DAMAGE_CAL


@RULE.on_row
def check_triggers(script: Analysis, card: Card, rows: Rows) -> Problems:
    for effect in printed_effects(script) if clauses(script) else ():
        is_trigger = effect.has_type(k.EFFECT_TYPE_TRIGGER_O | k.EFFECT_TYPE_TRIGGER_F | k.EFFECT_TYPE_FLIP)
        if (
            is_trigger
            and (effect.own("SetType") or effect.own("SetProperty"))
            and (said := _clauses_of(script, effect))
        ):
            yield from _check_trigger(script, effect, said)


def _clauses_of(script: Analysis, effect: Effect) -> list[Clause]:
    """The sentences that may describe a trigger, by the words for its event."""
    name = "EVENT_FLIP" if effect.has_type(k.EFFECT_TYPE_FLIP) else effect.code_name
    words = _MISSABLE.get(name) or _OTHER_EVENTS.get(name)
    if words is None and (code := effect.number("code")):
        words = _PHASES.get(code - k.EVENT_PHASE)
    if words is None:
        return []
    found = [
        each
        for each in clauses(script)
        if re.search(words, each.condition) and not _QUICK.search(each.condition)
    ]
    if effect.has_type(k.EFFECT_TYPE_SINGLE) and name in _MISSABLE:
        return [each for each in found if re.search(r"\bthis\b|FLIP", each.condition)]
    return found


def _check_trigger(script: Analysis, effect: Effect, said: list[Clause]) -> Problems:
    words = quote(script, said[0].condition)
    is_optional = effect.has_type(k.EFFECT_TYPE_TRIGGER_O)
    if not is_optional:
        if all(each.is_optional for each in said):
            message = (
                f'The text says "You can" after {words}, but this trigger is mandatory. '
                "Use `EFFECT_TYPE_TRIGGER_O`."
            )
            yield Problem(effect.place, message)
        return
    if all(each.is_mandatory for each in said):
        message = (
            f'The text has no "You can" after {words}, but this trigger is optional. '
            "Use `EFFECT_TYPE_TRIGGER_F`."
        )
        yield Problem(effect.place, message)
        return
    is_delayed = effect.has_flag(k.EFFECT_FLAG_DELAY)
    if (
        effect.code_name not in _MISSABLE
        or is_delayed is None
        or any(_UNCLEAR.search(each.condition) for each in said)
    ):
        return
    openings = {
        (found[1].lower() if (found := _OPENING.match(each.condition)) else "")
        for each in said
        if not each.is_mandatory
    }
    if openings == {"if"} and not is_delayed:
        message = (
            f'The text says {words}, and an "If" effect cannot miss the timing. Add `EFFECT_FLAG_DELAY`, '
            'or write "When".'
        )
        yield Problem(effect.own("SetProperty") or effect.place, message)
    elif openings == {"when"} and is_delayed:
        message = (
            f'The text says {words}, and a "When" effect can miss the timing. Remove `EFFECT_FLAG_DELAY`, '
            'or write "If".'
        )
        yield Problem(effect.own("SetProperty") or effect.place, message)


@RULE.on_row
def check_speed(script: Analysis, card: Card, rows: Rows) -> Problems:
    text, effects = english(script), script.activated_effects
    said = [
        each for each in clauses(script) if _QUICK.search(each.condition) and "would" not in each.condition
    ]
    quick = [each for each in effects if each.has_type(k.EFFECT_TYPE_QUICK_O | k.EFFECT_TYPE_QUICK_F)]
    slow = [each for each in effects if each.has_type(k.EFFECT_TYPE_IGNITION)]
    if slow and len(quick) < len(said):
        message = (
            f"The text says {quote(script, said[0].condition)}, but this is an Ignition Effect, which "
            "works only "
            "in your own Main Phase. Use `EFFECT_TYPE_QUICK_O` with `EVENT_FREE_CHAIN`."
        )
        yield Problem(slow[0].place, message)
    is_monster = card.data.type & k.TYPE_MONSTER
    if is_monster and clauses(script) and not _MAY_BE_QUICK.search(text):
        # Another card may make an Ignition Effect quick, and so does being a Trap.
        twins = {each.callback("operation") for each in slow}
        for effect in quick:
            is_excused = effect.callback("operation") in twins or effect.handler_location & k.LOCATION_SZONE
            if effect.code_name == "EVENT_FREE_CHAIN" and not is_excused:
                message = (
                    'This is a Quick Effect, but the text never says "(Quick Effect)". '
                    "Use `EFFECT_TYPE_IGNITION`, or reword the text."
                )
                yield Problem(effect.place, message)


@RULE.on_row
def check_negation(script: Analysis, card: Card, rows: Rows) -> Problems:
    said = [each for each in clauses(script) if _NEGATES.search(each.rest)]
    if not said or any(re.search("Damage Step|Main Phase", each.condition) for each in said):
        return
    for effect in script.activated_effects:
        is_free = effect.has_type(k.EFFECT_TYPE_ACTIVATE) and card.data.type & k.TYPE_COUNTER
        flags = effect.number("property")
        if (
            effect.code_name != "EVENT_CHAINING"
            or is_free
            or flags is None
            or flags & _DAMAGE_STEP == _DAMAGE_STEP
        ):
            continue
        if script.calls_from(effect.callback("operation"), "NegateActivation"):
            message = (
                "By the rules an effect that negates an activation can be used in the Damage Step, and "
                "this one "
                "cannot. Give it `EFFECT_FLAG_DAMAGE_STEP+EFFECT_FLAG_DAMAGE_CAL`."
            )
            yield Problem(effect.own("SetProperty") or effect.place, message)
