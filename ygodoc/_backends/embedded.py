"""The embedded engine as a backend."""

from dataclasses import dataclass

from ygodoc._faults import UsageError
from ygodoc._koishipro.loading import start_duel
from ygoengine.errors import BindingError
from ygoengine.interface import Backend, Environment
from ygoengine.lua import LuaRuntime, default_runtime
from ygoengine.probe import Probe
from ygoengine.signatures import Api


@dataclass(frozen=True, slots=True)
class EmbeddedEngine:
    api: Api
    time_limit: float | None = None
    check_results: bool = False
    probe: Probe | None = None
    lua: LuaRuntime | None = None
    """None for the default, which is lupa."""
    is_real_core = False

    def prepare(self) -> None:
        import ygoengine.duel  # noqa: F401

        if self.lua is None:
            default_runtime()

    def create(self, environment: Environment) -> Backend:
        return start_duel(self.api.host, self._create, environment)

    def _create(self, environment: Environment) -> Backend:
        from ygoengine.duel import Duel

        try:
            return Duel(
                self.api,
                environment,
                time_limit=self.time_limit,
                check_results=self.check_results,
                probe=self.probe,
                lua=self.lua,
            )
        except BindingError as error:
            raise UsageError(f"The definition does not fit the embedded engine. {error}") from None
