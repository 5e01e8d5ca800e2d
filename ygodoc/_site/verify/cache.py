"""Keeps the results of passed examples, so that a build runs only those that a change can affect."""

import zlib
from base64 import b64decode, b64encode
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import Any

from pydantic import TypeAdapter

import ygoengine
from ygodoc._bundled import PACKAGE
from ygodoc._cache import CacheFile
from ygodoc._digests import digest, digest_of_files, source_files
from ygodoc._runner.board import Frame
from ygodoc._runner.example import Example
from ygodoc._runner.readings import CatalogReader, Lookup, Reading, fingerprint
from ygodoc._runner.results import Result
from ygodoc._runner.runner import Runner


@dataclass(frozen=True, slots=True)
class Outcome:
    """The result of an example, as the site has it."""

    result: Result
    """One that comes from the cache lacks its frames: see `recorded`."""
    inputs: str
    """A digest of all that the result depends on."""
    packed_frames: bytes = b""

    def recorded(self) -> Result:
        """The result with its frames. Unpacking them is slow, and only a page that is drawn needs them."""
        if not self.packed_frames:
            return self.result
        return replace(self.result, frames=_frames().validate_json(zlib.decompress(self.packed_frames)))


class ResultCache:
    """A folder with one file for each example. A damaged, missing or unwritable one only costs time."""

    def __init__(
        self, folder: Path, runner: Runner, earlier: Mapping[Example, Outcome] | None = None
    ) -> None:
        """`earlier` has the outcomes of this process's last build, which need not be read again."""
        self._earlier = dict(earlier or {})
        self._folder = folder
        self._is_for_a_core = runner.backend.is_real_core
        self._reader = CatalogReader(runner.catalog)
        own_code = [PACKAGE / name for name in ("_runner", "_backends", "_cards", "_koishipro")]
        self._machinery = digest(
            digest_of_files(source_files(Path(ygoengine.__file__).parent, *own_code)),
            digest_of_files([*sorted(PACKAGE.glob("*.py")), *filter(None, [runner.core])]),
            _lua_version(),
            runner.engine.api,
            runner.limits,
        )
        """All that a result depends on, besides the example and what it reads."""

    def known(self, example: Example) -> Outcome | None:
        """The example's pass, if it would read the same now."""
        # A build that failed has left its results on disk alone, so those may be newer.
        return self._if_current(self._earlier.get(example)) or self._if_current(self._read(example))

    def keep(self, result: Result) -> Outcome:
        """Stores a result, if it passed."""
        if result.passed:
            with suppress(ValueError):  # A name that is not UTF-8 has no JSON form.
                frames = zlib.compress(_frames().dump_json(result.frames), level=1)
                stored = [result.outputs, result.readings, b64encode(frames).decode()]
                self._file(result.example).write(self._key(result.example), stored)
        return Outcome(result, self._inputs(result))

    def _if_current(self, outcome: Outcome | None) -> Outcome | None:
        if not (outcome and outcome.result.passed and outcome.inputs == self._inputs(outcome.result)):
            return None
        result = outcome.result
        return outcome if self._reader.would_read(result.readings, result.example.path.parent) else None

    def _inputs(self, result: Result) -> str:
        return digest(self._machinery, fingerprint(result.example.text, result.readings))

    def _key(self, example: Example) -> str:
        return digest(self._machinery, _demands(example))

    def _file(self, example: Example) -> CacheFile:
        name = digest(_demands(example), self._is_for_a_core)
        return CacheFile(self._folder / name)

    def _read(self, example: Example) -> Outcome | None:
        def restore(stored: Any) -> Outcome:
            outputs, readings, frames = stored
            result = Result(
                example,
                outputs=tuple(map(tuple, outputs)),
                readings=tuple(Reading(Lookup(*lookup), answer) for lookup, answer in readings),
                finished=len(outputs),
            )
            zlib.decompress(packed := b64decode(frames))  # Finds damage while the example can still run.
            return Outcome(result, self._inputs(result), packed)

        with suppress(zlib.error):
            return self._file(example).read(self._key(example), restore)
        return None


def _demands(example: Example) -> tuple[str, ...]:
    """All of an example that decides whether it passes."""
    return example.text, example.must_call, example.core_skip, example.exercise


@cache
def _lua_version() -> str:
    return version("lupa")


@cache
def _frames() -> TypeAdapter[tuple[Frame, ...]]:
    return TypeAdapter(tuple[Frame, ...])
