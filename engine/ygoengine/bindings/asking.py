"""Duel: questions to a player, declarations, coins and dice."""

from ygoengine import constants as k
from ygoengine import declarations
from ygoengine.bindings import guards
from ygoengine.bindings.table import NOTHING, bind_all, binding, or_reason_player, pausing
from ygoengine.changes import choices
from ygoengine.changes.actions import chance
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import ScriptError
from ygoengine.records.card import Card
from ygoengine.records.game import MOST_DICE, Game
from ygoengine.records.group import Group

_CARD_KINDS, _COIN_SIDES = (70, 71, 72), (60, 61)

bind_all(
    "Duel",
    {
        "SelectPosition": choices.select_position,
        "AnnounceRace": choices.announce_race,
        "AnnounceAttribute": choices.announce_attribute,
    },
)


@binding(
    "Card.SetHint",
    "Debug.SetAIName",
    "Duel.HintSelection",
    "Duel.SelectSequence",
    "Effect.SetHintTiming",
)
def for_the_client(*_: object) -> None:
    """These only change what a game client shows. No rule or script can tell that they were called."""


@binding("Duel.RevealSelectDeckSequence")
def reveal_select_deck_sequence(game: Game, reveal: bool) -> None:
    game.deck_order_revealed = reveal


@binding("Debug.ShowHint")
def show_hint(game: Game, *values: object) -> None:
    if game.scripts.text(values[-1]) is None:
        raise CrashError(Crash.NO_TEXT)


@binding("Duel.ConfirmDecktop", "Duel.ConfirmExtratop", player_at=0)
def confirm_top(game: Game, *_: object) -> None:
    game.scripts.pause()


@binding("Duel.ConfirmCards", player_at=0)
def confirm_cards(game: Game, _player: int, cards: Card | Group, *_: object) -> None:
    if isinstance(cards, Card) or cards.cards:
        game.scripts.pause()


@binding("Duel.Hint", player_at=1)
def hint(game: Game, kind: int, player: int, description: int) -> None:
    if kind == k.HINT_SELECTMSG:
        game.sides[player].select_hint = description


@binding("Duel.GetLastSelectHint")
def last_select_hint(game: Game, player: int | None) -> int | tuple[()]:
    player = or_reason_player(game, player)
    return game.sides[player].select_hint if player in (0, 1) else NOTHING


@binding("Duel.SelectYesNo", player_at=0)
def select_yes_no(game: Game, player: int, description: int) -> bool:
    return choices.select_yes_no(game, player, description & 0xFFFFFFFF)


@binding("Duel.SelectEffectYesNo", player_at=0)
def select_effect_yes_no(game: Game, player: int, card: Card, description: int) -> bool:
    return choices.select_yes_no(game, player, description & 0xFFFFFFFF, card)


@binding("Duel.SelectOption", player_at=0)
def select_option(game: Game, player: int, *descriptions: int) -> int:
    if not descriptions:
        raise CrashError(Crash.NO_OPTIONS)
    return choices.select_option(game, player, [description & 0xFFFFFFFF for description in descriptions])


@binding("Duel.AnnounceType")
def announce_type(game: Game, player: int) -> int:
    return choices.select_option(game, player, _CARD_KINDS)


@binding("Duel.AnnounceCoin")
def announce_coin(game: Game, player: int) -> int:
    return choices.select_option(game, player, _COIN_SIDES)


@binding("Duel.AnnounceNumber")
def announce_number(game: Game, player: int, *numbers: int) -> tuple[int, int]:
    return choices.announce_number(game, player, numbers)


@binding("Duel.AnnounceLevel")
def announce_level(game: Game, player: int, low: int, high: int, *excluded: int | None) -> tuple[int, ...]:
    levels = [level for level in range(min(low, high), max(low, high) + 1)[:255] if level not in excluded]
    return choices.announce_number(game, player, levels) if levels else NOTHING


@binding("Duel.AnnounceCard")
def announce_card(game: Game, player: int, *opcodes: int) -> int:
    opcodes = opcodes or (1,)
    if not declarations.is_well_formed(opcodes):
        raise ScriptError("Parameters are invalid.")
    return choices.announce_card(game, player, opcodes)


@binding("Duel.RockPaperScissors")
@pausing
def rock_paper_scissors(game: Game, repeat: bool) -> int:
    while True:
        # Each sign beats the one that is numbered just before it.
        lead = (choices.rock_paper_scissors(game, 0) - choices.rock_paper_scissors(game, 1)) % 3
        if lead or not repeat:
            return (k.PLAYER_NONE, 0, 1)[lead]


@binding("Duel.TossCoin", player_at=0)
def toss_coin(game: Game, player: int, count: int) -> tuple[int, ...]:
    if count < 1 and count != chance.UNTIL_TAILS:
        return NOTHING
    chance.toss_coin(game, player, min(count, chance.MOST_COINS))
    return tuple(game.coins)


@binding("Duel.GetCoinResult")
def coin_result(game: Game) -> tuple[int, ...]:
    return tuple(game.coins)


def _padded(results: tuple[int, ...], length: int) -> tuple[int, ...]:
    return results[:length] + (0,) * (length - len(results))


@binding("Duel.SetCoinResult")
def set_coin_result(game: Game, *results: int) -> None:
    game.coins = [int(side == 1) for side in _padded(results, len(game.coins))]


@binding("Duel.TossDice", player_at=0)
def toss_dice(game: Game, player: int, own: int, other: int) -> tuple[int, ...]:
    if own < 1 or other < 0:
        return NOTHING
    guards.few_results(own + other)
    own = min(own, MOST_DICE)
    chance.toss_dice(game, player, own, min(other, MOST_DICE - own))
    return tuple(game.rolls[: own + other])


@binding("Duel.GetDiceResult")
def dice_result(game: Game) -> tuple[int, ...]:
    return tuple(game.rolls)


@binding("Duel.SetDiceResult")
def set_dice_result(game: Game, *results: int) -> None:
    game.rolls = [roll if 1 <= roll <= 0xFF else 1 for roll in _padded(results, MOST_DICE)]
