"""What happens to a Deck as a pile: drawing, milling, sorting and swapping it with the GY."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.bookkeeping import negation, placement, resets
from ygoengine.changes.raising import events, listeners, move_events
from ygoengine.questions import effects, movement
from ygoengine.records.card import Card, Cause, oldest_first
from ygoengine.records.game import Game


def top(pile: list[Card], count: int) -> list[Card]:
    """The top cards of a pile, uppermost first."""
    return pile[::-1][: max(count, 0)]


def _move_from_top(game: Game, card: Card, player: int, location: int) -> None:
    negation.suspend_effects(game, card)
    placement.remove_card(game, card, from_the_top=True)
    placement.add_card(game, card, player, location, 0, k.POS_FACEUP)
    negation.enable_effects(game, card)


def draw(game: Game, player: int, count: int, cause: Cause) -> int:
    """Draw cards, and return how many. A player who runs out is marked to lose."""
    by_rule, side = cause.reason & k.REASON_RULE, game.sides[player]
    if count <= 0 or (not by_rule and effects.on_player(game, player, k.EFFECT_CANNOT_DRAW)):
        return 0
    drawn = top(side.deck, count)
    side.decked_out = len(drawn) < count
    for card in drawn:
        card.cause = cause._replace(reason=cause.reason | k.REASON_DRAW)
        _move_from_top(game, card, player, k.LOCATION_HAND)
        resets.by_event(game, card, k.RESET_TOHAND)
    side.timing |= k.TIMING_DRAW | k.TIMING_TOHAND
    game.dispatch.adjust_instantly()
    if game.decks_reversed and not all(card.is_faceup for card in drawn):
        placement.shuffle(game, player, k.LOCATION_HAND)
    if drawn:
        codes = (k.EVENT_DRAW, k.EVENT_TO_HAND, k.EVENT_MOVE)
        for card in oldest_first(drawn):
            for code in codes:
                events.raise_single_event(game, card, code, cause, player)
        for code in codes:
            events.raise_event(game, drawn, code, cause, player, len(drawn))
        listeners.match_effects(game)
    if side.decked_out and by_rule:
        game.dispatch.adjust_all()
    events.run_pending(game)
    game.operated = set(drawn)
    return len(drawn)


def discard_deck(game: Game, player: int, count: int, cause: Cause) -> int:
    """Send the top cards of a Deck to the GY, and return how many went."""
    if effects.on_player(game, player, k.EFFECT_CANNOT_DISCARD_DECK):
        game.operated = set()
        return 0
    milled = top(game.sides[player].deck, count)
    for card in milled:
        card.cause, card.destination = cause, card.destination._replace(location=k.LOCATION_GRAVE)
        location, _ = movement.unpack_place(movement.arrival_redirect(game, card, k.LOCATION_GRAVE))
        card.destination = card.destination._replace(location=location or k.LOCATION_GRAVE)
    for card in milled:
        resets.by_destination(game, card, card.destination.location)
        _move_from_top(game, card, card.owner, card.destination.location)
    move_events.raise_arrival_events(game, milled, cause, by_reason=False)
    game.dispatch.adjust_instantly()
    events.run_pending(game)
    game.operated = set(milled)
    return len(milled)


def sort_decktop(game: Game, chooser: int, player: int, count: int) -> None:
    """Let `chooser` put the top cards of `player`'s Deck in any order."""
    pile = game.sides[player].deck
    if cards := top(pile, count):
        pile[-len(cards) :] = reversed(choices.sort_cards(game, chooser, cards))
        placement.renumber(pile)


def swap_deck_and_grave(game: Game, player: int) -> None:
    """Exchange a player's Deck and GY, and shuffle the new Deck."""
    side = game.sides[player]
    moves = [(card, k.LOCATION_GRAVE) for card in side.deck]
    moves += [(card, k.LOCATION_DECK) for card in side.grave]
    for card, _ in reversed(moves):
        negation.suspend_effects(game, card)
        placement.remove_card(game, card, from_the_top=True)
    for card, location in moves:
        stamps = card.field_id, card.real_field_id, card.count_id, card.turn_id
        placement.add_card(game, card, player, location, k.SEQ_DECKTOP, k.POS_FACEUP)
        # The piles change places as a whole, so no card counts as having arrived.
        card.field_id, card.real_field_id, card.count_id, card.turn_id = stamps
        card.cause = game.cause(k.REASON_EFFECT)
        if location == k.LOCATION_DECK:
            card.position = k.POS_FACEDOWN_DEFENSE
            card.status &= ~k.STATUS_PROC_COMPLETE
        negation.enable_effects(game, card)
        resets.by_destination(game, card, location)
    placement.shuffle(game, player, k.LOCATION_DECK)
