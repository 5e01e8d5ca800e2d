"""Shares the scripts out among worker processes, when that is worth starting them."""

from collections.abc import Callable, Generator
from contextlib import AbstractContextManager, closing, nullcontext
from typing import TYPE_CHECKING

from ygodoc._checker.findings import Finding
from ygodoc._checker.inputs import File
from ygodoc._checker.job import CheckJob

if TYPE_CHECKING:
    from ygodoc._runner.workers.pool import Lost

SECONDS_A_SCRIPT = 10
_BATCH = 40
_IN_PROCESS_SCRIPTS = 2 * _BATCH
_IN_PROCESS_BYTES = 200_000
_IN_PROCESS_BYTES_A_SCRIPT = 30_000

Progress = Callable[[str, int], AbstractContextManager[Callable[[str], None]]]


def no_progress(label: str, total: int) -> AbstractContextManager[Callable[[str], None]]:
    return nullcontext(lambda _: None)


def check_scripts(job: CheckJob, files: list[File], jobs: int | None, progress: Progress) -> list[Finding]:
    # Only a worker can be stopped, whatever a script does when it is loaded.
    if job.loader is None and _is_little_work(files):
        return [finding for file in files for finding in job.check(file)]
    findings: list[Finding] = []
    batches = [files[start : start + _BATCH] for start in range(0, len(files), _BATCH)]
    with progress("Scripts", len(files)) as advance, closing(_run_batches(job, batches, jobs)) as results:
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
    job: CheckJob, batches: list[list[File]], jobs: int | None
) -> Generator[tuple[list[File], list[Finding]], None, None]:
    """The files of a batch that does not finish are tried again singly, to find the one at fault."""
    from ygodoc._limits import Limits
    from ygodoc._runner.workers.pool import Lost, default_jobs, run_tasks

    singles: list[list[File]] = []
    with closing(run_tasks(job, batches, jobs or default_jobs(), Limits(SECONDS_A_SCRIPT))) as outcomes:
        for index, outcome in outcomes:
            batch = batches[index]
            if not isinstance(outcome, Lost):
                yield batch, outcome
            elif len(batch) == 1:
                yield batch, _unfinished(batch[0], outcome)
            else:
                singles += [[file] for file in batch]
    if singles:
        yield from _run_batches(job, singles, jobs)


def _unfinished(file: File, lost: "Lost") -> list[Finding]:
    """The note holds the findings from before the card was loaded, if the check got that far."""
    rule = "script-limit" if lost.note is None else "load-error"
    message = f"The check of this script did not finish. {lost.message} {lost.traceback}".strip()
    return [*(lost.note or ()), Finding(file.shown, 1, 1, rule, "error", message)]
