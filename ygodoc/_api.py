"""The public way to run examples from Python. Every `import ygodoc` loads this, so slow imports wait."""

import warnings
from collections.abc import Iterable
from dataclasses import dataclass, replace
from os import PathLike
from pathlib import Path
from typing import TYPE_CHECKING

from ygodoc._faults import FaultyFileError
from ygodoc._project.settings import find_project
from ygodoc._runner.example import Example, parse_example

if TYPE_CHECKING:
    from ygodoc._runner.runner import Runner


@dataclass(frozen=True, slots=True)
class Outcome:
    """What came of one example."""

    path: Path
    """The file that holds the example."""
    line: int
    """The line at which it starts."""
    passed: bool
    """Whether it ran and showed what it expects."""
    skipped: bool
    """Whether it was left out, because it has a ``core_skip`` and the run was on a real core."""
    outputs: tuple[str, ...]
    """What each statement showed, as far as the duel got."""
    report: str
    """The failure as ``ygodoc test`` prints it. Empty unless the example failed."""


def run_examples(
    *paths: str | PathLike[str],
    scripts: Iterable[str | PathLike[str]] = (),
    databases: Iterable[str | PathLike[str]] = (),
    core: str | PathLike[str] | None = None,
    timeout: float | None = None,
) -> list[Outcome]:
    """Run the examples in ``.duel`` files, Markdown pages and definition files, in worker processes.

    :param paths: Files, or folders to search.
    :param scripts: Folders of card scripts, which may also hold the helper library. The first wins.
    :param databases: YGOPro card databases. The first wins.
    :param core: A ygopro-core shared library to run on, in place of the embedded engine.
    :param timeout: The CPU time that each example may take, in seconds. By default the project's, or 10.
    :returns: One outcome for each example, in the order found. A path that has none gives a warning.
    :raises UsageError: If a path, a database, the library or the time limit cannot be used.
    :raises FaultyFileError: If an example or a ``cards.yaml`` cannot be read.
    """
    from ygodoc._runner.files.collect import collect

    project = find_project(map(Path, paths))
    found = collect(map(Path, paths), project.root)
    if found.faults:
        raise FaultyFileError(found.faults)
    for note in [*found.notes, *(f"{path} adds no example." for path in found.fruitless)]:
        warnings.warn(str(note), stacklevel=2)
    runner = replace(_make_runner(scripts, databases, core, timeout), card_files=found.card_files)
    return _outcomes(runner.within(project), found.examples)


def run_duel(
    text: str,
    *,
    scripts: Iterable[str | PathLike[str]] = (),
    databases: Iterable[str | PathLike[str]] = (),
    core: str | PathLike[str] | None = None,
    timeout: float | None = None,
) -> Outcome:
    """Run one example, given as the text of a ``.duel`` file. The options are those of :func:`run_examples`.

    :raises UsageError: If a folder, a database, the library or the time limit cannot be used.
    :raises FaultyFileError: If ``text`` is not an example.
    """
    runner = _make_runner(scripts, databases, core, timeout).within(find_project())
    [outcome] = _outcomes(runner, [parse_example(text, Path("<duel>"))])
    return outcome


def _make_runner(
    scripts: Iterable[str | PathLike[str]],
    databases: Iterable[str | PathLike[str]],
    core: str | PathLike[str] | None,
    timeout: float | None,
) -> "Runner":
    from ygodoc._runner.runner import Runner

    library = None if core is None else Path(core)
    return Runner(_paths(scripts), _paths(databases), library, timeout=timeout)


def _outcomes(runner: "Runner", examples: list[Example]) -> list[Outcome]:
    from ygodoc._runner.reports.text import describe_failure

    return [
        Outcome(
            result.example.path,
            result.example.line,
            result.passed,
            result.skipped,
            tuple(map("\n".join, result.outputs)),
            describe_failure(result),
        )
        for result in runner.run(examples)
    ]


def _paths(given: Iterable[str | PathLike[str]]) -> list[Path]:
    """A lone path is taken for a list of one, and not for its letters."""
    return [Path(given)] if isinstance(given, str | PathLike) else [Path(each) for each in given]
