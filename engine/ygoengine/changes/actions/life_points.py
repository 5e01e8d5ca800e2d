"""Damage, recovery and LP costs."""

from functools import partial

from ygoengine import constants as k
from ygoengine.changes.actions import replacement
from ygoengine.changes.raising import events
from ygoengine.questions import effects
from ygoengine.records.card import Card, Cause
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game, Job

_MOST_LIFE = 0x7FFFFFFF
_PAY, _USE_THIS_INSTEAD = 11, 218


def _now_or_later(game: Game, job: Job, as_step: bool) -> None:
    if as_step:
        game.stepped_life.append(job)
    else:
        job()


def _lose(game: Game, player: int, amount: int, cause: Cause, dealer: Card | None) -> None:
    game.sides[player].timing |= k.TIMING_DAMAGE
    game.sides[player].lp -= amount
    events.raise_event(game, [dealer] if dealer else None, k.EVENT_DAMAGE, cause, player, amount)
    if dealer and cause.reason == k.REASON_BATTLE:
        if game.sides[player].lp <= 0 and game.battle.target is None:
            # A Match is the client's affair, but a script can tell that its condition was asked.
            effects.has(game, dealer, k.EFFECT_MATCH_KILL)
        events.raise_single_event(
            game, dealer, k.EVENT_BATTLE_DAMAGE, cause._replace(reason=0), player, amount
        )
        events.raise_event(game, [dealer], k.EVENT_BATTLE_DAMAGE, cause._replace(reason=0), player, amount)
    events.process_events(game)


def damage(
    game: Game, player: int, amount: int, cause: Cause, dealer: Card | None = None, *, as_step: bool = False
) -> int:
    """Inflict damage after any effects that change it, and return what `player` really takes."""
    if amount <= 0:
        return 0
    reason, effect, source = cause
    if reason & k.REASON_BATTLE:
        cause, effect = cause._replace(effect=None), None
    if not reason & k.REASON_RDAMAGE:
        for reversal in effects.on_player(game, player, k.EFFECT_REVERSE_DAMAGE):
            if effects.value_holds(game, reversal, effect, reason, source, dealer):
                reversed_reason = reason & k.REASON_RRECOVER | k.REASON_RDAMAGE | k.REASON_EFFECT
                recover(game, player, amount, cause._replace(reason=reversed_reason), as_step=as_step)
                return 0
    mirrors = effects.on_player(game, player, k.EFFECT_REFLECT_DAMAGE)
    reflected = any(
        effects.value_holds(game, mirror, effect, amount, reason, source, dealer) for mirror in mirrors
    )
    victim = 1 - player if reflected else player
    for code in (k.EFFECT_CHANGE_DAMAGE, k.EFFECT_REPLACE_DAMAGE):
        for change in effects.on_player(game, victim, code):
            amount = effects.value(game, change, effect, amount, reason, source, dealer)
            if not amount:
                return 0
    _now_or_later(game, partial(_lose, game, victim, amount, cause, dealer), as_step)
    return 0 if (reflected or reason & k.REASON_RRECOVER) and not as_step else amount


def _gain(game: Game, player: int, amount: int, cause: Cause) -> None:
    side = game.sides[player]
    side.timing |= k.TIMING_RECOVER
    if side.lp > 0:
        side.lp = min(side.lp + amount, _MOST_LIFE)
    events.raise_and_process(game, None, k.EVENT_RECOVER, cause, player, amount)


def recover(game: Game, player: int, amount: int, cause: Cause, *, as_step: bool = False) -> int:
    """Let a player gain LP, and return how much they really gain."""
    if amount <= 0:
        return 0
    if not cause.reason & k.REASON_RRECOVER:
        for reversal in effects.on_player(game, player, k.EFFECT_REVERSE_RECOVER):
            if effects.value_holds(game, reversal, cause.effect, cause.reason, cause.player):
                reversed_reason = cause.reason & k.REASON_RDAMAGE | k.REASON_RRECOVER | k.REASON_EFFECT
                damage(game, player, amount, cause._replace(reason=reversed_reason), as_step=as_step)
                return 0
    _now_or_later(game, partial(_gain, game, player, amount, cause), as_step)
    return 0 if cause.reason & k.REASON_RDAMAGE and not as_step else amount


def _real_cost(game: Game, player: int, cost: int) -> int:
    for change in effects.on_player(game, player, k.EFFECT_LPCOST_CHANGE):
        cost = effects.value(game, change, game.reason_effect, player, cost)
    return cost


def _ways_to_pay(game: Game, player: int, cost: int, strictly: bool) -> list[Effect | None]:
    affordable = cost <= game.sides[player].lp
    if strictly:
        return [None] if affordable else []
    return replacement.ways_to_pay(game, k.EFFECT_LPCOST_REPLACE, player, cost, 0, affordable=affordable)


def check_lp_cost(game: Game, player: int, cost: int, strictly: bool) -> bool:
    """Whether a player can pay LP, or unless `strictly`, something in its place."""
    cost = _real_cost(game, player, cost)
    return bool(_ways_to_pay(game, player, cost, strictly)) if cost > 0 else not strictly


def pay_lp_cost(game: Game, player: int, cost: int, strictly: bool) -> None:
    """Have a player pay LP, or use an effect that replaces the payment."""
    cost = _real_cost(game, player, cost)
    if cost <= 0 or not (ways := _ways_to_pay(game, player, cost, strictly)):
        return
    if stand_in := replacement.choose_way(game, player, ways, _PAY, _USE_THIS_INSTEAD):
        replacement.pay_instead(game, stand_in, player, cost, 0)
    else:
        game.sides[player].lp -= cost
        events.raise_and_process(game, None, k.EVENT_PAY_LPCOST, game.cause(0, player), player, cost)
