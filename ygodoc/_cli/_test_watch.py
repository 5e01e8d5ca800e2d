"""`ygodoc test --watch`: runs again what a saved file can have changed."""

from collections.abc import Iterable
from contextlib import closing
from pathlib import Path

import click

from ygodoc._cards.packs import PACK_SUFFIXES
from ygodoc._cli._test_run import Request, run_round
from ygodoc._cli._watching import listed, saves
from ygodoc._display import printable
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._project.settings import find_project
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import SUFFIXES
from ygodoc._runner.results import Result

_SOURCES = (*SUFFIXES, *PACK_SUFFIXES, ".lua", ".cdb", ".ydk")
_SEEN_BY_A_ROUND = (".duel", ".md", ".rst", ".lua", ".cdb", ".ydk")


def watch(request: Request) -> None:
    """Until Ctrl-C. A fault in a file is shown and waited out."""
    for path in request.paths:
        if not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
    passed: dict[Example, Result] = {}
    try:
        with closing(saves(lambda: _inputs(request), _SOURCES)) as rounds:
            for saved in rounds:
                if saved:
                    click.echo(printable(f"\nChanged: {listed(saved)}"))
                passed = _round(request, still_valid(passed, saved))
                click.echo("Watching for changes until Ctrl-C.")
    except KeyboardInterrupt:
        click.echo("Stopped.")


def still_valid(passed: dict[Example, Result], saved: Iterable[Path]) -> dict[Example, Result]:
    """An edited example is a new key, and a round sees for itself which cards and scripts have changed.

    Anything else may be a setting, the definition or the core, and so outdates every result.
    """
    return passed if all(path.suffix.lower() in _SEEN_BY_A_ROUND for path in saved) else {}


def _round(request: Request, known: dict[Example, Result]) -> dict[Example, Result]:
    try:
        return {result.example: result for result in run_round(request, known).results if result.passed}
    except (UsageError, FaultyFileError) as error:
        click.echo(f"Error: {error}", err=True)
        return known


def _inputs(request: Request) -> list[Path]:
    project = find_project(request.paths)
    runner = request.runner.within(project)
    # A file's cards and scripts may be beside it.
    examples = [path.parent if path.is_file() else path for path in request.paths or project.example_folders]
    named = [*examples, *runner.scripts, *runner.databases, *project.definitions]
    return [*named, *filter(None, [project.root, runner.core])]
