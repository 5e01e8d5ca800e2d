"""Running the callbacks of an effect that are allowed to act."""

from collections.abc import Iterable, Sequence

from ygoengine import constants as k
from ygoengine.changes import adjustment, count_limits, events, placement
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.chain import NO_EVENT, ChainLink, Event
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function

_MOST_RESTARTS = 1000


class _Dropped(BaseException):
    """Unwinds a callback that the core has forgotten."""


def resume_caller(game: Game) -> None:
    """End an action. The script that called it goes on, unless it has set itself off meanwhile."""
    if game.running_callbacks and game.running_callbacks[-1] in game.dropped_callbacks:
        raise _Dropped(game.scripts.place())


def _run(game: Game, effect: Effect, function: Function, args: tuple[object, ...]) -> int:
    """Where the core would resume a callback that it has forgotten, it starts it afresh with no arguments."""
    for _ in range(_MOST_RESTARTS):
        try:
            return game.scripts.perform(function, *args)
        except _Dropped as dropped:
            game.dropped_callbacks.remove((effect, function))
            args, place = (), dropped.args[0]
    raise CrashError(Crash.ENDLESS_RESTART, "An action", place)


def execute(
    game: Game, effect: Effect, function: Function | None, player: int, event: Event, *extra: object
) -> int:
    """The hands and Decks that the outermost callback disturbed are shuffled when it ends."""
    if function is None:
        return 0
    if (effect, function) in game.running_callbacks:
        game.scripts.log("recursive event trigger detected")
        game.dropped_callbacks.add((effect, function))
        return 0
    if not game.callback_depth:
        game.sides[0].needs_shuffle = game.sides[1].needs_shuffle = 0
    outer = game.reason_effect, game.reason_player, game.shuffles_suspended
    game.reason_effect = effect
    game.reason_player = player
    game.shuffles_suspended = False
    game.callback_depth += 1
    game.running_callbacks.append((effect, function))
    result = _run(game, effect, function, (effect, player, *event.arguments, *extra))
    game.dropped_callbacks.discard((effect, function))
    game.running_callbacks.pop()
    game.callback_depth -= 1
    if not game.callback_depth:
        placement.shuffle_as_needed(game)
    game.reason_effect, game.reason_player, game.shuffles_suspended = outer
    events.run_pending(game)
    return result


def execute_operation(
    game: Game, effect: Effect, player: int, event: Event = NO_EVENT, *extra: object
) -> int:
    return execute(game, effect, effect.operation, player, event, *extra)


def pay(game: Game, costs: Iterable[Effect], player: int) -> None:
    for cost in costs:
        execute_operation(game, cost, player)


def pay_card_costs(game: Game, card: Card, code: int, player: int) -> Sequence[Effect]:
    costs = effects.on_card(game, card, code)
    pay(game, costs, player)
    return costs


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
    result = execute(game, effect, effect.target, link.player, link.event, 1)
    if effect.operation is not None:
        count_limits.use_count_limit(game, effect, link.player)
        result = execute_operation(game, effect, link.player, link.event)
    game.applying.pop()
    if stands_alone:
        game.resolving_continuous = False
        adjustment.adjust_all(game)
        solve_next_delayed(game)
    return result


def solve_next_delayed(game: Game) -> None:
    """One player's delayed continuous effects all apply, and then the other's. Each leads to the next."""
    waiting = game.events.delayed_continuous
    if not waiting:
        game.events.delayed_turn = k.PLAYER_NONE
        return
    turn = game.turn_player if game.events.delayed_turn == k.PLAYER_NONE else game.events.delayed_turn
    link = next((link for link in waiting if link.player == turn), waiting[0])
    waiting.remove(link)
    game.events.delayed_turn = link.player
    solve_continuous(game, link)
