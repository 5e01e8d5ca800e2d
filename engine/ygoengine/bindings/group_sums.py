"""Group: adding up and comparing a number of each card."""

import operator
from collections.abc import Callable, Iterable
from functools import reduce

from ygoengine import sums
from ygoengine.bindings import guards
from ygoengine.bindings.table import NOTHING, binding
from ygoengine.changes import choices
from ygoengine.errors import ScriptError
from ygoengine.records.card import Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group
from ygoengine.records.scripts import Function


def _values(
    game: Game, cards: Iterable[Card], measure: Function, extra: tuple[object, ...]
) -> dict[Card, int]:
    return {card: game.scripts.measure(measure, card, *extra) for card in cards}


def _bind_summary(name: str, summarize: Callable[[dict[Card, int]], object]) -> None:
    @binding(f"Group.{name}")
    def summary(game: Game, group: Group, measure: Function, *extra: object) -> object:
        return summarize(_values(game, guards.in_place(group), measure, extra))


def _extreme(values: dict[Card, int], best: int) -> tuple[Group, int]:
    return Group(card for card, value in values.items() if value == best), best


_bind_summary("GetSum", lambda values: sum(values.values()))
_bind_summary("GetClassCount", lambda values: len(set(values.values())))
_bind_summary(
    "GetBinClassCount", lambda values: (reduce(operator.or_, values.values(), 0) & 0xFFFFFFFF).bit_count()
)
_bind_summary("GetMinGroup", lambda values: _extreme(values, min(values.values())) if values else NOTHING)
_bind_summary("GetMaxGroup", lambda values: _extreme(values, max(values.values())) if values else NOTHING)


class _Sum:
    """A sum over a Group, on top of the cards that Duel.SetSelectedCard has fixed for it."""

    def __init__(
        self, game: Game, group: Group, measure: Function, total: int, extra: tuple[object, ...]
    ) -> None:
        self.game, self.total = game, total
        self.fixed, game.selected_cards = game.selected_cards, []
        self.pool = [card for card in group.ordered if card not in self.fixed]
        self.values = _values(game, self.fixed + self.pool, measure, extra)

    def is_possible(self, counts: range | None) -> bool:
        fixed, pool = ([self.values[card] for card in cards] for cards in (self.fixed, self.pool))
        if counts is None:
            return sums.can_reach(fixed, pool, self.total)
        return sums.can_add_up(fixed, pool, self.total, counts.start, counts.stop - 1)

    def choose(self, player: int, counts: range | None) -> Group:
        if not self.is_possible(counts):
            return Group()
        counts = counts if counts != range(1) else None
        return Group(
            choices.select_with_sum(self.game, player, self.pool, self.fixed, self.values, self.total, counts)
        )


def _counts(least: int, most: int) -> range:
    return range(max(least, 0), max(least, most, 0) + 1)


@binding("Group.CheckWithSumEqual")
def check_sum_equal(
    game: Game, group: Group, measure: Function, total: int, least: int, most: int, *extra: object
) -> bool:
    return _Sum(game, group, measure, total, extra).is_possible(_counts(least, most))


@binding("Group.SelectWithSumEqual", player_at=1)
def select_sum_equal(
    game: Game,
    group: Group,
    player: int,
    measure: Function,
    total: int,
    least: int,
    most: int,
    *extra: object,
) -> Group:
    if max(least, most) > 255:
        raise ScriptError('Parameter "max" exceeded 255.')
    return _Sum(game, group, measure, total, extra).choose(player, _counts(least, most))


@binding("Group.CheckWithSumGreater")
def check_sum_greater(game: Game, group: Group, measure: Function, total: int, *extra: object) -> bool:
    return _Sum(game, group, measure, total, extra).is_possible(None)


@binding("Group.SelectWithSumGreater", player_at=1)
def select_sum_greater(
    game: Game, group: Group, player: int, measure: Function, total: int, *extra: object
) -> Group:
    return _Sum(game, group, measure, total, extra).choose(player, None)
