"""`ygodoc init`"""

import os
from pathlib import Path

import click

from ygodoc._cli import _options
from ygodoc._project.scaffold import create_project


@click.command("init")
@click.argument("folder", type=_options.PATH, metavar="DIR")
@click.option("--title", metavar="TEXT", help="The name of the site.  [default: the folder's name]")
def command(folder: Path, title: str | None) -> None:
    """Make a small working project: one card, its duel, a guide, a helper and a CI workflow.

    No existing file is changed.
    """
    written, kept = create_project(folder, title or Path(os.path.realpath(folder)).name)
    click.echo(f"Made a project in {folder}:")
    click.echo("\n".join(f"  {name}" for name in written))
    if kept:
        click.echo(f"Kept your {', '.join(kept)}.")
    click.echo("In that folder, run `ygodoc test`, `ygodoc check` or `ygodoc serve`.")
