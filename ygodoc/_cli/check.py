"""`ygodoc check`"""

import os
from collections.abc import Callable
from functools import partial
from pathlib import Path

import click

from ygodoc._checker.reports import notices
from ygodoc._checker.reports.formats import FORMATS
from ygodoc._checker.run.fixing import repair
from ygodoc._checker.run.language import spoken, translations_of
from ygodoc._checker.run.paths import Outcome, check_paths
from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._messages import speaking
from ygodoc._project.settings import find_project

_FIX_ROUNDS = 4
"""One fix may uncover another, as when a renamed constant lets an effect be understood."""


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
@click.option("--fix", is_flag=True, help="Mend the findings that have one right answer, in the files.")
@click.option(
    "--language",
    type=_options.LANGUAGE,
    metavar="LANGUAGE",
    help="The language of the findings, such as zh_CN.  [default: English]",
)
@_options.jobs
@_options.timeout
def command(
    paths: tuple[Path, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    style: str,
    strict: bool,
    fix: bool,
    language: str | None,
    jobs: int | None,
    timeout: float | None,
) -> None:
    """Find mistakes in card scripts.

    A PATH is a .lua script, a folder of them, or a .ypk pack. No PATH means the project, or this folder.
    """
    project = find_project(paths)
    language = spoken(language, project)
    here = Path.cwd().resolve()  # On Windows, a mapped drive resolves to another one.
    paths = paths or (Path(os.path.relpath(project.root or here, here)),)
    check = partial(
        check_paths,
        paths,
        scripts,
        databases,
        project=project,
        jobs=jobs,
        timeout=timeout,
        progress=progress,
        language=language,
    )
    with speaking(translations_of(language, project)):
        outcome = _fixed(check) if fix else check()
        for link in outcome.links:
            click.echo(printable(notices.not_followed(link)), err=True)
        if outcome.script_count or outcome.findings:
            click.echo(FORMATS[style](outcome))
    if any(strict or finding.severity == "error" for finding in outcome.findings):
        raise SystemExit(EXIT_FAILED)
    if not outcome.script_count:
        raise UsageError("No .lua scripts were found. Give scripts, folders of them, or .ypk packs.")


def _fixed(check: Callable[[], Outcome]) -> Outcome:
    """Fixes what can be fixed, says so on standard error, and gives what is left."""
    outcome, refused = check(), dict[str, str]()
    for _ in range(_FIX_ROUNDS):
        repairs = repair(each for each in outcome.findings if each.path not in refused)
        refused |= repairs.refused
        for each in repairs.made:
            click.echo(printable(notices.fixed(each)), err=True)
        if not repairs.made:
            break
        outcome = check()
    for path, reason in refused.items():
        click.echo(printable(notices.not_fixed(path, reason)), err=True)
    return outcome
