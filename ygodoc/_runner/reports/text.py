"""Failures and boards as plain text."""

import re
from collections.abc import Iterable, Iterator

from ygodoc._cards.misfits import syntax_hint
from ygodoc._runner import wording
from ygodoc._runner.board import Board, CardState
from ygodoc._runner.example import shown_path
from ygodoc._runner.results import Cause, Result
from ygoengine import constants as c

MAX_LINES = 40
MAX_COLUMNS = 400
_UNPRINTABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


def describe_failure(result: Result) -> str:
    """The place, expected against actual, the Lua traceback, and the board. Empty for a pass."""
    example, failure = result.example, result.failure
    if failure is None:
        return ""
    path = shown_path(example.path)
    subject = ": ".join(filter(None, [example.owner, example.title]))
    lines = [f"FAILED {path}:{failure.line}" + (f" ({subject})" if subject else "")]
    statement = None if failure.statement is None else example.statements[failure.statement]
    if statement:
        first, *rest = statement.source.split("\n")
        lines += _indented([f">>> {first}", *(f"... {line}" for line in rest)], 2)
    has_output = failure.statement is not None and failure.statement < len(result.outputs)
    actual = result.outputs[failure.statement or 0] if has_output else ()
    if statement and failure.cause is Cause.OUTPUT:
        lines += _section("Expected", statement.expected or ["(nothing)"])
        lines += _section("Actual", actual or ["(nothing)"])
    else:
        lines += _indented(failure.message.split("\n"), 2)
        lines += _section("Output so far", actual)
    traceback = re.sub(r"\bexample(?=:\d)", lambda _: path, failure.traceback)
    lines += _section("Details" if failure.cause is Cause.CRASH else "Lua traceback", traceback.splitlines())
    lines += _indented(filter(None, [syntax_hint(traceback)]), 2)
    if failure.board:
        lines += _section("Board", board_lines(failure.board), limit=None)
    return printable("\n".join(lines))


def describe_trace(result: Result) -> str:
    """Each statement with the callbacks that it set off. Empty if there is no trace."""
    if not result.trace:
        return ""
    headings = [f">>> {each.source}".replace("\n", "\n  ... ") for each in result.example.statements]
    lines = [f"TRACE {result.example.name}"]
    for heading, calls in zip(["Set-up", *headings], result.trace, strict=False):
        lines += [f"  {heading}", *_indented(calls, 4)]
    return printable("\n".join(lines))


def printable(text: str) -> str:
    """Keeps a script's output from steering the terminal."""
    return _UNPRINTABLE.sub(lambda match: f"\\x{ord(match[0]) & 0xFF:02x}", text)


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


def _section(title: str, body: Iterable[str], limit: int | None = MAX_LINES) -> list[str]:
    lines = list(body)
    if limit and len(lines) > limit:
        lines[limit // 2 : -limit // 2] = [f"({len(lines) - limit} more lines)"]
    return [f"  {title}:", *_indented(lines, 4)] if lines else []


def _indented(lines: Iterable[str], width: int) -> list[str]:
    return [" " * width + line[:MAX_COLUMNS] + (" (cut)" if line[MAX_COLUMNS:] else "") for line in lines]
