"""What the process does when it is asked to stop."""

import signal
import threading
from collections.abc import Iterable, Iterator
from contextlib import AbstractContextManager, contextmanager
from typing import Any

_STOPS = [each for each in signal.Signals if each.name in ("SIGINT", "SIGTERM", "SIGHUP", "SIGBREAK")]


def interruptible() -> AbstractContextManager[None]:
    """`kill` and a closed terminal act as Ctrl-C does, so that the block cleans up after itself."""
    fatal = [each for each in _STOPS if signal.getsignal(each) == signal.SIG_DFL]
    return _handled_by(signal.default_int_handler, fatal)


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
