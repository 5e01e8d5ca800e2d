"""`ygodoc init`"""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._project.scaffold import create_project, lines_to_ignore, upgrade_project
from ygodoc._project.settings import FILE_NAME
from ygodoc._project.survey import Survey, survey_folder


@click.command("init")
@click.argument("folder", type=_options.PATH, metavar="DIR")
@click.option("--title", metavar="TEXT", help="The name of the site.  [default: the pack's or folder's]")
@click.option("--upgrade", is_flag=True, help="Only make an existing project's CI install this ygodoc.")
def command(folder: Path, title: str | None, upgrade: bool) -> None:
    """Make a project of the pack in DIR, or else a small working one with a sample card.

    Without --upgrade, no existing file is changed.
    """
    if upgrade and title is not None:
        raise UsageError("--upgrade does not change the title. Edit it in docs/conf.py.")
    if upgrade:
        _upgrade(folder)
        return
    real_folder = Path(os.path.realpath(folder))
    found = None if (folder / FILE_NAME).exists() else survey_folder(folder)
    written, kept = create_project(folder, title or (found.pack.name if found else real_folder.name), found)
    if found:
        _list_files(f"Found the pack {found.pack.name}:", list(_what_was_found(found, real_folder)))
    _list_files(f"Made a project in {folder}:", written)
    if kept:
        click.echo(f"Kept your {', '.join(kept)}.")
    for note in [*(found.notes if found else ()), *_before_the_first_push(real_folder)]:
        click.echo(printable(f"Note: {note}"))
    click.echo("In that folder, run `ygodoc test`, `ygodoc check`, `ygodoc serve` or `ygodoc export ypk`.")


def _what_was_found(found: Survey, root: Path) -> Iterator[str]:
    kinds = {
        "Your databases": found.pack.databases,
        "Your scripts": found.pack.scripts,
        "Your pictures": found.pack.pictures,
        "Your names of archetypes and counters": found.pack.strings,
        "Your other files": found.pack.extras,
        "The game's databases": found.game_databases,
        "The game's scripts": found.game_scripts,
    }
    for kind, paths in kinds.items():
        if paths:
            yield f"{kind}: {', '.join(path.relative_to(root).as_posix() for path in paths)}"


def _upgrade(folder: Path) -> None:
    if changed := upgrade_project(folder):
        _list_files("Commit these changes, and CI will install this ygodoc:", changed)
    else:
        click.echo("The project already has this ygodoc.")


def _list_files(heading: str, names: list[str]) -> None:
    click.echo(printable("\n  ".join([heading, *names])))


def _before_the_first_push(folder: Path) -> Iterator[str]:
    if lines := lines_to_ignore(folder / ".gitignore"):
        yield f"To keep what is built or fetched out of git, add these lines to .gitignore: {' '.join(lines)}"
    repository = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)
    if repository != folder:
        yield (
            f"This folder is inside the repository {repository}, and GitHub runs only the workflows at a "
            "repository's top. To use the workflow, give this folder a repository of its own."
        )
