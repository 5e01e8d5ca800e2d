"""`ygodoc init`"""

import os
from collections.abc import Iterator
from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._faults import UsageError
from ygodoc._project.scaffold import create_project, lines_to_ignore, upgrade_project


@click.command("init")
@click.argument("folder", type=_options.PATH, metavar="DIR")
@click.option("--title", metavar="TEXT", help="The name of the site.  [default: the folder's name]")
@click.option("--upgrade", is_flag=True, help="Only make an existing project's CI install this ygodoc.")
def command(folder: Path, title: str | None, upgrade: bool) -> None:
    """Make a small working project: one card, its duel, a guide, a helper and a CI workflow.

    Without --upgrade, no existing file is changed.
    """
    if upgrade and title is not None:
        raise UsageError("--upgrade does not change the title. Edit it in docs/conf.py.")
    if upgrade:
        _upgrade(folder)
        return
    real_folder = Path(os.path.realpath(folder))
    written, kept = create_project(folder, title or real_folder.name)
    _list_files(f"Made a project in {folder}:", written)
    if kept:
        click.echo(f"Kept your {', '.join(kept)}.")
    for note in _before_the_first_push(real_folder):
        click.echo(f"Note: {note}")
    click.echo("In that folder, run `ygodoc test`, `ygodoc check` or `ygodoc serve`.")


def _upgrade(folder: Path) -> None:
    if changed := upgrade_project(folder):
        _list_files("Commit these changes, and CI will install this ygodoc:", changed)
    else:
        click.echo("The project already has this ygodoc.")


def _list_files(heading: str, names: list[str]) -> None:
    click.echo("\n  ".join([heading, *names]))


def _before_the_first_push(folder: Path) -> Iterator[str]:
    if lines := lines_to_ignore(folder / ".gitignore"):
        yield f"To keep what is built or fetched out of git, add these lines to .gitignore: {' '.join(lines)}"
    repository = next((each for each in (folder, *folder.parents) if (each / ".git").exists()), folder)
    if repository != folder:
        yield (
            f"This folder is inside the repository {repository}, and GitHub runs only the workflows at a "
            "repository's top. To use the workflow, give this folder a repository of its own."
        )
