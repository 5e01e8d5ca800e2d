"""Who should control a monster, and whether that can change."""

from ygoengine import constants as k
from ygoengine.questions import effects, zones
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


def can_change_control(game: Game, card: Card) -> bool:
    """Whether no effect stops a monster from changing control."""
    return not effects.has(game, card, k.EFFECT_CANNOT_CHANGE_CONTROL)


def has_room_to_change_control(game: Game, card: Card, allowed: int) -> bool:
    """Whether the other player has a zone for a monster."""
    player = card.controller
    room = zones.usable_zones(
        game, card, 1 - player, k.LOCATION_MZONE, player, k.LOCATION_REASON_CONTROL, allowed
    )
    return room.places > 0


def is_brainwashing_removed(game: Game, card: Card) -> bool:
    """Whether an effect holds the monster to its owner, whoever has taken it."""
    return game.brainwashing_removed and effects.has(game, card, k.EFFECT_REMOVE_BRAINWASHING)


def rightful_controller(game: Game, card: Card) -> tuple[int, Effect | None]:
    """Who should control a monster, and the effect that says so."""
    freed = is_brainwashing_removed(game, card)
    claims = effects.on_card(game, card, k.EFFECT_SET_CONTROL)
    if claims and not (freed and claims[-1].id <= game.last_control_check):
        return effects.value(game, claims[-1], card), claims[-1]
    return card.owner, None
