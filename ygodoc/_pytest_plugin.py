"""Lets pytest collect examples. Every pytest run loads this, so it imports the rest only when needed."""

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import takewhile
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pytest

if TYPE_CHECKING:
    from ygodoc._faults import Fault
    from ygodoc._runner.example import Example
    from ygodoc._runner.results import Result
    from ygodoc._runner.workers.pool import Resident

_SIGN_OF_A_DUEL = re.compile(rb"[`:~]\{duel\}|\.\. duel::|\bduel: \|")


def pytest_addoption(parser: pytest.Parser) -> None:
    add = parser.getgroup("ygodoc", "examples of YGOPro card scripts").addoption
    add("--ygodoc", action="store_true", help="Collect pages and definition files outside a project too.")
    add("--ygodoc-scripts", action="append", default=[], metavar="DIR", help="As `ygodoc test --scripts`.")
    add("--ygodoc-cdb", action="append", default=[], metavar="FILE", help="As `ygodoc test --cdb`.")
    add("--ygodoc-core", metavar="LIBRARY", help="As `ygodoc test --core`.")
    add("--ygodoc-timeout", type=float, metavar="SECONDS", help="As `ygodoc test --timeout`.")


def pytest_collect_file(file_path: Path, parent: pytest.Collector) -> "_ExampleFile | None":
    """In a project or with `--ygodoc`, all that `ygodoc test` would look into. Elsewhere only duels."""
    if file_path.suffix in (".py", ".pyc") or _is_left_out(file_path, parent.session):
        return None
    from ygodoc._project.settings import settings_above

    if ".duel" in file_path.name.lower() or parent.config.option.ygodoc or settings_above(file_path.parent):
        from ygodoc._runner.files.collect import is_of_interest

        return _ExampleFile.from_parent(parent, path=file_path) if is_of_interest(file_path) else None
    if file_path.suffix.lower() in (".md", ".rst", ".yaml", ".yml"):
        with suppress(OSError):
            if _SIGN_OF_A_DUEL.search(file_path.read_bytes()):
                _duels(parent.config).notes.append(f"{file_path} has examples. Give --ygodoc to run them.")
    return None


def _is_left_out(file: Path, session: pytest.Session) -> bool:
    """As `ygodoc test` leaves out hidden files and built sites, unless they are named."""
    from ygodoc._files import is_skipped_folder

    folders = takewhile(lambda folder: not session.isinitpath(folder), file.parents)
    is_skipped = file.name.startswith(".") or any(map(is_skipped_folder, folders))
    return is_skipped and not session.isinitpath(file)


def pytest_collection_modifyitems(items: list[pytest.Item]) -> None:
    """Runs a file once, where pages name it and pytest also finds it by itself."""
    examples = [item for item in items if isinstance(item, _ExampleItem)]
    first: dict[object, pytest.Item] = {}
    for item in sorted(examples, key=lambda item: item.is_in_another_file):
        first.setdefault(item.place, item)
    items[:] = [item for item in items if not isinstance(item, _ExampleItem) or first[item.place] is item]


def pytest_sessionfinish(session: pytest.Session) -> None:
    """A run of nothing but skipped examples has tested nothing."""
    duels = session.config.stash.get(_DUELS, None)
    if duels and session.exitstatus == pytest.ExitCode.OK and 0 < duels.skipped == len(session.items):
        duels.notes.append("Every example was skipped, so nothing ran. Run them without a core.")
        session.exitstatus = pytest.ExitCode.NO_TESTS_COLLECTED


def pytest_terminal_summary(terminalreporter: Any, config: pytest.Config) -> None:
    for note in config.stash[_DUELS].notes if _DUELS in config.stash else ():
        terminalreporter.write_line(f"Note: {note}")


class _Duels:
    """Runs the session's examples, with one worker for as long as they are of one project."""

    def __init__(self, config: pytest.Config) -> None:
        self.card_files: dict[Path, Path | None] = {}
        """Each with the settings file of its project."""
        self.notes: list[str] = []
        self.skipped = 0
        self._config = config
        self._settings: Path | None = None
        self._worker: Resident | None = None
        self._is_real_core = False
        config.add_cleanup(self._close)

    def run(self, example: "Example", found_in: Path) -> "Result":
        """With the settings of the project that holds `found_in`. Raises UsageError or FaultyFileError."""
        from ygodoc._project.settings import settings_above
        from ygodoc._runner.results import Result
        from ygodoc._runner.runner import result_of

        settings = settings_above(found_in.parent)
        if self._worker is None or settings != self._settings:
            self._close()
            self._settings, self._worker = settings, self._start(settings)
        if example.core_skip and self._is_real_core:
            self.skipped += 1
            return Result(example, skipped=True)
        return result_of(example, self._worker.run(example))

    def _start(self, settings: Path | None) -> "Resident":
        from ygodoc._project.settings import Project, read_project
        from ygodoc._runner.job import ExampleJob
        from ygodoc._runner.runner import Runner
        from ygodoc._runner.workers.pool import Resident

        option, start = self._config.getoption, self._config.invocation_params.dir
        runner = Runner(
            [start / folder for folder in option("ygodoc_scripts")],
            [start / file for file in option("ygodoc_cdb")],
            start / option("ygodoc_core") if option("ygodoc_core") else None,
            card_files=[file for file, project in self.card_files.items() if project == settings],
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
        from ygodoc._project.settings import settings_above
        from ygodoc._runner.files.collect import collect

        found = collect([self.path])
        duels = _duels(self.config)
        duels.card_files |= dict.fromkeys(found.card_files, settings_above(self.path.parent))
        duels.notes += map(str, found.notes)
        for fault in found.faults:
            yield _ExampleItem.from_parent(self, name=f"line {fault.line}", subject=fault)
        for example in found.examples:
            file = "" if example.path.samefile(self.path) else example.path.name
            part = example.owner or example.exercise
            title = " ".join(filter(None, [file, f"line {example.line}", part, example.title]))
            yield _ExampleItem.from_parent(self, name=title, subject=example)


class _ExampleItem(pytest.Item):
    def __init__(self, *, subject: "Example | Fault", **options: Any) -> None:
        super().__init__(**options)
        self._subject = subject
        self.place = os.path.realpath(subject.path), subject.line, type(subject)
        self.is_in_another_file = self.place[0] != os.path.realpath(self.path)

    def runtest(self) -> None:
        from ygodoc._faults import Fault, FaultyFileError, UsageError
        from ygodoc._runner.reports.text import describe_failure

        try:
            if isinstance(self._subject, Fault):
                raise FaultyFileError([self._subject])
            result = _duels(self.config).run(self._subject, self.path)
        except (UsageError, FaultyFileError) as error:
            raise pytest.fail.Exception(str(error), pytrace=False) from None
        if result.skipped:
            pytest.skip(self._subject.core_skip)
        if result.failure:
            pytest.fail(describe_failure(result), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, self._subject.line - 1, f"{self.path.name} {self.name}"
