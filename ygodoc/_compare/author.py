"""Plays a duel at random, and writes down its moves as the statements of an example."""

from collections import Counter
from collections.abc import Iterator
from contextlib import closing, suppress
from random import Random

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._compare.deal import Placement, setup_lines
from ygodoc._compare.guesser import Guesser
from ygodoc._runner.duel import windows
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.duel.windows import Chance, OpenState
from ygodoc._runner.example import Statement
from ygodoc._runner.results import ExampleError
from ygodoc._runner.wording import SIDES
from ygoengine import prompts as p

MOST_MOVES = 40
TURNS = 3
_SUBJECT = 1
_WEIGHTS = {
    "activate": 4,
    "chain": 3,
    "special_summon": 5,
    "summon": 3,
    "attack": 4,
    "set": 0.4,
    "reposition": 0.3,
}


def write_moves(
    factory: BackendFactory, catalog: Catalog, placements: list[Placement], random: Random
) -> list[str]:
    stage = Stage(factory, catalog)
    author = _Author(stage, random, [placement.code for placement in placements])
    # A duel that the random player cannot finish is still worth comparing up to there.
    with closing(stage.bridge.backend), suppress(ExampleError):
        author.player.set_up("\n".join(setup_lines(placements)), 1)
        author.player.play(author.statements())
    return author.moves


class _Author:
    def __init__(self, stage: Stage, random: Random, dealt: list[int]) -> None:
        self._stage = stage
        self._random = random
        self._guesser = Guesser(stage, random, dealt)
        self._times_made: Counter[tuple[str, ...]] = Counter()
        self.player = ExamplePlayer(stage, self._guesser)
        self.moves: list[str] = []

    def statements(self) -> Iterator[Statement]:
        """Answers given on the way to Main Phase 1 are the set-up's, so they go first, in a `choose`."""
        if self._guesser.written:
            self.moves.append(f"choose({', '.join(self._guesser.written)})")
        turns = 0
        while (chance := self.player.mover.chance) and len(self.moves) < MOST_MOVES and turns < TURNS:
            weights = dict(self._choices(chance))
            [move] = self._random.choices(list(weights), list(weights.values()))
            self._times_made[move] += 1
            function, *arguments = move
            turns += function.endswith("end_turn")
            self._guesser.written = []
            yield Statement(f"{function}({', '.join(arguments)})", 1)
            self.moves.append(f"{function}({', '.join(arguments + self._guesser.written)})")

    def _choices(self, chance: Chance) -> Iterator[tuple[tuple[str, ...], float]]:
        side = SIDES[chance.player]
        in_chain = not isinstance(chance, OpenState) and self._stage.chain_id() is not None
        yield from self._card_moves(
            side, "chain" if in_chain else "activate", windows.cards_to_activate(chance)
        )
        if not isinstance(chance, OpenState):
            yield ("pass",), 1 if windows.offers_trigger(chance) else 4 if in_chain else 12
            return
        for verb in ("summon", "special_summon", "set", "reposition", "attack"):
            yield from self._card_moves(side, verb, [card for _, card in windows.commands(chance, verb)])
        can_go_on = chance.can_battle if isinstance(chance, p.MainCommand) else chance.can_main2
        if can_go_on:
            yield (f"{side}.next_phase",), 1.5
        yield (f"{side}.end_turn",), 1e-9 if not chance.can_end else 0.3 if can_go_on else 3

    def _card_moves(
        self, side: str, verb: str, refs: list[p.CardRef]
    ) -> Iterator[tuple[tuple[str, ...], float]]:
        seen: Counter[int] = Counter()
        for ref, card in zip(refs, self._stage.identify(refs), strict=True):
            seen[card] += 1
            token = f"Duel.GetFieldCard({ref.controller}, {ref.location}, {ref.sequence})"
            move = (f"{side}.{verb}", f"c{card}" if self._guesser.has_name(card) else token)
            call = (*move, f"effect({seen[card]})") if seen[card] > 1 else move
            if card:
                yield call, _WEIGHTS[verb] * (5 if card == _SUBJECT else 1) / 4 ** self._times_made[call]
