"""The options that several commands share."""

from pathlib import Path

import click

PATH = click.Path(path_type=Path)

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
    default=10,
    metavar="SECONDS",
    help="The time limit of one duel.  [default: 10]",
)
memory = click.option(
    "--memory",
    type=click.IntRange(64, 1 << 20),
    default=512,
    metavar="MB",
    help="The memory limit of one worker.  [default: 512]",
)
