"""Checks scripts, in this process or in a worker."""

import gc
import sys
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass, field
from pathlib import Path

from ygodoc._cards.card import Card
from ygodoc._cards.database import Database
from ygodoc._checker import checks
from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.row import check_row
from ygodoc._checker.findings import Finding
from ygodoc._checker.inputs import File
from ygodoc._checker.loader import Loader
from ygodoc._checker.lua.parser import MAX_DEPTH
from ygodoc._checker.lua.source import Source
from ygodoc._checker.rows import Rows
from ygodoc._checker.silence import unsilenced
from ygodoc._checker.vocabulary import Vocabulary

_FRAMES_A_LEVEL = 10
_OBJECTS_A_COLLECTION = 50_000


@contextmanager
def deep_stack() -> Iterator[None]:
    """Room for a tree of the greatest depth that the parser allows."""
    limit = sys.getrecursionlimit()
    sys.setrecursionlimit(limit + MAX_DEPTH * _FRAMES_A_LEVEL)
    try:
        yield
    finally:
        sys.setrecursionlimit(limit)


@dataclass
class CheckJob:
    vocabulary: Vocabulary
    databases: Sequence[Database] = ()
    cards: Mapping[Path, Sequence[Card]] = field(default_factory=dict)
    """Those of the `cards.yaml` in each folder."""
    neighbours: Sequence[Card] = ()
    """Every card of the project and of those folders."""
    loader: Loader | None = None
    _rows: dict[Path | None, Rows] = field(default_factory=dict)

    def prepare(self) -> None:
        if self.loader:
            self.loader.prepare()
        # A syntax tree is many small objects that all live until the script is done.
        gc.freeze()
        gc.set_threshold(_OBJECTS_A_COLLECTION)

    def run(self, task: Sequence[File], note: Callable[[list[Finding]], None]) -> list[Finding]:
        """A lone file's findings go to `note` before it is loaded, since loading may never end."""
        findings = []
        for file in task:
            findings += self.check(file, note if len(task) == 1 else None)
            gc.collect(0)  # The tree is cheapest to free now, while it is in the processor's cache.
        return findings

    def _rows_for(self, file: File) -> Rows:
        folder = file.path.parent if file.path.parent in self.cards else None
        if folder not in self._rows:
            self._rows[folder] = Rows(self.databases, self.cards[folder] if folder else (), self.neighbours)
        return self._rows[folder]

    def check(self, file: File, note: Callable[[list[Finding]], None] | None = None) -> list[Finding]:
        rows = self._rows_for(file)
        card = rows.card(file.meant_code or 0)
        with deep_stack():
            source = Source(file.shown, file.read())
            try:
                self._analyse(source, file, card, rows)
            except RecursionError:
                source.report(0, "script-limit", "This has too long a chain of locals to check. Split it up.")
        if file.meant_code and not file.code:
            message = f"The core reads only `c{file.meant_code}.lua`, so it never loads this file. Rename it."
            source.report(0, "missing-script", message)
        elif file.code and rows and card is None:
            message = (
                f"No database has a card with the passcode {file.code}. Add its row, or rename the script."
            )
            source.report(0, "missing-row", message)
        is_sound = all(each.severity != "error" for each in source.findings)
        if self.loader and card and is_sound and card.data.has_script and not card.data.alias:
            if note:
                note(unsilenced(source))
            self.loader.load(source, card, rows)
        return unsilenced(source)

    def _analyse(self, source: Source, file: File, card: Card | None, rows: Rows) -> None:
        if source.chunk is None:
            return
        script = Analysis(source, source.chunk, self.vocabulary, file.meant_code)
        is_card = file.meant_code or ".initial_effect" in script.stored
        for check in checks.FOR_CARDS if is_card else checks.FOR_HELPERS:
            check(script)
        if card:
            check_row(script, card, rows)
