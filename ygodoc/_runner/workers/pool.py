"""Runs tasks in worker processes, so that a hang, a memory hog or a crash costs only its own task."""

import os
import pickle
import signal
import subprocess
import sys
import threading
import time
import traceback
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any, Literal, NamedTuple, cast

import psutil

from ygodoc._faults import UsageError
from ygodoc._limits import Limits
from ygodoc._runner.workers.processes import worker_process
from ygodoc._runner.workers.worker import OUT_OF_TIME, Job, Reply

_POLL_SECONDS = 0.05
_START_SECONDS = 600
_END_SECONDS = 5


@dataclass(frozen=True, slots=True)
class Lost:
    """Stands for the result of a task that did not finish."""

    message: str
    hit_limit: bool
    note: Any = None
    """The last that the task gave: see `Job.run`."""
    traceback: str = ""


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(
    job: Job, tasks: Iterable[Any], jobs: int, limits: Limits
) -> Generator[tuple[int, Any], None, None]:
    """Each task's index and its result or a `Lost`, as they finish. Closing it ends the workers.

    Once it has started, the workers go on to further tasks while the caller is busy with other things.
    """
    waiting = deque(enumerate(tasks))
    unfinished = len(waiting)
    greeting = _greeting(job, limits)
    events: SimpleQueue[_Event] = SimpleQueue()
    workers: list[_Worker] = []
    next_check = 0.0
    try:
        while unfinished:
            while len(workers) < jobs and sum(worker.index is None for worker in workers) < len(waiting):
                workers.append(_Worker(greeting, limits, waiting, events))
            event = _next_event(events)
            if event and event.kind == "done":
                unfinished -= 1
                yield cast(int, event.task), event.value
            elif event and event.worker.retire(event.task):
                lost = event.worker.loss(event)
                workers.remove(event.worker)
                event.worker.stop()
                if event.task is not None:
                    unfinished -= 1
                    yield event.task, lost
            if time.monotonic() > next_check:
                next_check = time.monotonic() + _POLL_SECONDS
                for excess in filter(None, map(_Worker.excess, workers)):
                    events.put(excess)
    finally:
        waiting.clear()
        for worker in workers:
            worker.stop()


class Resident:
    """One worker that stays between tasks, for callers that learn of their tasks one at a time."""

    def __init__(self, job: Job, limits: Limits) -> None:
        self._greeting = _greeting(job, limits)
        self._limits = limits
        self._events: SimpleQueue[_Event] = SimpleQueue()
        self._worker: _Worker | None = None

    def run(self, task: Any) -> Any:
        """The task's result or a `Lost`. Raises UsageError."""
        worker = self._worker = self._worker or _Worker(self._greeting, self._limits, deque(), self._events)
        try:
            worker.add(task)
            event = self._wait(worker)
            outcome = event.value if event.kind == "done" else worker.loss(event)
        except BaseException:
            self.close()
            raise
        if event.kind != "done":
            self.close()
        return outcome

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _wait(self, worker: "_Worker") -> "_Event":
        while True:
            event = _next_event(self._events) or worker.excess()
            if event and event.worker is worker:
                return event


def _greeting(job: Job, limits: Limits) -> bytes:
    """The first thing that a worker reads."""
    return pickle.dumps((job, limits))


class _Event(NamedTuple):
    worker: "_Worker"
    task: int | None
    """The index of the task that it was on."""
    kind: Reply | Literal["time", "clock", "died"]
    value: Any = None


def _next_event(events: SimpleQueue[_Event]) -> _Event | None:
    try:
        return events.get(timeout=_POLL_SECONDS)
    except Empty:
        return None


