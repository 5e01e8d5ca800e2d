"""Sending cards to the hand, the Deck, the Extra Deck, the GY or banishment, if they may go there."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.changes.actions import delivery, replacement
from ygoengine.questions import effects, movement
from ygoengine.records.card import BEING_SUMMONED, BY_RULE, Card, Cause, Destination
from ygoengine.records.game import Game
from ygoengine.records.group import Group


def can_reach_destination(game: Game, card: Card, cause: Cause, *, even_if_leaving: bool = False) -> bool:
    """Whether nothing forbids a card to go where it is being sent."""
    location, player = card.destination.location, cause.player
    if not location:  # KoishiPro's Duel.Exile.
        return True
    if location == k.LOCATION_HAND:
        return movement.is_able_to_hand(game, card, player)
    if location == k.LOCATION_DECK:
        return movement.is_able_to_deck(game, card, player, even_if_leaving=even_if_leaving)
    if location == k.LOCATION_REMOVED:
        return movement.is_able_to_remove(game, card, player, card.destination.position, cause.reason)
    return (movement.is_able_to_extra if location == k.LOCATION_EXTRA else movement.is_able_to_grave)(
        game, card, player
    )


def send_to(
    game: Game,
    cards: Iterable[Card],
    location: int,
    cause: Cause,
    player: int | None = None,
    *,
    sequence: int = 0,
    position: int = k.POS_FACEUP,
    even_if_leaving: bool = False,
    announced: Cause | None = None,
) -> int:
    """Send cards to a pile, and return how many moved.

    No `player` means each card's owner, and `position` 0 its present one. Field effects hear of the cause
    `announced`, if it is given, instead of the cards' own.
    """
    moving = Group(cards, read_only=True)
    for card in moving.cards:
        card.set_pending_cause(cause)
        if location == k.LOCATION_GRAVE and card.location == k.LOCATION_REMOVED:
            card.add_reason(k.REASON_RETURN)
        searched = (
            location == k.LOCATION_HAND
            and card.location == k.LOCATION_DECK
            and card.controller == cause.player
        )
        usual = cause.player if searched else card.owner
        receiver = usual if player is None else player
        card.destination = Destination(location, receiver, position or card.position, sequence)
    if not cause.reason & k.REASON_RULE:
        # Bans are those of the player whose effect is running, whoever the script says is doing it.
        running = cause._replace(player=game.reason_player)
        for card in moving.ordered:
            immune = cause.reason & k.REASON_EFFECT and not effects.can_affect(game, cause.effect, card)
            if (
                card.status & BEING_SUMMONED
                or immune
                or not can_reach_destination(game, card, running, even_if_leaving=even_if_leaving)
            ):
                replacement.cancel_move(moving, card)
        replacement.offer_field_effects(game, k.EFFECT_SEND_REPLACE, moving)
    return delivery.send_to_destination(game, moving, announced or cause)


def send_to_grave_by_rule(game: Game, cards: Iterable[Card], cause: Cause = BY_RULE) -> None:
    """Send cards to the GY whatever protects them."""
    if cards := [card for card in cards if card.location != k.LOCATION_GRAVE]:
        send_to(game, cards, k.LOCATION_GRAVE, cause)


def send_lost_overlay(game: Game, holders: Iterable[Card]) -> None:
    """Send to the GY the materials of monsters that have left the Monster Zone."""
    materials = []
    for holder in holders:
        holder.last_material_count = len(holder.overlay_cards)
        materials += holder.overlay_cards
    send_to_grave_by_rule(game, materials, Cause(k.REASON_RULE | k.REASON_LOST_OVERLAY))
