"""Duel: events and timings, and bringing the board up to date."""

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import binding, pausing
from ygoengine.changes.actions import sending
from ygoengine.changes.bookkeeping import rechecks
from ygoengine.changes.dispatch import adjustment, control_return
from ygoengine.changes.raising import events
from ygoengine.records.card import Card, Cause
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of


@binding("Duel.BreakEffect")
def break_effect(game: Game) -> None:
    adjustment.break_effect(game)
    events.raise_and_process(game, None, k.EVENT_BREAK_EFFECT, Cause(), k.PLAYER_NONE)


@binding("Duel.RaiseEvent")
def raise_event(
    game: Game,
    cards: Card | Group,
    code: int,
    effect: Effect | None,
    reason: int,
    by: int,
    player: int,
    value: int,
) -> None:
    events.raise_and_process(game, cards_of(cards), code, Cause(reason, effect, by), player, value)


@binding("Duel.RaiseSingleEvent")
def raise_single_event(
    game: Game, card: Card, code: int, effect: Effect | None, reason: int, by: int, player: int, value: int
) -> None:
    events.raise_single_event(game, card, code, Cause(reason, effect, by), player, value)
    events.process_events(game)


@binding("Duel.CheckEvent")
def check_event(game: Game, code: int, with_details: bool) -> tuple[object, ...]:
    event = game.events.find(code)
    return (True, *event.arguments) if event and with_details else (event is not None,)


@binding("Duel.CheckTiming")
def check_timing(game: Game, timing: int) -> bool:
    return any(side.timing & timing for side in game.sides)


binding("Duel.AdjustAll")(pausing(adjustment.adjust_all))


@binding("Duel.AdjustInstantly")
def adjust_instantly(game: Game, card: Card | None) -> None:
    if card:
        rechecks.recheck_dependents(game, card)
    adjustment.adjust_instantly(game)


@binding("Duel.Readjust")
def readjust(game: Game) -> None:
    card = guards.reason_effect(game).handler
    game.readjustments[card] += 1
    if game.readjustments[card] <= control_return.MOST_READJUSTMENTS:
        game.needs_readjust = True
    elif card is not game.no_card:
        sending.send_to_grave_by_rule(game, [card], Cause(k.REASON_RULE, None, game.reason_player))
        game.scripts.pause()


@binding("Duel.DisableSelfDestroyCheck")
def disable_self_destroy_check(game: Game, disable: bool) -> None:
    game.self_destruction_suspended = disable
