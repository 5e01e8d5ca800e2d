"""Turns a duel in which the real core crashed or hung into a small example that does it again."""

from collections.abc import Callable, Sequence
from contextlib import closing
from dataclasses import dataclass, replace

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._limits import Limits
from ygodoc._random_duels.scenario import Scenario, smaller_scenarios
from ygodoc._runner.duel.session import Session
from ygodoc._runner.results import Cause, Result
from ygodoc._runner.workers.pool import Lost, Resident

_ENDING = "The duel has got through."
_MOST_CUTS = 12
"""Each cut that keeps the crash costs a new process."""
_MOST_ATTEMPTS = 200
_SECONDS_OF_A_HANG = 1
"""While shrinking. The result must then hang for the whole time limit."""


@dataclass(frozen=True, slots=True)
class Crash:
    scenario: Scenario
    """It ends with the move that does it. It has no moves if the set-up does."""
    reason: str
    duel: str
    """The text of the example."""
    on_the_engine: str
    """Why the embedded engine stops in the same duel, if it does."""
    is_repeatable: bool


@dataclass(frozen=True, slots=True)
class ReplayJob:
    backend: BackendFactory
    catalog: Catalog

    def prepare(self) -> None:
        self.backend.prepare()

    def run(self, task: Scenario, note: Callable[[int], None]) -> Result:
        return Session(task.example(), self.backend, self.catalog, on_statement=note, is_judged=False).run()


class Reproducer:
    """Plays in worker processes of its own, because each success ends one."""

    def __init__(
        self, core: BackendFactory, engine: BackendFactory, catalog: Catalog, limits: Limits
    ) -> None:
        self._core_job, self._engine_job = ReplayJob(core, catalog), ReplayJob(engine, catalog)
        self._limits = limits

    def reproduce(self, suspects: Sequence[Scenario], lost: Lost, *, shrink: bool) -> Crash | None:
        """`suspects` may each be the duel that was `lost`. None if it was only slow."""
        with closing(Resident(self._core_job, self._limits)) as core:
            for suspect in (*self._shrunk(suspects[0], lost), *suspects) if shrink else suspects:
                if found := _up_to_the_loss(core, suspect, lost):
                    return self._crash(core, *found, is_repeatable=True)
            return None if lost.hit_limit else self._crash(core, suspects[-1], lost, is_repeatable=False)

    def _shrunk(self, scenario: Scenario, lost: Lost) -> list[Scenario]:
        """With moves and cards left out. Empty if the loss did not come again."""
        seconds = min(self._limits.seconds, _SECONDS_OF_A_HANG) if lost.hit_limit else self._limits.seconds
        kept: list[Scenario] = []
        attempts, tried = iter([scenario]), set[Scenario]()
        with closing(Resident(self._core_job, replace(self._limits, seconds=seconds))) as core:
            while (
                (attempt := next(attempts, None)) and len(kept) < _MOST_CUTS and len(tried) < _MOST_ATTEMPTS
            ):
                if attempt not in tried and (found := _up_to_the_loss(core, attempt, lost)):
                    kept.append(found[0])
                    attempts = smaller_scenarios(found[0])
                tried.add(attempt)
            # With fewer cards, a question may no longer be asked.
            while (
                kept and (shorter := kept[-1].without_last_answer()) and _up_to_the_loss(core, shorter, lost)
            ):
                kept.append(shorter)
        return kept[-1:]

    def _crash(self, core: Resident, scenario: Scenario, lost: Lost, *, is_repeatable: bool) -> Crash:
        earlier = scenario.statements[:-1]
        before = core.run(replace(scenario, statements=earlier)) if earlier else None
        shown = before.outputs if isinstance(before, Result) else ()
        outputs = [*shown, *[()] * (len(scenario.statements) - len(shown)), (_ENDING,)]
        whole = replace(scenario, statements=(*scenario.statements, f'print("{_ENDING}")'))
        with closing(Resident(self._engine_job, self._limits)) as engine:
            outcome: Result | Lost = engine.run(whole)
        return Crash(scenario, lost.message, whole.text(outputs), _why_it_stopped(outcome), is_repeatable)


def _why_it_stopped(outcome: Result | Lost) -> str:
    """The duel has no answers for what is asked after the crash, so running out of them does not count."""
    if isinstance(outcome, Lost):
        return outcome.message
    return outcome.failure.message if outcome.failure and outcome.failure.cause is not Cause.PLAY else ""


def _up_to_the_loss(core: Resident, scenario: Scenario, first: Lost) -> tuple[Scenario, Lost] | None:
    """None unless the worker is lost in the same way as the `first`."""
    outcome: Result | Lost = core.run(scenario)
    if not isinstance(outcome, Lost) or outcome.hit_limit != first.hit_limit:
        return None
    moves = 0 if outcome.note is None else outcome.note + 1
    return replace(scenario, statements=scenario.statements[:moves]), outcome
