"""Coins and dice."""

from ygoengine import constants as k
from ygoengine.changes import callbacks, events
from ygoengine.questions import activation
from ygoengine.records.chain import Link
from ygoengine.records.game import Game

MOST_COINS, MOST_DICE = 20, 5
UNTIL_TAILS = -1


def _is_replaced(game: Game, code: int, player: int, count: int) -> bool:
    event = events.make(None, code, game.cause(), player, count)
    for stand_in in activation.replacements(game, event)[:1]:
        callbacks.apply_continuous(game, Link(stand_in, stand_in.handler_player, event))
        return True
    return False


def _publish(game: Game, code: int, player: int, count: int) -> None:
    events.announce(game, None, code, game.cause(), player, count)
    events.publish(game)


def toss_coins(game: Game, player: int, count: int) -> None:
    game.coins = [0] * len(game.coins)
    if _is_replaced(game, k.EFFECT_TOSS_COIN_REPLACE, player, count):
        return
    game.coins = []
    while len(game.coins) < (MOST_COINS if count == UNTIL_TAILS else count):
        game.coins.append(game.dice.between(0, 1))
        if count == UNTIL_TAILS and not game.coins[-1]:
            break
    _publish(game, k.EVENT_TOSS_COIN_NEGATE, player, count)
    _publish(game, k.EVENT_TOSS_COIN, player, len(game.coins))


def roll_dice(game: Game, player: int, own: int, other: int) -> None:
    game.rolls, both = [0] * MOST_DICE, own | other << 16
    if not _is_replaced(game, k.EFFECT_TOSS_DICE_REPLACE, player, both):
        game.rolls[: own + other] = [game.dice.between(1, 6) for _ in range(own + other)]
        _publish(game, k.EVENT_TOSS_DICE_NEGATE, player, both)
        _publish(game, k.EVENT_TOSS_DICE, player, both)
