"""A board as plain text."""

from collections.abc import Iterable, Iterator

from ygodoc._runner import wording
from ygodoc._runner.board import Board, CardState
from ygoengine import constants as c


def board_lines(board: Board) -> list[str]:
    phase = wording.PHASES.get(board.phase, "before the first phase")
    lines = [f"Turn {board.turn} ({wording.SIDES[board.turn_player]}), {phase}"]
    for player in (1, 0):
        lines.append(f"{wording.SIDES[player]}: {board.life_points[player]} LP")
        lines += (f"  {line}" for line in _side_lines(board, player))
    if board.attack:
        target = _names(board, [board.attack.target]) if board.attack.target else "directly"
        lines.append(f"{_names(board, [board.attack.attacker])} attacks {target}")
    for link in board.chain:
        targets = f", targeting {_names(board, link.targets)}" if link.targets else ""
        targets += f", has lost {_names(board, link.lost)}" if link.lost else ""
        targets += ", negated" * link.negated
        lines.append(f"Chain Link {link.number}: {link.name} ({wording.SIDES[link.player]}){targets}")
    return lines


def _side_lines(board: Board, player: int) -> Iterator[str]:
    for card in board.cards_in(player, c.LOCATION_ONFIELD):
        details = ", ".join(_details(board, card))
        yield f"{wording.zone_name(card.location, card.sequence)}: {card.name} ({details})"
    for location, pile in wording.PILES.items():
        if cards := board.cards_in(player, location):
            yield f"{pile}: {', '.join(card.name for card in cards)}"


def _details(board: Board, card: CardState) -> Iterator[str]:
    if card.location == c.LOCATION_MZONE:
        yield f"{card.attack}/{f'LINK-{card.level}' if card.type & c.TYPE_LINK else card.defense}"
        yield wording.POSITIONS.get(card.position, f"position {card.position:#x}")
    else:
        yield "face-up" if card.position & c.POS_FACEUP else "face-down"
    if card.summoning:
        yield "being Summoned"
    if card.negated:
        yield "negated"
    if card.equip_target:
        yield f"equipped to {_names(board, [card.equip_target])}"
    if card.materials:
        yield f"materials: {_names(board, card.materials)}"
    for kind, count in card.counters:
        yield f"{count} of counter {kind:#x}"


def _names(board: Board, ids: Iterable[int]) -> str:
    return ", ".join(card.name if (card := board.card(each)) else "a card that is gone" for each in ids)
