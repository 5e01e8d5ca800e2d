"""The results of a site's examples, which arrive while its pages are written."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import Self

from ygodoc._runner.example import Example
from ygodoc._runner.results import Result


@dataclass(frozen=True, slots=True)
class Outcome:
    result: Result
    inputs: str
    """A digest of all that the result depends on."""


Arrivals = Generator[tuple[Example, Outcome], None, None]


class Outcomes(dict[Example, Outcome]):
    """Asking for an example that is still running waits for it."""

    def __init__(self, known: dict[Example, Outcome], coming: Arrivals, count: int) -> None:
        super().__init__(known)
        self._coming = coming
        self._total = len(known) + count
        self.has_failure = False

    def __missing__(self, example: Example) -> Outcome:
        for arrived, outcome in self._coming:
            self[arrived] = outcome
            self.has_failure |= outcome.result.failure is not None
            if arrived == example:
                return outcome
        raise KeyError(example)

    @property
    def have_all_arrived(self) -> bool:
        return len(self) >= self._total

    def wait(self) -> Self:
        self.update(self._coming)
        return self

    def close(self) -> None:
        """Ends the workers."""
        self._coming.close()
