"""What came of playing a replay, as plain data."""

from dataclasses import dataclass, field


@dataclass(frozen=True, slots=True)
class LuaError:
    """One that is raised again in the same turn counts once."""

    message: str
    """As the duel logged it, with the stack where that is known."""
    code: int | None
    card: str | None
    script: str | None
    line: int | None
    turn: int
    """0 while the cards are being loaded."""
    board: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class Misfit:
    """A response that the duel does not take."""

    number: int
    """Counted from 1."""
    turn: int
    problem: str
    board: tuple[str, ...]


@dataclass(slots=True)
class Turn:
    number: int
    player: int
    entries: list[str | LuaError | Misfit] = field(default_factory=list)


@dataclass(slots=True)
class Outcome:
    turns: list[Turn]
    """The first is number 0, for what comes before the first turn."""
    responses: int = 0
    """How many were used."""
    turn: int = 0
    life_points: tuple[int, int] = (0, 0)
    winner: int | None = None
    misfit: Misfit | None = None
    """The one that it stopped at."""
    problem: str = ""
    """Why else the duel could not go on."""
    unknown_cards: list[int] = field(default_factory=list)
    duel: str = ""
    """The text of a `.duel` file, if one was asked for."""
    duel_problem: str = ""
    """Why there is none, or why it will not pass."""

    @property
    def errors(self) -> list[LuaError]:
        return [entry for turn in self.turns for entry in turn.entries if isinstance(entry, LuaError)]

    @property
    def skipped(self) -> list[Misfit]:
        """Those that were left out, because the rest of the game fits without them."""
        return [entry for turn in self.turns for entry in turn.entries if isinstance(entry, Misfit)]

    @property
    def is_sound(self) -> bool:
        return not (self.errors or self.skipped or self.misfit or self.problem or self.duel_problem)
