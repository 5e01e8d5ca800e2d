"""`ygodoc check`"""

from pathlib import Path

import click

from ygodoc._checker.formats import FORMATS
from ygodoc._checker.run import check_paths
from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress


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
def command(
    paths: tuple[Path, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    style: str,
    strict: bool,
    jobs: int | None,
) -> None:
    """Find mistakes in card scripts.

    A PATH is a .lua script, a folder of them, or a .ypk pack. No PATH means the current folder.
    """
    outcome = check_paths(paths or [Path()], scripts, databases, jobs=jobs, progress=progress)
    click.echo(FORMATS[style](outcome))
    if any(strict or finding.severity == "error" for finding in outcome.findings):
        raise SystemExit(EXIT_FAILED)
