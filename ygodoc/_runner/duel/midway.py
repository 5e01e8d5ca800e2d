"""Boards for the moments between two frames at which a card is away from a place that it comes back to."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from ygodoc._runner.board import Board, CardState, ChainLink

_MOST_BOARDS = 3


class Place(NamedTuple):
    controller: int
    location: int
    """0 for a card that is nowhere."""
    sequence: int
    position: int
    is_equipped: bool


@dataclass(frozen=True, slots=True)
class Glimpse:
    """Where the cards were just after some had moved. lua/events.lua sends it."""

    turn: tuple[int, int, int]
    """The turn, its player and the phase."""
    life_points: tuple[int, int]
    places: dict[int, Place]
    """By card id."""
    lost: tuple[tuple[int, ...], ...]
    """The lost targets of each Chain Link."""
    is_resolving: bool


def round_trips(before: Board, glimpses: Sequence[Glimpse], after: Board) -> list[Glimpse]:
    """For each card that ends in the location where it began, the first glimpse that has it elsewhere."""
    chosen = set()
    for card in before.cards if glimpses else ():
        if (end := after.card(card.id)) and end.location == card.location:
            ends = {(card.controller, card.location), (end.controller, end.location)}
            places = (glimpse.places.get(card.id) for glimpse in glimpses)
            away = (
                at for at, place in enumerate(places) if place and place.location and place[:2] not in ends
            )
            if (first := next(away, None)) is not None:
                chosen.add((card.id not in _targets(before), first))
    # The trips of targets come first, if there are too many to show.
    indexes = list(dict.fromkeys(at for _, at in sorted(chosen)))[:_MOST_BOARDS]
    return [glimpses[at] for at in sorted(indexes)]


def board_at(glimpse: Glimpse, before: Board, links: Sequence[ChainLink], after: Board) -> Board:
    """`links` were waiting at `before`. A glimpse has no stats, so those come from either board."""
    turn, turn_player, phase = glimpse.turn
    return replace(
        before,
        turn=turn,
        turn_player=turn_player,
        phase=phase,
        life_points=glimpse.life_points,
        cards=tuple(_cards_at(glimpse, before, after)),
        attack=before.attack if before.attack == after.attack else None,
        chain=tuple(replace(link, lost=lost) for link, lost in zip(links, glimpse.lost, strict=False)),
    )


def _targets(board: Board) -> set[int]:
    return {target for link in board.chain for target in link.targets}


def _cards_at(glimpse: Glimpse, before: Board, after: Board) -> Iterator[CardState]:
    for card_id, place in glimpse.places.items():
        states = [card for board in (before, after) if (card := board.card(card_id))]
        if not (states and place.location):
            continue
        card = next((card for card in states if card.location == place.location), None)
        card = card or replace(states[0], negated=False, summoning=False, materials=(), counters=())
        has_stayed = (card.controller, card.location, card.sequence) == place[:3]
        yield replace(
            card,
            controller=place.controller,
            location=place.location,
            sequence=place.sequence,
            position=place.position,
            linked_zones=card.linked_zones if has_stayed else 0,
            equip_target=card.equip_target if place.is_equipped else None,
        )
