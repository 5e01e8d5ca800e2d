"""How closely a duel follows the game client. lua/client.lua is where a set-up says so."""

import re
from dataclasses import dataclass
from itertools import pairwise

from ygodoc._deferred import gettext
from ygodoc._lexer import Tokens, is_name, is_string
from ygodoc._runner.results import Cause, ExampleError
from ygoengine.constants import DUEL_REVEAL_DECK_SEQ
from ygoengine.interface import USUAL_SEED
from ygoengine.rng import Seed

_SEED_LINE = re.compile(r"^--\s*game_seed:(.*)", re.MULTILINE)
_WORD = re.compile(r"[0-9]{1,10}")
_DOES_NOT_ACT = re.compile(
    r"(?:Get|Is|Check|can_)\w+|Filter|FilterCount"
    r"|activate|chain|summon|special_summon|set|reposition|attack|next_phase|end_turn|shuffle_hand|take_offer"
    r"|pass|resolve|choose|effect|pick|toggle|cancel|zones?|position|order|counters"
    r"|offered|where|names|card_string|winner|why_not|show_decisions|improvise|print|Stringid"
)


@dataclass(slots=True)
class Manner:
    is_like_client: bool = False
    """The order of a Deck is hidden, and only a statement that acts is followed by a window."""
    is_game: bool = False
    """The duel waits wherever something is on offer, and nowhere else."""
    options: int = DUEL_REVEAL_DECK_SEQ
    """Those that are added as the duel starts."""

    def follow_client(self, is_game: bool, options: int) -> None:
        self.is_like_client = True
        self.is_game |= is_game
        self.options = self.options & ~DUEL_REVEAL_DECK_SEQ | options


def may_act(statement: str) -> bool:
    """False if all that a statement calls are moves, answers and functions that only read."""
    return any(
        (after in ("(", "{") or is_string(after))
        and (word in (")", "]") or (is_name(word) and not _DOES_NOT_ACT.fullmatch(word)))
        for word, after in pairwise(Tokens(statement).words)
    )


def seed_line(seed: Seed) -> str:
    return f"-- game_seed: {' '.join(map(str, seed))}"


def seed_of(setup: str) -> Seed:
    """A seed is a comment, as it is needed before any Lua can run. A faulty one is left to `check_seed`."""
    line = _SEED_LINE.search(setup)
    return (line and _seed(line[1])) or USUAL_SEED


def check_seed(setup: str, first_line: int) -> None:
    """Raises ExampleError."""
    line = _SEED_LINE.search(setup)
    if line and not _seed(line[1]):
        message = gettext(
            "A `game_seed` is one whole number or eight, each from 0 to 4294967295, with spaces between."
        )
        raise ExampleError(Cause.SETUP, message, first_line + setup.count("\n", 0, line.start()))


def _seed(text: str) -> Seed | None:
    words = text.split()
    if len(words) not in (1, len(USUAL_SEED)) or not all(map(_WORD.fullmatch, words)):
        return None
    seed = tuple(map(int, words))
    return seed if max(seed) < 1 << 32 else None
