"""Runs tasks in worker processes, so that a hang, a memory hog or a crash costs only its own task.

Workers are fresh interpreters that, unlike `multiprocessing`'s, do not import the caller's main module.
"""

import os
import pickle
import signal
import subprocess
import sys
import tempfile
import threading
import time
from collections import deque
from collections.abc import Generator, Iterable
from contextlib import suppress
from dataclasses import dataclass
from queue import Empty, SimpleQueue
from typing import Any

import psutil

from ygodoc._faults import UsageError
from ygodoc._runner.worker import Job

_POLL_SECONDS = 0.05
_START_SECONDS = 120
_PROGRAM = "from ygodoc._runner.worker import main; main()"


@dataclass(frozen=True, slots=True)
class Limits:
    """For one task."""

    seconds: float = 10
    megabytes: int = 512


@dataclass(frozen=True, slots=True)
class Lost:
    """Stands for the result of a task that did not finish."""

    message: str
    hit_limit: bool
    note: Any = None
    traceback: str = ""


def default_jobs() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def run_tasks(
    job: Job, tasks: Iterable[Any], jobs: int, limits: Limits
) -> Generator[tuple[int, Any], None, None]:
    """Each task's index and its result or a `Lost`, as they finish. Closing it ends the workers."""
    waiting = deque(enumerate(tasks))
    greeting = pickle.dumps((job, limits.seconds, limits.megabytes << 20))
    events: SimpleQueue[tuple[_Worker, str, Any]] = SimpleQueue()
    workers: list[_Worker] = []
    next_check = 0.0
    try:
        while waiting or any(worker.index is not None for worker in workers):
            while len(workers) < jobs and sum(worker.index is None for worker in workers) < len(waiting):
                workers.append(_Worker(greeting, events))
            try:
                worker, kind, value = events.get(timeout=_POLL_SECONDS)
            except Empty:
                kind = ""
            is_stale = kind in ("time", "memory") and value not in (None, worker.index)
            if kind and worker in workers and not is_stale:
                index, outcome = worker.index, worker.outcome(kind, value, limits)
                if kind in ("ready", "done"):
                    worker.start(waiting.popleft() if waiting else None)
                else:
                    workers.remove(worker)
                    worker.stop()
                if index is not None:
                    yield index, outcome
            if time.monotonic() > next_check and events.empty():
                next_check = time.monotonic() + _POLL_SECONDS
                for each in workers:
                    if excess := each.excess(limits):
                        events.put((each, excess, each.index))
    finally:
        for worker in workers:
            worker.stop()


class _Worker:
    def __init__(self, greeting: bytes, events: "SimpleQueue[tuple[_Worker, str, Any]]") -> None:
        self.index: int | None = None
        self._note: Any = None
        self._is_ready = False
        self._started = time.monotonic()
        self._stderr = tempfile.TemporaryFile()  # noqa: SIM115
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-c", _PROGRAM],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._stderr,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(each or os.curdir for each in sys.path)},
        )
        self._listener = threading.Thread(target=self._listen, args=(greeting, events), daemon=True)
        self._listener.start()

    def start(self, numbered_task: tuple[int, Any] | None) -> None:
        self.index, self._note, self._is_ready, self._started = None, None, True, time.monotonic()
        if numbered_task:
            self.index = numbered_task[0]
            self._send(pickle.dumps(numbered_task[1]))

    def excess(self, limits: Limits) -> str | None:
        elapsed = time.monotonic() - self._started
        if self.index is None:
            return "time" if not self._is_ready and elapsed > _START_SECONDS else None
        if elapsed > limits.seconds:
            return "time"
        with suppress(psutil.Error):
            process = psutil.Process(self._process.pid)
            # On Windows, a virtual environment's python.exe only launches the real one.
            family = [process, *(process.children() if sys.platform == "win32" else ())]
            if sum(each.memory_info().rss for each in family) > limits.megabytes << 20:
                return "memory"
        return None

    def outcome(self, kind: str, value: Any, limits: Limits) -> Any:
        if kind in ("ready", "done"):
            return value
        if kind == "refused":
            raise UsageError(value)
        if not self._is_ready:
            reason = self._death() if kind == "died" else "it took too long"
            raise UsageError(f"A worker process could not start: {reason}.\n{self._last_words()}".rstrip())
        if kind == "time":
            return Lost(f"It was stopped at the time limit of {limits.seconds:g} s.", True, self._note)
        if kind == "memory":
            return Lost(f"It was stopped at the memory limit of {limits.megabytes} MB.", True, self._note)
        if kind == "bug":
            return Lost("There is a bug in ygodoc. Please report this example.", False, self._note, value)
        return Lost(f"The process that ran it died: {self._death()}.", False, self._note, self._last_words())

    def stop(self) -> None:
        self._process.kill()
        self._process.wait()
        self._listener.join(timeout=5)
        for stream in (self._process.stdin, self._process.stdout, self._stderr):
            with suppress(OSError):
                assert stream
                stream.close()

    def _send(self, data: bytes) -> None:
        assert self._process.stdin
        with suppress(OSError):  # The listener reports a dead worker.
            self._process.stdin.write(data)
            self._process.stdin.flush()

    def _listen(self, greeting: bytes, events: "SimpleQueue[tuple[_Worker, str, Any]]") -> None:
        assert self._process.stdout
        self._send(greeting)
        with suppress(EOFError, OSError, ValueError, pickle.UnpicklingError):
            while True:
                kind, value = pickle.load(self._process.stdout)
                if kind == "note":
                    self._note = value
                else:
                    events.put((self, kind, value))
        events.put((self, "died", None))

    def _death(self) -> str:
        with suppress(subprocess.TimeoutExpired):
            self._process.wait(timeout=5)
        status = self._process.returncode or 0
        if status < 0:
            return signal.strsignal(-status) or f"signal {-status}"
        return f"exit status {status:#x}" if status > 255 else f"exit status {status}"

    def _last_words(self) -> str:
        self._stderr.seek(max(0, self._stderr.seek(0, os.SEEK_END) - 4000))
        return self._stderr.read().decode("utf-8", "replace").strip()


class Resident:
    """One worker that stays between tasks, for callers that learn of their tasks one at a time."""

    def __init__(self, job: Job, limits: Limits) -> None:
        self._greeting = pickle.dumps((job, limits.seconds, limits.megabytes << 20))
        self._limits = limits
        self._events: SimpleQueue[tuple[_Worker, str, Any]] = SimpleQueue()
        self._worker: _Worker | None = None

    def run(self, task: Any) -> Any:
        """The task's result or a `Lost`. Raises UsageError."""
        kind = ""
        try:
            if self._worker is None:
                self._worker = _Worker(self._greeting, self._events)
                self._wait(self._worker)
            self._worker.start((0, task))
            kind, outcome = self._wait(self._worker)
            return outcome
        finally:
            if kind != "done":
                self.close()

    def close(self) -> None:
        if self._worker:
            self._worker.stop()
            self._worker = None

    def _wait(self, worker: _Worker) -> tuple[str, Any]:
        while True:
            try:
                sender, kind, value = self._events.get(timeout=_POLL_SECONDS)
            except Empty:
                sender, kind, value = worker, worker.excess(self._limits) or "", None
            if kind and sender is worker:
                return kind, worker.outcome(kind, value, self._limits)
