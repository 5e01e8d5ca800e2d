"""Moving monsters back to the player who has the right to them."""

from ygoengine import constants as k
from ygoengine.changes.actions import control, destruction
from ygoengine.changes.bookkeeping import registry
from ygoengine.questions import effects, ownership
from ygoengine.records.card import BY_RULE, Card, Cause, oldest_first
from ygoengine.records.game import Game

MOST_READJUSTMENTS = 3
"""A card that unsettles the board more often than this in a row leaves the field."""


def _change_controllers(game: Game, cards: list[Card]) -> bool:
    moves = [(player, [card for card in cards if card.controller != player]) for player in game.turn_order]
    if cards:
        for player, arriving in moves:
            control.get_control(game, arriving, player, Cause())
    return bool(cards)


def return_to_rightful_controllers(game: Game) -> bool:
    """Move each monster to the player who should control it. Returns whether any was misplaced."""
    misplaced, claimants = [], set()
    for card in game.monsters():
        if card.controller == card.owner and k.EFFECT_SET_CONTROL not in game.registry.codes:
            continue
        player, claim = ownership.rightful_controller(game, card)
        if player != card.controller and ownership.can_change_control(game, card):
            misplaced.append(card)
            if claim and (not claim.type & k.EFFECT_TYPE_SINGLE or claim.condition is not None):
                claimants.add(claim.handler)
    game.last_control_check = game.clock
    _change_controllers(game, misplaced)
    for card in oldest_first(claimants):
        game.readjustments[card] += 1
        if game.readjustments[card] > MOST_READJUSTMENTS:
            destruction.destroy(game, [card], BY_RULE)
    return bool(misplaced)


def return_to_owners(game: Game) -> bool:
    """Give back the monsters under EFFECT_REMOVE_BRAINWASHING. Returns whether any had to move."""
    if not game.global_flags & k.GLOBALFLAG_BRAINWASHING_CHECK:
        return False
    game.brainwashing_removed = bool(effects.on_field(game, k.EFFECT_REMOVE_BRAINWASHING))
    freed = [card for card in game.monsters() if ownership.is_brainwashing_removed(game, card)]
    for claim in [claim for card in freed for claim in card.own_effects.get(k.EFFECT_SET_CONTROL, ())]:
        if claim.condition is None:
            registry.remove_effect(game, claim)
    return _change_controllers(
        game, [c for c in freed if c.controller != c.owner and ownership.can_change_control(game, c)]
    )
