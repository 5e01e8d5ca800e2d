"""Applying the continuous effects that answer events. They make no Chain Link."""

from ygoengine import constants as k
from ygoengine.changes.actions import callbacks
from ygoengine.changes.bookkeeping import count_limits
from ygoengine.changes.dispatch import adjustment
from ygoengine.questions import effects
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import Game


def solve_continuous(game: Game, link: ChainLink) -> int:
    """Apply a continuous effect that answers an event. No chain is made."""
    effect = link.effect
    if not effects.check_count_limit(game, effect, link.player):
        return 0
    # These count as an action of their own, which delayed effects wait for.
    stands_alone = effect.flags & k.EFFECT_FLAG_DELAY or effect.is_phase_effect
    if stands_alone:
        game.resolving_continuous = True
    game.applying.append(link)
    game.outcomes[effect] = None
    result = callbacks.execute(game, effect, effect.target, link.player, link.event, 1)
    if effect.operation is not None:
        count_limits.use_count_limit(game, effect, link.player)
        result = callbacks.execute_operation(game, effect, link.player, link.event)
    game.applying.pop()
    if stands_alone:
        game.resolving_continuous = False
        adjustment.adjust_all(game)
        solve_next_delayed(game)
    return result


def solve_next_delayed(game: Game) -> None:
    """Apply the next continuous effect that was delayed until the end of an action.

    One player's delayed continuous effects all apply, and then the other's. Each leads to the next.
    """
    waiting = game.events.delayed_continuous
    if not waiting:
        game.events.delayed_turn = k.PLAYER_NONE
        return
    turn = game.turn_player if game.events.delayed_turn == k.PLAYER_NONE else game.events.delayed_turn
    link = next((link for link in waiting if link.player == turn), waiting[0])
    waiting.remove(link)
    game.events.delayed_turn = link.player
    solve_continuous(game, link)
