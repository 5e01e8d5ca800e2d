"""Loads a card in the embedded engine, which runs its script and its `initial_effect`."""

import gc
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ygodoc._cards.card import Card
from ygodoc._checker.inputs import File
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rows import Rows
from ygoengine.carddata import CardData
from ygoengine.errors import DuelError, UnsupportedError
from ygoengine.helpers import read_helper
from ygoengine.interface import HELPER_SCRIPTS, Backend, Environment

if TYPE_CHECKING:
    from ygodoc._backends.embedded import EmbeddedEngine

_PLACED = re.compile(r'(?:\[string ")?(?:\./script/)?(?P<file>[^:"\s]+)(?:"\])?:\d+: (?P<said>.*)', re.DOTALL)
_ADD_CARD = "Debug.AddCard({},0,0,LOCATION_DECK,0,POS_FACEDOWN)"
_CARDS_A_DUEL = 40


@dataclass
class Loader:
    """Starting a duel takes longer than checking a script, so cards share one until one of them fails."""

    engine: "EmbeddedEngine"
    scripts: Mapping[str, File]
    """By file name: the other cards' scripts, and any of the core's three helper scripts."""
    helpers: Sequence[File]
    """The user's other helpers, which a client loads before any card."""
    library: dict[str, bytes] = field(default_factory=dict)
    _duel: "_Duel | None" = None

    def prepare(self) -> None:
        self.engine.prepare()
        for name in HELPER_SCRIPTS:
            file = self.scripts.get(name)
            self.library[name] = file.read() if file else read_helper(name, self.engine.api.constants)

    def load(self, source: Source, card: Card, rows: Rows) -> None:
        code = card.data.code
        if self._duel and self._duel.has_room_for(code, rows) and self._duel.add(code, source) is None:
            return
        self._drop_duel()
        self._duel = _Duel(self, rows)
        problem = self._duel.add(code, source)
        if problem is not None:
            self._drop_duel()
            _report(source, f"c{code}.lua", problem)

    def _drop_duel(self) -> None:
        if self._duel and self._duel.backend:
            self._duel.backend.close()
            gc.collect()  # A Lua state is large, but looks small to the collector.
        self._duel = None


def _report(source: Source, name: str, problem: DuelError) -> None:
    """At the line of the script called `name` that the error or its traceback gives."""
    if isinstance(problem, UnsupportedError):
        source.report(0, "load-error", f"The embedded engine cannot load this card: {problem}", "warning")
        return
    message = str(problem.args[0])
    line = re.search(rf'{re.escape(name)}(?:"\])?:(\d+)', "\n".join(map(str, problem.args)))
    placed = _PLACED.fullmatch(message)
    said = placed["said"] if placed and placed["file"] == name else message
    offset = source.start_of(int(line[1])) if line else 0
    source.report(offset, "load-error", f"Loading the card fails: {said.rstrip('.')}.")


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
        for helper in self._loader.helpers:
            backend.run_script(helper.name, helper.read())
        # A helper that fails matters only if the card then does.
        self._errors.clear()
        backend.run_script("check", b"Debug.ReloadFieldBegin(0,5)")
        return backend

    def _read_card(self, code: int) -> CardData | None:
        self._codes.add(code)
        card = self._rows.card(code)
        return card.data if card else None

    def _read_script(self, name: str) -> bytes | None:
        if name in self._scripts:
            return self._scripts[name]
        file = self._loader.scripts.get(name)
        return file.read() if file else None
