"""How much time and memory one duel, or the check of one script, may take."""

from dataclasses import dataclass
from typing import Literal

from ygodoc._deferred import gettext
from ygodoc._faults import UsageError

DEFAULT_SECONDS = 10
DEFAULT_SECONDS_FOR_A_GAME = 120
DEFAULT_MEGABYTES = 512
LONGEST_SECONDS = 7 * 24 * 60 * 60
_CLOCK_FACTOR = 30
_SHORTEST_CLOCK_SECONDS = 120

LimitKind = Literal["time", "clock", "memory"]


@dataclass(frozen=True, slots=True)
class Limits:
    """The limits of one task. Raises UsageError for a time that cannot be one."""

    seconds: float = DEFAULT_SECONDS
    """Of CPU time, so that other programs on the machine cannot use them up."""
    megabytes: int = DEFAULT_MEGABYTES

    def __post_init__(self) -> None:
        if not 0 < self.seconds <= LONGEST_SECONDS:
            raise UsageError(
                f"{self.seconds} cannot be a time limit. Give a number of seconds above 0, and up to a week."
            )

    @property
    def clock_seconds(self) -> float:
        """When to give up on a task that waits for something, and so uses no CPU time."""
        return min(max(self.seconds * _CLOCK_FACTOR, _SHORTEST_CLOCK_SECONDS), 2 * LONGEST_SECONDS)

    def stopped_at(self, kind: LimitKind) -> str:
        """What to say of a task that has passed this limit."""
        if kind == "time":
            return gettext(
                "It was stopped at the time limit of {seconds} s. "
                "If it is slow and not endless, raise --timeout."
            ).format(seconds=f"{self.seconds:g}")
        if kind == "clock":
            return gettext(
                "It was stopped after {seconds} s on the clock, in which it hardly ran. "
                "Run it again when the machine is less busy, or raise --timeout."
            ).format(seconds=f"{self.clock_seconds:g}")
        message = gettext("It was stopped at the memory limit of {megabytes} MB.")
        return message.format(megabytes=self.megabytes)
