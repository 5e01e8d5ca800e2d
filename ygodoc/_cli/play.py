"""`ygodoc play`"""

import io
import sys
from contextlib import closing
from pathlib import Path

import click

from ygodoc._cards.card import passcode_of_script
from ygodoc._cards.cardfile import FILE_NAME as CARD_FILE
from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._files import read_text
from ygodoc._play.console import Console
from ygodoc._play.replay import PlayJob
from ygodoc._play.sitting import Sitting
from ygodoc._project.settings import find_project
from ygodoc._runner.example import is_whole_game
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Resident
from ygodoc._signals import exiting_on_kill


@click.command("play")
@click.argument("file", required=False, type=_options.PATH)
@click.option(
    "-o", "--output", type=_options.PATH, metavar="FILE", help="Where to save.  [default: played.duel]"
)
@_options.scripts
@_options.databases
@click.option(
    "--core", type=_options.PATH, metavar="LIBRARY", help="Play on this ygopro-core shared library."
)
@_options.timeout
@_options.memory
def command(
    file: Path | None,
    output: Path | None,
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    core: Path | None,
    timeout: float | None,
    memory: int,
) -> None:
    """Play a duel at a prompt, and save it as an example.

    With FILE, a .duel file, go on from where it ends. It may also be a puzzle's .lua file.
    """
    if file and not file.is_file():
        raise UsageError(f"{file}: there is no such file. To start a new duel, name it with -o.")
    if file and file.suffix.lower() == ".yrp":
        raise UsageError(f"{file}: this is a replay. Save it as a duel first, with `ygodoc replay -o`.")
    if file and (file.suffix.lower() not in (".duel", ".lua") or passcode_of_script(file.name)):
        raise UsageError(
            f"{file}: a duel starts from a .duel file or a puzzle. Give cards with --scripts and --cdb."
        )
    beside = (file.parent if file else Path()) / CARD_FILE
    runner = Runner(
        scripts,
        databases,
        core,
        card_files=[beside] if beside.is_file() else [],
        timeout=timeout,
        megabytes=memory,
    ).within(find_project(filter(None, [file])))
    if file and is_whole_game(read_text(file)):
        runner = runner.for_whole_games()
    if isinstance(sys.stdin, io.TextIOWrapper) and not sys.stdin.isatty():
        sys.stdin.reconfigure(encoding="utf-8", errors="surrogateescape")
    with closing(Resident(PlayJob(runner.backend, runner.catalog), runner.limits)) as worker:
        sitting = Sitting(worker, file, output)
        if sitting.scene.problem:
            raise UsageError(printable(f"{file or 'The duel'} cannot be played. {sitting.scene.problem}"))
        console = Console(sitting, can_trace=runner.core is None)
        with exiting_on_kill():
            console.run()
    if console.has_refused and not sys.stdin.isatty():
        raise SystemExit(EXIT_FAILED)
