"""What the core takes for granted in a call. Each guard stops the duel where the core would crash."""

from collections.abc import Callable, Iterator
from functools import wraps
from typing import ParamSpec, TypeVar

from ygoengine import constants as k
from ygoengine.crashes import MOST_RESULTS, Crash, CrashError
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.group import Group

_P = ParamSpec("_P")
_T = TypeVar("_T")


def player(value: int) -> int:
    """A player that the core uses as an index. It reads only the low byte."""
    if value & 0xFF > 1:
        raise CrashError(Crash.NOT_A_PLAYER)
    return value & 0xFF


def registered(effect: Effect) -> Effect:
    if not effect.registered:
        raise CrashError(Crash.NO_HANDLER)
    return effect


def xyz_monster_known(effect: Effect) -> Effect:
    """The core finds the owner and the handler of a material's effect through the card that holds it."""
    return registered(effect) if effect.type & k.EFFECT_TYPE_XMATERIAL else effect


def reason_effect(game: Game) -> Effect:
    if game.reason_effect is None:
        raise CrashError(Crash.NO_REASON_EFFECT)
    return game.reason_effect


def attacker(game: Game) -> Card:
    if game.battle.attacker is None:
        raise CrashError(Crash.NO_ATTACKER)
    return game.battle.attacker


def in_place(group: Group) -> Iterator[Card]:
    """Each card, for a function that goes through the Group itself and not through a copy."""
    for card in group.ordered:
        if card in group.cards:
            yield card
            if card not in group.cards:
                raise CrashError(Crash.GROUP_EMPTIED_UNDER_IT)


def few_results(count: int) -> None:
    if count > MOST_RESULTS:
        raise CrashError(Crash.TOO_MANY_RESULTS)


def blaming(game: Game, function: str, job: Callable[_P, _T]) -> Callable[_P, _T]:
    """`job`, for a call that acts after it has returned. A crash in it still names that call."""
    place = game.scripts.place()

    @wraps(job)
    def blamed(*args: _P.args, **options: _P.kwargs) -> _T:
        try:
            return job(*args, **options)
        except CrashError as crash:
            crash.blame(function, place)
            raise

    return blamed
