"""Destroying and Tributing: sending a card away once its protections have had their say."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.changes.actions import delivery, replacement, sending
from ygoengine.changes.bookkeeping import count_limits, negation
from ygoengine.changes.raising import events
from ygoengine.questions import effects, protection, search, tributes
from ygoengine.records.card import BEING_SUMMONED, Card, Cause, Destination
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_ALREADY_GONE = k.LOCATION_GRAVE | k.LOCATION_REMOVED
_AS_SUBSTITUTE = k.REASON_EFFECT | k.REASON_REPLACE


def confirm_destroy(card: Card, cause: Cause, location: int = k.LOCATION_GRAVE, sequence: int = 0) -> None:
    """Mark a card as about to be destroyed, with the cause and where it will go."""
    card.set_pending_cause(cause)
    card.status |= k.STATUS_DESTROY_CONFIRMED
    card.destination = Destination(location, card.owner, k.POS_FACEUP, sequence)


def _is_indestructable(game: Game, card: Card) -> bool:
    cause = card.cause
    if not protection.is_destructible_place(card):
        return True
    if not cause.reason & (k.REASON_RULE | k.REASON_COST | k.REASON_BATTLE) and (
        not effects.can_affect(game, cause.effect, card)
        or protection.indestructable_by_effect(game, card, cause.effect, cause.player)
    ):
        return True
    return bool(protection.effects_for_cause(game, card, k.EFFECT_INDESTRUCTABLE, cause))


def _apply_protections(game: Game, doomed: Group) -> set[Card]:
    """Call off the destructions that cannot happen. Returns the cards that are destroyed in others' place."""
    substitutes: set[Card] = set()
    used = set()
    for card in doomed.ordered:
        if _is_indestructable(game, card):
            card.status &= ~k.STATUS_DESTROY_CONFIRMED
        elif shields := protection.indestructable_counts(game, card, card.cause):
            used.update(shields)
            card.indestructable_counts.update(
                {shield.id: card.indestructable_counts.get(shield.id, 0) + 1 for shield in shields}
            )
        elif offers := protection.effects_for_cause(game, card, k.EFFECT_DESTROY_SUBSTITUTE, card.cause):
            substitutes.update(offer.holder for offer in offers)
            game.destroy_replaced.add(card)
        else:
            continue
        replacement.cancel_move(doomed, card)
    for shield in used:
        count_limits.use_count_limit(game, shield)
    return substitutes


def _offer_replacements(
    game: Game, doomed: Group, confirmed: set[Card], postponed: list[ChainLink] | None = None
) -> None:
    replacement.offer_field_effects(game, k.EFFECT_DESTROY_REPLACE, doomed, postponed)
    replacement.offer_own_effects(game, k.EFFECT_DESTROY_REPLACE, doomed, _is_gone, postponed)
    for card in confirmed - doomed.cards:
        card.status &= ~k.STATUS_DESTROY_CONFIRMED
    game.destroy_replaced.clear()


def _is_gone(card: Card) -> bool:
    return bool(card.location & _ALREADY_GONE)


def destroy(
    game: Game,
    cards: Iterable[Card],
    cause: Cause,
    location: int = k.LOCATION_GRAVE,
    *,
    announced: Cause | None = None,
) -> int:
    """Destroy the cards that no protection or replacement saves, and return how many.

    Field effects hear of the cause `announced`, if it is given, instead of the cards' own.
    """
    confirmed = {
        card
        for card in cards
        if not card.status & k.STATUS_DESTROY_CONFIRMED or card in game.destroy_replaced
    }
    if not location & (k.LOCATION_HAND | k.LOCATION_DECK | k.LOCATION_REMOVED):
        location = k.LOCATION_GRAVE
    for card in confirmed:
        confirm_destroy(card, cause._replace(effect=cause.effect or card.cause.effect), location)
    doomed = Group(confirmed, read_only=True)
    for card in _apply_protections(game, doomed) - doomed.cards:
        card.set_pending_cause(Cause(_AS_SUBSTITUTE | k.REASON_DESTROY, None, card.controller))
        card.destination = Destination(k.LOCATION_GRAVE, card.owner)
        doomed.cards.add(card)
    _offer_replacements(game, doomed, confirmed)
    return destroy_confirmed(game, doomed, announced or cause)


