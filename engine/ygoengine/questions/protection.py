"""What keeps a card from being targeted or destroyed."""

from ygoengine import constants as k
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects
from ygoengine.records.card import Card, Cause
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_NEVER_TARGETED = k.LOCATION_DECK | k.LOCATION_EXTRA | k.LOCATION_HAND


def target_obstacle(game: Game, card: Card, effect: Effect | None, player: int) -> Obstacle | None:
    """What keeps an effect that `player` uses from targeting a card."""
    if card.status & (k.STATUS_SUMMONING | k.STATUS_BATTLE_DESTROYED) or card.location & _NEVER_TARGETED:
        return Obstacle(Rule.UNTARGETABLE)
    for shield in effects.on_card(game, card, k.EFFECT_CANNOT_BE_EFFECT_TARGET):
        if effects.value(game, shield, effect, player):
            return Obstacle(Rule.CANNOT_BE_CHOSEN, shield)
    if effect is None or not effect.registered:
        raise CrashError(Crash.NO_HANDLER if effect else Crash.NO_REASON_EFFECT)
    for ban in effects.on_card(game, effect.handler, k.EFFECT_CANNOT_SELECT_EFFECT_TARGET):
        if effects.value(game, ban, effect, card):
            return Obstacle(Rule.CANNOT_BE_CHOSEN, ban)
    return None


def can_be_effect_target(game: Game, card: Card, effect: Effect | None, player: int) -> bool:
    """Whether an effect that `player` uses may target a card."""
    return target_obstacle(game, card, effect, player) is None


def is_destructible_place(card: Card) -> bool:
    """Whether a card is somewhere that it can be destroyed or Tributed from."""
    return not card.overlay_target and not card.location & (k.LOCATION_GRAVE | k.LOCATION_REMOVED)


def indestructable_by_effect(game: Game, card: Card, effect: Effect | None, player: int) -> Effect | None:
    """The "cannot be destroyed by effects" that stops `effect`."""
    shields = effects.on_card(game, card, k.EFFECT_INDESTRUCTABLE_EFFECT) if effect else ()
    return next(
        (shield for shield in shields if effects.value_holds(game, shield, effect, player, card)), None
    )


def effects_for_cause(game: Game, card: Card, code: int, cause: Cause) -> list[Effect]:
    """The effects with this code whose value accepts the cause of a destruction."""
    return [
        effect
        for effect in effects.on_card(game, card, code)
        if effects.value_holds(game, effect, cause.effect, cause.reason, cause.player)
    ]


def _has_a_time_left(game: Game, card: Card, shield: Effect, cause: Cause) -> bool:
    args = cause.effect, cause.reason, cause.player
    if shield.flags & k.EFFECT_FLAG_COUNT_LIMIT:
        return bool(shield.uses_left) and effects.value_holds(game, shield, *args)
    return card.indestructable_counts.get(shield.id, 0) < effects.value(game, shield, *args)


def indestructable_counts(game: Game, card: Card, cause: Cause) -> list[Effect]:
    """The "not destroyed the first N times" effects that still have a time left."""
    shields = effects.on_card(game, card, k.EFFECT_INDESTRUCTABLE_COUNT)
    return [shield for shield in shields if _has_a_time_left(game, card, shield, cause)]


def is_destructable_by(game: Game, card: Card, effect: Effect, player: int) -> bool:
    """Whether this effect would destroy a card, as `Card.IsDestructable` asks."""
    cause = Cause(k.REASON_EFFECT, effect, player)
    return effects.can_affect(game, effect, card) and not (
        indestructable_by_effect(game, card, effect, player)
        or effects_for_cause(game, card, k.EFFECT_INDESTRUCTABLE, cause)
        or indestructable_counts(game, card, cause)
    )
