"""Writes a game's decisions down as the statements of a duel."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import assert_never

from ygodoc._backends.masks import bits, zone_sequence
from ygodoc._replay.opening import Opening
from ygodoc._runner.board import Board
from ygodoc._runner.duel import legal, windows
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine import constants as c
from ygoengine import prompts as p

STANDING = "Duel.GetTurnCount(), Duel.GetLP(0), Duel.GetLP(1)"
_CARDLESS_MOVES = {
    p.Verb.TO_BATTLE: "next_phase",
    p.Verb.TO_MAIN2: "next_phase",
    p.Verb.END_TURN: "end_turn",
    p.Verb.SHUFFLE_HAND: "shuffle_hand",
}


@dataclass(slots=True)
class _Call:
    function: str
    arguments: list[str] = field(default_factory=list)

    def __str__(self) -> str:
        return f"{self.function}({', '.join(self.arguments)})"


@dataclass(frozen=True, slots=True)
class Written:
    source: str
    standing: str = ""
    """For a `STANDING` statement: what it showed in the replay."""


def is_waited_at(prompt: p.Prompt, stage: Stage) -> bool:
    """Whether the next statement of a whole game runs at this prompt."""
    if not isinstance(prompt, Chance) or legal.is_question(prompt, stage):
        return False
    return isinstance(prompt, OpenState) or bool(windows.offers(prompt))


class Scribe:
    def __init__(self, stage: Stage, opening: Opening) -> None:
        self._stage = stage
        self._opening = opening
        self._used: set[str] = set()
        self._first_answers = _Call("choose")
        self._entries: list[list[_Call] | Written] = []
        """The calls of each statement."""
        self._last_call = self._first_answers
        self._turn = 0

    def setup(self) -> list[str]:
        first_answers = [str(self._first_answers)] if self._first_answers.arguments else []
        return [*self._opening.lines(self._used), *first_answers]

    def statements(self) -> Iterator[Written]:
        for entry in self._entries:
            yield entry if isinstance(entry, Written) else Written(" ".join(map(str, entry)))

    def note(self, prompt: p.Prompt, answer: p.Answer, turn: int) -> None:
        if not isinstance(prompt, Chance) or legal.is_question(prompt, self._stage):
            self._last_call.arguments.append(self._answer(prompt, answer))
        elif isinstance(prompt, OpenState):
            self._merge_passes()
            if turn != self._turn:
                self._turn = turn
                self._note_standing(self._stage.board(is_quick=True))
            self._add(self._move(prompt, answer))
        elif windows.offers(prompt):
            self._add(self._move(prompt, answer))

    def finish(self, board: Board, prompt: p.Prompt | None) -> None:
        """`prompt` is where the duel waits, unless it is over."""
        if prompt is None or isinstance(prompt, OpenState):
            self._merge_passes()
        if prompt is None or is_waited_at(prompt, self._stage):
            self._note_standing(board)
        else:  # The duel will go on a little further than the replay does.
            self._entries.append(Written(STANDING))

    def _note_standing(self, board: Board) -> None:
        self._entries.append(Written(STANDING, ", ".join(map(str, (board.turn, *board.life_points)))))

    def _passes(self) -> list[_Call]:
        last = self._entries[-1] if self._entries else None
        return last if isinstance(last, list) and last[0].function == "pass" else []

    def _add(self, call: _Call) -> None:
        self._last_call = call
        if call.function == "pass" and self._passes():
            self._passes().append(call)
        else:
            self._entries.append([call])

    def _merge_passes(self) -> None:
        if passes := self._passes():
            self._entries[-1] = [_Call("resolve", [answer for call in passes for answer in call.arguments])]

    def _move(self, chance: Chance, answer: p.Answer) -> _Call:
        side = SIDES[chance.player]
        if isinstance(answer, p.Command) and answer.verb in _CARDLESS_MOVES:
            return _Call(f"{side}.{_CARDLESS_MOVES[answer.verb]}")
        for move in legal.card_moves(chance, self._stage):
            if move.answer == answer and (card := self._card(move.card, move.offer.card)):
                return _Call(f"{side}.{move.verb}", list(move.arguments(card)))
        if not isinstance(chance, OpenState) and answer == windows.decline(chance):
            return _Call("pass")
        number = [windows.take(chance, index) for index in windows.offers(chance)].index(answer) + 1
        return _Call(f"{side}.take_offer", [str(number)])

    def _card(self, card: int, ref: p.CardRef) -> str:
        """Empty for a card that a statement cannot name."""
        if variables := self._variables([card]):
            return variables[0]
        if not ref.location or ref.location & c.LOCATION_OVERLAY:
            return ""
        return (
            f"Duel.GetFieldCard({ref.controller}, {constant_names('LOCATION', ref.location)}, {ref.sequence})"
        )

    def _variables(self, cards: Sequence[int]) -> list[str]:
        """Empty unless each has one, which a Token and a puzzle's card have not."""
        variables = [self._opening.variables.get(card, "") for card in cards]
        if not all(variables):
            return []
        self._used.update(variables)
        return variables

    def _chosen(self, refs: Sequence[p.CardRef], indexes: Sequence[int]) -> tuple[str, bool]:
        """Their variables, or else their places in the offer. And whether it is the variables."""
        ids = self._stage.identify(refs)
        variables = self._variables([ids[index] for index in indexes])
        return ", ".join(variables or [str(index + 1) for index in indexes]), bool(variables)

    def _answer(self, prompt: p.Prompt, answer: p.Answer) -> str:
        """Even a default is written out, or its question would take the answer to a later one."""
        numbers = answer if isinstance(answer, tuple) else ()
        number = answer if isinstance(answer, int) else 0
        match prompt:
            case p.YesNo() | p.EffectYesNo():
                return "true" if answer else "false"
            case p.SelectCards() | p.SelectTributes() | p.SelectSum():
                return "cancel()" if answer is None else self._selection(prompt.cards, numbers)
            case p.ToggleCard() if answer is None:
                return "{}" if prompt.finishable else "cancel()"
            case p.ToggleCard():
                return f"toggle({self._chosen(prompt.selectable + prompt.selected, [number])[0]})"
            case p.SortCards():
                indexes = range(len(prompt.cards))
                order = [numbers.index(place) for place in indexes] if numbers else indexes
                return f"order({self._chosen(prompt.cards, order)[0]})"
            case p.SelectZones():
                return _zones(prompt, number)
            case p.SelectPosition():
                return f"position({constant_names('POS', number)})"
            case p.SelectCounters():
                return f"counters({', '.join(map(str, numbers))})"
            case p.DeclareNumber():
                return str(prompt.numbers[number])
            case p.DeclareRace():
                return constant_names("RACE", number)
            case p.DeclareAttribute():
                return constant_names("ATTRIBUTE", number)
            case p.SelectOption() | p.DeclareCard() | p.RockPaperScissors():
                return str(number)
            case p.MainCommand() | p.BattleCommand() | p.ChainWindow():
                raise TypeError("A chance to act takes a move, not an answer.")
            case _:
                assert_never(prompt)

    def _selection(self, refs: Sequence[p.CardRef], indexes: tuple[int, ...]) -> str:
        chosen, has_names = self._chosen(refs, indexes)
        if indexes and not has_names:
            return f"pick({chosen})"
        return chosen if len(indexes) == 1 else f"{{{chosen}}}"


def _zones(prompt: p.SelectZones, mask: int) -> str:
    if not mask:
        return "cancel()"
    sequence = zone_sequence(mask.bit_length() - 1)
    first = next(bit for bit in bits(prompt.available) if zone_sequence(bit) == sequence)
    return f"zone({sequence})" if mask == 1 << first else f"zones({mask:#x})"
