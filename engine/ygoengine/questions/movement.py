"""Whether a card may be sent somewhere, and where it would really end up."""

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_REDIRECTS = {
    k.LOCATION_HAND: k.EFFECT_TO_HAND_REDIRECT,
    k.LOCATION_DECK: k.EFFECT_TO_DECK_REDIRECT,
    k.LOCATION_GRAVE: k.EFFECT_TO_GRAVE_REDIRECT,
    k.LOCATION_REMOVED: k.EFFECT_REMOVE_REDIRECT,
}
_PROHIBITIONS = {
    k.LOCATION_HAND: k.EFFECT_CANNOT_TO_HAND,
    k.LOCATION_DECK: k.EFFECT_CANNOT_TO_DECK,
    k.LOCATION_REMOVED: k.EFFECT_CANNOT_REMOVE,
    k.LOCATION_GRAVE: k.EFFECT_CANNOT_TO_GRAVE,
}


def player_may_send(
    game: Game,
    player: int,
    card: Card,
    location: int,
    reason: int = k.REASON_EFFECT,
    by: Effect | None = None,
) -> bool:
    """Whether no effect on `player` forbids them to send this card there."""
    code = _PROHIBITIONS[location]
    if location == k.LOCATION_REMOVED:
        return not effects.forbids(game, player, code, card, player, reason, by or game.reason_effect)
    if location != k.LOCATION_HAND:
        return not effects.forbids(game, player, code, card, player)
    return not effects.forbids(game, player, code, card, player, game.reason_effect) and (
        not card.is_extra_deck_monster or player_may_send(game, player, card, k.LOCATION_DECK)
    )


def _may_go_to(
    game: Game,
    card: Card,
    player: int,
    location: int,
    reason: int = k.REASON_EFFECT,
    by: Effect | None = None,
) -> bool:
    if effects.has(game, card, _PROHIBITIONS[location]):
        return False
    return player_may_send(game, player, card, location, reason, by)


