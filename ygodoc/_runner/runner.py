"""Runs many examples on one backend."""

from collections.abc import Generator, Iterable, Sequence
from contextlib import closing
from dataclasses import dataclass, field, replace
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from ygodoc import _bundled
from ygodoc._backends import BackendFactory
from ygodoc._backends.core import RealCore
from ygodoc._backends.embedded import EmbeddedEngine
from ygodoc._cards import cardfile
from ygodoc._cards.catalog import Catalog
from ygodoc._faults import UsageError
from ygodoc._files import files_below
from ygodoc._limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS, DEFAULT_SECONDS_FOR_A_GAME, Limits
from ygodoc._runner.duel.probing import Probing
from ygodoc._runner.example import Example
from ygodoc._runner.job import ExampleJob
from ygodoc._runner.results import Cause, Failure, Result
from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks
from ygoengine import constants
from ygoengine.interface import HELPER_SCRIPTS
from ygoengine.signatures import Api

if TYPE_CHECKING:
    from ygodoc._definition import Definition
    from ygodoc._project.settings import Project

# The engine stops a loop itself a little before its worker would be killed, and so can name the line.
_ENGINE_SHARE_OF_TIME = 0.9


@dataclass
class Runner:
    """Making one loads nothing. Using it may raise UsageError or FaultyFileError."""

    scripts: Sequence[Path] = ()
    databases: Sequence[Path] = ()
    core: Path | None = None
    card_folders: Sequence[Path] = (_bundled.EXAMPLES,)
    """Searched for `cards.yaml` files."""
    card_files: Sequence[Path] = ()
    definition: "Definition | None" = None
    """By default that of `definition_folders`, which is loaded only when it is needed."""
    definition_folders: Sequence[Path] = (_bundled.APIDEF,)
    jobs: int = field(default_factory=default_jobs)
    timeout: float | None = None
    """The CPU time of one duel, if it is not to be the default."""
    megabytes: int = DEFAULT_MEGABYTES
    check_results: bool = False
    """Whether the embedded engine checks what each binding returns against the definition."""
    probing: Probing = field(default_factory=Probing)

    def within(self, project: "Project") -> "Runner":
        """With the project's settings after this runner's own."""
        return replace(
            self,
            scripts=list(dict.fromkeys([*self.scripts, *project.scripts])),
            databases=list(dict.fromkeys([*self.databases, *project.databases])),
            core=self.core or project.core,
            timeout=project.timeout if self.timeout is None else self.timeout,
            card_folders=list(dict.fromkeys([*project.card_folders, *self.card_folders])),
            definition_folders=project.definition_folders,
        )

    @property
    def limits(self) -> Limits:
        return Limits(DEFAULT_SECONDS if self.timeout is None else self.timeout, self.megabytes)

    def for_whole_games(self) -> "Runner":
        """With more time for each duel, unless the user has set another limit than the default."""
        if self.limits.seconds != DEFAULT_SECONDS:
            return self
        longer = replace(self, timeout=DEFAULT_SECONDS_FOR_A_GAME)
        longer.catalog = self.catalog
        return longer

    @cached_property
    def catalog(self) -> Catalog:
        below = [path for folder in self.card_folders for path in files_below(folder, cardfile.FILE_NAME)]
        files = [path for path in (*below, *self.card_files) if path.name == cardfile.FILE_NAME]
        catalog = Catalog(cardfile.read_with_teaching_cards(files), self.databases, self.scripts)
        if missing := [name for name in HELPER_SCRIPTS if not catalog.script_path(name)]:
            from ygoengine.helpers import read_helper

            values = {name: value for name, value in vars(constants).items() if name.isupper()}
            if self.definition or len(self.definition_folders) > 1:
                values = dict(self._api.constants)
            catalog.fallback_scripts = {name: read_helper(name, values) for name in missing}
        return catalog

    @cached_property
    def _api(self) -> Api:
        from ygodoc._definition import load_engine_api

        return self.definition.engine_api() if self.definition else load_engine_api(self.definition_folders)

    @cached_property
    def engine(self) -> EmbeddedEngine:
        time_limit = self.limits.seconds * _ENGINE_SHARE_OF_TIME
        return EmbeddedEngine(self._api, time_limit, self.check_results)

    @property
    def backend(self) -> BackendFactory:
        if self.core is None:
            return self.engine
        if not self.core.is_file():
            raise UsageError(f"{self.core}: there is no such file. Give the path of a ygopro-core library.")
        is_plain = _bundled.KOISHIPRO_APIDEF not in self.definition_folders
        return RealCore(self.core.resolve(), "ygopro" if is_plain else "koishipro")

    def run(
        self, examples: Iterable[Example], *, record: bool = False, watch: Iterable[str] = ()
    ) -> list[Result]:
        """The results in the order of `examples`. See `results`."""
        numbered = dict(self.results(examples, record=record, watch=watch))
        return [numbered[index] for index in sorted(numbered)]

    def results(
        self, examples: Iterable[Example], *, record: bool = False, watch: Iterable[str] = ()
    ) -> Generator[tuple[int, Result], None, None]:
        """Each example's index and result, as they finish. Closing the generator ends the workers.

        `record` fills `Result.frames`. `watch` names the API functions to report in `Result.calls`, on top
        of each example's own `must_call`.
        """
        is_real_core, watch = self.backend.is_real_core, tuple(watch)
        duels: list[tuple[int, Example]] = []
        games: list[tuple[int, Example]] = []
        for index, example in enumerate(examples):
            if example.core_skip and is_real_core:
                yield index, Result(example, skipped=True)
            else:
                (games if example.is_whole_game else duels).append((index, example))
        yield from self._results(duels, record, watch)
        if games:
            yield from self.for_whole_games()._results(games, record, watch)

    def _results(
        self, to_run: list[tuple[int, Example]], record: bool, watch: tuple[str, ...]
    ) -> Generator[tuple[int, Result], None, None]:
        job = ExampleJob(self.backend, self.catalog, record, watch, self.probing)
        with closing(run_tasks(job, [example for _, example in to_run], self.jobs, self.limits)) as outcomes:
            for position, outcome in outcomes:
                index, example = to_run[position]
                yield index, result_of(example, outcome)


def result_of(example: Example, outcome: Result | Lost) -> Result:
    """A lost example fails at the statement that it had reached."""
    if isinstance(outcome, Result):
        return outcome
    line = example.line if outcome.note is None else example.statements[outcome.note].line
    cause = Cause.LIMIT if outcome.hit_limit else Cause.CRASH
    return Result(example, Failure(cause, line, outcome.message, outcome.note, outcome.traceback))
