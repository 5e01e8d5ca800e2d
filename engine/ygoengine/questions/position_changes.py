"""Whether a card may change its position."""

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.game import Game


def can_turn_set(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may turn a card face-down."""
    return not (
        card.data.type & (k.TYPE_LINK | k.TYPE_TOKEN)
        or card.position & k.POS_FACEDOWN
        or effects.has(game, card, k.EFFECT_CANNOT_TURN_SET)
        or effects.on_player(game, player, k.EFFECT_CANNOT_TURN_SET)
    )


def can_change_position_by_hand(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may change a monster's battle position as a Main Phase command."""
    return not (
        card.status & (k.STATUS_CANNOT_CHANGE_FORM | k.STATUS_FORBIDDEN)
        or card.data.type & k.TYPE_LINK
        or effects.has(game, card, k.EFFECT_CANNOT_CHANGE_POSITION)
        or effects.on_player(game, player, k.EFFECT_CANNOT_CHANGE_POSITION)
    )
