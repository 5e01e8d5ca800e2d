"""`ygodoc compare`"""

from contextlib import closing
from pathlib import Path

import click

from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._compare.crashes import Reproducer
from ygodoc._compare.job import CompareJob, OnTheReference, verdict_of
from ygodoc._compare.report import Report
from ygodoc._compare.trials import Trial, duel_trials
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._limits import Limits
from ygodoc._project.settings import find_project
from ygodoc._random_duels.deal import passcode_of, scripted_cards
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks

_DEFAULT_DUELS = 100
_RUNS_OF_A_DUEL = 4
# Shrinking a crash takes seconds, and the crashes of one card mostly have one cause.
_SHRUNK_A_CARD, _SHRUNK_A_RUN = 3, 15


@click.command("compare")
@click.argument("cards", nargs=-1, metavar="[CARD]...")
@click.option("--core", type=_options.PATH, required=True, metavar="LIBRARY", help="A ygopro-core library.")
@_options.scripts
@_options.databases
@click.option("-n", "--duels", type=click.IntRange(1, 10**6), metavar="N", help="How many.  [default: 100]")
@click.option(
    "--seed", type=click.IntRange(0), default=1, metavar="N", help="Of the first duel.  [default: 1]"
)
@click.option("--load", is_flag=True, help="Play nothing: load every script and compare its effects.")
@click.option(
    "-o",
    "--output",
    type=_options.PATH,
    default="disagreements",
    metavar="DIR",
    help="Where to save each disagreement or crash as a .duel file.  [default: disagreements]",
)
@_options.jobs
@_options.timeout
@_options.memory
def command(
    cards: tuple[str, ...],
    core: Path,
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    duels: int | None,
    seed: int,
    load: bool,
    output: Path,
    jobs: int | None,
    timeout: float | None,
    memory: int,
) -> None:
    """Play random duels on a real core and on the embedded engine, and save where they disagree.

    Each duel is dealt around one CARD, given by name or passcode. With none, cards are sampled.
    """
    if output.exists() and not output.is_dir():
        raise UsageError(f"{output}: this is a file. Give a folder to -o.")
    runner = Runner(scripts, databases, core, timeout=timeout, megabytes=memory, check_results=True)
    runner = runner.within(find_project())
    scripted = scripted_cards(runner.catalog)
    codes = [passcode_of(card, runner.catalog) for card in cards]
    if not codes and not scripted:
        raise UsageError("No card of the database has a script. Give the scripts' folder with --scripts.")
    if load:
        trials = [Trial(code, None) for code in (codes or scripted)[:duels]]
    else:
        trials = duel_trials(codes, scripted, range(seed, seed + (duels or _DEFAULT_DUELS)))
    job = CompareJob(runner.backend, runner.engine, runner.catalog, scripted)
    limits = Limits(runner.limits.seconds * _RUNS_OF_A_DUEL + job.shrink_seconds, memory)
    report = Report(runner.catalog, output)
    reproducer = Reproducer(runner.backend, runner.engine, runner.catalog, runner.limits)
    outcomes = run_tasks(job, trials, jobs or default_jobs(), limits)
    with progress("Scripts" if load else "Duels", len(trials)) as advance, closing(outcomes):
        for index, outcome in outcomes:
            trial, crash = trials[index], None
            if isinstance(outcome, Lost) and isinstance(outcome.note, OnTheReference):
                shrink = (
                    report.crashes[trial.code] < _SHRUNK_A_CARD and report.crashes.total() < _SHRUNK_A_RUN
                )
                crash = reproducer.reproduce(outcome.note.suspects, outcome, shrink=shrink)
            advance(printable(report.add(trial, verdict_of(outcome), crash)))
    for text in report.summary():
        click.echo(printable(text))
    if not report.compared:
        raise UsageError("Nothing was compared. The reasons are above.")
    if report.has_failed:
        raise SystemExit(EXIT_FAILED)
