"""Running the callbacks of an effect that are allowed to act."""

from collections.abc import Iterable, Sequence

from ygoengine.changes.bookkeeping import placement
from ygoengine.changes.raising import events
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import N_
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.chain import NO_EVENT, Event
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import DroppedCallback, Function

_MOST_RESTARTS = 1000


def resume_caller(game: Game) -> None:
    """End an action. The script that called it goes on, unless it has set itself off meanwhile."""
    if game.running_callbacks and game.running_callbacks[-1] in game.dropped_callbacks:
        raise DroppedCallback(game.scripts.place())


def _run(game: Game, effect: Effect, function: Function, args: tuple[object, ...]) -> int:
    """Call the function until it gets to its end.

    Where the core would resume a callback that it has forgotten, it starts it afresh with no arguments.
    """
    for _ in range(_MOST_RESTARTS):
        try:
            return game.scripts.perform(function, *args)
        except DroppedCallback as dropped:
            game.dropped_callbacks.remove((effect, function))
            args, place = (), dropped.args[0]
    raise CrashError(Crash.ENDLESS_RESTART, N_("An action"), place)


def execute(
    game: Game, effect: Effect, function: Function | None, player: int, event: Event, *extra: object
) -> int:
    """Run a cost, target or operation with its effect as the reason, and return its result.

    The hands and Decks that the outermost callback disturbed are shuffled when it ends.
    """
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
    """Run the effect's operation, if it has one."""
    return execute(game, effect, effect.operation, player, event, *extra)


def pay(game: Game, costs: Iterable[Effect], player: int) -> None:
    """Run the operation of each extra cost."""
    for cost in costs:
        execute_operation(game, cost, player)


def pay_card_costs(game: Game, card: Card, code: int, player: int) -> Sequence[Effect]:
    """Pay the extra costs with this code that apply to a card, and return them."""
    costs = effects.on_card(game, card, code)
    pay(game, costs, player)
    return costs
