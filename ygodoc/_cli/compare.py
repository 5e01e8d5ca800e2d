"""`ygodoc compare`"""

from collections import Counter
from contextlib import closing
from pathlib import Path
from textwrap import indent

import click

from ygodoc._cards.catalog import Catalog
from ygodoc._cli import EXIT_FAILED, _options
from ygodoc._cli._progress import progress
from ygodoc._compare.deal import scripted_cards
from ygodoc._compare.difference import PYTHON_EXCEPTION
from ygodoc._compare.job import CompareJob, Verdict, verdict_of
from ygodoc._compare.trials import Trial, duel_trials
from ygodoc._display import printable
from ygodoc._faults import UsageError, did_you_mean
from ygodoc._files import write_file
from ygodoc._limits import Limits
from ygodoc._project.settings import find_project
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import default_jobs, run_tasks

_DEFAULT_DUELS = 100
_RUNS_OF_A_DUEL = 4
_SUBJECTS_LISTED = 15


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
    help="Where to save each disagreement as a .duel file.  [default: disagreements]",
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
    codes = [_passcode(card, runner.catalog) for card in cards]
    if not codes and not scripted:
        raise UsageError("No card of the database has a script. Give the scripts' folder with --scripts.")
    if load:
        trials = [Trial(code, None) for code in (codes or scripted)[:duels]]
    else:
        trials = duel_trials(codes, scripted, range(seed, seed + (duels or _DEFAULT_DUELS)))
    job = CompareJob(runner.backend, runner.engine, runner.catalog, scripted)
    limits = Limits(runner.limits.seconds * _RUNS_OF_A_DUEL + job.shrink_seconds, memory)
    verdicts = []
    outcomes = run_tasks(job, trials, jobs or default_jobs(), limits)
    with progress("Scripts" if load else "Duels", len(trials)) as advance, closing(outcomes):
        for index, outcome in outcomes:
            verdicts.append(verdict_of(outcome))
            advance(printable(_save_and_describe(trials[index], verdicts[-1], runner.catalog, output)))
    _summarise(verdicts)


def _passcode(wanted: str, catalog: Catalog) -> int:
    card = catalog.card(int(wanted)) if wanted.isdecimal() else catalog.named(wanted)
    if card is None:
        hint = did_you_mean(wanted, catalog.names()) or " Give its database with --cdb."
        raise UsageError(f'There is no card "{wanted}".{hint}')
    return card.data.code


def _save_and_describe(trial: Trial, verdict: Verdict, catalog: Catalog, output: Path) -> str:
    card = catalog.card(trial.code)
    occasion = "loading" if trial.seed is None else f"seed {trial.seed}"
    title = f"{' '.join(card.name.split()) if card else ''} ({trial.code}), {occasion}"
    if verdict.problem:
        return f"NOT COMPARED {title}, because the core could not play it:\n{indent(verdict.problem, '  ')}\n"
    if not (difference := verdict.difference):
        return ""
    expected, actual = (
        text.replace("\n", "\n" + " " * 8) for text in (difference.expected, difference.actual)
    )
    details = f"{difference.subject}\ncore:   {expected}\nengine: {actual}"
    path = output / f"c{trial.code}-{'load' if trial.seed is None else trial.seed}.duel"
    header = indent(
        f"{title}. The expected output is the real core's.\nFirst difference: {details}", "-- ", bool
    )
    write_file(path, f"{printable(header)}\n{verdict.duel}".encode("utf-8", "replace"))
    return f"DISAGREES {path}: {title}\n{indent(details, '  ')}\n"


def _summarise(verdicts: list[Verdict]) -> None:
    subjects = Counter(verdict.difference.subject for verdict in verdicts if verdict.difference)
    for subject, count in subjects.most_common(_SUBJECTS_LISTED):
        click.echo(printable(f"{count:6} {subject}"))
    compared = sum(not verdict.problem for verdict in verdicts)
    if not compared:
        raise UsageError("The core could play nothing, so nothing was compared. The reasons are above.")
    agreed = compared - subjects.total()
    percent = agreed * 10000 // compared / 100  # Rounded down, so that 100% means all.
    click.echo(
        f"{agreed} of {compared} agree ({percent:.2f}%), {subjects[PYTHON_EXCEPTION]} with a Python "
        f"exception, {len(verdicts) - compared} not compared"
    )
    if subjects:
        raise SystemExit(EXIT_FAILED)
