"""What a worker process does with each example."""

from collections.abc import Callable
from dataclasses import dataclass

from ygodoc._backends import BackendFactory
from ygodoc._cards.catalog import Catalog
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result
from ygodoc._runner.session import Session


@dataclass(frozen=True, slots=True)
class ExampleJob:
    backend: BackendFactory
    catalog: Catalog
    record: bool = False
    watch: tuple[str, ...] = ()

    def prepare(self) -> None:
        self.backend.prepare()

    def run(self, task: Example, note: Callable[[int], None]) -> Result:
        session = Session(
            task, self.backend, self.catalog, record=self.record, watch=self.watch, on_statement=note
        )
        return session.run()
