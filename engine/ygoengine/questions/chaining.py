"""Spell Speed, and which links of a chain may be answered or negated."""

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.chain import ChainLink
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import QUICK, TRIGGERS, Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_TOO_SLOW_TO_RESPOND = Obstacle(Rule.NEEDS_MAIN_PHASE)


def spell_speed(effect: Effect) -> int:
    """An effect's Spell Speed, or 0 if it is not activated."""
    if effect.type & (TRIGGERS | k.EFFECT_TYPE_IGNITION):
        return 1
    if effect.type & QUICK:
        return 2
    printed = effect.holder.data.type
    if not effect.type & k.EFFECT_TYPE_ACTIVATE or printed & k.TYPE_MONSTER:
        return 0
    if printed & k.TYPE_SPELL:
        return 2 if printed & k.TYPE_QUICKPLAY else 1
    return 3 if printed & k.TYPE_COUNTER else 2


def obstacle(game: Game, effect: Effect, player: int) -> Obstacle | None:
    """The Spell Speed or the chain limit that keeps an effect from being the next link."""
    own = spell_speed(effect)
    if effect.type & k.EFFECT_TYPE_ACTIVATE and own <= 1 and not effect.flags2 & k.EFFECT_FLAG2_COF:
        return _TOO_SLOW_TO_RESPOND
    if game.chain:
        is_cards = not effect.flags & k.EFFECT_FLAG_FIELD_ONLY
        if is_cards and effect.type & k.EFFECT_TYPE_TRIGGER_O and effect.handler.location == k.LOCATION_HAND:
            own = 2
        if own < spell_speed(game.chain[-1].effect):
            return Obstacle(Rule.SPELL_SPEED, game.chain[-1].effect)
    for limit, setter in game.link_limits + game.chain_limits:
        if not game.scripts.test(limit, effect, setter, player):
            return Obstacle(Rule.CHAIN_LIMIT, None, limit)
    return None


def _is_guarded(game: Game, link: ChainLink, flag: int, code: int) -> bool:
    guards = effects.on_field(game, code)
    return bool(link.effect.flags & flag) or any(effects.value_holds(game, g, link.number) for g in guards)


def is_chain_negatable(game: Game, link: ChainLink) -> bool:
    """Whether a link's activation can be negated."""
    return not _is_guarded(game, link, k.EFFECT_FLAG_CANNOT_INACTIVATE, k.EFFECT_CANNOT_INACTIVATE)


def is_chain_disablable(game: Game, link: ChainLink) -> bool:
    """Whether a link's effect can be negated."""
    if link.effect.handler.status & k.STATUS_FORBIDDEN:
        return True
    return not _is_guarded(game, link, k.EFFECT_FLAG_CANNOT_DISABLE, k.EFFECT_CANNOT_DISEFFECT)


def is_chain_disabled(game: Game, link: ChainLink) -> bool:
    """Whether a link's effect has been negated."""
    marks = link.effect.handler.own_effects.get(k.EFFECT_DISABLE_CHAIN, ())
    return link.effect_negated or any(effects.value(game, mark) == link.id for mark in marks)
