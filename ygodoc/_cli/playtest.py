"""`ygodoc playtest`"""

from contextlib import closing
from pathlib import Path

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._limits import LONGEST_SECONDS, Limits
from ygodoc._playtest.job import DEFAULT_DUELS, Outcome, PlaytestJob
from ygodoc._playtest.report import Report
from ygodoc._playtest.subjects import own_cards
from ygodoc._project.settings import find_project
from ygodoc._random_duels.deal import passcode_of
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks

# A worker has one time limit for all that it does with a card.
_LIMITS_FOR_SHRINKING, _SECONDS_A_DUEL = 4, 1


@click.command("playtest")
@click.argument("cards", nargs=-1, metavar="[CARD]...")
@_options.scripts
@_options.databases
@click.option(
    "-n",
    "--duels",
    type=click.IntRange(1, 10**5),
    default=DEFAULT_DUELS,
    metavar="N",
    help=f"How many for each card.  [default: {DEFAULT_DUELS}]",
)
@click.option(
    "--seed", type=click.IntRange(0), default=1, metavar="N", help="Of the whole run.  [default: 1]"
)
@click.option(
    "-o",
    "--output",
    type=_options.PATH,
    default="playtest",
    metavar="DIR",
    help="Where to save each fault as a .duel file.  [default: playtest]",
)
@_options.jobs
@_options.timeout
@_options.memory
def command(
    cards: tuple[str, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    duels: int,
    seed: int,
    output: Path,
    jobs: int | None,
    timeout: float | None,
    memory: int,
) -> None:
    """Play your cards at random, to find errors and effects that can never be used.

    Give each CARD by name or passcode. With none, all the cards of the project are played.
    """
    if output.exists() and not output.is_dir():
        raise UsageError(f"{output}: this is a file. Give a folder to -o.")
    project = find_project()
    runner = Runner(scripts, databases, timeout=timeout, megabytes=memory).within(project)
    named = list(dict.fromkeys(passcode_of(card, runner.catalog) for card in cards))
    codes = named or own_cards(project, runner.catalog, scripts, databases)
    job = PlaytestJob(runner.engine, runner.catalog, duels, seed)
    seconds = (runner.limits.seconds + _SECONDS_A_DUEL) * _LIMITS_FOR_SHRINKING + duels * _SECONDS_A_DUEL
    results = run_tasks(job, codes, jobs or default_jobs(), Limits(min(seconds, LONGEST_SECONDS), memory))
    report = Report(runner.catalog, output, f"-n {duels} --seed {seed}")
    waiting: dict[int, Outcome | Lost] = {}
    told = 0
    with progress("Cards", len(codes)) as advance, closing(results):
        for index, result in results:
            # In the order of the cards, so that the number of workers changes nothing.
            waiting[index] = result
            while told in waiting:
                advance(printable(report.add(codes[told], waiting.pop(told))))
                told += 1
    for text in report.summary():
        click.echo(printable(text))
    if report.has_failed:
        raise SystemExit(EXIT_FAILED)
    if not report.has_played:
        raise UsageError("Nothing was played. The reasons are above.")
