"""Watches a game, and tells it turn by turn."""

import re
from collections.abc import Callable
from dataclasses import replace

from ygodoc._board import words
from ygodoc._cards.card import passcode_of_script
from ygodoc._replay.fitting import menu
from ygodoc._replay.outcome import LuaError, Turn
from ygodoc._runner.board import Board, Moment
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.reports.board import board_lines
from ygodoc._runner.wording import SIDES
from ygoengine import prompts as p

COMMANDS = {
    p.Verb.SUMMON: "Normal Summon {card}",
    p.Verb.SPECIAL_SUMMON: "Special Summon {card}",
    p.Verb.REPOSITION: "change the position of {card}",
    p.Verb.SET_MONSTER: "Set {card}",
    p.Verb.SET_SPELL: "Set {card}",
    p.Verb.ACTIVATE: "activate {card}",
    p.Verb.ATTACK: "attack with {card}",
    p.Verb.TO_BATTLE: "go to the Battle Phase",
    p.Verb.TO_MAIN2: "go to Main Phase 2",
    p.Verb.END_TURN: "end the turn",
    p.Verb.SHUFFLE_HAND: "shuffle the hand",
}
_LINK_ENDINGS = {
    Moment.LINK_RESOLVED: "Chain Link {number} resolves: {card}",
    Moment.EFFECT_NEGATED: "Chain Link {number} has its effect negated: {card}",
    Moment.ACTIVATION_NEGATED: "Chain Link {number} has its activation negated: {card}",
}
_MOST_ERRORS_IN_A_TURN = 50
_PLACE = re.compile(r'\[string "(?:[^"]*/)?([^"]*)"\]:(\d+):')
_CARD_TABLE = re.compile(r"\bc(\d+)\.")


class Narrator:
    def __init__(self, stage: Stage, on_turn: Callable[[int], None]) -> None:
        self.turns = [Turn(0, 0)]
        self._stage = stage
        self._on_turn = on_turn
        self._last: Board | None = None
        self._errors: dict[str, str] = {}
        """This turn's, by their first line."""
        self._told = 0
        self._is_activating = False
        """Whether all that has changed since the last reading belongs to an activation."""
        self._is_attacking = False
        """Whether the target of an attack has yet to be told."""
        stage.on_link = self._note_link
        stage.bridge.on_error = self._note_error
        stage.bridge.handlers["turn_changed"] = self._note_turn

    def start(self) -> None:
        """Call it after the set-up."""
        self._stage.bridge.run("observe_turns")
        self.catch_up()

    def note_answer(self, prompt: p.Prompt, answer: p.Answer) -> None:
        if isinstance(answer, p.Command) and answer.verb is not p.Verb.ACTIVATE:
            self.catch_up()
            cards = menu(prompt, answer.verb)
            name = self._stage.cards.name(cards[answer.index].code) if cards else ""
            self._tell(f"{SIDES[prompt.player]}: {COMMANDS[answer.verb].format(card=name)}")
            self._is_attacking = answer.verb is p.Verb.ATTACK
        elif isinstance(answer, p.Command) or (isinstance(prompt, p.ChainWindow) and answer is not None):
            self.catch_up()
            self._is_activating = True
        elif self._is_attacking and isinstance(prompt, p.ChainWindow):
            self.catch_up()
        else:
            self.tell_errors()

    def catch_up(self) -> Board:
        """Tells what has changed since the board was last read."""
        board = self._stage.board(is_quick=True)
        self._tell_changes(board)
        self.tell_errors()
        return board

    def tell_errors(self, suspect: int | None = None) -> None:
        """No script can run while the core logs an error, so each gets the board of the next quiet moment.

        `suspect` is the card to name for an error that names none.
        """
        if self._told < len(self._errors):
            board = tuple(board_lines(self._stage.board()))
            for message in list(self._errors.values())[self._told :]:
                self.turns[-1].entries.append(self._error(message, board, suspect))
            self._told = len(self._errors)

    def _tell(self, line: str) -> None:
        self.turns[-1].entries.append(line)

    def _tell_changes(self, board: Board) -> None:
        self._is_activating = self._is_attacking = False
        before, self._last = self._last or board, board
        # The commands and the headings already tell the turn and the phase.
        for _, sentence in words.changes(replace(before, turn=board.turn, phase=board.phase), board):
            self._tell(f"  {sentence}")

    def _note_link(self, moment: Moment) -> None:
        board = self._stage.board(is_quick=True)
        if not board.chain:
            return
        link = board.chain[-1]
        if moment is not Moment.LINK_ADDED:
            self._tell(_LINK_ENDINGS[moment].format(number=link.number, card=link.name))
        else:
            if not self._is_activating:
                self._tell_changes(board)
            targets = " and ".join(card.name for card in map(board.card, link.targets) if card)
            line = f"{SIDES[link.player]}: activate {link.name} as Chain Link {link.number}"
            self._tell(f"{line}, targeting {targets}" if targets else line)
        self._tell_changes(board)
        card = board.card(link.card)
        self.tell_errors(card.code if card and moment is Moment.LINK_RESOLVED else None)

    def _note_turn(self, moment: str) -> None:
        if moment == "ends":
            self.tell_errors()
            return
        board = self.catch_up()
        self.turns.append(Turn(board.turn, board.turn_player))
        self._errors, self._told = {}, 0
        self._on_turn(board.turn)

    def _note_error(self, in_full: str) -> None:
        if len(self._errors) < _MOST_ERRORS_IN_A_TURN:
            self._errors.setdefault(in_full.partition("\n")[0], in_full)

    def _error(self, message: str, board: tuple[str, ...], suspect: int | None) -> LuaError:
        """An error inside a helper is laid at the line of the card that called it, if the stack is known."""
        places = [(script, int(line)) for script, line in _PLACE.findall(message)]
        in_cards = [place for place in places if passcode_of_script(place[0])]
        script, line = next(iter(in_cards or places), (None, None))
        if in_cards:
            suspect = passcode_of_script(in_cards[0][0])
        elif table := _CARD_TABLE.search(message):
            suspect = int(table[1])
        name = self._stage.cards.name(suspect) if suspect else None
        return LuaError(message, suspect, name, script, line, self.turns[-1].number, board)
