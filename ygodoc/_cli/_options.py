"""The options that several commands share."""

from pathlib import Path

import click

from ygodoc._faults import UsageError
from ygodoc._limits import DEFAULT_MEGABYTES, DEFAULT_SECONDS


def language(text: str) -> str:
    from ygodoc._translation.languages import language_named  # Babel is slow to import.

    try:
        return language_named(text)
    except UsageError as error:
        raise click.BadParameter(str(error)) from None


PATH = click.Path(path_type=Path)
LANGUAGE = click.types.FuncParamType(language)

scripts = click.option(
    "--scripts",
    type=PATH,
    multiple=True,
    metavar="DIR",
    help="A folder of card scripts and maybe the helper library, or a .ypk. Repeatable: the first wins.",
)
databases = click.option(
    "--cdb",
    "databases",
    type=PATH,
    multiple=True,
    metavar="FILE",
    help="A YGOPro card database, opened read-only. Repeatable: the first wins.",
)
jobs = click.option(
    "-j", "--jobs", type=click.IntRange(1, 256), metavar="N", help="Worker processes.  [default: one a core]"
)
timeout = click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    metavar="SECONDS",
    help=f"The CPU time that one duel or script may take.  [default: the project's, or {DEFAULT_SECONDS}]",
)
memory = click.option(
    "--memory",
    type=click.IntRange(64, 1 << 20),
    default=DEFAULT_MEGABYTES,
    metavar="MB",
    help=f"The memory limit of one worker.  [default: {DEFAULT_MEGABYTES}]",
)
