"""What `ygodoc build` and `ygodoc serve` share."""

import gc
from collections.abc import Callable, Iterable, Iterator
from pathlib import Path
from typing import Any

import click

from ygodoc._cli import _options
from ygodoc._cli._progress import progress
from ygodoc._faults import UsageError
from ygodoc._project.settings import FILE_NAME, find_project
from ygodoc._runner.results import Result
from ygodoc._site.commands.options import BuildOptions, chosen_files, find_docs
from ygodoc._site.hooks.reporting import Reporter
from ygodoc._site.verify.site import Site


class TerminalReporter(Reporter):
    def __init__(self) -> None:
        self.examples_run = 0
        self._notes: set[str] = set()

    def progress(self, results: Iterable[tuple[int, Result]], total: int) -> Iterator[tuple[int, Result]]:
        with progress("Examples", total) as advance:
            for numbered in results:
                self.examples_run += 1
                advance("")
                yield numbered

    def note(self, message: str) -> None:
        if message not in self._notes:  # Each language's build has the same to say.
            self._notes.add(message)
            click.echo(f"Note: {message}", err=True)

    def summary(self, site: Site) -> str:
        passed = sum(outcome.result.passed for outcome in site.run.outcomes.values())
        pages = len(site.written) + len(site.generated)
        languages = site.sources.twins.languages
        each = f" in each of {', '.join(languages)}" if languages else ""
        return f"{pages} pages{each}, {passed} examples passed ({self.examples_run} run now)"


def site_options(function: Callable[..., None]) -> Callable[..., None]:
    """The options that become the arguments of `build_options`."""
    for option in (
        click.option("--playground", is_flag=True, help="Let readers edit and run the duels. It needs npm."),
        click.option(
            "--language",
            "languages",
            type=_options.LANGUAGE,
            multiple=True,
            metavar="CODE",
            help="Add this translation, such as zh_CN, in a folder of that name. Repeatable.",
        ),
        _options.timeout,
        _options.jobs,
        click.option(
            "--core", type=_options.PATH, metavar="LIBRARY", help="Run on this ygopro-core library."
        ),
        _options.databases,
        _options.scripts,
        click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]..."),
    ):
        function = option(function)
    return function


def build_options(paths: tuple[Path, ...], **options: Any) -> BuildOptions:
    project = find_project()
    docs = project.docs if project.root else find_docs(Path.cwd().resolve())
    if not (docs / "conf.py").is_file():
        raise UsageError(
            f"There is no {docs / 'conf.py'}. Name the folder that has it, as `docs` in {FILE_NAME}."
        )
    return BuildOptions(docs, chosen_files(paths, docs), root=project.root or Path(), **options)


def collect_garbage_rarely() -> None:
    """A build keeps nearly all that it makes, so there is little to find."""
    gc.set_threshold(50_000)
