"""A duel as the runner sees it: the prelude's services, and the cards behind a prompt's references."""

from collections.abc import Callable, Sequence
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._deferred import gettext
from ygodoc._runner import wording
from ygodoc._runner.board import Board, CardState, Fate, Moment
from ygodoc._runner.duel import setup_files
from ygodoc._runner.duel.bridge import Bridge
from ygodoc._runner.duel.cardpool import CardPool
from ygodoc._runner.duel.manner import Manner
from ygodoc._runner.duel.midway import Glimpse, Place
from ygodoc._runner.duel.snapshot import read_board
from ygoengine.interface import USUAL_SEED
from ygoengine.prompts import CardRef
from ygoengine.rng import Seed

if TYPE_CHECKING:
    from ygoengine.explaining.cards import Explainer


class Stage:
    def __init__(
        self, factory: BackendFactory, catalog: Catalog, seed: Seed = USUAL_SEED, folder: Path = Path()
    ) -> None:
        """The names of the files that the set-up reads start at `folder`."""
        self.cards = CardPool(catalog, folder)
        self.manner = Manner()
        self.calls: set[str] = set()
        self.on_link: Callable[[Moment], None] | None = None
        self._card_states: dict[int, CardState] = {}
        self._glimpses: list[Glimpse] = []
        self._chain_id: int | None = None
        self._chain_has_changed = False
        self.bridge = Bridge(factory, self.cards.read_card, self.cards.read_script, seed)
        self.bridge.note_on = self.cards.note_on
        self.explainer: Explainer | None = getattr(self.bridge.backend, "explainer", None)
        """Only the embedded engine has one."""
        self.bridge.handlers |= {
            "card_name": self.cards.name,
            "card_string": self.cards.string,
            "find_card": self.cards.find,
            "define_card": self.cards.define,
            "read_puzzle": partial(setup_files.read_puzzle, self.cards),
            "read_deck": partial(setup_files.read_deck, self.cards),
            "follow_client": self.manner.follow_client,
            "lack_of_room": _lack_of_room,
            "place_name": wording.place_name,
            "constant_names": _constant_names,
            "chain_changed": self._note_link,
            "glimpse": self._note_glimpse,
            "called": self.calls.add,
        }

    @property
    def can_explain(self) -> bool:
        return self.explainer is not None

    def places(self, refs: Sequence[CardRef]) -> list[tuple[int, ...]]:
        """As the prelude takes them."""
        return [
            (self._printed_code(ref.code), ref.controller, ref.location, ref.sequence, ref.material_index)
            for ref in refs
        ]

    def identify(self, refs: Sequence[CardRef]) -> list[int]:
        """The id of each card, or 0 for one that the API cannot reach."""
        return list(self.bridge.read("identify", self.places(refs))) if refs else []

    def chain_id(self) -> int | None:
        """Tells the open chain from any later one. None if no chain is open."""
        if self._chain_has_changed or self._chain_id is not None:
            self._chain_id, self._chain_has_changed = self.bridge.read("chain_id", 1), False
        return self._chain_id

    def board(self, *, is_quick: bool = False) -> Board:
        """A quick one shows each card that has stayed in its pile as it was last read."""
        return read_board(self.bridge, self._card_states, is_quick)

    def fates(self, *, has_resolved: bool) -> tuple[tuple[int, Fate], ...]:
        """Since the last call. With `has_resolved`, also those of the targets of the last link."""
        return tuple((card, Fate(fate)) for card, fate in self.bridge.read("fates", has_resolved))

    def glimpses(self) -> list[Glimpse]:
        """Since the last call. None are taken before the first."""
        glimpses, self._glimpses = self._glimpses, []
        self.bridge.read("allow_glimpses")
        return glimpses

    def label(self, ref: CardRef) -> str:
        place = wording.place_name(ref.controller, ref.location, ref.sequence)
        return wording.card_label(self.cards.name(ref.code), place)

    def _note_link(self, moment: str) -> None:
        self._chain_has_changed = True
        if self.on_link:
            self.on_link(Moment(moment))

    def _note_glimpse(self, turn: Any, life_points: Any, places: Any, lost: Any, is_resolving: bool) -> None:
        by_id = {card: Place(*place) for card, place in enumerate(places, start=1)}
        glimpse = Glimpse(tuple(turn), tuple(life_points), by_id, tuple(map(tuple, lost)), is_resolving)
        self._glimpses.append(glimpse)

    def _printed_code(self, code: int) -> int:
        data = self.cards.read_card(code)
        return data.original_code if data else code


def _lack_of_room(first: int, last: int) -> dict[str, str]:
    """Why a card cannot be placed in any of these zones."""
    problem = gettext("zone {sequence} is not free") if first == last else gettext("no zone is free")
    return {"problem": problem.format(sequence=first)}


def _constant_names(prefix: str, value: int) -> str | None:
    return wording.constant_names(prefix, value) if wording.constant_family(prefix) else None
