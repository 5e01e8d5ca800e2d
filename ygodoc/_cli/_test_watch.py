"""`ygodoc test --watch`: runs again what a saved file can have changed."""

from collections.abc import Generator, Iterable
from contextlib import closing, suppress
from pathlib import Path

import click
import watchfiles

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.packs import PACK_SUFFIXES
from ygodoc._cli._test_run import Request, run_round
from ygodoc._display import printable, shown_path
from ygodoc._faults import FaultyFileError, UsageError
from ygodoc._project.settings import find_project
from ygodoc._runner.example import Example
from ygodoc._runner.files.collect import SUFFIXES
from ygodoc._runner.results import Result

_SOURCES = (*SUFFIXES, *PACK_SUFFIXES, ".lua", ".cdb", ".so", ".dll", ".dylib")
_POLL_MILLISECONDS = 100
_NAMES_LISTED = 3


def watch(request: Request) -> None:
    """Until Ctrl-C. A fault in a file is shown and waited out."""
    for path in request.paths:
        if not path.exists():
            raise UsageError(f"{path}: there is no such file or folder.")
    folders = _folders(request)
    passed: dict[Example, Result] = {}
    try:
        while True:
            folders, passed = _follow(request, folders, passed)
    except KeyboardInterrupt:
        click.echo("Stopped.")


def _follow(
    request: Request, folders: list[Path], passed: dict[Example, Result]
) -> tuple[list[Path], dict[Example, Result]]:
    """Runs a round for each save, until the settings name other folders. Gives those, and what passed."""
    with closing(_saves(folders)) as saves:
        for saved in saves:
            if saved:
                click.echo(printable(f"\nChanged: {_listed(saved)}"))
            passed = _round(request, still_valid(passed, saved))
            with suppress(UsageError, FaultyFileError):
                if (now := _folders(request)) != folders:
                    return now, passed
            click.echo("Watching for changes until Ctrl-C.")
    return folders, passed


def still_valid(passed: dict[Example, Result], saved: Iterable[Path]) -> dict[Example, Result]:
    """An edited example is a new key, so saving a duel or a page outdates nothing else."""
    names = {path.name for path in saved if path.suffix.lower() not in (".duel", ".md")}
    if not all(map(passcode_of_script, names)):
        return {}
    return {example: result for example, result in passed.items() if names.isdisjoint(result.scripts)}


def _round(request: Request, known: dict[Example, Result]) -> dict[Example, Result]:
    try:
        return {result.example: result for result in run_round(request, known).results if result.passed}
    except (UsageError, FaultyFileError) as error:
        click.echo(f"Error: {error}", err=True)
        return known


def _folders(request: Request) -> list[Path]:
    """A file is watched through its folder, because editors save by replacing it."""
    project = find_project(request.paths)
    runner = request.runner.within(project)
    named = [
        *(request.paths or project.example_folders),
        *runner.scripts,
        *runner.databases,
        *project.definitions,
    ]
    paths = [path.resolve() for path in (*named, *filter(None, [project.root, runner.core]))]
    folders = {path if path.is_dir() else path.parent for path in paths if path.exists()}
    return sorted(folder for folder in folders if folders.isdisjoint(folder.parents))


def _saves(folders: list[Path]) -> Generator[set[Path], None, None]:
    """First nothing, once the watcher runs, so that a save during the first round is not missed."""

    def is_source(change: watchfiles.Change, name: str) -> bool:
        path = Path(name)
        inner = next((path.relative_to(each) for each in folders if path.is_relative_to(each)), Path())
        is_hidden = any(part.startswith(".") or part == "_build" for part in inner.parts)
        is_made = any(part.startswith(("ygodoc-pack-", "__pycache__")) for part in inner.parts)
        is_folder = change is not watchfiles.Change.modified and not path.suffix and not path.is_file()
        return (path.suffix.lower() in _SOURCES or is_folder) and not is_hidden and not is_made

    try:
        rounds = watchfiles.watch(
            *folders,
            watch_filter=is_source,
            rust_timeout=_POLL_MILLISECONDS,
            yield_on_timeout=True,
            ignore_permission_denied=True,
        )
        for index, changes in enumerate(rounds):
            if changes or not index:
                yield {Path(name) for _, name in changes}
    except OSError as error:
        raise UsageError(f"{_listed(folders)} cannot be watched: {error}. Use a smaller folder.") from None


def _listed(paths: Iterable[Path]) -> str:
    names = sorted(map(shown_path, paths))
    listed, rest = names[:_NAMES_LISTED], names[_NAMES_LISTED:]
    return ", ".join(listed) + (f" and {len(rest)} more" if rest else "")
