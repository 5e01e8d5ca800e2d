"""Checks script files, in this process or in a worker."""

import gc
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from ygodoc._cards.card import Card
from ygodoc._cards.database import Database
from ygodoc._checker.checking.loader import Loader
from ygodoc._checker.checking.script import check_script
from ygodoc._checker.findings import Finding
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.knowledge.vocabulary import Vocabulary
from ygodoc._checker.rules import all_rules
from ygodoc._checker.run.inputs import File

_OBJECTS_A_COLLECTION = 50_000


@dataclass
class CheckJob:
    vocabulary: Vocabulary
    databases: Sequence[Database] = ()
    cards: Mapping[Path, Sequence[Card]] = field(default_factory=dict)
    """Those of the `cards.yaml` in each folder."""
    neighbours: Sequence[Card] = ()
    """Every card of the project and of those folders."""
    loader: Loader | None = None
    read_script: Callable[[str], bytes | None] | None = None
    """Gives any script that was found, by its file name."""
    _rows: dict[Path | None, Rows] = field(default_factory=dict)

    def prepare(self) -> None:
        if self.loader:
            self.loader.prepare()
        all_rules()
        # A syntax tree is many small objects that all live until the script is done.
        gc.freeze()
        gc.set_threshold(_OBJECTS_A_COLLECTION)

    def run(self, task: Sequence[File], note: Callable[[list[Finding]], None]) -> list[Finding]:
        """Checks a batch. A lone file's findings go to `note` before it is loaded, which may never end."""
        findings = []
        for file in task:
            findings += self.check(file, note if len(task) == 1 else None)
            gc.collect(0)  # The tree is cheapest to free now, while it is in the processor's cache.
        return findings

    def _rows_for(self, file: File) -> Rows:
        folder = file.path.parent if file.path.parent in self.cards else None
        if folder not in self._rows:
            cards = self.cards[folder] if folder else ()
            self._rows[folder] = Rows(self.databases, cards, self.neighbours, self.read_script)
        return self._rows[folder]

    def check(self, file: File, note: Callable[[list[Finding]], None] | None = None) -> list[Finding]:
        return check_script(file.shown, file.read(), self.vocabulary, self._rows_for(file), self.loader, note)
