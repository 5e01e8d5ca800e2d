"""Shows how far a long run is, on standard error."""

import sys
import time
from collections.abc import Callable, Iterator
from contextlib import AbstractContextManager, contextmanager
from itertools import count

import click

_LOG_SECONDS = 15


def progress(label: str, total: int) -> AbstractContextManager[Callable[[str], None]]:
    """Gives a function to call for each finished item, with any text to print on standard output."""
    return _bar(label, total) if sys.stderr.isatty() else _log(label, total)


@contextmanager
def _bar(label: str, total: int) -> Iterator[Callable[[str], None]]:
    from rich.console import Console
    from rich.progress import BarColumn, MofNCompleteColumn, Progress, TimeElapsedColumn

    columns = (label, BarColumn(), MofNCompleteColumn(), TimeElapsedColumn())
    with Progress(*columns, console=Console(stderr=True), transient=True, redirect_stdout=False) as bar:
        task = bar.add_task(label, total=total)

        def advance(text: str) -> None:
            bar.advance(task)
            if text:
                bar.stop()
                click.echo(text)
                bar.start()

        yield advance


@contextmanager
def _log(label: str, total: int) -> Iterator[Callable[[str], None]]:
    finished, last_shown = count(1), time.monotonic()

    def advance(text: str) -> None:
        nonlocal last_shown
        done = next(finished)
        if text:
            click.echo(text)
        if time.monotonic() - last_shown > _LOG_SECONDS:
            last_shown = time.monotonic()
            click.echo(f"{label}: {done}/{total}", err=True)

    yield advance
