"""Keeps the results of passed examples, so that a build runs only those that a change can affect."""

import zlib
from collections.abc import Callable, Generator, Iterable, Mapping
from contextlib import closing, suppress
from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path

from pydantic import TypeAdapter

import ygoengine
from ygodoc._digests import digest, digest_of_files, source_files
from ygodoc._faults import UsageError
from ygodoc._files import write_to_cache
from ygodoc._runner.example import Example
from ygodoc._runner.readings import CatalogReader, fingerprint
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner
from ygodoc._site.verify.outcomes import Arrivals, Outcome, Outcomes

_PACKAGE = Path(__file__).parents[2]

Progress = Callable[[Iterable[tuple[int, Result]], int], Iterable[tuple[int, Result]]]


class ResultCache:
    """A damaged, missing or unwritable cache only costs time."""

    def __init__(
        self,
        folder: Path,
        runner: Runner,
        progress: Progress,
        earlier: Mapping[Example, Outcome] | None = None,
    ) -> None:
        """`earlier` has the outcomes of this process's last build, which need not be read again."""
        self._progress = progress
        self._earlier = dict(earlier or {})
        self._folder = folder
        self._runner = runner
        self._reader = CatalogReader(runner.catalog)
        own_code = [_PACKAGE / name for name in ("_runner", "_backends", "_cards")]
        self._machinery = digest(
            digest_of_files(source_files(Path(ygoengine.__file__).parent, *own_code)),
            digest_of_files(sorted(_PACKAGE.glob("*.py"))),
            _lua_version(),
            runner.backend.is_real_core and digest_of_files(filter(None, [runner.core])),
            runner.engine.api,
            runner.limits,
        )
        """All that a result depends on, besides the example and what it reads."""

    def start(self, examples: list[Example]) -> Outcomes:
        """The workers start when an outcome that is not in the cache is first asked for."""
        known, missing = {}, []
        for example in dict.fromkeys(examples):
            # A build that failed has left its results on disk alone, so those may be newer.
            if outcome := self._if_current(self._earlier.get(example)) or self._if_current(
                self._read(example)
            ):
                known[example] = outcome
            else:
                missing.append(example)
        return Outcomes(known, self._arrivals(missing), len(missing))

    def _if_current(self, outcome: Outcome | None) -> Outcome | None:
        if not (outcome and outcome.result.passed and outcome.inputs == self._inputs(outcome.result)):
            return None
        return outcome if self._reader.would_read(outcome.result.readings) else None

    def _arrivals(self, examples: list[Example]) -> Arrivals:
        if not examples:
            return
        with closing(self._results(examples)) as results:
            for index, result in self._progress(results, len(examples)):
                outcome = Outcome(result, self._inputs(result))
                if result.passed:
                    self._write(outcome)
                yield examples[index], outcome

    def _results(self, examples: list[Example]) -> Generator[tuple[int, Result], None, None]:
        """What a real core cannot run is run on the embedded engine, so that no page shows it untried."""
        skipped = []
        with closing(self._runner.results(examples, record=True)) as results:
            for index, result in results:
                if result.skipped:
                    skipped.append(index)
                else:
                    yield index, result
        if skipped:
            try:
                rest = replace(self._runner, core=None).run([examples[at] for at in skipped], record=True)
            except (
                UsageError
            ):  # A fork's definition need not fit the engine. The page says that it did not run.
                rest = [Result(examples[at], skipped=True) for at in skipped]
            yield from zip(skipped, rest, strict=True)

    def _inputs(self, result: Result) -> str:
        return digest(self._machinery, fingerprint(result.example.text, result.readings))

    def _path(self, example: Example) -> Path:
        return self._folder / digest(
            example.text, example.must_call, example.core_skip, bool(self._runner.core)
        )

    def _read(self, example: Example) -> Outcome | None:
        try:
            stored = _adapter().validate_json(zlib.decompress(self._path(example).read_bytes()))
        except (OSError, ValueError, zlib.error):
            return None
        return Outcome(replace(stored.result, example=example), stored.inputs)

    def _write(self, outcome: Outcome) -> None:
        with suppress(ValueError):  # Output that is not UTF-8 has no JSON form.
            stored = zlib.compress(_adapter().dump_json(outcome), level=1)
            write_to_cache(self._path(outcome.result.example), stored)


@cache
def _lua_version() -> str:
    return version("lupa")


@cache
def _adapter() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)