def is_able_to_grave(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may send a card to the GY."""
    return _may_go_to(game, card, player, k.LOCATION_GRAVE)


def is_able_to_deck(game: Game, card: Card, player: int, *, even_if_leaving: bool = False) -> bool:
    """Whether `player` may return a card to the Deck."""
    if card.status & k.STATUS_LEAVE_CONFIRMED and not even_if_leaving:
        return False
    if card.location == k.LOCATION_EXTRA and card.is_extra_deck_monster:
        return False
    return _may_go_to(game, card, player, k.LOCATION_DECK)


def is_able_to_hand(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may add a card to the hand."""
    if card.status & k.STATUS_LEAVE_CONFIRMED:
        return False
    if card.is_extra_deck_monster and not is_able_to_deck(game, card, player):
        return False
    return _may_go_to(game, card, player, k.LOCATION_HAND)


def is_able_to_extra(game: Game, card: Card, player: int) -> bool:
    """Whether `player` may send a card to the Extra Deck."""
    belongs = card.is_extra_deck_monster or card.data.type & k.TYPE_PENDULUM
    return bool(belongs) and _may_go_to(game, card, player, k.LOCATION_DECK)


def is_able_to_remove(game: Game, card: Card, player: int, position: int, reason: int) -> bool:
    """Whether `player` may banish a card in this position."""
    if card.data.type & k.TYPE_TOKEN and position & k.POS_FACEDOWN:
        return False
    return _may_go_to(game, card, player, k.LOCATION_REMOVED, reason)


def unpack_place(place: int) -> tuple[int, int]:
    """A redirecting effect's value as a location, and a SEQ_DECK* for the Deck."""
    return place & 0xFFFF, place >> 16


def _redirections(game: Game, card: Card, code: int, candidates: int) -> list[int]:
    """The usable values of redirecting effects, as `unpack_place` reads them."""
    if card.data.type & k.TYPE_TOKEN:
        return []
    found = []
    for effect in effects.on_card(game, card, code):
        place = effects.value(game, effect, card)
        if any(
            _may_go_to(
                game, card, effect.handler_player, location, k.REASON_EFFECT | k.REASON_REDIRECT, effect
            )
            for location in _PROHIBITIONS
            if place & candidates & location
        ):
            found.append(place)
    return found


def leave_field_redirect(game: Game, card: Card) -> int:
    """Where effects would send a card instead when it leaves the field, or 0."""
    places = _redirections(game, card, k.EFFECT_LEAVE_FIELD_REDIRECT, ~k.LOCATION_GRAVE)
    ranking = (k.LOCATION_REMOVED, k.LOCATION_DECKBOT, k.LOCATION_DECKSHF, k.LOCATION_DECK, k.LOCATION_HAND)
    return next((best for best in ranking if any(place & best == best for place in places)), 0)


def arrival_redirect(game: Game, card: Card, location: int) -> int:
    """Where an effect would send a card instead of `location`, or 0."""
    places = _redirections(game, card, _REDIRECTS[location], ~0) if location in _REDIRECTS else []
    return places[0] if places else 0


def _as_cost(game: Game, card: Card, location: int, *, directly: bool = False) -> bool:
    """Whether a card can be a cost, which needs it to get where the cost says."""
    if card.location == location or effects.has(game, card, k.EFFECT_CANNOT_USE_AS_COST):
        return False
    planned, card.destination = card.destination, card.destination._replace(location=location)
    first, _ = unpack_place(leave_field_redirect(game, card) if card.location & k.LOCATION_ONFIELD else 0)
    second, _ = unpack_place(arrival_redirect(game, card, first or location))
    card.destination = planned
    return not (first or second) if directly else (second or first or location) == location


def is_able_to_grave_as_cost(game: Game, card: Card, player: int) -> bool:
    """Whether a card can be sent to the GY as a cost, and would really get there."""
    pendulum = card.data.type & k.TYPE_PENDULUM and card.location & k.LOCATION_ONFIELD
    return (
        not card.data.type & k.TYPE_TOKEN
        and not (pendulum and is_able_to_extra(game, card, player))
        and not effects.has(game, card, k.EFFECT_CANNOT_TO_GRAVE_AS_COST)
        and is_able_to_grave(game, card, player)
        and _as_cost(game, card, k.LOCATION_GRAVE)
    )


def _is_main_deck_card(card: Card) -> bool:
    return not card.data.type & k.TYPE_TOKEN and not card.is_extra_deck_monster


def is_able_to_hand_as_cost(game: Game, card: Card, player: int) -> bool:
    """Whether a card can be returned to the hand as a cost, and would really get there."""
    return (
        _is_main_deck_card(card)
        and is_able_to_hand(game, card, player)
        and _as_cost(game, card, k.LOCATION_HAND)
    )


def is_able_to_deck_as_cost(game: Game, card: Card, player: int) -> bool:
    """Whether a card can be returned to the Main Deck as a cost, and would really get there."""
    return (
        _is_main_deck_card(card)
        and is_able_to_deck(game, card, player)
        and _as_cost(game, card, k.LOCATION_DECK)
    )


def is_able_to_extra_as_cost(game: Game, card: Card, player: int) -> bool:
    """Whether a card can be returned to the Extra Deck as a cost, and would really get there."""
    return (
        card.is_extra_deck_monster
        and is_able_to_deck(game, card, player)
        and _as_cost(game, card, k.LOCATION_DECK)
    )


def is_able_to_remove_as_cost(game: Game, card: Card, player: int, position: int) -> bool:
    """Whether a card can be banished as a cost, and would really be banished."""
    if not is_able_to_remove(game, card, player, position, k.REASON_COST):
        return False
    return _as_cost(game, card, k.LOCATION_REMOVED, directly=bool(position & k.POS_FACEDOWN))


def can_discard_deck(game: Game, player: int, count: int) -> bool:
    """Whether a player has so many cards to send from the top of the Deck, and may send them."""
    enough = 0 <= count <= len(game.sides[player].deck)
    return enough and not effects.on_player(game, player, k.EFFECT_CANNOT_DISCARD_DECK)


def can_discard_deck_as_cost(game: Game, player: int, count: int) -> bool:
    """Whether the top cards of a Deck can be sent to the GY as a cost.

    The cards are unknown, so any redirection that covers the Deck is enough to prevent it.
    """
    deck = game.sides[player].deck
    if not can_discard_deck(game, player, count) or not deck:
        return False
    if count == 1 and deck[-1].is_faceup:
        return is_able_to_grave_as_cost(game, deck[-1], player)
    for effect in effects.on_field(game, k.EFFECT_TO_GRAVE_REDIRECT):
        source = effect.handler_player
        thwarted = effects.value(game, effect) & k.LOCATION_REMOVED and (
            effects.has(game, deck[-1], k.EFFECT_CANNOT_REMOVE)
            or effects.forbids_outright(game, source, k.EFFECT_CANNOT_REMOVE)
        )
        if not thwarted and (effect.own_range if source == player else effect.other_range) & k.LOCATION_DECK:
            return False
    return True
