"""An effect's type or flags give it another timing than the card's text does.

"If ...: You can" needs `EFFECT_FLAG_DELAY` and an optional trigger, "(Quick Effect)" needs a Quick Effect,
and the negation of an activation needs the Damage Step flags. English and Chinese text are compared.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import CardText, Clause
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import printed_effects
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("text-timing", "warning", Topic.TEXT, __doc__)

_MISSABLE = {
    *("EVENT_SUMMON_SUCCESS", "EVENT_SPSUMMON_SUCCESS", "EVENT_FLIP_SUMMON_SUCCESS", "EVENT_FLIP"),
    *("EVENT_TO_GRAVE", "EVENT_DESTROYED", "EVENT_REMOVE", "EVENT_LEAVE_FIELD", "EVENT_BE_MATERIAL"),
    *("EVENT_RELEASE", "EVENT_TO_HAND", "EVENT_TO_DECK", "EVENT_DISCARD", "EVENT_DRAW", "EVENT_CHANGE_POS"),
    *("EVENT_EQUIP", "EVENT_RECOVER", "EVENT_DAMAGE", "EVENT_CHAINING"),
}
"""The events whose timing can be missed."""
_PHASES = {k.PHASE_STANDBY: "PHASE_STANDBY", k.PHASE_END: "PHASE_END", k.PHASE_BATTLE: "PHASE_BATTLE"}
_DAMAGE_STEP = k.EFFECT_FLAG_DAMAGE_STEP | k.EFFECT_FLAG_DAMAGE_CAL


@RULE.on_row
def check_triggers(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    for effect in printed_effects(script) if text.clauses else ():
        is_trigger = effect.has_type(k.EFFECT_TYPE_TRIGGER_O | k.EFFECT_TYPE_TRIGGER_F | k.EFFECT_TYPE_FLIP)
        if (
            is_trigger
            and (effect.own("SetType") or effect.own("SetProperty"))
            and (said := _clauses_of(text, effect))
        ):
            yield from _check_trigger(text, effect, said)


def _clauses_of(text: CardText, effect: Effect) -> list[Clause]:
    """The sentences that may describe a trigger, by the words for its event."""
    name = "EVENT_FLIP" if effect.has_type(k.EFFECT_TYPE_FLIP) else effect.code_name
    words = text.events.get(name) if name.startswith("EVENT_") else None
    if words is None and (code := effect.number("code")):
        words = text.events.get(_PHASES.get(code - k.EVENT_PHASE, ""))
    if words is None:
        return []
    found = [each for each in text.clauses if words.search(each.condition) and not text.is_quick(each)]
    if effect.has_type(k.EFFECT_TYPE_SINGLE) and name in _MISSABLE:
        return [each for each in found if text.itself.search(each.condition)]
    return found


def _check_trigger(text: CardText, effect: Effect, said: list[Clause]) -> Problems:
    words, terms = text.quote(said[0].condition), text.terms
    is_optional = effect.has_type(k.EFFECT_TYPE_TRIGGER_O)
    if not is_optional:
        if all(map(text.is_optional, said)):
            message = gettext(
                'The text says "{you_can}" after "{words}", but this trigger is mandatory. Use '
                "`EFFECT_TYPE_TRIGGER_O`."
            ).format(words=words, you_can=terms.optional)
            yield Problem(effect.place, message)
        return
    if all(map(text.is_mandatory, said)):
        message = gettext(
            'The text has no "{you_can}" after "{words}", but this trigger is optional. Use '
            "`EFFECT_TYPE_TRIGGER_F`."
        ).format(words=words, you_can=terms.optional)
        yield Problem(effect.place, message)
        return
    is_delayed = effect.has_flag(k.EFFECT_FLAG_DELAY)
    if effect.code_name not in _MISSABLE or is_delayed is None or "unclear" in map(text.opening, said):
        return
    openings = {text.opening(each) for each in said if not text.is_mandatory(each)}
    if openings == {"if"} and not is_delayed:
        message = gettext(
            'The text says "{words}", and an "{if_word}" effect cannot miss the timing. Add '
            '`EFFECT_FLAG_DELAY`, or write "{when_word}".'
        ).format(words=words, if_word=terms.if_, when_word=terms.when)
        yield Problem(effect.own("SetProperty") or effect.place, message)
    elif openings == {"when"} and is_delayed:
        message = gettext(
            'The text says "{words}", and a "{when_word}" effect can miss the timing. Remove '
            '`EFFECT_FLAG_DELAY`, or write "{if_word}".'
        ).format(words=words, if_word=terms.if_, when_word=terms.when)
        yield Problem(effect.own("SetProperty") or effect.place, message)


@RULE.on_row
def check_speed(script: Analysis, card: Card, rows: Rows) -> Problems:
    text, effects = card_text(script), script.activated_effects
    said = list(filter(None, map(text.quick_words, text.clauses)))
    quick = [each for each in effects if each.has_type(k.EFFECT_TYPE_QUICK_O | k.EFFECT_TYPE_QUICK_F)]
    slow = [each for each in effects if each.has_type(k.EFFECT_TYPE_IGNITION)]
    if slow and len(quick) < len(said):
        message = gettext(
            'The text says "{words}", but this is an Ignition Effect, which works only in your own Main '
            "Phase. Use `EFFECT_TYPE_QUICK_O` with `EVENT_FREE_CHAIN`."
        ).format(words=text.quote(said[0]))
        yield Problem(slow[0].place, message)
    is_monster = card.data.type & k.TYPE_MONSTER
    if is_monster and text.clauses and not text.may_be_quick.search(text.words):
        # Another card may make an Ignition Effect quick, and so does being a Trap.
        twins = {each.callback("operation") for each in slow}
        for effect in quick:
            is_excused = effect.callback("operation") in twins or effect.handler_location & k.LOCATION_SZONE
            if effect.code_name == "EVENT_FREE_CHAIN" and not is_excused:
                message = gettext(
                    'This is a Quick Effect, but the text never says "{words}". Use `EFFECT_TYPE_IGNITION`, '
                    "or reword the text."
                ).format(words=text.terms.quick)
                yield Problem(effect.place, message)


@RULE.on_row
def check_negation(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    said = [each for each in text.clauses if text.negates_activation.search(each.rest)]
    if not said or any(text.outside_damage_step.search(each.condition) for each in said):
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
            message = gettext(
                "By the rules an effect that negates an activation can be used in the Damage Step, and this "
                "one cannot. Give it `EFFECT_FLAG_DAMAGE_STEP+EFFECT_FLAG_DAMAGE_CAL`."
            )
            yield Problem(effect.own("SetProperty") or effect.place, message)
