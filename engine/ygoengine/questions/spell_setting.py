"""Whether a card may be Set in the Spell & Trap Zone."""

from ygoengine import constants as k
from ygoengine.questions import effects, obstacles, zones
from ygoengine.records.card import Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule

_IS_A_MONSTER = Obstacle(Rule.MONSTER_ACTIVATION)


def _permission_obstacle(game: Game, card: Card, player: int) -> Obstacle | None:
    if card.data.type & k.TYPE_MONSTER and not effects.has(game, card, k.EFFECT_MONSTER_SSET):
        return _IS_A_MONSTER
    return obstacles.on_card(game, card, k.EFFECT_CANNOT_SSET) or obstacles.on_act(
        game, player, k.EFFECT_CANNOT_SSET, card, player
    )


def may_set_spell(game: Game, card: Card, player: int) -> bool:
    """Whether the card is of a kind that can be Set, and no effect forbids it."""
    return _permission_obstacle(game, card, player) is None


def obstacle(game: Game, card: Card, player: int, *, needs_zone: bool = True) -> Obstacle | None:
    """What keeps `player` from Setting a card now, as `Card.IsSSetable` asks."""
    if found := _permission_obstacle(game, card, player):
        return found
    needs_zone = needs_zone and not card.data.type & k.TYPE_FIELD
    if needs_zone and not zones.has_spell_zone(game, card, card.controller, card.controller):
        return Obstacle(Rule.NO_SPELL_ZONE)
    return obstacles.forbidden(card) or obstacles.extra_cost(game, k.EFFECT_SSET_COST, player, card)
