"""Raising events, as `Duel.RaiseEvent` and `Duel.RaiseSingleEvent` do.

A change raises all its events and then processes them together, so every condition sees the same board.
Continuous effects run once the change is complete, in `run_pending`. Triggers wait for a window.
"""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.changes.raising import listeners
from ygoengine.records.card import Card, Cause
from ygoengine.records.chain import Event
from ygoengine.records.game import Game
from ygoengine.records.group import Group

UNCAUSED = Cause(player=0)
"""For most events of the rules themselves, the core gives player 0 as the reason player."""
_DAMAGE_STEP_TIMINGS = k.TIMING_DAMAGE_STEP | k.TIMING_DAMAGE_CAL


def new_event(
    cards: Iterable[Card] | None, code: int, cause: Cause, player: int = 0, value: int = 0
) -> Event:
    """An event with a cause, not yet raised."""
    group = None if cards is None else Group(cards, read_only=True)
    return Event(code, group, player, value, cause.effect, cause.reason, cause.player)


def raise_event(
    game: Game,
    cards: Iterable[Card] | None,
    code: int,
    cause: Cause = UNCAUSED,
    player: int = 0,
    value: int = 0,
) -> None:
    """Raise an event for field effects, as `Duel.RaiseEvent` does. It waits to be processed."""
    game.events.field_events.append(new_event(cards, code, cause, player, value))


def raise_single_event(
    game: Game,
    card: Card,
    code: int,
    cause: Cause = UNCAUSED,
    player: int = 0,
    value: int = 0,
    about: Iterable[Card] | None = None,
) -> None:
    """Raise an event for one card's own effects, as `Duel.RaiseSingleEvent` does."""
    if code in game.registry.codes:
        game.events.single_events.append((card, new_event(about, code, cause, player, value)))


def raise_both(game: Game, cards: list[Card], code: int, cause: Cause, player: int = 0) -> None:
    """Raise an event for each card's own effects and for field effects, unless there are no cards."""
    for card in cards:
        raise_single_event(game, card, code, cause, player)
    if cards:
        raise_event(game, cards, code, cause, player)


def run_pending(game: Game) -> None:
    """Run the continuous effects and other reactions that are waiting."""
    jobs, game.pending = game.pending, []
    for job in jobs:
        job()


def process_events(game: Game) -> None:
    """Find the effects that answer the events raised so far, and run the continuous ones."""
    listeners.match_effects(game)
    run_pending(game)


def raise_and_process(
    game: Game, cards: Iterable[Card] | None, code: int, cause: Cause, player: int = 0, value: int = 0
) -> None:
    """Raise an event for field effects, and process it along with any that are waiting."""
    raise_event(game, cards, code, cause, player, value)
    process_events(game)


def clear_timings(game: Game) -> None:
    """Forget the TIMING_* hints, except those of the Damage Step."""
    for side in game.sides:
        side.timing &= _DAMAGE_STEP_TIMINGS
