"""How a caller looks inside a duel: which callbacks run, and which lines of the card scripts."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol


@dataclass(frozen=True, slots=True)
class Callback:
    """One call of an effect's function, or of a card's `initial_effect`."""

    role: str
    """`initial_effect`, `condition`, `cost`, `target`, `value` or `operation`."""
    card: str
    """The name of the card that has the effect. Empty if no card made it."""
    chunk: str
    line: int
    """Where the function starts."""
    arguments: tuple[tuple[str, str], ...]
    """Each parameter's name, with its value as an example would show it."""
    acts: bool


class Tracer(Protocol):
    def card_name(self, code: int) -> str: ...

    def enter(self, callback: Callback) -> None: ...

    def leave(self, result: str) -> None:
        """Follows each `enter`, unless the duel stops. `result` is empty where it means nothing."""


@dataclass(frozen=True, slots=True)
class Probe:
    tracer: Tracer | None = None
    on_line: Callable[[str, int], None] | None = None
    """Gets the file name of a script and a line, when that line first runs. Not for `HELPER_SCRIPTS`."""
