"""Why an effect that only applies does not.

The verdict is that of `questions/effects.py`, which is asked again. These only name the part that said no.
"""

from ygoengine import constants as k
from ygoengine.explaining import making
from ygoengine.explaining.asking import all_cards, hindrance
from ygoengine.questions import effects
from ygoengine.records.card import NOT_YET_ON_FIELD, Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

ABOUT_THE_DUEL = frozenset(
    (
        k.EFFECT_CANNOT_INACTIVATE,
        k.EFFECT_CANNOT_DISEFFECT,
        k.EFFECT_REVERSE_DECK,
        k.EFFECT_DISABLE_FIELD,
        k.EFFECT_USE_EXTRA_MZONE,
        k.EFFECT_USE_EXTRA_SZONE,
        k.EFFECT_CHANGE_ENVIRONMENT,
        k.EFFECT_REMOVE_BRAINWASHING,
        k.EFFECT_SPSUMMON_COUNT_LIMIT,
        k.EFFECT_SPSUMMON_PROC,
        k.EFFECT_SPSUMMON_PROC_G,
    )
)
"""The codes of the field effects that need no target range."""


def _source_rule(game: Game, effect: Effect) -> Rule | None:
    card = effect.handler
    is_field = effect.type & (k.EFFECT_TYPE_FIELD | k.EFFECT_TYPE_TARGET)
    if is_field and card.status & k.STATUS_BATTLE_DESTROYED:
        return Rule.BATTLE_DESTROYED
    if not effect.is_one_off:
        if card.location & k.LOCATION_ONFIELD and not card.is_faceup:
            return Rule.FACE_DOWN
        if not card.status & k.STATUS_EFFECT_ENABLED and not effect.flags & k.EFFECT_FLAG_IMMEDIATELY_APPLY:
            return Rule.FACE_DOWN if card.location == k.LOCATION_REMOVED else Rule.NOT_ARRIVED
    if is_field and effects.has_changed_card_type(game, card):
        return Rule.CHANGED_TYPE
    if effects.is_negated(effect):
        return Rule.FORBIDDEN if effect.owner.status & k.STATUS_FORBIDDEN else Rule.NEGATED
    return None


def why_unavailable(game: Game, effect: Effect) -> Hindrance | None:
    """What keeps an effect from applying to anything at all."""
    if fault := making.fault(effect) or making.range_fault(effect):
        return fault
    if effect.type & k.EFFECT_TYPE_EQUIP and not effect.handler.equip_target:
        return Hindrance(Rule.NOT_EQUIPPED)
    if effects.is_available(game, effect):
        return None
    rule = _source_rule(game, effect)
    return hindrance(
        game, Obstacle(rule) if rule else Obstacle(Rule.CONDITION, None, effect.condition), effect.owner
    )


def _reaches(game: Game, effect: Effect, card: Card) -> bool:
    return effect in effects.on_card(game, card, effect.code)


def _why_unaffected(game: Game, effect: Effect, card: Card) -> Hindrance:
    for immunity in card.immunities:
        if effects.is_available(game, immunity) and effects.value_holds(game, immunity, effect, card):
            return hindrance(game, Obstacle(Rule.UNAFFECTED, immunity), card)
    return Hindrance(Rule.UNAFFECTED)


def _field_rule(game: Game, effect: Effect, card: Card) -> Hindrance | None:
    if effect.flags & k.EFFECT_FLAG_PLAYER_TARGET or effect.code in ABOUT_THE_DUEL:
        return Hindrance(Rule.ABOUT_PLAYERS)
    if effects.applies_to_card(game, effect, card):
        return None
    if not effect.flags & k.EFFECT_FLAG_IGNORE_RANGE:
        home = 0 if effect.flags & k.EFFECT_FLAG_ABSOLUTE_TARGET else effect.handler_player
        covered = effect.own_range if card.controller == home else effect.other_range
        if not effect.own_range | effect.other_range:
            return Hindrance(Rule.NO_TARGET_RANGE)
        if not card.areas & covered or card.status & NOT_YET_ON_FIELD:
            return Hindrance(Rule.OUT_OF_TARGET_RANGE if covered else Rule.SIDE_NOT_COVERED, value=covered)
    is_hidden = card.location & k.LOCATION_ONFIELD and not card.is_faceup
    if is_hidden and not effect.flags & k.EFFECT_FLAG_SET_AVAILABLE:
        return Hindrance(Rule.HIDDEN_FROM_EFFECT)
    return hindrance(game, Obstacle(Rule.NOT_COVERED, None, effect.target), card)


def why_not_on(game: Game, effect: Effect, card: Card) -> Hindrance | None:
    """None exactly if the effect applies to this card."""
    if _reaches(game, effect, card):
        return None
    if found := why_unavailable(game, effect):
        return found
    source = effect.handler
    if effect.type & k.EFFECT_TYPE_FIELD:
        found = _field_rule(game, effect, card)
    elif effect.type & k.EFFECT_TYPE_EQUIP:
        found = None if source.equip_target is card else Hindrance(Rule.NOT_ITS_CARD)
    elif effect.type & k.EFFECT_TYPE_TARGET and card not in source.targets:
        found = Hindrance(Rule.NOT_ITS_CARD)
    elif effect.type & k.EFFECT_TYPE_TARGET and not game.scripts.test(effect.target, effect, card):
        found = hindrance(game, Obstacle(Rule.NOT_COVERED, None, effect.target), card)
    elif not effect.type & k.EFFECT_TYPE_TARGET and card is not source:
        found = Hindrance(Rule.ONLY_ITSELF)
    return found or _why_unaffected(game, effect, card)


def mistakes_players_for_decks(effect: Effect) -> bool:
    """Whether a target range is written as one for players, without the flag. 1 is then LOCATION_DECK."""
    is_for_cards = effect.type & k.EFFECT_TYPE_FIELD and not effect.flags & k.EFFECT_FLAG_PLAYER_TARGET
    is_plain = effect.code not in ABOUT_THE_DUEL and effect.own_range | effect.other_range == k.LOCATION_DECK
    return bool(is_for_cards) and is_plain


def _why_no_card(game: Game, effect: Effect) -> Hindrance | None:
    if effect.code in ABOUT_THE_DUEL:
        return None
    if not effect.own_range | effect.other_range and not effect.flags & k.EFFECT_FLAG_IGNORE_RANGE:
        return Hindrance(Rule.NO_TARGET_RANGE)
    if effect.flags & k.EFFECT_FLAG_PLAYER_TARGET:
        return None
    if any(_reaches(game, effect, card) for card in all_cards(game)):
        return None
    if mistakes_players_for_decks(effect):
        return Hindrance(Rule.NO_PLAYER_FLAG)
    return Hindrance(Rule.NO_CARD_COVERED)


def why_not(game: Game, effect: Effect) -> Hindrance | None:
    """None if the effect applies to some card or player, or to the duel."""
    if found := why_unavailable(game, effect):
        return found
    card = effect.handler
    if effect.type & k.EFFECT_TYPE_FIELD:
        return _why_no_card(game, effect)
    if effect.type & k.EFFECT_TYPE_TARGET:
        is_applied = any(_reaches(game, effect, target) for target in card.targets)
        return None if is_applied else Hindrance(Rule.NO_CARD_COVERED)
    wearer = card.equip_target if effect.type & k.EFFECT_TYPE_EQUIP else None
    return why_not_on(game, effect, wearer or card)
