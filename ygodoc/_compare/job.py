"""What a worker process does with each duel to compare."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random

from ygodoc._backends import BackendFactory
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._compare.author import write_moves
from ygodoc._compare.deal import Dealer, setup_lines
from ygodoc._compare.difference import Difference, first_difference
from ygodoc._compare.loading import loading_scenario
from ygodoc._compare.scenario import SHOW_DECISIONS, Scenario, smaller_scenarios
from ygodoc._compare.trials import Trial
from ygodoc._runner.duel.session import Session
from ygodoc._runner.results import Cause, Result
from ygodoc._runner.workers.pool import Lost

_DEALS = 4
"""How often to deal again while the card that the duel is about never gets to act."""
_USES_SUBJECT = re.compile(r"(activate|chain|special_summon)\(c1\b")


@dataclass(frozen=True, slots=True)
class Verdict:
    difference: Difference | None = None
    duel: str = ""
    """For a difference: an example that passes on the reference and fails on the candidate."""
    problem: str = ""
    """Why the reference could not play the duel, which then counts neither way."""
    is_final: bool = True
    """False while the candidate is still playing."""


@dataclass
class CompareJob:
    reference: BackendFactory
    candidate: BackendFactory
    catalog: Catalog
    scripted: list[int]
    shrink_seconds: float = 3

    def prepare(self) -> None:
        self.reference.prepare()
        self.candidate.prepare()

    def run(self, task: Trial, note: Callable[[Verdict], None]) -> Verdict:
        """Each note is the verdict to fall back on if the worker is lost: see `verdict_of`."""
        card = self.catalog.card(task.code)
        assert card
        scenario = loading_scenario(card) if task.seed is None else self._random_scenario(card, task.seed)
        expected = self._play(scenario, self.reference)
        if expected.failure and expected.failure.cause is Cause.PLAY and len(expected.outputs) > 1:
            # A move that the random player made may not replay. Those before it are still worth comparing.
            scenario = replace(scenario, statements=scenario.statements[: len(expected.outputs) - 1])
            expected = self._play(scenario, self.reference)
        if expected.failure:
            return Verdict(problem=expected.failure.message)
        whole = scenario.text(expected.outputs)
        note(Verdict(Difference(0, "lost", "(it plays on)", ""), whole, is_final=False))
        difference = first_difference(expected, self._play(scenario, self.candidate))
        if difference is None:
            return Verdict()
        verdict = Verdict(difference, whole)
        note(verdict)
        if task.seed is None:
            return verdict
        return self._shrink(scenario.ending_at(difference.statement), verdict, note)

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.catalog, self.scripted)

    def _random_scenario(self, card: Card, seed: int) -> Scenario:
        random = Random(f"{card.data.code}/{seed}")
        for _ in range(_DEALS):
            placements = self._dealer.deal(card, random)
            moves = write_moves(self.reference, self.catalog, placements, random)
            if any(map(_USES_SUBJECT.search, moves)):
                break
        early = [moves.pop(0)] if moves and moves[0].startswith("choose(") else []
        return Scenario((*setup_lines(placements), *early, SHOW_DECISIONS), tuple(moves or ["resolve()"]))

    def _play(self, scenario: Scenario, backend: BackendFactory) -> Result:
        return Session(scenario.example(), backend, self.catalog).run()

    def _shrink(self, scenario: Scenario, verdict: Verdict, note: Callable[[Verdict], None]) -> Verdict:
        """Leaves out moves and cards for as long as the same kind of difference remains."""
        assert verdict.difference
        subject, deadline = verdict.difference.subject, time.monotonic() + self.shrink_seconds
        attempts, tried = iter([scenario]), set()
        while attempt := next(attempts, None):
            if attempt not in tried and (smaller := self._same_difference(attempt, subject)):
                verdict, attempts = smaller, smaller_scenarios(attempt)
                note(verdict)
            tried.add(attempt)
            if time.monotonic() > deadline:
                break
        return verdict

    def _same_difference(self, scenario: Scenario, subject: str) -> Verdict | None:
        expected = self._play(scenario, self.reference)
        if expected.failure or not any(expected.outputs):
            return None
        difference = first_difference(expected, self._play(scenario, self.candidate))
        if difference and difference.subject == subject:
            return Verdict(difference, scenario.text(expected.outputs))
        return None


def verdict_of(outcome: Verdict | Lost) -> Verdict:
    """A worker lost while the candidate played is a disagreement. One lost before that is not."""
    if isinstance(outcome, Verdict):
        return outcome
    reason = "\n".join(filter(None, [outcome.message, outcome.traceback]))
    noted: Verdict | None = outcome.note
    if noted is None or noted.difference is None:
        return Verdict(problem=reason)
    return noted if noted.is_final else Verdict(replace(noted.difference, actual=reason), noted.duel)
