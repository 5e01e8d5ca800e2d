"""Keeps the results of passed examples, so that a build runs only those that a change can affect."""

import os
import zlib
from collections.abc import Callable, Iterable
from contextlib import closing, suppress
from dataclasses import dataclass, replace
from functools import cache, lru_cache
from pathlib import Path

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


class ResultCache:
    """A damaged, missing or unwritable cache only costs time."""

    def __init__(self, folder: Path, runner: Runner) -> None:
        self._folder = folder
        self._runner = runner
        self._script_digest = cache(lambda name: digest(runner.catalog.script(name)))
        backend = runner.backend
        own_code = [Path(ygodoc.__file__).parent / name for name in ("_runner", "_backends", "_cards")]
        self._shared_inputs = digest(
            digest_of_files(source_files(Path(ygoengine.__file__).parent, *own_code)),
            digest_of_files([*runner.databases, *filter(None, [runner.core])]),
            [self._script_digest(name) for name in (*HELPER_SCRIPTS, PROJECT_HELPERS)],
            backend.is_real_core or runner.engine.api,
        )

    def run(self, examples: list[Example], progress: Progress) -> dict[Example, Outcome]:
        outcomes = {example: known for example in examples if (known := self._read(example))}
        missing = [example for example in dict.fromkeys(examples) if example not in outcomes]
        if missing:
            # Read now, so that a script that is saved during the run is not taken for the one that ran.
            for code in self._runner.catalog.project_cards:
                self._script_digest(f"c{code}.lua")
            with closing(self._runner.results(missing, record=True)) as results:
                for index, result in progress(results, len(missing)):
                    outcomes[missing[index]] = outcome = Outcome(result, self._inputs(result))
                    if result.passed:
                        self._write(outcome)
        return outcomes

    def _inputs(self, result: Result) -> str:
        cards = filter(None, map(self._runner.catalog.card, result.cards))
        scripts = [self._script_digest(name) for name in result.scripts]
        return digest(self._shared_inputs, result.example.text, [(c.data, c.name) for c in cards], scripts)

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
        try:
            self._folder.mkdir(parents=True, exist_ok=True)
            draft.write_bytes(zlib.compress(_adapter().dump_json(outcome)))
            draft.replace(path)
        except (OSError, ValueError):
            with suppress(OSError):
                draft.unlink()


@cache
def _adapter() -> TypeAdapter[Outcome]:
    return TypeAdapter(Outcome)


@lru_cache(maxsize=5000)
def _decode(stored: bytes) -> Outcome:
    return _adapter().validate_json(zlib.decompress(stored))
