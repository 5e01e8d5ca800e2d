"""What a worker process does with each example."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field, replace

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._runner.duel.probing import Probing, Recorder
from ygodoc._runner.duel.session import Session
from ygodoc._runner.example import Example
from ygodoc._runner.exercise import judged
from ygodoc._runner.results import Result


@dataclass(frozen=True, slots=True)
class ExampleJob:
    backend: BackendFactory
    catalog: Catalog
    record: bool = False
    watch: tuple[str, ...] = ()
    probing: Probing = field(default_factory=Probing)

    def prepare(self) -> None:
        self.backend.prepare()

    def run(self, task: Example, note: Callable[[int], None]) -> Result:
        start, recorder = time.monotonic(), Recorder(self.probing)

        def on_statement(index: int) -> None:
            recorder.start_statement()
            note(index)

        backend = recorder.attach(self.backend)
        session = Session(
            task, backend, self.catalog, record=self.record, watch=self.watch, on_statement=on_statement
        )
        recorder.stage = session.player.stage
        result = judged(session.run())
        seconds = time.monotonic() - start
        return replace(result, trace=recorder.trace, lines=frozenset(recorder.lines), seconds=seconds)
