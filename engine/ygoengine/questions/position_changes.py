"""Whether a card may change its position."""

from ygoengine import constants as k
from ygoengine.questions import effects, obstacles
from ygoengine.records.card import Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.game import Game
from ygoengine.verdicts import Rule


def can_turn_set(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may turn a card face-down."""
    return not (
        card.data.type & (k.TYPE_LINK | k.TYPE_TOKEN)
        or card.position & k.POS_FACEDOWN
        or effects.has(game, card, k.EFFECT_CANNOT_TURN_SET)
        or effects.on_player(game, player, k.EFFECT_CANNOT_TURN_SET)
    )


def obstacle(game: Game, card: Card, player: int) -> Obstacle | None:
    """What keeps `player` from changing a monster's battle position as a Main Phase command."""
    if card.data.type & k.TYPE_LINK:
        return Obstacle(Rule.LINK_POSITION)
    if card.status & k.STATUS_CANNOT_CHANGE_FORM:
        return Obstacle(Rule.POSITION_FIXED)
    return (
        obstacles.forbidden(card)
        or obstacles.on_card(game, card, k.EFFECT_CANNOT_CHANGE_POSITION)
        or obstacles.on_player(game, player, k.EFFECT_CANNOT_CHANGE_POSITION)
    )
