"""Asking scripts on the side, and turning an obstacle into plain data."""

from collections.abc import Iterator
from contextlib import contextmanager
from copy import deepcopy

from ygoengine import constants as k
from ygoengine.questions import effects, search
from ygoengine.records.card import Card
from ygoengine.records.chance import Obstacle
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.verdicts import Hindrance, Rule

_EVERYWHERE = 0xFF
_STATUS_CODES = {Rule.NEGATED: k.EFFECT_DISABLE, Rule.FORBIDDEN: k.EFFECT_FORBIDDEN}
# What asking about an effect, or a script's check, may write on it.
_SCRATCH = ("id", "condition_held", "cost_checked", "labels", "label_object")


def all_cards(game: Game) -> list[Card]:
    """Every card that is somewhere, Xyz materials too."""
    cards = search.cards_in(game, 0, _EVERYWHERE, _EVERYWHERE)
    return cards + [material for card in cards for material in card.overlay_cards]


@contextmanager
def without_trace(game: Game) -> Iterator[None]:
    """For questions that call scripts: timestamps, labels and dice are put back, and no error shows."""
    known = [*game.registry.listed, *(effect for card in all_cards(game) for effect in card.effects)]
    notes = [(effect, name, getattr(effect, name)) for effect in known for name in _SCRATCH]
    saved = game.clock, game.dice, game.selected_cards, game.reason_effect, game.reason_player
    game.dice = deepcopy(game.dice)
    try:
        with game.scripts.unlogged():
            yield
    finally:
        game.clock, game.dice, game.selected_cards, game.reason_effect, game.reason_player = saved
        for effect, name, value in notes:
            setattr(effect, name, value)


def status_source(game: Game, card: Card, rule: Rule) -> Effect | None:
    """The effect that negates or forbids a card."""
    with without_trace(game):
        return effects.first(game, card, _STATUS_CODES[rule])


def hindrance(game: Game, obstacle: Obstacle, card: Card, value: int = 0, is_past: bool = False) -> Hindrance:
    """An obstacle to something of `card`. Its place is that of its function, or else of its effect."""
    rule, by, function = obstacle
    if rule in _STATUS_CODES:
        by = status_source(game, card, rule)
    place = game.scripts.origin(function) if function is not None else ""
    if by and not place and rule is not Rule.SPELL_SPEED:
        place = game.scripts.origin(by)
    return Hindrance(rule, place, by.owner.data.code if by else 0, by.code if by else 0, value, is_past)
