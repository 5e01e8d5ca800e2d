"""Whether a card may be Set in the Spell & Trap Zone."""

from ygoengine import constants as k
from ygoengine.questions import effects, zones
from ygoengine.records.card import Card
from ygoengine.records.game import Game


def may_set_spell(game: Game, card: Card, player: int) -> bool:
    """Whether the card is of a kind that can be Set, and no effect forbids it."""
    return (
        (not card.data.type & k.TYPE_MONSTER or effects.has(game, card, k.EFFECT_MONSTER_SSET))
        and not effects.has(game, card, k.EFFECT_CANNOT_SSET)
        and not effects.forbids(game, player, k.EFFECT_CANNOT_SSET, card, player)
    )


def can_set_spell(game: Game, card: Card, player: int, *, needs_zone: bool = True) -> bool:
    """Whether `player` can Set a card now, as `Card.IsSSetable` asks."""
    needs_zone = needs_zone and not card.data.type & k.TYPE_FIELD
    return (
        may_set_spell(game, card, player)
        and (not needs_zone or zones.has_spell_zone(game, card, card.controller, card.controller))
        and not card.status & k.STATUS_FORBIDDEN
        and effects.can_pay(game, k.EFFECT_SSET_COST, player, card)
    )
