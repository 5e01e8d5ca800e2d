"""What a worker process does with each replay."""

from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._display import path_from
from ygodoc._replay.opening import Opening
from ygodoc._replay.outcome import Outcome
from ygodoc._replay.playback import Playback
from ygodoc._replay.saving import duel_text
from ygodoc._replay.scribe import Scribe
from ygodoc._replay.yrp import Replay, as_text
from ygodoc._runner.duel.session import Session
from ygodoc._runner.duel.stage import Stage
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result
from ygodoc._runner.wording import SIDES
from ygoengine.rng import Seed

_MOST_SKIPS = 3
"""Until June 2026 the client also recorded the responses that the core refused and asked for again."""


@dataclass(frozen=True, slots=True)
class Viewing:
    """One replay to play."""

    path: Path
    replay: Replay
    puzzle: Path | None = None
    last_turn: int | None = None
    target: Path | None = None
    """Where it will be saved as a duel."""

    @property
    def folder(self) -> Path:
        """Where the set-up's path to the puzzle starts."""
        return (self.target or self.puzzle or self.path).resolve().parent


@dataclass(frozen=True, slots=True)
class _Attempt:
    seed: Seed
    outcome: Outcome
    scribe: Scribe | None

    @property
    def first_misfit(self) -> int:
        misfit = next(iter(self.outcome.skipped), self.outcome.misfit)
        return misfit.number if misfit else 0


@dataclass(frozen=True, slots=True)
class ReplayJob:
    backend: BackendFactory
    catalog: Catalog

    def prepare(self) -> None:
        self.backend.prepare()

    def run(self, task: Viewing, note: Callable[[int], None]) -> Outcome:
        """`note` gets the number of each turn."""
        attempt = self._best_attempt(task, note)
        outcome, scribe = attempt.outcome, attempt.scribe
        if scribe and task.target:
            setup = [*_heading(task), *scribe.setup()]
            if statements := list(scribe.statements()):
                path = task.folder / task.target.name
                outcome.duel, outcome.duel_problem = duel_text(setup, statements, path, self._run_example)
            else:
                outcome.duel_problem = "It was not saved, because the game did not start."
        return outcome

    def _best_attempt(self, task: Viewing, note: Callable[[int], None]) -> _Attempt:
        """Responses are left out only if all the others then fit. Otherwise the game stops at the first."""
        attempts = []
        for seed in task.replay.seeds:
            attempts.append(self._attempt(task, seed, _MOST_SKIPS, note))
            if not attempts[-1].first_misfit:
                return attempts[-1]
        best = max(attempts, key=lambda attempt: (not attempt.outcome.misfit, attempt.first_misfit))
        if best.outcome.skipped and (best.outcome.misfit or best.outcome.problem):
            return self._attempt(task, best.seed, 0, note)
        return best

    def _attempt(self, task: Viewing, seed: Seed, most_skips: int, note: Callable[[int], None]) -> _Attempt:
        stage = Stage(self.backend, self.catalog, seed, task.folder)
        puzzle = path_from(task.folder, task.puzzle) if task.puzzle else ""
        opening = Opening(task.replay, seed, stage.cards, puzzle)
        scribe = Scribe(stage, opening) if task.target else None
        playback = Playback(
            stage,
            task.replay.responses,
            last_turn=task.last_turn,
            most_skips=most_skips,
            scribe=scribe,
            on_turn=note,
        )
        return _Attempt(seed, playback.run(opening), scribe)

    def _run_example(self, example: Example) -> Result:
        return Session(example, self.backend, self.catalog, is_judged=False).run()


def _heading(task: Viewing) -> list[str]:
    players = (f"-- `{side}` is {name}" for side, name in zip(SIDES, task.replay.names, strict=True) if name)
    return [f"-- Saved from {as_text(task.path.name)}", *players]