class _Worker:
    """A process, and the thread that hands it each task and listens to it."""

    def __init__(
        self, greeting: bytes, limits: Limits, waiting: deque[tuple[int, Any]], events: SimpleQueue[_Event]
    ) -> None:
        self.index: int | None = None
        """Of the task that it is on."""
        self._limits = limits
        self._waiting, self._events = waiting, events
        self._note: Any = None
        self._is_ready = self._is_retired = False
        self._changing_task = threading.Lock()
        self._started = time.monotonic()
        self._cpu_before = 0.0
        """The CPU time that the process had used when it finished its last task."""
        self._process = worker_process()
        self._listener = threading.Thread(target=self._listen, args=(greeting,), daemon=True)
        self._listener.start()

    def add(self, task: Any) -> None:
        """Queue one more task, and wake the worker if it had run out of them."""
        with self._changing_task:
            self._waiting.append((0, task))
            is_idle = self._is_ready and self.index is None
        if is_idle:
            self._move_on(None)

    def retire(self, index: int | None) -> bool:
        """Give it no more tasks. False if that is old news, or it has finished that task after all."""
        with self._changing_task:
            is_news = not self._is_retired and index == self.index
            self._is_retired |= is_news
            return is_news

    def excess(self) -> _Event | None:
        """The limit that it has passed, if any."""
        with self._changing_task:
            index, elapsed = self.index, time.monotonic() - self._started
            cpu_before = self._cpu_before
            if index is None:
                is_late = not self._is_ready and elapsed > _START_SECONDS
                return _Event(self, None, "clock") if is_late else None
        if elapsed > self._limits.clock_seconds:
            return _Event(self, index, "clock")
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            # On Windows, a virtual environment's python.exe only launches the real one.
            family = [process, *(process.children() if sys.platform == "win32" else ())]
            times = [each.cpu_times() for each in family]
            used = max(each.user + each.system for each in times) - cpu_before
            # A task cannot outrun the clock, but Wine 8 reports our own CPU time as the worker's.
            if min(used, elapsed) > self._limits.seconds:
                return _Event(self, index, "time")
            if sum(each.memory_info().rss for each in family) > self._limits.megabytes << 20:
                return _Event(self, index, "memory")
        return None

    def loss(self, event: _Event) -> Lost:
        """Raises UsageError for what would stop every task."""
        kind, limits, note = event.kind, self._limits, self._note
        if kind == "refused":
            raise UsageError(event.value)
        if not self._is_ready:
            reason = self._death() if kind == "died" else "it took too long"
            raise UsageError(
                f"A worker process could not start: {reason}.\n{self._process.last_words()}".rstrip()
            )
        if kind == "died" and self._status() == OUT_OF_TIME:
            kind = "time"
        if kind == "time" or kind == "clock" or kind == "memory":
            return Lost(limits.stopped_at(kind), True, note)
        if kind == "bug":
            return Lost("There is a bug in ygodoc. Please report this example.", False, note, event.value)
        return Lost(
            f"The process that ran it died: {self._death()}.", False, note, self._process.last_words()
        )

    def stop(self) -> None:
        self._process.end()
        self._listener.join(timeout=_END_SECONDS)
        self._process.close_files()

    def _send(self, data: bytes) -> None:
        assert self._process.stdin
        with suppress(OSError):  # The listener reports a dead worker.
            self._process.stdin.write(data)
            self._process.stdin.flush()

    def _listen(self, greeting: bytes) -> None:
        assert self._process.stdout
        self._send(greeting)
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            while True:
                kind, value, cpu_seconds = pickle.load(self._process.stdout)
                if kind == "note":
                    self._note = value
                elif kind in ("ready", "done"):
                    self._cpu_before = cpu_seconds
                    self._move_on(value)
                else:
                    self._events.put(_Event(self, self.index, kind, value))
        self._events.put(_Event(self, self.index, "died"))

    def _move_on(self, result: Any) -> None:
        with self._changing_task:
            if self._is_retired:
                return
            if self.index is not None:
                self._events.put(_Event(self, self.index, "done", result))
            self._note, self._is_ready, self._started = None, True, time.monotonic()
            try:
                self.index, task = self._waiting.popleft()
            except IndexError:
                self.index = None
                return
        try:
            self._send(pickle.dumps(task))
        except Exception:
            self._events.put(_Event(self, self.index, "bug", traceback.format_exc()))

    def _status(self) -> int:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=_END_SECONDS)
        return self._process.returncode or 0

    def _death(self) -> str:
        status = self._status()
        if status < 0:
            return signal.strsignal(-status) or f"signal {-status}"
        # Windows gives a crash a status that is known in hexadecimal.
        return f"exit status {status:#x}" if status > 255 else f"exit status {status}"
