"""Registering a script's effect to a card, which raises an event if it raises the card's Level."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import registry
from ygoengine.changes.raising import events, listeners
from ygoengine.questions import effects
from ygoengine.records.card import Card, Cause
from ygoengine.records.effect import (
    Effect,
)
from ygoengine.records.game import Game


def register_effect(game: Game, card: Card, effect: Effect) -> int:
    """Register an effect as `Card.RegisterEffect` does. Returns its id, or 0 if the card does not take it."""
    effect_id = registry.register_to_card(game, card, effect)
    changes_level = effect_id and effect.code == k.EFFECT_UPDATE_LEVEL and effect.is_one_off
    if changes_level and (gain := effects.value(game, effect, card)) > 0:
        events.raise_single_event(game, card, k.EVENT_LEVEL_UP, Cause(0, effect, 0), value=gain)
        listeners.match_effects(game)
    return effect_id
