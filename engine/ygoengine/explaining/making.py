"""A card's effects in the order of its script, and the faults that keep one from ever working."""

from ygoengine import constants as k
from ygoengine.records.card import Card
from ygoengine.records.chain import cannot_trigger
from ygoengine.records.effect import ANSWERS_EVENTS, TRIGGERS, Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

_SCOPES = (
    k.EFFECT_TYPE_SINGLE
    | k.EFFECT_TYPE_FIELD
    | k.EFFECT_TYPE_EQUIP
    | k.EFFECT_TYPE_TARGET
    | k.EFFECT_TYPE_XMATERIAL
)
_EVENTS = range(k.EVENT_STARTUP, k.EVENT_TURN_END + 1)
_PHASE_EVENTS = range(k.EVENT_PHASE, k.EVENT_PHASE_START + k.PHASE_END + 1)
_FLAG_BITS = 0xF0000000


def effects_of(game: Game, card: Card) -> list[Effect]:
    """Those that its `initial_effect` made, then those that scripts gave it, then those of its materials."""
    templates = {effect.label_object for effect in card.made_effects}
    made = [
        effect
        for effect in card.made_effects
        if (effect.holder is card and not effect.flags & k.EFFECT_FLAG_FIELD_ONLY)
        and (effect.registered or effect not in templates)
    ]
    given = [
        effect
        for effect in card.effects
        if effect not in made
        and effect.code & _FLAG_BITS != k.EFFECT_FLAG_EFFECT
        and (effect.type & k.EFFECT_TYPE_ACTIONS or game.scripts.origin(effect))
    ]
    lent = [
        effect
        for material in card.overlay_cards
        for effect in material.effects
        if effect.type & k.EFFECT_TYPE_XMATERIAL
    ]
    return made + given + lent


def _code_fault(effect: Effect) -> Rule | None:
    kind, code = effect.type, effect.code
    if kind & (k.EFFECT_TYPE_IGNITION | k.EFFECT_TYPE_GRANT):
        return None
    if not code:
        return None if effect.flags & k.EFFECT_FLAG_CLIENT_HINT else Rule.NO_CODE
    if not kind & k.EFFECT_TYPE_ACTIONS:
        return Rule.EVENT_WITHOUT_ACTION if code in _EVENTS or code in _PHASE_EVENTS else None
    needs_an_event = kind & (TRIGGERS | k.EFFECT_TYPE_QUICK_F)
    is_no_event = code < k.EVENT_STARTUP or code == k.EVENT_PHASE
    if kind & ANSWERS_EVENTS and (is_no_event or (needs_an_event and code == k.EVENT_FREE_CHAIN)):
        return Rule.NOT_AN_EVENT
    return None


def fault(effect: Effect) -> Hindrance | None:
    """What is wrong with how an effect was made or registered."""
    if not effect.registered:
        if not effect.type & _SCOPES:
            return Hindrance(Rule.NO_SCOPE)
        is_unheard = effect.type & ANSWERS_EVENTS and cannot_trigger(effect.code)
        return Hindrance(Rule.CONTINUOUS_ONLY_EVENT if is_unheard else Rule.NOT_REGISTERED)
    if effect not in effect.holder.effects:
        return Hindrance(Rule.WAS_RESET)
    rule = _code_fault(effect)
    return Hindrance(rule) if rule else None


def range_fault(effect: Effect) -> Hindrance | None:
    """The card's not being where the effect works from."""
    if effect.type & k.EFFECT_TYPE_XMATERIAL:
        return None if effect.reaches(effect.holder) else Hindrance(Rule.NOT_MATERIAL)
    has_a_range = effect.type & (k.EFFECT_TYPE_FIELD | k.EFFECT_TYPE_TARGET) or (
        effect.flags & k.EFFECT_FLAG_SINGLE_RANGE and not effect.type & (TRIGGERS | k.EFFECT_TYPE_EQUIP)
    )
    if not has_a_range or effect.reaches(effect.handler):
        return None
    return Hindrance(Rule.OUT_OF_RANGE, value=effect.range) if effect.range else Hindrance(Rule.NO_RANGE)
