"""What the process does when it is asked to stop."""

import signal
import sys
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

_EXIT_BY_SIGNAL = 128
_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def interruptible() -> AbstractContextManager[None]:
    """`kill` and a closed terminal act as Ctrl-C does, so that the block cleans up after itself."""
    fatal = [each for each in _STOPS if signal.getsignal(each) == signal.SIG_DFL]
    return _handled_by(signal.default_int_handler, fatal)


def exiting_on_kill() -> AbstractContextManager[None]:
    """For a block that outlives Ctrl-C: `kill` still ends it, and lets it clean up."""
    return _handled_by(lambda number, frame: sys.exit(_EXIT_BY_SIGNAL + number), [signal.SIGTERM])


def uninterrupted() -> AbstractContextManager[None]:
    return _handled_by(signal.SIG_IGN, _STOPS)


@contextmanager
def _handled_by(handler: Any, signals: Iterable[signal.Signals]) -> Iterator[None]:
    is_main = threading.current_thread() is threading.main_thread()
    previous = {each: signal.signal(each, handler) for each in signals if is_main}
    try:
        yield
    finally:
        for each, old_handler in previous.items():
            signal.signal(each, old_handler)
