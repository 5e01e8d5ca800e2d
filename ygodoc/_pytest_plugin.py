"""Lets pytest collect examples. Every pytest run loads this, so it imports the rest only when needed."""

from collections.abc import Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ygodoc._faults import Fault
    from ygodoc._runner.example import Example
    from ygodoc._runner.results import Result
    from ygodoc._runner.workers.pool import Resident


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("ygodoc", "examples of YGOPro card scripts").addoption
    add("--ygodoc", action="store_true", help="Besides .duel files, collect Markdown and definition files.")
    add("--ygodoc-scripts", action="append", default=[], metavar="DIR", help="As `ygodoc test --scripts`.")
    add("--ygodoc-cdb", action="append", default=[], metavar="FILE", help="As `ygodoc test --cdb`.")
    add("--ygodoc-core", metavar="LIBRARY", help="As `ygodoc test --core`.")
    add("--ygodoc-timeout", type=float, metavar="SECONDS", help="As `ygodoc test --timeout`.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "_ExampleFile | None":
    suffix = file_path.suffix.lower()
    is_page = suffix in (".md", ".yaml", ".yml") and parent.config.getoption("ygodoc")
    if (suffix == ".duel" or is_page) and not file_path.name.startswith("."):
        return _ExampleFile.from_parent(parent, path=file_path)
    return None


class _Duels:
    """Runs the session's examples, with one worker for as long as they are of one project."""

    def __init__(self, config: pytest.Config) -> None:
        self.card_files: dict[Path, None] = {}
        self._config = config
        self._settings: Path | None = None
        self._worker: Resident | None = None
        self._is_real_core = False
        config.add_cleanup(self._close)

    def run(self, example: "Example") -> "Result":
        """Raises UsageError or FaultyFileError."""
        from ygodoc._project.settings import settings_above
        from ygodoc._runner.results import Result
        from ygodoc._runner.runner import result_of

        settings = settings_above(example.path.parent)
        if self._worker is None or settings != self._settings:
            self._close()
            self._settings, self._worker = settings, self._start(settings)
        if example.core_skip and self._is_real_core:
            return Result(example, skipped=True)
        return result_of(example, self._worker.run(example))

    def _start(self, settings: Path | None) -> "Resident":
        from ygodoc._project.settings import Project, read_project, settings_above
        from ygodoc._runner.job import ExampleJob
        from ygodoc._runner.runner import Runner
        from ygodoc._runner.workers.pool import Resident

        option, start = self._config.getoption, self._config.invocation_params.dir
        runner = Runner(
            [start / folder for folder in option("ygodoc_scripts")],
            [start / file for file in option("ygodoc_cdb")],
            start / option("ygodoc_core") if option("ygodoc_core") else None,
            card_files=[file for file in self.card_files if settings_above(file.parent) == settings],
            timeout=option("ygodoc_timeout"),
            check_results=True,
        ).within(read_project(settings) if settings else Project())
        self._is_real_core = runner.backend.is_real_core
        return Resident(ExampleJob(runner.backend, runner.catalog), runner.limits)

    def _close(self) -> None:
        if self._worker:
            self._worker.close()
            self._worker = None


_DUELS = pytest.StashKey[_Duels]()


def _duels(config: pytest.Config) -> _Duels:
    if _DUELS not in config.stash:
        config.stash[_DUELS] = _Duels(config)
    return config.stash[_DUELS]


class _ExampleFile(pytest.File):
    def collect(self) -> Iterator[pytest.Item]:
        from ygodoc._runner.files.collect import collect

        found = collect([self.path])
        _duels(self.config).card_files |= dict.fromkeys(found.card_files)
        for fault in found.faults:
            yield _ExampleItem.from_parent(self, name=f"line {fault.line}", subject=fault)
        for example in found.examples:
            title = " ".join(filter(None, [f"line {example.line}", example.owner, example.title]))
            yield _ExampleItem.from_parent(self, name=title, subject=example)


class _ExampleItem(pytest.Item):
    def __init__(self, *, subject: "Example | Fault", **options: Any) -> None:
        super().__init__(**options)
        self._subject = subject

    def runtest(self) -> None:
        from ygodoc._faults import Fault, FaultyFileError, UsageError
        from ygodoc._runner.reports.text import describe_failure

        try:
            if isinstance(self._subject, Fault):
                raise FaultyFileError([self._subject])
            result = _duels(self.config).run(self._subject)
        except (UsageError, FaultyFileError) as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.skipped:
            pytest.skip(self._subject.core_skip)
        if result.failure:
            pytest.fail(describe_failure(result), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._subject.line - 1, f"{self.path.name} {self.name}"
