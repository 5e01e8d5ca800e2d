"""`ygodoc check`"""

import os
from pathlib import Path

import click

from ygodoc._checker.reports.formats import FORMATS
from ygodoc._checker.run.paths import check_paths
from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._project.settings import find_project


@click.command("check")
@click.argument("paths", nargs=-1, type=_options.PATH, metavar="[PATH]...")
@_options.scripts
@_options.databases
@click.option(
    "--format",
    "style",
    type=click.Choice(list(FORMATS)),
    default="text",
    show_default=True,
    help="How to print the findings.",
)
@click.option("--strict", is_flag=True, help="Exit with status 1 on warnings too.")
@_options.jobs
@_options.timeout
def command(
    paths: tuple[Path, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    style: str,
    strict: bool,
    jobs: int | None,
    timeout: float | None,
) -> None:
    """Find mistakes in card scripts.

    A PATH is a .lua script, a folder of them, or a .ypk pack. No PATH means the project, or this folder.
    """
    project = find_project(paths)
    here = Path.cwd().resolve()  # On Windows, a mapped drive resolves to another one.
    paths = paths or (Path(os.path.relpath(project.root or here, here)),)
    outcome = check_paths(
        paths, scripts, databases, project=project, jobs=jobs, timeout=timeout, progress=progress
    )
    for link in outcome.links:
        way_out = "Name it to check the scripts in it." if link.is_dir() else "It leads to no file."
        click.echo(printable(f"{link.as_posix()}: this link was not followed. {way_out}"), err=True)
    if outcome.script_count or outcome.findings:
        click.echo(FORMATS[style](outcome))
    if any(strict or finding.severity == "error" for finding in outcome.findings):
        raise SystemExit(EXIT_FAILED)
    if not outcome.script_count:
        raise UsageError("No .lua scripts were found. Give scripts, folders of them, or .ypk packs.")
