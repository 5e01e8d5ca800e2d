"""Keeping negation and immunity, the only cached answers, up to date."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import rechecks, resets
from ygoengine.questions import effects
from ygoengine.records.card import NEGATED_OR_FORBIDDEN, Card, oldest_first
from ygoengine.records.effect import NEGATION_CODES, oldest_effect_first
from ygoengine.records.game import Game


def refresh_status(game: Game, card: Card) -> None:
    """Work out afresh what a card is immune to, and whether it is negated or forbidden."""
    registry = game.registry
    if registry.codes.isdisjoint(NEGATION_CODES):
        card.status &= ~NEGATED_OR_FORBIDDEN
        return
    if k.EFFECT_IMMUNE_EFFECT in registry.codes:
        card.immunities = []
        found = effects.attached_effects(game, card, k.EFFECT_IMMUNE_EFFECT)
        found += [
            aura
            for aura in registry.auras.get(k.EFFECT_IMMUNE_EFFECT, ())
            if effects.applies_to_card(game, aura, card)
        ]
        card.immunities = sorted(found, key=oldest_effect_first)
    card.set_status(k.STATUS_FORBIDDEN, effects.has(game, card, k.EFFECT_FORBIDDEN))
    negated = effects.has(game, card, k.EFFECT_DISABLE)
    card.set_status(k.STATUS_DISABLED, negated and not effects.has(game, card, k.EFFECT_CANNOT_DISABLE))


def adjust_negation(game: Game) -> None:
    """Refresh the cards that wait for it, until nothing changes.

    A card that has gone both ways is in a loop, and is left as it is.
    """
    queue = game.registry.to_recheck
    while queue:
        silenced: set[Card] = set()
        restored: set[Card] = set()
        while queue:
            card = next(iter(queue))
            del queue[card]
            if card in silenced and card in restored:
                continue
            before = card.status & NEGATED_OR_FORBIDDEN
            refresh_status(game, card)
            if card.status & NEGATED_OR_FORBIDDEN != before and card.status & k.STATUS_EFFECT_ENABLED:
                rechecks.recheck_dependents(game, card)
                (restored if before else silenced).add(card)
        for card in oldest_first(silenced - restored):
            if card.status & k.STATUS_DISABLED:
                resets.by_event(game, card, k.RESET_DISABLE)


def _renew_timestamps(game: Game, card: Card) -> None:
    for shelf in (card.own_effects, card.field_effects, card.equip_effects, card.target_effects):
        for code in sorted(shelf):
            for effect in shelf[code]:
                if shelf is card.equip_effects:
                    starts = card.location == k.LOCATION_SZONE
                else:
                    starts = not effect.is_one_off and effect.reaches(card)
                if starts:
                    effect.id = game.stamp()


def enable_effects(game: Game, card: Card) -> None:
    """Let a card's effects start to apply, as newer than all the others."""
    if not card.location or card.status & k.STATUS_EFFECT_ENABLED:
        return
    refresh_status(game, card)
    card.status |= k.STATUS_EFFECT_ENABLED
    _renew_timestamps(game, card)
    if card.status & k.STATUS_DISABLED:
        resets.by_event(game, card, k.RESET_DISABLE)
    if not card.status & NEGATED_OR_FORBIDDEN:
        rechecks.recheck_dependents(game, card)


def suspend_effects(game: Game, card: Card) -> None:
    """Stop a card's effects from applying, as it is about to move or turn face-down."""
    if card.location and card.status & k.STATUS_EFFECT_ENABLED:
        refresh_status(game, card)
        card.status &= ~k.STATUS_EFFECT_ENABLED
        if not card.status & NEGATED_OR_FORBIDDEN:
            rechecks.recheck_dependents(game, card)
