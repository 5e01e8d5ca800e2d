"""The start of a replay's game, as the set-up of a duel. It is what is played, and what is saved."""

import re
from collections import Counter
from collections.abc import Collection, Iterator
from dataclasses import dataclass

from ygodoc._replay.yrp import Replay
from ygodoc._runner.duel.cardpool import CardPool
from ygodoc._runner.duel.manner import seed_line
from ygodoc._runner.duel.wire import lua_string
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine.rng import Seed

_LOCATIONS = {"deck": "LOCATION_DECK", "extra": "LOCATION_EXTRA"}
_WORDS_IN_A_VARIABLE = 3


@dataclass(frozen=True, slots=True)
class _Placement:
    call: str
    variable: str = ""


class Opening:
    def __init__(self, replay: Replay, seed: Seed, cards: CardPool, puzzle: str) -> None:
        """`puzzle` is the path that the set-up gives for a puzzle's file."""
        self._replay = replay
        self._seed = seed
        self._cards = cards
        self._copies: Counter[str] = Counter()
        self._placements = list(self._place_decks())
        if replay.puzzle:
            self._placements.append(_Placement(f"puzzle({lua_string(puzzle)})"))
        self.variables = dict(enumerate((each.variable for each in self._placements if each.variable), 1))
        """By the id that each card will have."""

    def lines(self, used: Collection[str] = ()) -> list[str]:
        """Only the variables that are `used` are declared."""
        replay = self._replay
        options = constant_names("DUEL", replay.options)
        settings = f"lp={replay.life_points}, hand={replay.hand}, draw={replay.draw}, options={options}"
        return [
            seed_line(self._seed),
            f"real_game{{{settings}, rule={replay.rule}}}",
            *(f"local {each.variable} = " * (each.variable in used) + each.call for each in self._placements),
        ]

    def _place_decks(self) -> Iterator[_Placement]:
        for player, deck in enumerate(self._replay.decks):
            for pile, codes in ("deck", deck.main), ("extra", deck.extra):
                yield from (self._place(player, pile, code) for code in codes)

    def _place(self, player: int, pile: str, code: int) -> _Placement:
        if not (card := self._cards.card(code)):  # The client, too, plays on with a blank card.
            place = f"{player}, {player}, {_LOCATIONS[pile]}, 0, POS_FACEDOWN_DEFENSE"
            return _Placement(f"Debug.AddCard({code}, {place})")
        is_found_by_name = card.name.isprintable() and self._cards.find(card.name).get("code") == code
        wanted = lua_string(card.name) if is_found_by_name else code
        return _Placement(f"{SIDES[player]}.{pile}({wanted})", self._variable(card.name))

    def _variable(self, name: str) -> str:
        """It ends with a number, which keeps it from hiding any name of Lua, the API or an example."""
        stem = "_".join(re.findall(r"[a-z0-9]+", name.lower().replace("'", ""))[:_WORDS_IN_A_VARIABLE])
        stem = stem if stem[:1].isalpha() else f"card_{stem}".rstrip("_")
        self._copies[stem] += 1
        return f"{stem}_{self._copies[stem]}"
