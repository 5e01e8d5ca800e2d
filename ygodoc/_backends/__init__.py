"""The two things that can run a duel: the embedded engine, and a real ygopro-core library."""

from typing import Protocol

from ygoengine.interface import Backend, Environment


class BackendFactory(Protocol):
    """Small and picklable, so that it can be sent to a worker process."""

    @property
    def is_real_core(self) -> bool: ...

    def prepare(self) -> None:
        """Do the loading that all duels of this process share. Raises UsageError."""

    def create(self, environment: Environment) -> Backend: ...
