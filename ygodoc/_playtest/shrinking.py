"""Cuts a duel down to the cards and moves that a fault needs, and writes it as an example."""

import re
from collections.abc import Iterator, Sequence
from contextlib import closing
from dataclasses import dataclass, replace
from itertools import groupby

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._playtest.faults import ScriptFault, fault_in_error, fault_in_stop
from ygodoc._random_duels.author import Call, WrittenMove
from ygodoc._random_duels.scenario import Scenario
from ygodoc._runner.duel.improviser import Improviser
from ygodoc._runner.duel.player import ExamplePlayer
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.example import ERROR, WILDCARD, Statement
from ygodoc._runner.results import ExampleError
from ygoengine.errors import DuelError

_IMPROVISE = "improvise() -- Only a fault fails this duel, even if the mended card plays otherwise."
_ENDING = "No script has gone wrong."
_VARIABLE = re.compile(r"\bc\d+\b(?!\.)")
_DECLARED = re.compile(r"local (c\d+) = ")
_HAS_A_DEFAULT = ("zones(", "position(", "order(")
_SPELL_ZONE = re.compile(r"(\.face(?:up|down)\(.*), \{zone=\d\}\)", re.DOTALL)
_RESOLVE = WrittenMove(("resolve",))
_MOST_ANSWERS = 60


@dataclass(frozen=True, slots=True)
class Take:
    """The set-up and the moves of a duel."""

    setup: tuple[str, ...]
    moves: tuple[WrittenMove, ...]
    talkative: frozenset[int] = frozenset()
    """The moves in which a script prints something."""

    def text(self) -> str:
        """An example that passes exactly if no script goes wrong in it."""
        declared = (found[1] for found in map(_DECLARED.match, self.setup) if found)
        names = {old: f"c{number}" for number, old in enumerate(declared, 1)}

        def renumbered(lua: str) -> str:
            return _VARIABLE.sub(lambda found: names.get(found[0], found[0]), lua)

        statements = (*(renumbered(move.lua()) for move in self.moves), f'print("{_ENDING}")')
        outputs = [(WILDCARD,) if index in self.talkative else () for index in range(len(self.moves))]
        return Scenario((_IMPROVISE, *map(renumbered, self.setup)), statements).text([*outputs, (_ENDING,)])

    def without_cards(self, entries: tuple[str, ...]) -> "Take":
        """Also without whatever names those cards."""
        setup = tuple(entry for entry in self.setup if entry not in entries)
        gone = {found[1] for found in map(_DECLARED.match, entries) if found}

        def is_left(lua: str) -> bool:
            return gone.isdisjoint(_VARIABLE.findall(lua))

        moves = tuple(
            WrittenMove(move.call, tuple(filter(is_left, move.answers)))
            for move in self.moves
            if is_left(" ".join(move.call))
        )
        orphans = tuple(entry for entry in setup if not is_left(entry))
        return Take(setup, moves).without_cards(orphans) if orphans else Take(setup, moves)


@dataclass(frozen=True, slots=True)
class Rehearser:
    engine: BackendFactory
    catalog: Catalog
    fault: ScriptFault

    def rehearse(self, take: Take) -> Take | None:
        """Up to the move that has the fault, with the answers that were really given. None if none has."""
        stage = Stage(self.engine, self.catalog)
        improviser, bridge = Improviser(stage), stage.bridge
        declared = (found[1] for found in map(_DECLARED.match, take.setup) if found)
        improviser.variables = dict(enumerate(declared, 1))
        player = ExamplePlayer(stage, improviser)
        faults: set[ScriptFault | None] = set()
        made: list[tuple[WrittenMove, list[str]]] = []
        talkative: set[int] = set()
        bridge.on_error = lambda in_full: faults.add(fault_in_error(in_full, stage))

        def statements() -> Iterator[Statement]:
            for index, move in enumerate(take.moves or (_RESOLVE,)):
                improviser.written = []
                made.append((move, improviser.written))
                yield Statement(_writable(move.call, move.answers).lua(), 1)
                stage.board(is_quick=True)
                if any(not line.startswith(ERROR) for line in bridge.output):
                    talkative.add(index)
                bridge.clear()
                if self.fault in faults:
                    return

        with closing(bridge.backend):
            try:
                player.set_up("\n".join(take.setup), 1)
                player.play(statements())
            except (DuelError, ExampleError) as error:
                faults.add(fault_in_stop(error))
        if self.fault not in faults or not take.setup:
            return None
        moves = tuple(_writable(move.call, answers) for move, answers in made)
        return Take(take.setup, moves or (_RESOLVE,), frozenset(talkative))

    def shrink(self, take: Take, attempts: int) -> Take:
        """`take` has been rehearsed. It counts attempts and not seconds, so that a seed gives one result."""
        tried = {take}
        for _ in range(2):
            for cut in (self._cut_cards, self._cut_moves, self._tidy):
                best = [take]
                for attempt in cut(best):
                    if attempt not in tried and len(tried) < attempts:
                        tried.add(attempt)
                        best[0] = self.rehearse(attempt) or best[0]
                take = best[0]
        return take

    # Each of these sees in `best` what came of its last attempt.

    @staticmethod
    def _cut_cards(best: list[Take]) -> Iterator[Take]:
        size = len(best[0].setup)
        while size := size // 2 if size > 4 else int(size > 1):
            entries = best[0].setup[::-1]
            for start in range(0, len(entries), size):
                yield best[0].without_cards(entries[start : start + size])

    @staticmethod
    def _cut_moves(best: list[Take]) -> Iterator[Take]:
        yield replace(best[0], moves=tuple(_with_passes_joined(best[0].moves)))
        for size in (4, 1):
            for end in range(len(best[0].moves) - 1, 0, -size):
                moves = best[0].moves
                if end < len(moves):
                    yield replace(best[0], moves=moves[: max(end - size, 0)] + moves[end:])

    @staticmethod
    def _tidy(best: list[Take]) -> Iterator[Take]:
        yield replace(best[0], moves=(*best[0].moves[:-1], _RESOLVE))
        plain = (
            WrittenMove(
                move.call, tuple(each for each in move.answers if not each.startswith(_HAS_A_DEFAULT))
            )
            for move in best[0].moves
        )
        yield replace(best[0], moves=tuple(plain))
        yield replace(best[0], setup=tuple(_SPELL_ZONE.sub(r"\1)", entry) for entry in best[0].setup))


def _writable(call: Call, answers: Sequence[str]) -> WrittenMove:
    """A loop may ask for more answers than a Lua call can take. They are then left to be improvised."""
    return WrittenMove(call, tuple(answers) if len(answers) <= _MOST_ANSWERS else ())


def _with_passes_joined(moves: tuple[WrittenMove, ...]) -> Iterator[WrittenMove]:
    """A run of passes becomes one `resolve`, unless the next move needs the window that it stops at."""
    runs = [list(run) for _, run in groupby(moves, key=lambda move: move.call == ("pass",))]
    for run, following in zip(runs, [*runs[1:], []], strict=False):
        if run[0].call == ("pass",) and not (
            following and following[0].call[0].endswith(("chain", "activate"))
        ):
            yield WrittenMove(_RESOLVE.call, tuple(answer for move in run for answer in move.answers))
        else:
            yield from run
