"""Keeps the results of passed examples, so that a build runs only those that a change can affect."""

import os
import zlib
from collections.abc import Callable, Generator, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from importlib.metadata import version
from pathlib import Path
from typing import Self

from pydantic import TypeAdapter

import ygodoc
import ygoengine
from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner
from ygodoc._site.digests import digest, digest_of_files, source_files
from ygoengine.interface import HELPER_SCRIPTS

Progress = Callable[[Iterable[tuple[int, Result]], int], Iterable[tuple[int, Result]]]


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    inputs: str
    """A digest of all that the result depends on."""


Arrivals = Generator[tuple[Example, Outcome], None, None]


class Outcomes(dict[Example, Outcome]):
    """Asking for an example that is still running waits for it."""

    def __init__(self, known: dict[Example, Outcome], coming: Arrivals, count: int) -> None:
        super().__init__(known)
        self._coming = coming
        self._total = len(known) + count
        self._has_failure = False

    def __missing__(self, example: Example) -> Outcome:
        for arrived, outcome in self._coming:
            self[arrived] = outcome
            self._has_failure |= outcome.result.failure is not None
            if arrived == example:
                return outcome
        raise KeyError(example)

    @property
    def are_decided(self) -> bool:
        """Whether all have arrived, or one has failed."""
        return self._has_failure or len(self) >= self._total

    def wait(self) -> Self:
        self.update(self._coming)
        return self

    def close(self) -> None:
        """Ends the workers."""
        self._coming.close()


class ResultCache:
    """A damaged, missing or unwritable cache only costs time."""

    def __init__(self, folder: Path, runner: Runner) -> None:
        self._folder = folder
        self._runner = runner
        self._script_digest = cache(lambda name: digest(runner.catalog.script(name)))
        self._card_digest = cache(lambda code: (c := runner.catalog.card(code)) and digest(c.data, c.name))
        backend = runner.backend
        own_code = [Path(ygodoc.__file__).parent / name for name in ("_runner", "_backends", "_cards")]
        self._shared_inputs = digest(
            digest_of_files(source_files(Path(ygoengine.__file__).parent, *own_code)),
            _lua_version(),
            digest_of_files([*runner.databases, *filter(None, [runner.core])]),
            [self._script_digest(name) for name in (*HELPER_SCRIPTS, PROJECT_HELPERS)],
            backend.is_real_core or runner.engine.api,
        )

    def run(self, examples: list[Example], progress: Progress) -> Outcomes:
        return self.start(examples, progress).wait()

    def start(self, examples: list[Example], progress: Progress) -> Outcomes:
        """The workers start when an outcome that is not in the cache is first asked for."""
        known = {example: outcome for example in examples if (outcome := self._read(example))}
        missing = [example for example in dict.fromkeys(examples) if example not in known]
        return Outcomes(known, self._arrivals(missing, progress), len(missing))

    def _arrivals(self, examples: list[Example], progress: Progress) -> Arrivals:
        if not examples:
            return
        # Read now, so that a script that is saved during the run is not taken for the one that ran.
        for code in self._runner.catalog.project_cards:
            self._script_digest(f"c{code}.lua")
        with closing(self._runner.results(examples, record=True)) as results:
            for index, result in progress(results, len(examples)):
                outcome = Outcome(result, self._inputs(result))
                if result.passed:
                    self._write(outcome)
                yield examples[index], outcome

    def _inputs(self, result: Result) -> str:
        cards, scripts = map(self._card_digest, result.cards), map(self._script_digest, result.scripts)
        return digest(self._shared_inputs, result.example.text, *filter(None, cards), *scripts)

    def _path(self, example: Example) -> Path:
        return self._folder / digest(
            example.text, example.must_call, example.core_skip, bool(self._runner.core)
        )

    def _read(self, example: Example) -> Outcome | None:
        try:
            stored = _decode(self._path(example).read_bytes())
        except (OSError, ValueError, zlib.error):
            return None
        if stored.inputs != self._inputs(result := replace(stored.result, example=example)):
            return None
        return Outcome(result, stored.inputs)

    def _write(self, outcome: Outcome) -> None:
        path = self._path(outcome.result.example)
        draft = path.with_suffix(f".{os.getpid()}")
        with suppress(OSError, ValueError):
            try:
                self._folder.mkdir(parents=True, exist_ok=True)
                draft.write_bytes(zlib.compress(_adapter().dump_json(outcome), level=1))
                draft.replace(path)
            finally:
                draft.unlink(missing_ok=True)


@cache
def _lua_version() -> str:
    return version("lupa")


@cache
def _adapter() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


@lru_cache(maxsize=5000)
def _decode(stored: bytes) -> Outcome:
    return _adapter().validate_json(zlib.decompress(stored))
