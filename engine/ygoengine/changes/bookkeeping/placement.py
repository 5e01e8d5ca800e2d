"""Taking a card out of one place and putting it in another. Events and resets are the caller's job."""

from ygoengine import constants as k
from ygoengine.changes.bookkeeping import registry
from ygoengine.questions import effects, uniqueness, zones
from ygoengine.records.card import Card
from ygoengine.records.game import Game


def renumber(pile: list[Card]) -> None:
    """Give each card of a pile its sequence."""
    for sequence, card in enumerate(pile):
        card.sequence = sequence


def _request_shuffle(game: Game, player: int, location: int) -> None:
    if not game.shuffles_suspended:
        game.sides[player].needs_shuffle |= location


def face_down_count(extra_deck: list[Card]) -> int:
    """How many cards of an Extra Deck are face-down. The face-up Pendulum Monsters lie on top of these."""
    return sum(not card.is_faceup_pendulum_in_extra for card in extra_deck)


def _add_to_pile(game: Game, card: Card, sequence: int) -> None:
    player, location = card.controller, card.location
    pile = game.sides[player].piles[location]
    index = len(pile)
    if location == k.LOCATION_DECK:
        shuffled = sequence not in (k.SEQ_DECKTOP, k.SEQ_DECKBOTTOM)
        if sequence == k.SEQ_DECKBOTTOM or (shuffled and not game.options & k.DUEL_RETURN_DECK_TOP):
            index = 0
        if shuffled:
            _request_shuffle(game, player, location)
    elif location == k.LOCATION_HAND and not card.cause.reason & k.REASON_DRAW:
        _request_shuffle(game, player, location)
    elif location == k.LOCATION_EXTRA and not card.is_faceup_pendulum_in_extra:
        index = face_down_count(pile)
    pile.insert(index, card)
    renumber(pile)


def renew_field_id(game: Game, card: Card) -> None:
    """Note that a card is new to the field, or to its side of it."""
    card.field_id = game.stamp()
    if uniqueness.breaks_unique_on_field(game, card, card.controller, card.location):
        card.breaks_uniqueness = True


def add_card(
    game: Game,
    card: Card,
    player: int,
    location: int,
    sequence: int,
    position: int,
    *,
    pendulum: bool = False,
) -> None:
    """Place a card that is nowhere."""
    if card.is_extra_deck_monster and location & (k.LOCATION_HAND | k.LOCATION_DECK):
        location, position = k.LOCATION_EXTRA, k.POS_FACEDOWN_DEFENSE
    card.controller = player
    card.location = location
    card.in_pendulum_zone = pendulum
    card.position = k.POS_FACEDOWN if location == k.LOCATION_DECK else position
    if location & k.LOCATION_ONFIELD:
        card.sequence = sequence
        game.sides[player].row(location)[sequence] = card
    elif location in game.sides[player].piles:
        _add_to_pile(game, card, sequence)
    if location == k.LOCATION_HAND:
        show_if_public(game, card)
    for effect in card.listed_field_effects():
        if registry.works_from(effect, card):
            registry.add_field_effect(game, effect)
    registry.add_unique_card(game, card)
    card.spsummon_counts = [0, 0]
    renew_field_id(game, card)
    card.real_field_id = card.count_id = card.field_id
    card.turn_id = game.turn


def show_if_public(game: Game, card: Card) -> None:
    """Turn a card in the hand face-up if an effect reveals it, and face-down if none does."""
    card.position = k.POS_FACEUP if effects.has(game, card, k.EFFECT_PUBLIC) else k.POS_FACEDOWN


def remove_card(game: Game, card: Card, *, from_the_top: bool = False) -> None:
    """Take a card out of its place. Taking one out of the Deck calls for a shuffle, unless it was the top."""
    if card.controller not in (0, 1) or not card.location:
        return
    side = game.sides[card.controller]
    if card.location & k.LOCATION_ONFIELD:
        side.row(card.location)[card.sequence] = None
    else:
        del side.piles[card.location][card.sequence]
        renumber(side.piles[card.location])
        if card.location == k.LOCATION_DECK and not from_the_top:
            _request_shuffle(game, card.controller, k.LOCATION_DECK)
        if card.location == k.LOCATION_HAND:
            card.status &= ~k.STATUS_TO_HAND_WITHOUT_CONFIRM
    for row in card.field_effects.values():
        for effect in row:
            registry.remove_field_effect(game, effect)
    registry.remove_unique_card(game, card)
    card.previous = card.place
    card.controller = k.PLAYER_NONE
    card.location = 0
    card.sequence = 0


def move_between_zones(game: Game, *moves: tuple[Card, int, int]) -> None:
    """Move cards within the Monster Zones or the Spell & Trap Zones, each to a player and a sequence."""
    for card, _, _ in moves:
        card.previous = card.place
        game.sides[card.controller].row(card.location)[card.sequence] = None
    for card, player, sequence in moves:
        card.controller, card.sequence = player, sequence
        game.sides[player].row(card.location)[sequence] = card
    for card, player, _ in moves:
        if player != card.previous.controller:
            renew_field_id(game, card)


def move_sequence(game: Game, card: Card, sequence: int) -> None:
    """Move a card within its location."""
    if card.controller not in (0, 1):
        return
    if card.location & k.LOCATION_ONFIELD:
        if not zones.check_location(game, card.controller, card.location, sequence):
            return
        if card.in_pendulum_zone:
            move_card(game, card, card.controller, card.location, sequence, card.position)
        else:
            move_between_zones(game, (card, card.controller, sequence))
    elif card.location and card.location != k.LOCATION_HAND:
        pile = game.sides[card.controller].piles[card.location]
        pile.remove(card)
        _add_to_pile(game, card, sequence)
        if card.location == k.LOCATION_DECK:
            card.previous = card.previous._replace(controller=card.controller)


def move_card(
    game: Game,
    card: Card,
    player: int,
    location: int,
    sequence: int,
    position: int,
    *,
    pendulum: bool = False,
) -> None:
    """Move a card from wherever it is to a place. The blank owner of a global effect has no side to go to."""
    if player not in (0, 1):
        return
    if card.location == location and location & k.LOCATION_ONFIELD and card.in_pendulum_zone == pendulum:
        move_between_zones(game, (card, player, sequence))
        card.position = position
    else:
        remove_card(game, card)
        add_card(game, card, player, location, sequence, position, pendulum=pendulum)


def shuffle(game: Game, player: int, location: int) -> None:
    """Shuffle a hand, a Deck or the face-down part of an Extra Deck."""
    side = game.sides[player]
    pile = side.piles[location]
    if pile:
        side.needs_shuffle &= ~location
    if location == k.LOCATION_HAND:
        if all(card.is_faceup for card in pile):
            return
    elif game.options & k.DUEL_PSEUDO_SHUFFLE:
        return
    count = face_down_count(pile)
    shuffled = pile[:count]
    game.dice.shuffle(shuffled)
    pile[:count] = shuffled
    renumber(pile)


def shuffle_as_needed(game: Game) -> None:
    """Shuffle the hands and Decks that were disturbed."""
    if game.sides[0].needs_shuffle or game.sides[1].needs_shuffle:
        for location in (k.LOCATION_HAND, k.LOCATION_DECK):
            for player in (0, 1):
                if game.sides[player].needs_shuffle & location:
                    shuffle(game, player, location)
