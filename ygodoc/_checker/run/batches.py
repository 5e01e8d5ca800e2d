"""Shares the scripts out among worker processes, when that is worth starting them."""

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, closing, nullcontext
from typing import TYPE_CHECKING

from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Finding
from ygodoc._checker.rules import load_error, script_limit
from ygodoc._checker.run.inputs import File
from ygodoc._checker.run.job import CheckJob
from ygodoc._limits import Limits
from ygodoc._messages import pgettext

if TYPE_CHECKING:
    from ygodoc._runner.workers.pool import Lost

_BATCH = 40
_IN_PROCESS_SCRIPTS = 2 * _BATCH
_IN_PROCESS_BYTES = 200_000
_IN_PROCESS_BYTES_A_SCRIPT = 30_000

Progress = Callable[[str, int], AbstractContextManager[Callable[[str], None]]]


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[str], None]]:
    return nullcontext(lambda _: None)


def check_scripts(
    job: CheckJob, files: list[File], jobs: int | None, limits: Limits, progress: Progress
) -> list[Finding]:
    # Only a worker can be stopped, whatever a script does when it is loaded.
    if job.loader is None and _is_little_work(files):
        return [finding for file in files for finding in job.check(file)]
    findings: list[Finding] = []
    batches = [files[start : start + _BATCH] for start in range(0, len(files), _BATCH)]
    with (
        progress(pgettext("progress", "Scripts"), len(files)) as advance,
        closing(_run_batches(job, batches, jobs, limits)) as results,
    ):
        for batch, found in results:
            findings += found
            for _ in batch:
                advance("")
    return findings


def _is_little_work(files: list[File]) -> bool:
    if len(files) >= _IN_PROCESS_SCRIPTS:
        return False
    sizes = [file.path.stat().st_size for file in files]
    return sum(sizes) < _IN_PROCESS_BYTES and max(sizes, default=0) < _IN_PROCESS_BYTES_A_SCRIPT


def _run_batches(
    job: CheckJob, batches: list[list[File]], jobs: int | None, limits: Limits
) -> Generator[tuple[list[File], list[Finding]], None, None]:
    """Runs the batches in workers. The files of one that is stopped then get the whole limit each."""
    from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks

    singles: list[list[File]] = []
    with closing(run_tasks(job, batches, jobs or default_jobs(), limits)) as outcomes:
        for index, outcome in outcomes:
            batch = batches[index]
            if not isinstance(outcome, Lost):
                yield batch, outcome
            elif len(batch) == 1:
                yield batch, _unfinished(batch[0], outcome)
            else:
                singles += [[file] for file in batch]
    if singles:
        yield from _run_batches(job, singles, jobs, limits)


def _unfinished(file: File, lost: "Lost") -> list[Finding]:
    """The findings on a script whose worker was stopped. The note has those from before it was loaded."""
    rule = script_limit.RULE if lost.note is None else load_error.RULE
    problem = script_limit.unfinished(sentences(lost.message, lost.traceback.rstrip()))
    return [*(lost.note or ()), rule.finding_on_file(file.shown, problem)]
