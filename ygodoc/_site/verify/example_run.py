"""The step of a build that runs the examples. Pages may be written while it goes on."""

from collections.abc import Callable, Generator, Iterable
from contextlib import closing
from dataclasses import replace

from ygodoc._faults import UsageError
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner
from ygodoc._site.verify.cache import Outcome, ResultCache

Progress = Callable[[Iterable[tuple[int, Result]], int], Iterable[tuple[int, Result]]]


class ExampleRun:
    """`start` it, then take each `outcome_of` an example as it is needed, or `finish` it."""

    def __init__(self, runner: Runner, cache: ResultCache, progress: Progress) -> None:
        self.outcomes: dict[Example, Outcome] = {}
        """Those that have arrived."""
        self.has_failure = False
        self._runner = runner
        self._cache = cache
        self._progress = progress
        self._awaited = 0
        self._arrivals = self._run([])

    def start(self, examples: Iterable[Example]) -> None:
        """Takes what the cache knows, and sets workers going on the rest, in order."""
        self.finish()
        missing = []
        for example in dict.fromkeys(examples):
            if outcome := self.outcomes.get(example) or self._cache.known(example):
                self.outcomes[example] = outcome
            else:
                missing.append(example)
        self._awaited, self._arrivals = len(missing), self._run(missing)
        self._wait_for_one()

    def outcome_of(self, example: Example) -> Outcome:
        """Waits for an example that was started and is still running."""
        while example not in self.outcomes and self._wait_for_one():
            pass
        return self.outcomes[example]

    @property
    def is_finished(self) -> bool:
        return not self._awaited

    def finish(self) -> None:
        """Waits for every example."""
        while self._wait_for_one():
            pass

    def close(self) -> None:
        """Ends the workers of a build that stopped early."""
        self._arrivals.close()

    def _wait_for_one(self) -> bool:
        if result := next(self._arrivals, None):
            self.outcomes[result.example] = self._cache.keep(result)
            self.has_failure |= result.failure is not None
            self._awaited -= 1
        return result is not None

    def _run(self, examples: list[Example]) -> Generator[Result, None, None]:
        if examples:
            with closing(self._results(examples)) as results:
                yield from (result for _, result in self._progress(results, len(examples)))

    def _results(self, examples: list[Example]) -> Generator[tuple[int, Result], None, None]:
        """What a real core cannot run is run on the embedded engine, so that no page shows it untried."""
        skipped = {}
        with closing(self._runner.results(examples, record=True)) as results:
            for index, result in results:
                if result.skipped:
                    skipped[index] = result
                else:
                    yield index, result
        if skipped:
            try:
                rest = replace(self._runner, core=None).run([examples[at] for at in skipped], record=True)
            except UsageError:  # A fork's definition need not fit the engine. The page then says "Not run".
                rest = list(skipped.values())
            yield from zip(skipped, rest, strict=True)
