"""Plays a duel at random, and writes down its moves as the statements of an example."""

from collections import Counter
from collections.abc import Callable, Iterator
from contextlib import closing, suppress
from random import Random
from typing import TypeAlias

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._compare.deal import Placement, setup_lines
from ygodoc._compare.guesser import Guesser
from ygodoc._compare.scenario import Scenario
from ygodoc._runner.duel import legal, windows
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
_SUBJECT_ID = 1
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

_Call: TypeAlias = tuple[str, ...]
"""The Lua of a function, and then of each argument."""


def write_duel(
    factory: BackendFactory,
    catalog: Catalog,
    placements: list[Placement],
    random: Random,
    on_progress: Callable[[Scenario], None],
) -> Scenario:
    """Before each step, `on_progress` gets the duel up to and with that step, in case it never ends."""
    setup = tuple(setup_lines(placements))
    on_progress(Scenario(setup, ()))
    stage = Stage(factory, catalog)
    author = _Author(stage, random, placements, on_progress)
    # A duel that the random player cannot finish is still worth comparing up to there.
    with closing(stage.bridge.backend), suppress(ExampleError, DuelError):
        author.player.set_up("\n".join(setup), 1)
        author.player.play(author.statements())
    return author.finished


class _Author:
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
        self._guesser = Guesser(stage, random, [each.code for each in placements], self._report)
        self._times_made: Counter[_Call] = Counter()
        self._move: _Call | None = None
        """The one that is being made. None on the way to Main Phase 1."""
        self.player = ExamplePlayer(stage, self._guesser)
        self.finished = Scenario(tuple(setup_lines(placements)), ())
        """Up to the last move that came to its end."""

    def statements(self) -> Iterator[Statement]:
        self.finished = self._so_far()
        turns = 0
        while (chance := self.player.mover.chance) and len(self.finished.statements) < _MOST_MOVES:
            weights = dict(self._weighted_moves(chance))
            [move] = self._random.choices(list(weights), list(weights.values()))
            self._times_made[move] += 1
            self._move, self._guesser.written = move, []
            self._report()
            yield Statement(_lua(move), 1)
            self.finished = self._so_far()
            turns += move[0].endswith("end_turn")
            if turns == _TURNS:
                return

    def _so_far(self) -> Scenario:
        """Answers given on the way to Main Phase 1 are the set-up's, so they go there, in a `choose`."""
        setup, moves, answers = self.finished.setup, self.finished.statements, self._guesser.written
        if self._move:
            return Scenario(setup, (*moves, _lua((*self._move, *answers))))
        return Scenario((*setup, _lua(("choose", *answers))) if answers else setup, ())

    def _report(self) -> None:
        self._on_progress(self._so_far())

    def _weighted_moves(self, chance: Chance) -> Iterator[tuple[_Call, float]]:
        side = SIDES[chance.player]
        for move in legal.card_moves(chance, self._stage):
            call = (f"{side}.{move.verb}", *move.arguments(self._card_lua(move.card, move.offer.card)))
            favour = _SUBJECT_FAVOUR if move.card == _SUBJECT_ID else 1
            yield call, _WEIGHTS[move.verb] * favour / _REPEAT_DAMPING ** self._times_made[call]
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

    def _card_lua(self, card: int, ref: p.CardRef) -> str:
        if self._guesser.has_name(card):
            return f"c{card}"
        return f"Duel.GetFieldCard({ref.controller}, {ref.location}, {ref.sequence})"


def _lua(call: _Call) -> str:
    return f"{call[0]}({', '.join(call[1:])})"
