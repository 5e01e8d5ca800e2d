"""What a worker process does with each duel to compare."""

import re
import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import chain
from random import Random
from typing import TypeAlias

from ygodoc._backends import BackendFactory
from ygodoc._cards.card import Card
from ygodoc._cards.catalog import Catalog
from ygodoc._compare.difference import Difference, first_difference
from ygodoc._compare.errors import ErrorListener
from ygodoc._compare.loading import bare_loading_scenario, loading_scenario, shown_while_loading
from ygodoc._compare.trials import Trial
from ygodoc._random_duels.author import write_duel
from ygodoc._random_duels.deal import Dealer
from ygodoc._random_duels.scenario import Scenario, smaller_scenarios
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
    errors: tuple[str, ...] = ()
    """The Lua errors that both backends gave."""
    is_unloaded: bool = False
    """Whether those errors keep the card's script from loading, so that there is nothing to compare."""
    is_final: bool = True
    """False while the candidate is still playing."""


@dataclass(frozen=True, slots=True)
class OnTheReference:
    """A note that the reference is playing, and so is to blame if the worker is lost."""

    suspects: tuple[Scenario, ...]
    """The duel that it plays, in the plainest form first."""


Note: TypeAlias = Callable[[Verdict | OnTheReference], None]


@dataclass
class CompareJob:
    reference: BackendFactory
    candidate: BackendFactory
    catalog: Catalog
    scripted: list[int]
    shrink_seconds: float = 3
    _known_to_load: set[int] = field(default_factory=set)

    def prepare(self) -> None:
        self.reference.prepare()
        self.candidate.prepare()

    def run(self, task: Trial, note: Note) -> Verdict:
        """Each note says what to make of it if the worker is lost: see `verdict_of`."""
        card = self.catalog.card(task.code)
        assert card
        if task.seed is None or card.data.code not in self._known_to_load:
            scenario = loading_scenario(card)
            note(OnTheReference((bare_loading_scenario(card), scenario)))
            expected, listener = self._play_reference(scenario)
            errors = listener.errors_in(shown_while_loading(expected))
            if task.seed is None or errors:
                verdict = self._compare(scenario, expected, listener, note)
                is_unloaded = bool(errors) and not verdict.difference and not verdict.problem
                return replace(verdict, errors=errors, is_unloaded=True) if is_unloaded else verdict
            self._known_to_load.add(card.data.code)
        return self._compare_random_duel(card, task.seed, note)

    def _compare_random_duel(self, card: Card, seed: int, note: Note) -> Verdict:
        plain = self._random_duel(card, seed, note)
        scenario = plain.showing_decisions()
        note(OnTheReference((plain, scenario)))
        expected, listener = self._play_reference(scenario)
        if expected.failure and expected.failure.cause is Cause.PLAY and len(expected.outputs) > 1:
            # A move that the random player made may not replay. Those before it are still worth comparing.
            scenario = replace(scenario, statements=scenario.statements[: len(expected.outputs) - 1])
            expected, listener = self._play_reference(scenario)
        verdict = self._compare(scenario, expected, listener, note)
        if verdict.difference is None:
            return verdict
        note(verdict)
        return self._shrink(scenario.ending_at(verdict.difference.statement), verdict, note)

    def _compare(self, scenario: Scenario, expected: Result, listener: ErrorListener, note: Note) -> Verdict:
        if expected.failure:
            return Verdict(problem=expected.failure.message)
        whole = scenario.text(expected.outputs)
        note(Verdict(Difference(0, "lost", "(it plays on)", ""), whole, is_final=False))
        difference = first_difference(expected, self._play(scenario, self.candidate))
        if difference:
            return Verdict(difference, whole)
        return Verdict(errors=listener.errors_in(chain.from_iterable(expected.outputs)))

    @cached_property
    def _dealer(self) -> Dealer:
        return Dealer(self.catalog, self.scripted)

    def _random_duel(self, card: Card, seed: int, note: Note) -> Scenario:
        def on_progress(so_far: Scenario) -> None:
            note(OnTheReference((so_far, so_far.showing_decisions())))

        random = Random(f"{card.data.code}/{seed}")
        for _ in range(_DEALS):
            duel = write_duel(
                self.reference, self.catalog, self._dealer.deal(card, random), random, on_progress
            )
            if any(map(_USES_SUBJECT.search, duel.statements)):
                break
        return duel

    def _play_reference(self, scenario: Scenario) -> tuple[Result, ErrorListener]:
        listener = ErrorListener(self.reference)
        return self._play(scenario, listener), listener

    def _play(self, scenario: Scenario, backend: BackendFactory) -> Result:
        return Session(scenario.example(), backend, self.catalog, is_judged=False).run()

    def _shrink(self, scenario: Scenario, verdict: Verdict, note: Note) -> Verdict:
        """Leaves out moves and cards for as long as the same kind of difference remains."""
        assert verdict.difference
        subject, deadline = verdict.difference.subject, time.process_time() + self.shrink_seconds
        attempts, tried = iter([scenario]), set()
        while attempt := next(attempts, None):
            if attempt not in tried and (smaller := self._same_difference(attempt, subject)):
                verdict, attempts = smaller, smaller_scenarios(attempt)
                note(verdict)
            tried.add(attempt)
            if time.process_time() > deadline:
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
    noted: Verdict | OnTheReference | None = outcome.note
    if not isinstance(noted, Verdict) or noted.difference is None:
        return Verdict(problem=reason)
    return noted if noted.is_final else Verdict(replace(noted.difference, actual=reason), noted.duel)