def destroy_for_lost_target(game: Game, equips: Iterable[Card]) -> None:
    """Destroy Equip Cards whose monster has gone."""
    if equips := list(equips):
        destroy(game, equips, Cause(k.REASON_RULE | k.REASON_LOST_TARGET))


def confirm_battle_destroy(game: Game, losers: set[Card]) -> Group:
    """Settle which losers really are destroyed by battle. They leave at the end of the Damage Step."""
    doomed = Group(losers, read_only=True)
    postponed: list[ChainLink] = []
    substitutes = _apply_protections(game, doomed)
    _offer_replacements(game, doomed, losers, postponed)
    if substitutes:
        destroy(game, substitutes, Cause(_AS_SUBSTITUTE))
    for link in postponed:
        replacement.apply_replacement(game, link)
    return doomed


def _drop_the_gone(cards: Group, reason: int) -> None:
    for card in cards.ordered:
        if _is_gone(card):
            replacement.cancel_move(cards, card)
        else:
            card.add_reason(reason)


def _send_on(game: Game, cards: Group, cause: Cause) -> None:
    moving = Group(cards.cards, read_only=True)
    replacement.offer_field_effects(game, k.EFFECT_SEND_REPLACE, moving)
    delivery.send_to_destination(game, moving, cause)


def destroy_confirmed(game: Game, doomed: Group, cause: Cause) -> int:
    """Destroy cards that nothing can save any more."""
    if not doomed.cards:
        game.operated = set()
        return 0
    _drop_the_gone(doomed, k.REASON_DESTROY)
    for card in search.in_board_order(game, doomed.cards):
        if card.controller in (0, 1):
            game.sides[card.controller].timing |= k.TIMING_DESTROY
        events.raise_single_event(game, card, k.EVENT_DESTROY, card.cause)
    negation.adjust_negation(game)
    events.raise_and_process(game, doomed.cards, k.EVENT_DESTROY, cause)
    for card in doomed.ordered:
        card.status &= ~k.STATUS_DESTROY_CONFIRMED
        goes_elsewhere = card.destination.location != k.LOCATION_GRAVE
        if goes_elsewhere and not sending.can_reach_destination(game, card, cause):
            card.destination = card.destination._replace(location=k.LOCATION_GRAVE)
    _send_on(game, doomed, cause._replace(reason=cause.reason | k.REASON_DESTROY))
    game.operated = destroyed = {card for card in doomed.cards if not card.cause.reason & k.REASON_REPLACE}
    game.dispatch.check_self_destruction()
    events.run_pending(game)
    return len(destroyed)


def _is_releasable(game: Game, card: Card, cause: Cause) -> bool:
    if card.status & BEING_SUMMONED:
        return False
    for_summon = cause.reason & k.REASON_SUMMON
    if for_summon and not tributes.is_releasable_for_summon(game, card, cause.player, card.reason_card):
        return False
    return not cause.reason & k.REASON_EFFECT or (
        effects.can_affect(game, cause.effect, card)
        and tributes.is_releasable(game, card, cause.player, cause.reason)
    )


def release(game: Game, cards: Iterable[Card], cause: Cause) -> int:
    """Tribute the cards that can be Tributed for this cause, and return how many."""
    offered = Group(cards, read_only=True)
    for card in offered.ordered:
        card.set_pending_cause(cause)
        card.destination = Destination(k.LOCATION_GRAVE, card.owner)
        if not _is_releasable(game, card, cause):
            replacement.cancel_move(offered, card)
    if not cause.reason & k.REASON_RULE:
        replacement.offer_field_effects(game, k.EFFECT_RELEASE_REPLACE, offered)
    replacement.offer_own_effects(game, k.EFFECT_RELEASE_REPLACE, offered, _is_gone)
    if offered.cards:
        _drop_the_gone(offered, k.REASON_RELEASE)
        game.dispatch.adjust_instantly()
        events.run_pending(game)
        _send_on(game, offered, cause._replace(reason=cause.reason | k.REASON_RELEASE))
        while game.borrowed_tributes:
            count_limits.use_count_limit(game, game.borrowed_tributes.pop())
    game.operated = set(offered.cards)
    return len(offered.cards)
