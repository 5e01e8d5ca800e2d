"""Noting the cards whose negation or immunity may have changed. `negation` then works them out."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.questions import search
from ygoengine.records.card import Card, oldest_first
from ygoengine.records.effect import NEGATION_CODES, Effect
from ygoengine.records.game import Game


def affected_cards(game: Game, effect: Effect) -> Iterable[Card]:
    """The cards that an effect would apply to."""
    card = effect.holder
    if effect.type & k.EFFECT_TYPE_FIELD:
        return oldest_first(search.covered_by(game, effect))
    if effect.type & k.EFFECT_TYPE_EQUIP:
        return filter(None, [card.equip_target])
    if effect.type & k.EFFECT_TYPE_XMATERIAL:
        return filter(None, [card.overlay_target])
    return oldest_first(card.targets) if effect.type & k.EFFECT_TYPE_TARGET else [card]


def recheck(game: Game, *cards: Card) -> None:
    """Note that the negation or immunity of these cards may have changed."""
    game.registry.to_recheck.update(dict.fromkeys(cards))


def recheck_affected(game: Game, effect: Effect) -> None:
    """Note the cards that an effect applies to, if it negates or protects."""
    if effect.code in NEGATION_CODES:
        recheck(game, *affected_cards(game, effect))


def recheck_dependents(game: Game, card: Card) -> None:
    """Note the other cards that `card` negates or protects."""
    for effect in card.effects:
        if effect.code in NEGATION_CODES and not effect.type & k.EFFECT_TYPE_SINGLE:
            recheck(game, *affected_cards(game, effect))
