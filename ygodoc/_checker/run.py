"""One run of the checker, from the paths that the user named to the findings."""

import tempfile
from collections.abc import Callable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, nullcontext
from dataclasses import dataclass, replace
from itertools import chain
from pathlib import Path

from ygodoc._cards.card import Card
from ygodoc._cards.database import Database
from ygodoc._checker.findings import Finding
from ygodoc._checker.inputs import CARD_FILE, File, Inputs
from ygodoc._checker.job import CheckJob, deep_stack
from ygodoc._checker.library import learn
from ygodoc._checker.loader import Loader
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rows import is_large, needs_script
from ygodoc._checker.vocabulary import load_vocabulary
from ygodoc._faults import UsageError
from ygodoc._project.settings import NO_PROJECT, Project

SECONDS_A_SCRIPT = 10
_BATCH = 40
_IN_PROCESS_BYTES = 200_000
_IN_PROCESS_BYTES_A_SCRIPT = 30_000
_MAX_REPEATS = 10
_LIBRARY = ("constant.lua", "utility.lua", "procedure.lua")

Progress = Callable[[str, int], AbstractContextManager[Callable[[str], None]]]


def _no_progress(label: str, total: int) -> AbstractContextManager[Callable[[str], None]]:
    return nullcontext(lambda _: None)


@dataclass(frozen=True, slots=True)
class Outcome:
    findings: list[Finding]
    script_count: int


def check_paths(
    paths: Sequence[Path],
    script_folders: Sequence[Path] = (),
    databases: Sequence[Path] = (),
    *,
    project: Project = NO_PROJECT,
    jobs: int | None = None,
    progress: Progress = _no_progress,
) -> Outcome:
    """Raises UsageError or FaultyFileError."""
    with tempfile.TemporaryDirectory() as first, tempfile.TemporaryDirectory() as second:
        checked, given = Inputs(Path(first), left_out=project.scripts[1:]), Inputs(Path(second))
        for path in dict.fromkeys(paths):
            checked.add(path)
        for folder in (*script_folders, *project.scripts):
            if not folder.is_dir() and folder.suffix.lower() != ".ypk":
                raise UsageError(f"{folder}: there is no such folder. Give a folder that holds .lua scripts.")
            given.add(folder, recursive=False)
        for path in (*databases, *project.databases):
            given.add_database(path)
        checked.scripts = list(dict.fromkeys(checked.scripts))
        opened = {file: _open(file) for file in (*checked.databases, *given.databases)}
        job = _job(checked, given, list(opened.values()), project)
        try:
            findings = [*_misplaced(checked), *_missing_scripts(checked, given, opened, job)]
            if not checked.scripts and not findings:
                raise UsageError("No .lua scripts were found. Give scripts, folders of them, or .ypk packs.")
            findings += _check_scripts(job, checked.scripts, jobs, progress)
        finally:
            for database in opened.values():
                database.close()
    return Outcome(_condensed(sorted(findings)), len(checked.scripts))


def _open(file: File) -> Database:
    try:
        return Database(file.path)
    except UsageError as error:
        raise UsageError(str(error).replace(str(file.path), file.shown, 1)) from None


def _job(checked: Inputs, given: Inputs, databases: list[Database], project: Project) -> CheckJob:
    vocabulary = load_vocabulary(project.definition_folders)
    by_name = {file.name: file for file in reversed([*checked.scripts, *given.scripts])}
    helpers = []
    for file in sorted(
        (each for each in by_name.values() if not each.meant_code), key=lambda each: each.name
    ):
        with deep_stack():
            chunk = Source(file.shown, file.read()).chunk
        if chunk and not any(getattr(target, "key", "") == "initial_effect" for target in chunk.stores):
            learn(vocabulary, chunk)
            helpers += [] if file.name in _LIBRARY else [file]
    places = {file.path.parent for file in (*checked.scripts, *checked.card_files)}
    cards = {folder: _read_cards(folder) for folder in places if (folder / CARD_FILE).is_file()}
    if own := project.cards():
        cards |= {folder: own for folder in places - cards.keys() if project.holds(folder.resolve())}
    job = CheckJob(vocabulary, databases, cards, [*own, *chain.from_iterable(cards.values())])
    if databases or cards:
        from ygodoc._backends.embedded import EmbeddedEngine

        engine = EmbeddedEngine(vocabulary.engine_api(), SECONDS_A_SCRIPT / 2)
        job.loader = Loader(engine, by_name, helpers)
    return job


