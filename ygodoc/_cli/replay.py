"""`ygodoc replay`"""

import json
from collections.abc import Iterable, Iterator
from contextlib import closing
from dataclasses import replace
from pathlib import Path

import click

from ygodoc._cards.cardfile import FILE_NAME as CARD_FILE
from ygodoc._cli import EXIT_FAILED, EXIT_WRONG_USE, _options
from ygodoc._display import printable
from ygodoc._faults import UsageError
from ygodoc._files import write_file
from ygodoc._limits import DEFAULT_SECONDS_FOR_A_GAME, Limits
from ygodoc._project.settings import find_project
from ygodoc._replay.job import ReplayJob, Viewing
from ygodoc._replay.outcome import Outcome
from ygodoc._replay.report import as_json, story_lines, trouble_lines
from ygodoc._replay.yrp import read_replay
from ygodoc._runner.runner import Runner
from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks
from ygoengine.constants import MASTER_RULE_2020

_RUNS_OF_A_GAME = 2
"""It is played again to be saved, or to find the first response that does not fit."""


@click.command("replay")
@click.argument("files", nargs=-1, required=True, type=_options.PATH, metavar="FILE.yrp...")
@_options.scripts
@_options.databases
@click.option(
    "--core", type=_options.PATH, metavar="LIBRARY", help="Play on this ygopro-core shared library."
)
@click.option(
    "--format", "style", type=click.Choice(["text", "json"]), default="text", help="[default: text]"
)
@click.option("-o", "--output", type=_options.PATH, metavar="FILE", help="Save the game as this .duel file.")
@click.option("--turns", type=click.IntRange(1), metavar="N", help="Play, and save, only the first N turns.")
@click.option(
    "--puzzle", type=_options.PATH, metavar="FILE", help="The .lua file, for the replay of a puzzle."
)
@_options.jobs
@click.option(
    "--timeout",
    type=click.FloatRange(0, 86400, min_open=True),
    metavar="SECONDS",
    help=f"The CPU time that one game may take.  [default: {DEFAULT_SECONDS_FOR_A_GAME}]",
)
@_options.memory
def command(
    files: tuple[Path, ...],
    scripts: tuple[Path, ...],
    databases: tuple[Path, ...],
    core: Path | None,
    style: str,
    output: Path | None,
    turns: int | None,
    puzzle: Path | None,
    jobs: int | None,
    timeout: float | None,
    memory: int,
) -> None:
    """Play the replays that the game saves, and show each Lua error in them."""
    if output:
        _check_output(output, files)
    runner = Runner(
        scripts,
        databases,
        core,
        card_files=list(filter(Path.is_file, {file.parent / CARD_FILE: None for file in files})),
        timeout=timeout or DEFAULT_SECONDS_FOR_A_GAME,
        megabytes=memory,
    ).within(find_project())
    viewings = []
    for file in files:
        try:
            viewings.append(replace(_viewing(file, puzzle, runner), last_turn=turns, target=output))
        except UsageError as error:
            _say([f"Error: {error}"], is_trouble=True)
    objects, is_sound = [], True
    for viewing, outcome in _outcomes(viewings, runner, jobs or default_jobs()):
        is_sound &= isinstance(outcome, Outcome) and outcome.is_sound
        if isinstance(outcome, Lost):
            lines = [f"{viewing.path}: the game was lost in turn {outcome.note or 0}. {outcome.message}"]
            _say([*lines, *outcome.traceback.splitlines()], is_trouble=True)
            continue
        if style == "json":
            objects.append(as_json(viewing, outcome))
            if trouble := list(trouble_lines(outcome)):
                _say([f"{viewing.path}:", *trouble], is_trouble=True)
        else:
            _say([*[""] * (viewing is not viewings[0]), *story_lines(viewing, outcome)])
        if output:
            _say(_save(outcome, output), is_trouble=style == "json")
    if style == "json":
        click.echo(json.dumps(objects, indent=2))
    if len(viewings) < len(files):
        raise SystemExit(EXIT_WRONG_USE)
    if not is_sound:
        raise SystemExit(EXIT_FAILED)


def _check_output(output: Path, files: tuple[Path, ...]) -> None:
    if len(files) > 1:
        raise UsageError("-o saves one game. Give one replay with it.")
    if output.suffix.lower() != ".duel":
        raise UsageError(f"{output}: `ygodoc test` would not read this. End the name with .duel.")
    if output.exists():
        raise UsageError(f"{output}: this file is there already. Choose another name, or delete it first.")


def _viewing(file: Path, puzzle: Path | None, runner: Runner) -> Viewing:
    """Raises UsageError."""
    replay = read_replay(file)
    if replay.rule != MASTER_RULE_2020 and not runner.core:
        raise UsageError(
            f"{file}: This game is under Master Rule {replay.rule}, and the embedded engine plays only "
            "Master Rule 2020 (5). Play it on a real core, with --core."
        )
    if not replay.puzzle:
        return Viewing(file, replay)
    # The client keeps `single`, `replay` and `script` side by side.
    games = [file.parent, file.resolve().parent.parent, Path(), *(folder.parent for folder in runner.scripts)]
    places = [file.parent / replay.puzzle, *(game / "single" / replay.puzzle for game in games)]
    if found := next(filter(Path.is_file, [puzzle] if puzzle else places), None):
        return Viewing(file, replay, found)
    raise UsageError(
        f'{file}: This is a replay of the puzzle "{replay.puzzle}", which was not found. '
        "Put it beside the replay, or give it with --puzzle."
    )


def _outcomes(viewings: list[Viewing], runner: Runner, jobs: int) -> Iterator[tuple[Viewing, Outcome | Lost]]:
    """In the order given, each as soon as it can be."""
    if not viewings:
        return
    limits = Limits(runner.limits.seconds * _RUNS_OF_A_GAME, runner.megabytes)
    arrived: dict[int, Outcome | Lost] = {}
    with closing(run_tasks(ReplayJob(runner.backend, runner.catalog), viewings, jobs, limits)) as outcomes:
        for index, viewing in enumerate(viewings):
            while index not in arrived:
                arrived.update([next(outcomes)])
            yield viewing, arrived.pop(index)


def _save(outcome: Outcome, output: Path) -> Iterator[str]:
    if outcome.duel:
        write_file(output, outcome.duel.encode("utf-8", "surrogateescape"))
        yield f"Saved {output}"
        if outcome.errors:
            yield "It expects each Lua error. Without its `error:` lines, it fails until the card is mended."
    if outcome.duel_problem:
        yield outcome.duel_problem


def _say(lines: Iterable[str], *, is_trouble: bool = False) -> None:
    click.echo(printable("\n".join(lines)), err=is_trouble)
