"""Reads the board of a running duel. lua/board.lua is the other half."""

from typing import Any

from ygodoc._runner.board import Attack, Board, CardState, ChainLink
from ygodoc._runner.duel.bridge import Bridge


def read_board(bridge: Bridge, known: dict[int, CardState], is_quick: bool) -> Board:
    """`known` holds each card as last read, by id, and is brought up to date."""
    turn, turn_player, phase, life_points, cards, linked_zones, attack, chain = bridge.read("board", is_quick)
    known |= {row[0]: _card_state(row) for row in cards if isinstance(row, list)}
    return Board(
        turn=turn,
        turn_player=turn_player,
        phase=phase,
        life_points=tuple(life_points),
        cards=tuple(known[row[0] if isinstance(row, list) else row] for row in cards),
        linked_zones=tuple(linked_zones),
        attack=Attack(attack[0], attack[1] or None) if attack else None,
        chain=tuple(
            ChainLink(number, card or None, name, player, tuple(targets), tuple(lost), *flags)
            for number, card, name, player, targets, lost, *flags in chain
        ),
    )


def _card_state(row: list[Any]) -> CardState:
    *plain, equip_target, materials, counters = row
    fields: list[Any] = [*plain, equip_target or None, tuple(materials), tuple(sorted(map(tuple, counters)))]
    return CardState(*fields)
