"""Coins and dice."""

from ygoengine import constants as k
from ygoengine.changes.raising import events
from ygoengine.questions import activation
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import MOST_DICE, Game

MOST_COINS = 20
UNTIL_TAILS = -1


def _is_replaced(game: Game, code: int, player: int, count: int) -> bool:
    event = events.new_event(None, code, game.cause(), player, count)
    stand_ins = activation.replacements(game, event)
    if stand_ins:
        game.dispatch.solve_continuous(ChainLink(stand_ins[0], stand_ins[0].handler_player, event))
    return bool(stand_ins)


def toss_coin(game: Game, player: int, count: int) -> None:
    """Toss coins into `game.coins`, unless an effect replaces the toss."""
    game.coins = [0] * len(game.coins)
    if _is_replaced(game, k.EFFECT_TOSS_COIN_REPLACE, player, count):
        return
    game.coins = []
    while len(game.coins) < (MOST_COINS if count == UNTIL_TAILS else count):
        game.coins.append(game.dice.between(0, 1))
        if count == UNTIL_TAILS and not game.coins[-1]:
            break
    events.raise_and_process(game, None, k.EVENT_TOSS_COIN_NEGATE, game.cause(), player, count)
    events.raise_and_process(game, None, k.EVENT_TOSS_COIN, game.cause(), player, len(game.coins))


def toss_dice(game: Game, player: int, own: int, other: int) -> None:
    """Roll dice for both players into `game.rolls`, unless an effect replaces the roll."""
    game.rolls = [0] * MOST_DICE
    both = own | other << 16
    if not _is_replaced(game, k.EFFECT_TOSS_DICE_REPLACE, player, both):
        game.rolls[: own + other] = [game.dice.between(1, 6) for _ in range(own + other)]
        events.raise_and_process(game, None, k.EVENT_TOSS_DICE_NEGATE, game.cause(), player, both)
        events.raise_and_process(game, None, k.EVENT_TOSS_DICE, game.cause(), player, both)
