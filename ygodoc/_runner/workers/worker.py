"""The program of a worker process. pool.py starts it and is its only client."""

import faulthandler
import gc
import os
import pickle
import signal
import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any, Literal, Protocol, TypeAlias

from ygodoc._faults import UsageError
from ygodoc._limits import Limits

OUT_OF_TIME = None if sys.platform == "win32" else -signal.SIGPROF
"""The exit status of a worker that ended itself because its task took too much CPU time."""
_GRACE_SECONDS = 2
_NICENESS = 5
_ADDRESS_SPACE_MARGIN = 1 << 30
_NO_WINDOWS_ERROR_DIALOGS = 0x8003

Reply: TypeAlias = Literal["ready", "note", "done", "memory", "bug", "refused"]
"""What a worker says, with a value and its CPU time. `done` has the result, `bug` and `refused` a text."""


class Job(Protocol):
    """Sent once to each worker."""

    def prepare(self) -> None:
        """May raise UsageError, which stops the whole run."""

    def run(self, task: Any, note: Callable[[Any], None]) -> Any:
        """If the task is lost, the last thing given to `note` says how far it got."""


def main() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if sys.platform != "win32":
        os.nice(_NICENESS)  # A build writes pages meanwhile, and only one process can do that.
    requests, replies = sys.stdin.buffer, os.fdopen(os.dup(1), "wb")
    null = os.open(os.devnull, os.O_WRONLY)
    os.dup2(null, 1)  # A core may print.

    def send(kind: Reply, value: Any) -> None:
        replies.write(pickle.dumps((kind, value, time.process_time())))
        replies.flush()

    with suppress(EOFError, BrokenPipeError):
        try:
            job, limits = pickle.load(requests)
            job.prepare()
            gc.freeze()  # What is loaded by now stays, so the collector need not look at it again.
            _restrain(limits.megabytes << 20)
            send("ready", None)
            while True:
                task = pickle.load(requests)
                with _ending_if_stuck(limits, null):
                    reply = _attempt(job, task, lambda value: send("note", value))
                send(*reply)
        except UsageError as error:
            send("refused", str(error))


@contextmanager
def _ending_if_stuck(limits: Limits, null: int) -> Iterator[None]:
    """Ends a stuck worker whose parent was killed. Neither timer needs the GIL."""
    faulthandler.dump_traceback_later(limits.clock_seconds + _GRACE_SECONDS, exit=True, file=null)
    _set_cpu_timer(limits.seconds + _GRACE_SECONDS)
    yield
    _set_cpu_timer(0)
    faulthandler.cancel_dump_traceback_later()


def _set_cpu_timer(seconds: float) -> None:
    if sys.platform != "win32":
        signal.setitimer(signal.ITIMER_PROF, seconds)


def _attempt(job: Job, task: Any, note: Callable[[Any], None]) -> tuple[Reply, Any]:
    try:
        return "done", job.run(task, note)
    except UsageError:
        raise
    except MemoryError:
        return "memory", None
    except Exception:
        return "bug", traceback.format_exc()


def _restrain(memory: int) -> None:
    """The pool watches memory, but between two looks a script could take all that the machine has."""
    if sys.platform == "linux":
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        with suppress(ValueError, OSError):
            limit = 2 * memory + _ADDRESS_SPACE_MARGIN
            resource.setrlimit(resource.RLIMIT_AS, (limit, limit))
    elif sys.platform == "win32":
        import ctypes

        ctypes.windll.kernel32.SetErrorMode(_NO_WINDOWS_ERROR_DIALOGS)  # A crash would wait behind one.
