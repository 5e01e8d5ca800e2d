"""Starts and ends worker processes.

They are fresh interpreters that, unlike `multiprocessing`'s, do not import the caller's main module.
"""

import os
import subprocess
import sys
import tempfile
from contextlib import suppress

_PROGRAM = "from ygodoc._runner.workers.worker import main; main()"
_LAST_WORDS_BYTES = 4000
_SLOW_IMPORTS = "import ygodoc._runner.job, ygodoc._backends.embedded, ygoengine.duel, ygoengine.lupa_state; "


class WorkerProcess(subprocess.Popen[bytes]):
    def __init__(self, program: str = _PROGRAM) -> None:
        self._errors = tempfile.TemporaryFile()  # noqa: SIM115
        super().__init__(
            [sys.executable, "-P", "-c", program],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=self._errors,
            env={**os.environ, "PYTHONPATH": os.pathsep.join(each or os.curdir for each in sys.path)},
        )

    def last_words(self) -> str:
        self._errors.seek(max(0, self._errors.seek(0, os.SEEK_END) - _LAST_WORDS_BYTES))
        return self._errors.read().decode("utf-8", "replace").strip()

    def end(self) -> None:
        self.kill()
        self.wait()

    def close_files(self) -> None:
        for stream in filter(None, (self.stdin, self.stdout, self._errors)):
            with suppress(OSError):
                stream.close()


_spares: list[WorkerProcess] = []


def worker_process() -> WorkerProcess:
    return _spares.pop() if _spares and _spares[-1].poll() is None else WorkerProcess()


def keep_spare_process() -> None:
    """Start a worker now, so that the next one that is needed has already done its imports."""
    if not _spares or _spares[-1].poll() is not None:
        end_spare_process()
        _spares.append(WorkerProcess(_SLOW_IMPORTS + _PROGRAM))


def end_spare_process() -> None:
    while _spares:
        process = _spares.pop()
        process.end()
        process.close_files()
