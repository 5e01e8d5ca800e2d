"""One duel on the embedded engine."""

from ygoengine.bindings import bodies
from ygoengine.changes.dispatch.door import Door
from ygoengine.constants import DUEL_REVEAL_DECK_SEQ
from ygoengine.errors import DuelError
from ygoengine.explaining.cards import Explainer
from ygoengine.flow import turn
from ygoengine.host.probed_runtime import ProbedLuaHost
from ygoengine.host.runtime import LuaHost
from ygoengine.interface import HELPER_SCRIPTS, Environment, Player
from ygoengine.lua import LuaRuntime, default_runtime
from ygoengine.probe import Probe
from ygoengine.prompts import Answer, Prompt
from ygoengine.records.game import Game, GameOver
from ygoengine.signatures import Api


class _Absent:
    def decide(self, prompt: Prompt) -> Answer:
        raise DuelError("A player cannot be asked anything before the duel starts.")


class Duel:
    """Implements `Backend`.

    Lua that is still running after `time_limit` seconds of CPU time raises `LimitError`. With
    `check_results`, a binding that returns something other than its entry declares raises
    `BindingError`.
    """

    def __init__(
        self,
        api: Api,
        environment: Environment,
        *,
        time_limit: float | None = None,
        check_results: bool = False,
        probe: Probe | None = None,
        lua: LuaRuntime | None = None,
    ) -> None:
        lua = lua or default_runtime()
        self._host = (
            ProbedLuaHost(lua, environment, time_limit, probe)
            if probe
            else LuaHost(lua, environment, time_limit)
        )
        self._game = Game(environment, self._host, _Absent(), Door)
        self.explainer = Explainer(self._game)
        self._host.install(api, bodies(api, check_results), self._game)
        for name in HELPER_SCRIPTS:
            self._host.load(name)

    def run_script(self, name: str, source: bytes) -> bool:
        return self._host.run(name, source)

    def play(self, player: Player, options: int = DUEL_REVEAL_DECK_SEQ) -> int:
        if before_play := self._game.environment.before_play:
            before_play()
        self._game.options |= options
        self._game.player = player
        try:
            turn.play(self._game)
        except GameOver as over:
            return over.winner

    def close(self) -> None:
        self._host.close()
