"""Loads a card in the embedded engine, which runs its script and its `initial_effect`."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ygodoc._cards.card import Card
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua.source import Source
from ygoengine.carddata import CardData
from ygoengine.errors import DuelError
from ygoengine.helpers import read_helper
from ygoengine.interface import HELPER_SCRIPTS, Backend, Environment

if TYPE_CHECKING:
    from ygodoc._backends.embedded import EmbeddedEngine

_ADD_CARD = "Debug.AddCard({},0,0,LOCATION_DECK,0,POS_FACEDOWN)"
_CARDS_A_DUEL = 40


def _no_script(name: str) -> None:
    return None


@dataclass
class Loader:
    """Loads cards. Starting a duel takes longer than a check, so they share one until one of them fails."""

    engine: "EmbeddedEngine"
    read_script: Callable[[str], bytes | None] = field(default=_no_script)
    """Gives another card's script or a helper script by its file name, if the user has one."""
    helpers: Sequence[str] = ()
    """The names of the user's helpers that the core does not ask for. A client loads them before any card."""
    library: dict[str, bytes] = field(default_factory=dict)
    _duel: "_Duel | None" = None

    def prepare(self) -> None:
        """Does now what the first card would otherwise wait for."""
        self.engine.prepare()
        for name in HELPER_SCRIPTS:
            own = self.read_script(name)
            self.library[name] = read_helper(name, self.engine.api.constants) if own is None else own

    def load(self, source: Source, card: Card, rows: Rows) -> DuelError | None:
        """Loads one card, and gives the first error that it raises in a duel of its own."""
        code = card.data.code
        if not self.library:
            self.prepare()
        if self._duel and self._duel.has_room_for(code, rows) and self._duel.add(code, source) is None:
            return None
        # The error may be another card's, or the time limit may have gone on them.
        self.close()
        self._duel = _Duel(self, rows)
        error = self._duel.add(code, source)
        if error is not None:
            self.close()
        return error

    def close(self) -> None:
        """Frees the shared duel. The next card starts another."""
        if self._duel and self._duel.backend:
            self._duel.backend.close()
        self._duel = None


class _Duel:
    def __init__(self, loader: Loader, rows: Rows) -> None:
        self.backend: Backend | None = None
        self._loader = loader
        self._rows = rows
        self._scripts = dict(loader.library)
        self._codes: set[int] = set()
        self._errors: list[DuelError] = []

    def has_room_for(self, code: int, rows: Rows) -> bool:
        return rows is self._rows and code not in self._codes and len(self._codes) < _CARDS_A_DUEL

    def add(self, code: int, source: Source) -> DuelError | None:
        self._scripts[f"c{code}.lua"] = source.data
        try:
            self.backend = self.backend or self._start()
            self.backend.run_script("check", _ADD_CARD.format(code).encode())
        except DuelError as error:
            return error
        return self._errors[0] if self._errors else None

    def _start(self) -> Backend:
        environment = Environment(
            read_card=self._read_card,
            read_script=self._read_script,
            on_message=lambda _: None,
            on_error=lambda message, traceback: self._errors.append(DuelError(message, traceback)),
        )
        backend = self._loader.engine.create(environment)
        for name in self._loader.helpers:
            backend.run_script(name, self._loader.read_script(name) or b"")
        # A helper that fails matters only if the card then does.
        self._errors.clear()
        backend.run_script("check", b"Debug.ReloadFieldBegin(0,5)")
        return backend

    def _read_card(self, code: int) -> CardData | None:
        self._codes.add(code)
        card = self._rows.card(code)
        return card.data if card else None

    def _read_script(self, name: str) -> bytes | None:
        return self._scripts[name] if name in self._scripts else self._loader.read_script(name)
