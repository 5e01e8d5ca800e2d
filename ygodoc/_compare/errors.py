"""The Lua errors of a duel, with the file and line that an example's output leaves out."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field, replace

from ygodoc._backends import BackendFactory
from ygoengine.interface import Backend, Environment

_SHOWN = "error: "
_SCRIPT = re.compile(r'\[string "(?:\./script/)?([^"]*)"\]')


@dataclass(frozen=True, slots=True)
class ErrorListener:
    """A backend that also keeps each error that its duel logs."""

    backend: BackendFactory
    _logged: dict[str, None] = field(default_factory=dict)

    @property
    def is_real_core(self) -> bool:
        return self.backend.is_real_core

    def prepare(self) -> None:
        self.backend.prepare()

    def create(self, environment: Environment) -> Backend:
        def on_error(message: str, traceback: str) -> None:
            self._logged[message.partition("\n")[0].rstrip()] = None
            environment.on_error(message, traceback)

        return self.backend.create(replace(environment, on_error=on_error))

    def errors_in(self, output: Iterable[str]) -> tuple[str, ...]:
        """Those that `output` shows, each once. The runner's own reading of the board may cause others."""
        shown = tuple({line.removeprefix(_SHOWN) for line in output if line.startswith(_SHOWN)})
        return tuple(_SCRIPT.sub(r"\1", message) for message in self._logged if message.endswith(shown))
