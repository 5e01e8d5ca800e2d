"""Where and when a Spell, Trap or Pendulum Card itself can be activated."""

from ygoengine import constants as k
from ygoengine.questions import effects, zones
from ygoengine.records.chain import Event
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule


def activation_zones(game: Game, effect: Effect, player: int, event: Event) -> int:
    """The zones in which a card may be activated, which EFFECT_FLAG_LIMIT_ZONE narrows."""
    has_own_zone = effect.holder.data.type & (k.TYPE_FIELD | k.TYPE_PENDULUM)
    if has_own_zone or not effect.flags & k.EFFECT_FLAG_LIMIT_ZONE:
        return zones.ANY_ZONE
    return effects.value(game, effect, player, *event.arguments) or zones.ANY_ZONE


def permits_for(game: Game, effect: Effect, player: int, event: Event) -> list[Effect] | None:
    """The effects that let a Spell or Trap be activated early or from the hand; None if it needs none."""
    card = effect.holder
    is_trap, is_quick = card.data.type & k.TYPE_TRAP, card.data.type & k.TYPE_QUICKPLAY
    if card.location == k.LOCATION_HAND and is_trap:
        code = k.EFFECT_TRAP_ACT_IN_HAND
    elif card.location == k.LOCATION_HAND and card.data.type & k.TYPE_SPELL and player != game.turn_player:
        if not is_quick:
            return []
        code = k.EFFECT_QP_ACT_IN_NTPHAND
    elif card.location == k.LOCATION_SZONE and card.status & k.STATUS_SET_TURN and (is_trap or is_quick):
        code = k.EFFECT_TRAP_ACT_IN_SET_TURN if is_trap else k.EFFECT_QP_ACT_IN_SET_TURN
    else:
        return None
    return [
        permit
        for permit in effects.on_card(game, card, code)
        if effects.check_count_limit(game, permit, player)
        and effects.test_as(game, permit, player, permit.cost, player, *event.arguments, 0, effect)
    ]


def permit_obstacle(game: Game, effect: Effect, player: int, event: Event) -> Obstacle | None:
    """A card's needing a permit to be activated from where it is, and having none."""
    if permits_for(game, effect, player, event) != []:
        return None
    card = effect.holder
    if card.location != k.LOCATION_HAND:
        return Obstacle(Rule.SET_THIS_TURN)
    return Obstacle(Rule.TRAP_IN_HAND if card.data.type & k.TYPE_TRAP else Rule.SPELL_IN_HAND)


def zone_obstacle(game: Game, effect: Effect, player: int, event: Event) -> Obstacle | None:
    """A card's being neither Set in a zone where it can be activated, nor able to go to a free one."""
    card, allowed = effect.holder, activation_zones(game, effect, player, event)
    if card.location == k.LOCATION_SZONE:
        if card.is_faceup or card.equip_target:
            return Obstacle(Rule.ALREADY_FACE_UP)
        fits = bool(allowed >> card.sequence & 1)
    elif card.data.type & k.TYPE_MONSTER:
        if not card.data.type & k.TYPE_PENDULUM:
            return Obstacle(Rule.MONSTER_ACTIVATION)
        fits = any(zones.check_location(game, player, k.LOCATION_PZONE, side) for side in (0, 1))
    else:
        fits = bool(card.data.type & k.TYPE_FIELD) or zones.has_spell_zone(
            game, card, player, player, allowed
        )
    return None if fits else Obstacle(Rule.NO_SPELL_ZONE)
