"""Plays a duel at random, and writes down its moves as the statements of an example."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from random import Random
from typing import NamedTuple, TypeAlias

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._random_duels.deal import SUBJECT_ID, Placement, setup_lines
from ygodoc._random_duels.scenario import Scenario
from ygodoc._runner.duel import legal, windows
from ygodoc._runner.duel.guesser import Guesser
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.example import Statement
from ygodoc._runner.results import ExampleError
from ygodoc._runner.wording import SIDES
from ygoengine import prompts as p
from ygoengine.errors import DuelError

_MOST_MOVES = 40
_TURNS = 3
_SUBJECT_FAVOUR = 5
_REPEAT_DAMPING = 4
_WEIGHTS = {
    "activate": 4,
    "chain": 3,
    "special_summon": 5,
    "summon": 3,
    "attack": 4,
    "set": 0.4,
    "reposition": 0.3,
    "pass a trigger": 1,
    "pass in a chain": 4,
    "pass": 12,
    "next_phase": 1.5,
    "end_turn early": 0.3,
    "end_turn": 3,
    # Above 0, so that there is always a move to draw.
    "end_turn when it cannot": 1e-9,
}

Call: TypeAlias = tuple[str, ...]
"""The Lua of a function, and then of each argument."""


class WrittenMove(NamedTuple):
    call: Call
    answers: tuple[str, ...] = ()

    def lua(self) -> str:
        return f"{self.call[0]}({', '.join((*self.call[1:], *self.answers))})"


def write_duel(
    factory: BackendFactory,
    catalog: Catalog,
    placements: list[Placement],
    random: Random,
    on_progress: Callable[[Scenario], None],
) -> Scenario:
    """Before each step, `on_progress` gets the duel up to and with that step, in case it never ends."""
    on_progress(Scenario(tuple(setup_lines(placements)), ()))
    author = Author(Stage(factory, catalog), random, placements, on_progress)
    # A duel that the random player cannot finish is still worth comparing up to there.
    with suppress(ExampleError, DuelError):
        author.play()
    return author.finished


class Author:
    """The seeds that users of `compare` have saved depend on its weights. Other tactics override them."""

    def __init__(
        self,
        stage: Stage,
        random: Random,
        placements: list[Placement],
        on_progress: Callable[[Scenario], None],
    ) -> None:
        self._stage = stage
        self._random = random
        self._on_progress = on_progress
        self._guesser = self._new_guesser([each.code for each in placements])
        self._times_made: Counter[Call] = Counter()
        self._turns_ended = 0
        self._move: Call | None = None
        """The one that is being made. None on the way to Main Phase 1, and between moves."""
        self._moves: list[WrittenMove] = []
        self.player = ExamplePlayer(stage, self._guesser)
        self.finished = Scenario(tuple(setup_lines(placements)), ())
        """Up to the last move that came to its end."""

    def play(self) -> None:
        """Raises ExampleError or DuelError if the duel cannot go on."""
        with closing(self._stage.bridge.backend):
            self.player.set_up("\n".join(self.finished.setup), 1)
            self.player.play(self._statements())

    def moves_so_far(self) -> tuple[WrittenMove, ...]:
        """With the one that is being made."""
        unfinished = [WrittenMove(self._move, tuple(self._guesser.written))] if self._move else []
        return (*self._moves, *unfinished)

    def _new_guesser(self, dealt: list[int]) -> Guesser:
        return Guesser(self._stage, self._random, dealt, self._report)

    def _statements(self) -> Iterator[Statement]:
        self._finish_move()
        while (chance := self.player.mover.chance) and (move := self._next_move(chance)):
            self._times_made[move] += 1
            self._move = move
            self._report()
            yield Statement(WrittenMove(move).lua(), 1)
            self._finish_move()
            self._turns_ended += move[0].endswith("end_turn")

    def _finish_move(self) -> None:
        self.finished, self._moves = self._so_far(), list(self.moves_so_far())
        self._move, self._guesser.written = None, []

    def _next_move(self, chance: Chance) -> Call | None:
        """None to stop."""
        if len(self._moves) >= _MOST_MOVES or self._turns_ended == _TURNS:
            return None
        return self._drawn_move(chance)

    def _drawn_move(self, chance: Chance) -> Call:
        weights = dict(self._weighted_moves(chance))
        return self._random.choices(list(weights), list(weights.values()))[0]

    def _so_far(self) -> Scenario:
        """Answers given on the way to Main Phase 1 are the set-up's, so they go there, in a `choose`."""
        setup, moves, answers = self.finished.setup, self.finished.statements, tuple(self._guesser.written)
        if self._move:
            return Scenario(setup, (*moves, WrittenMove(self._move, answers).lua()))
        return Scenario((*setup, WrittenMove(("choose",), answers).lua()) if answers else setup, ())

    def _report(self) -> None:
        self._on_progress(self._so_far())

    def _weighted_moves(self, chance: Chance) -> Iterator[tuple[Call, float]]:
        side = SIDES[chance.player]
        for move in legal.card_moves(chance, self._stage):
            call = (f"{side}.{move.verb}", *move.arguments(self._card_lua(move.card, move.offer.card)))
            yield call, self._weight(move) / _REPEAT_DAMPING ** self._times_made[call]
        if isinstance(chance, OpenState):
            _, next_phase = windows.next_phase(chance)
            if next_phase:
                yield (f"{side}.next_phase",), _WEIGHTS["next_phase"]
            ending = "end_turn early" if next_phase else "end_turn"
            yield (f"{side}.end_turn",), _WEIGHTS[ending if chance.can_end else "end_turn when it cannot"]
        elif windows.offers_trigger(chance):
            yield ("pass",), _WEIGHTS["pass a trigger"]
        else:
            yield ("pass",), _WEIGHTS["pass in a chain" if legal.is_in_chain(chance, self._stage) else "pass"]

    def _weight(self, move: legal.CardMove) -> float:
        return _WEIGHTS[move.verb] * (_SUBJECT_FAVOUR if move.card == SUBJECT_ID else 1)

    def _card_lua(self, card: int, ref: p.CardRef) -> str:
        by_place = f"Duel.GetFieldCard({ref.controller}, {ref.location}, {ref.sequence})"
        return self._guesser.variables.get(card, by_place)
