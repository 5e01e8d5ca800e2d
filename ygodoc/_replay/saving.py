"""Makes a `.duel` file of what the scribe wrote, by running it and reading what it shows."""

from collections.abc import Callable, Sequence
from pathlib import Path

from ygodoc._replay.scribe import STANDING, Written
from ygodoc._runner.example import Example, Statement
from ygodoc._runner.expected import as_expected
from ygodoc._runner.results import Cause, Result


def duel_text(
    setup: Sequence[str], statements: list[Written], path: Path, run: Callable[[Example], Result]
) -> tuple[str, str]:
    """The text, and what is wrong with it. It is empty if it would not play the replay's game."""
    result = run(_example(setup, statements, path))
    if result.failure and result.failure.cause is Cause.PLAY and _is_last_move(result.finished, statements):
        # The replay ends in the middle of this move, so one of its answers is missing.
        statements = [*statements[:-2], Written(STANDING)]
        result = run(_example(setup, statements, path))
    failure = result.failure
    for written, output in zip(statements[: result.finished], result.outputs, strict=False):
        if written.standing and output[-1:] != (written.standing,):
            return "", "It was not saved, because as a duel it goes otherwise. Please report this replay."
    if failure and failure.cause in (Cause.PLAY, Cause.SETUP, Cause.CRASH):
        return "", f"It was not saved, because as a duel it fails: {failure.message}"
    lines = [*setup, ""]
    outputs = [*result.outputs, *[()] * len(statements)]
    for written, output in zip(statements, outputs, strict=False):
        if written.source == STANDING:
            lines += [""] * bool(lines[-1])
            output = output or (written.standing,)
        lines += [f">>> {written.source}", *as_expected(output)]
    problem = f"The saved duel fails where the replay stopped: {failure.message}" if failure else ""
    return "\n".join([*lines, ""]), problem


def _is_last_move(index: int, statements: list[Written]) -> bool:
    return index == len(statements) - 2 and not statements[-1].standing


def _example(setup: Sequence[str], statements: list[Written], path: Path) -> Example:
    numbered = tuple(Statement(each.source, line) for line, each in enumerate(statements, len(setup) + 2))
    return Example(path, 1, "", "\n".join(setup), numbered)
