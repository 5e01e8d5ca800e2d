"""What Link Markers point to. A card's masks are seen from its controller's side."""

from ygoengine import constants as k
from ygoengine.geometry import EXTRA_SEQUENCES, flipped, other_extra_zone, pointed_zones
from ygoengine.questions import search
from ygoengine.records.card import NOT_YET_ON_FIELD, Card
from ygoengine.records.game import Game


def linked_zones(card: Card) -> int:
    """The zones that a Link Monster points to."""
    if (
        not card.data.type & k.TYPE_LINK
        or card.location != k.LOCATION_MZONE
        or card.status & NOT_YET_ON_FIELD
    ):
        return 0
    return pointed_zones(card.sequence, card.data.link_markers)


def linked_cards(game: Game, card: Card) -> set[Card]:
    """The monsters that a Link Monster points to."""
    zones = linked_zones(card)
    return search.cards_in_zones(game, card.controller, zones) if zones else set()


def colinked_cards(game: Game, card: Card) -> set[Card]:
    """The monsters that a Link Monster points to and that point back."""
    return {other for other in linked_cards(game, card) if card in linked_cards(game, other)}


def colinked_zones(game: Game, card: Card) -> int:
    """The zones of the monsters that are co-linked with this one."""
    return sum(
        1 << other.sequence + (0 if other.controller == card.controller else 16)
        for other in colinked_cards(game, card)
    )


def zones_pointed_to(game: Game, player: int) -> int:
    """Which of `player`'s Monster Zones any Link Monster points to."""
    zones = 0
    for card in game.monsters():
        zones |= linked_zones(card) if card.controller == player else flipped(linked_zones(card))
    return zones & 0xFFFF


def colinked_network(game: Game, card: Card) -> set[Card]:
    """Every monster that a path of co-links reaches. That includes `card`, if it has any."""
    reached: set[Card] = set()
    frontier = [card]
    while frontier:
        new = colinked_cards(game, frontier.pop()) - reached
        reached |= new
        frontier += new
    return reached


def is_extra_linked(game: Game, card: Card) -> bool:
    """Whether co-links join this monster to both Extra Monster Zones."""
    return sum(other.sequence in EXTRA_SEQUENCES for other in colinked_network(game, card)) == 2


def would_extra_link(game: Game, player: int, card: Card, sequence: int) -> bool:
    """Whether `card` in this Extra Monster Zone would be co-linked through to the other one."""
    row, home = game.sides[player].monsters, (card.controller, card.location, card.sequence)
    row[sequence] = card
    card.controller = player
    card.location = k.LOCATION_MZONE
    card.sequence = sequence
    try:
        return row[other_extra_zone(sequence)] in colinked_network(game, card)
    finally:
        row[sequence] = None
        card.controller, card.location, card.sequence = home
