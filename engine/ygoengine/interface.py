"""What a duel needs from its caller and offers to it, whichever backend runs it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol

from ygoengine.carddata import CardData
from ygoengine.constants import DUEL_REVEAL_DECK_SEQ
from ygoengine.prompts import Answer, Prompt
from ygoengine.rng import Seed

HELPER_SCRIPTS = ("constant.lua", "utility.lua", "procedure.lua")
MESSAGE_LIMIT = 255
USUAL_SEED: Seed = (1, 2, 3, 4, 5, 6, 7, 8)
TOOL_CHUNKS = "=ygodoc"
"""How the names of the caller's own chunks begin. A crash is never blamed on one, nor on a helper script."""


@dataclass(frozen=True, slots=True)
class Environment:
    read_card: Callable[[int], CardData | None]
    read_script: Callable[[str], bytes | None]
    """Takes a path from a script folder: one of `HELPER_SCRIPTS`, `c<passcode>.lua`, or a library."""
    on_message: Callable[[bytes], None]
    """Receives each `Debug.Message` at once, cut to 255 bytes. It may call `Backend.run_script`."""
    on_error: Callable[[str, str], None]
    """Receives each Lua error that the duel logs and survives, and its traceback if one is known."""
    seed: Seed = USUAL_SEED
    before_play: Callable[[], None] | None = None
    """Called just before the duel starts. It may call `Backend.run_script`."""


class Player(Protocol):
    def decide(self, prompt: Prompt) -> Answer:
        """Answer for either side. It may call `Backend.run_script` first, or raise to stop the duel."""


class Backend(Protocol):
    """One duel. Creating it loads the `HELPER_SCRIPTS`."""

    def run_script(self, name: str, source: bytes) -> bool:
        """Run a chunk that may read but not act. False means that an error went to `on_error`."""

    def play(self, player: Player, options: int = DUEL_REVEAL_DECK_SEQ) -> int:
        """Start the duel and return its winner: 0, 1 or PLAYER_NONE.

        The `options` are added to those that a script gave to `Debug.ReloadFieldBegin`. By default Deck cards
        keep their true sequence in prompts. What `player` raises comes out unchanged.
        """

    def close(self) -> None: ...
