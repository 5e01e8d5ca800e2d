"""An exercise: a duel that fails with the card that it names, and passes with another card in its place."""

from dataclasses import replace
from typing import NamedTuple

from ygodoc._runner.example import Example, parse_example
from ygodoc._runner.results import Cause, Failure, Result


class Exercise(NamedTuple):
    """The names of two cards."""

    start: str
    solution: str

    def to_mend(self, example: Example) -> Example:
        """The duel as it is written, which has to fail."""
        return replace(example, exercise="start")

    def solved(self, example: Example) -> Example:
        """The duel with the solution's name wherever the starting card's stands."""
        text = example.text.replace(self.start, self.solution)
        solved = parse_example(text, example.path, example.line, core_skip=example.core_skip)
        return replace(solved, title=example.title, exercise="solution")


def judged(result: Result) -> Result:
    """The start of an exercise passes if its script leads the play astray, and not for any other failure."""
    example, failure = result.example, result.failure
    if example.exercise != "start":
        return result
    if failure is None:
        message = "This exercise passes with its starting card. Make the duel show what that card does wrong."
        return replace(result, failure=Failure(Cause.PLAY, example.line, message))
    return replace(result, failure=None) if failure.cause in (Cause.OUTPUT, Cause.PLAY) else result
