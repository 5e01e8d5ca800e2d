"""Giving a card the effects of a script: its own, or another card's."""

from dataclasses import replace

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import registry
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


def clone(effect: Effect, creator: Card | None = None) -> Effect:
    """An unregistered copy of an effect, as `Effect.Clone` makes it."""
    creator = creator or effect.creator
    return replace(effect, creator=creator, holder=creator, registered=False)


def run_initial_effect(game: Game, card: Card) -> None:
    """Give a card its printed effects."""
    if card.data.has_script:
        card.status |= k.STATUS_INITIALIZING
        game.scripts.initialize(card, card.data.original_code)
        card.status &= ~k.STATUS_INITIALIZING


def new_card(game: Game, code: int, owner: int) -> Card:
    """Make a card that is nowhere yet, with its script loaded and its effects registered."""
    game.card_count += 1
    card = Card(game.read_card(code), game.card_count)
    game.scripts.introduce(card)
    run_initial_effect(game, card)
    card.owner = owner
    return card


def copy_effect(game: Game, card: Card, code: int, reset: int, count: int, *, replacing: bool) -> int:
    """Give a card the effects of another passcode, beside its own or in their place.

    Returns the id that resets the copy, or -1 if a Normal Monster left nothing to copy.
    """
    if game.read_card(code).type & k.TYPE_NORMAL:
        return -1
    reset = reset or k.RESETS_STANDARD
    status = k.STATUS_COPYING_EFFECT
    if replacing:
        status |= k.STATUS_INITIALIZING
        for effect in [effect for effect in card.effects if effect.flags & k.EFFECT_FLAG_INITIAL]:
            registry.remove_effect(game, effect)
    outer, game.registry.copy_reset = game.registry.copy_reset, (reset, count)
    card.status |= status
    game.scripts.initialize(card, code)
    card.status &= ~status
    game.registry.copy_reset = outer
    game.registry.next_copy_id += 1
    if replacing:
        card.status |= k.STATUS_EFFECT_REPLACED
    if card.data.type & (k.TYPE_MONSTER | k.TYPE_EFFECT) == k.TYPE_MONSTER:
        source = game.acting_card_or(card)
        registry.register_single_effect(
            game, card, k.EFFECT_ADD_TYPE, k.TYPE_EFFECT, reset, by=source, reset_count=count
        )
    return game.registry.next_copy_id - 1
