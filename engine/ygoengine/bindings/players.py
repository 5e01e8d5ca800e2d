"""Duel: LP, turns and phases, and what a player has done."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, bind_all, binding, pausing
from ygoengine.changes.actions import life_points
from ygoengine.changes.bookkeeping import registry
from ygoengine.changes.raising import events
from ygoengine.flow import turn
from ygoengine.records.effect import ANY_PHASE, EFFECT_SKIP_EP, Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function

_SKIPS = {
    k.PHASE_DRAW: k.EFFECT_SKIP_DP,
    k.PHASE_STANDBY: k.EFFECT_SKIP_SP,
    k.PHASE_MAIN1: k.EFFECT_SKIP_M1,
    k.PHASE_BATTLE: k.EFFECT_SKIP_BP,
    k.PHASE_MAIN2: k.EFFECT_SKIP_M2,
    k.PHASE_END: EFFECT_SKIP_EP,
}

_READERS: dict[str, Callable[[Game], object]] = {
    "GetTurnPlayer": lambda game: game.turn_player,
    "GetCurrentPhase": lambda game: game.phase,
    "IsMainPhase": lambda game: game.phase in (k.PHASE_MAIN1, k.PHASE_MAIN2),
    "IsBattlePhase": lambda game: k.PHASE_BATTLE_START <= game.phase <= k.PHASE_BATTLE,
    "CheckPhaseActivity": lambda game: game.acted_this_phase,
}
bind_all("Duel", _READERS)

_PLAYER_READERS: dict[str, Callable[[Game, int], object]] = {
    "GetLP": lambda game, player: game.sides[player].lp,
    "GetDrawCount": turn.draw_count,
    "GetBattledCount": lambda game, player: game.sides[player].activity.battles,
}
bind_all("Duel", _PLAYER_READERS, player_at=0)


@binding("Duel.IsTurnPlayer")
def is_turn_player(game: Game, player: int) -> bool:
    return game.turn_player == player


@binding("Duel.IsPhase")
def is_phase(game: Game, phase: int) -> bool:
    return game.phase == phase


@binding("Duel.GetTurnCount")
def turn_count(game: Game, player: int | None) -> int | tuple[()]:
    if player is None:
        return game.turn
    return game.sides[player].turns if player in (0, 1) else NOTHING


@binding("Duel.SkipPhase", player_at=0)
def skip_phase(game: Game, player: int, phase: int, reset: int, count: int, value: int) -> None:
    if phase in _SKIPS:
        flags = k.EFFECT_FLAG_CANNOT_DISABLE | k.EFFECT_FLAG_PLAYER_TARGET
        skip = Effect(
            game.no_card,
            game.no_card,
            type=k.EFFECT_TYPE_FIELD,
            code=_SKIPS[phase],
            flags=flags,
            own_range=1,
            value=value,
        )
        skip.set_reset(reset & ANY_PHASE | k.RESET_PHASE | k.RESET_SELF_TURN, max(count, 1))
        registry.register_to_player(game, skip, player)


@binding("Duel.SetLP", player_at=0)
def set_life(game: Game, player: int, amount: int) -> None:
    game.sides[player].lp = max(amount, 0)


@binding("Duel.Damage", player_at=0)
def damage(game: Game, player: int, amount: int, reason: int, as_step: bool) -> int:
    return life_points.damage(game, player, amount, game.cause(reason), as_step=as_step)


@binding("Duel.Recover", player_at=0)
def recover(game: Game, player: int, amount: int, reason: int, as_step: bool) -> int:
    return life_points.recover(game, player, amount, game.cause(reason), as_step=as_step)


@binding("Duel.RDComplete")
@pausing
def complete_life_steps(game: Game) -> None:
    game.pending += game.stepped_life
    game.stepped_life = []
    events.run_pending(game)


@binding("Duel.CheckLPCost", player_at=0)
def check_cost(game: Game, player: int, cost: int, strictly: bool) -> bool:
    return cost > 0 and life_points.check_lp_cost(game, player, cost, strictly)


binding("Duel.PayLPCost", player_at=0)(life_points.pay_lp_cost)


@binding("Duel.Win")
def win(game: Game, player: int, _reason: int) -> None:
    if game.declared_winner is None and player in (0, 1, k.PLAYER_NONE):
        game.declared_winner = player


@binding("Duel.GetActivityCount", player_at=0)
def activity_count(game: Game, player: int, *kinds: int) -> tuple[int, ...]:
    return tuple(game.sides[player].activity.counts[kind] for kind in kinds)


@binding("Duel.AddCustomActivityCounter")
def add_activity_counter(game: Game, counter_id: int, kind: int, allows: Function) -> None:
    game.custom_counters.setdefault(kind, {}).setdefault(counter_id, allows)


@binding("Duel.GetCustomActivityCount")
def custom_activity_count(game: Game, counter_id: int, player: int, kind: int) -> int:
    return game.sides[player != 0].activity.custom_counts[kind, counter_id]
