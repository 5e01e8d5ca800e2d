"""Loads a card in the embedded engine, which runs its script and its `initial_effect`."""

import re
from collections.abc import Mapping, Sequence
from contextlib import closing
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

from ygodoc._cards.card import Card
from ygodoc._checker.inputs import File
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rows import Rows
from ygoengine.errors import DuelError, UnsupportedError
from ygoengine.helpers import read_helper

if TYPE_CHECKING:
    from ygodoc._backends.embedded import EmbeddedEngine

_PLACED = re.compile(r'(?:\[string ")?(?:\./script/)?([^:"\s]+)(?:"\])?:(\d+): (.*)', re.DOTALL)
_SETUP = "Debug.ReloadFieldBegin(0,5) Debug.AddCard({},0,0,LOCATION_DECK,0,POS_FACEDOWN)"


@dataclass
class Loader:
    engine: "EmbeddedEngine"
    scripts: Mapping[str, File]
    """By file name: the other cards' scripts, and any of the core's three helper scripts."""
    helpers: Sequence[File]
    """The user's other helpers, which a client loads before any card."""
    _library: dict[str, bytes] = field(default_factory=dict)

    def prepare(self) -> None:
        from ygoengine.interface import HELPER_SCRIPTS

        self.engine.prepare()
        for name in HELPER_SCRIPTS:
            file = self.scripts.get(name)
            self._library[name] = file.read() if file else read_helper(name, self.engine.api.constants)

    def load(self, source: Source, card: Card, rows: Rows) -> None:
        own_name = f"c{card.data.code}.lua"
        try:
            errors = self._errors(source, card, rows, own_name)
        except UnsupportedError as error:
            source.report(0, "load-error", f"The embedded engine cannot load this card: {error}", "warning")
            return
        except DuelError as error:
            errors = [(str(error), "")]
        for message, traceback in errors[:1]:
            line = re.search(rf'{re.escape(own_name)}(?:"\])?:(\d+)', f"{message}\n{traceback}")
            placed = _PLACED.fullmatch(message)
            said = placed[3] if placed and placed[1] == own_name else message
            offset = source.start_of(int(line[1])) if line else 0
            source.report(offset, "load-error", f"Loading the card fails: {said.rstrip('.')}.")

    def _errors(self, source: Source, card: Card, rows: Rows, own_name: str) -> list[tuple[str, str]]:
        from ygoengine.interface import Environment

        def read_script(name: str) -> bytes | None:
            if name == own_name:
                return source.data
            return self._library.get(name) or (self.scripts[name].read() if name in self.scripts else None)

        errors: list[tuple[str, str]] = []
        environment = Environment(
            read_card=lambda code: found.data if (found := rows.card(code)) else None,
            read_script=read_script,
            on_message=lambda _: None,
            on_error=lambda message, traceback: errors.append((message, traceback)),
        )
        with closing(self.engine.create(environment)) as duel:
            for helper in self.helpers:
                duel.run_script(helper.name, helper.read())
            # A helper that fails matters only if the card then does.
            errors.clear()
            duel.run_script("check", _SETUP.format(card.data.code).encode())
        return errors