def _read_cards(folder: Path) -> list[Card]:
    from ygodoc._cards.cardfile import read_card_files

    return read_card_files([folder / CARD_FILE])


def _check_scripts(job: CheckJob, files: list[File], jobs: int | None, progress: Progress) -> list[Finding]:
    sizes = [file.path.stat().st_size for file in files[: _BATCH * 2]]
    is_small = len(files) < _BATCH * 2 and sum(sizes) < _IN_PROCESS_BYTES
    # Only a worker can be stopped, whatever a script does when it is loaded.
    if job.loader is None and is_small and max(sizes, default=0) < _IN_PROCESS_BYTES_A_SCRIPT:
        return [finding for file in files for finding in job.check(file)]
    from ygodoc._runner.workers.pool import Limits, Lost, default_jobs, run_tasks

    findings: list[Finding] = []
    batches = [files[start : start + _BATCH] for start in range(0, len(files), _BATCH)]
    with progress("Scripts", len(files)) as advance:
        while batches:
            current, batches = batches, []
            with closing(
                run_tasks(job, current, jobs or default_jobs(), Limits(SECONDS_A_SCRIPT))
            ) as outcomes:
                for index, outcome in outcomes:
                    batch = current[index]
                    if isinstance(outcome, Lost) and len(batch) > 1:
                        batches += [[file] for file in batch]
                        continue
                    if isinstance(outcome, Lost):
                        rule = "script-limit" if outcome.note is None else "load-error"
                        message = (
                            f"The check of this script did not finish. {outcome.message} {outcome.traceback}"
                        )
                        outcome = [
                            *(outcome.note or ()),
                            Finding(batch[0].shown, 1, 1, rule, "error", message.strip()),
                        ]
                    findings += outcome
                    for _ in batch:
                        advance("")
    return findings


def _misplaced(checked: Inputs) -> Iterator[Finding]:
    for file in checked.scripts:
        if file.code and checked.is_misplaced(file):
            message = "The client reads a pack's scripts only from `script/` at its top. Move this one there."
            yield Finding(file.shown, 1, 1, "missing-script", "error", message)


def _missing_scripts(
    checked: Inputs, given: Inputs, opened: dict[File, Database], job: CheckJob
) -> Iterator[Finding]:
    if not checked.is_whole:
        return
    present = {file.meant_code for file in (*checked.scripts, *given.scripts)}
    sources = {file: job.cards[file.path.parent] for file in checked.card_files}
    for file, database in opened.items():
        # A client's whole card pool is given for the sake of a few of its rows.
        if not is_large(database) or len(checked.scripts) > database.size / 2:
            sources[file] = list(filter(None, map(database.card, database.names.keys() - present)))
    for file, cards in sources.items():
        lacking = [
            card for card in cards if needs_script(card.data) and card.data.original_code not in present
        ]
        is_own = file not in given.databases or len(lacking) <= len(checked.scripts) + 1
        for card in lacking:
            message = (
                f'"{card.name}" has no script, so the core reports an error when it enters a duel. '
                f"Add c{card.data.original_code}.lua, or give its folder with --scripts."
            )
            yield Finding(file.shown, 1, 1, "missing-script", "error" if is_own else "warning", message)


def _condensed(findings: list[Finding]) -> list[Finding]:
    """Many scripts without a row, or rows without a script, have one cause: a file that was not given."""
    for rule, more in (("missing-row", "scripts have no row"), ("missing-script", "cards have no script")):
        repeats = [each for each in findings if each.rule == rule and each.severity == "warning"]
        if len(repeats) > _MAX_REPEATS:
            first = replace(
                repeats[0], message=f"{repeats[0].message} {len(repeats) - 1} more {more} either."
            )
            findings = sorted({*findings, first}.difference(repeats))
    return findings
