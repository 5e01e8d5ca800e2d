"""Asking a player which monsters to Tribute."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.bookkeeping import count_limits
from ygoengine.questions import effects, tributes, zones
from ygoengine.records.card import Card
from ygoengine.records.game import Game

_USE_OPPONENTS_FOR_SUMMON, _USE_OPPONENTS, _SELECT_MORE = 92, 98, 210


def select_release_group(game: Game, player: int, pool: tributes.Pool, least: int, most: int) -> list[Card]:
    """Have Tributes chosen for a cost or an effect, those that must be used first."""
    chosen = choices.select_cards(game, player, pool.compulsory, least, most)
    if (
        pool.one_of
        and len(chosen) < most
        and (len(pool.free) < least - len(chosen) or choices.select_yes_no(game, player, _USE_OPPONENTS))
    ):
        chosen += choices.select_cards(game, player, pool.one_of, 1, 1)
        if loan := effects.first(game, chosen[-1], k.EFFECT_EXTRA_RELEASE_NONSUM):
            game.borrowed_tributes.append(loan)
    return chosen + choices.select_cards(
        game, player, pool.free, max(least - len(chosen), 0), most - len(chosen)
    )


class _CanceledError(Exception):
    pass


class _Selection:
    """The Tributes of one Summon, which may take several questions."""

    def __init__(
        self, game: Game, player: int, pool: tributes.Pool, least: int, most: int, cancelable: bool
    ) -> None:
        self.game = game
        self.player = player
        self.pool = pool
        self.cancelable = cancelable
        self.least, self.most = least, most
        self.chosen: list[Card] = []

    def _take(self, cards: list[Card] | None) -> None:
        if cards is None:
            raise _CanceledError
        self.chosen += cards
        self.pool.free.difference_update(cards)
        self.least = max(self.least - self.pool.worth(cards), 0)
        self.most -= len(cards)

    def pick(self, among: set[Card], count: int) -> None:
        self._take(choices.cancelable_select(self.game, self.player, among, count, count, self.cancelable))

    def finish_from(self, among: set[Card]) -> None:
        pool, game = self.pool, self.game
        self._take(
            choices.select_tribute(
                game, self.player, among, pool.doubles, self.least, self.most, self.cancelable
            )
        )

    def goes_on(self, candidates: set[Card]) -> bool:
        return self.least > 0 or bool(
            self.most > 0 and candidates and choices.select_yes_no(self.game, self.player, _SELECT_MORE)
        )

    def use_opponents(self) -> None:
        pool = self.pool
        short = self.least - pool.worth(pool.free | pool.compulsory)
        if short > 0 or (
            pool.one_of and choices.select_yes_no(self.game, self.player, _USE_OPPONENTS_FOR_SUMMON)
        ):
            self.pick(pool.one_of & pool.doubles if short == 2 else pool.one_of, 1)
            if loan := self.chosen and effects.first(self.game, self.chosen[-1], k.EFFECT_EXTRA_RELEASE_SUM):
                count_limits.use_count_limit(self.game, loan)
        self.pick(pool.compulsory, len(pool.compulsory))
        if self.goes_on(pool.free):
            self.finish_from(pool.free)

    def run(self, summoned: Card | None, side: int, allowed: int) -> None:
        game, pool = self.game, self.pool
        allowance = zones.zone_limit(game, side, k.LOCATION_MZONE, self.player)
        if not zones.main_zones(game, summoned, side, k.LOCATION_MZONE, self.player, zones=allowed).places:
            blockers = {card for card in pool.free if tributes.frees_a_zone(card, side, allowed)}
            if not pool.compulsory and not pool.one_of and self.least > pool.worth(pool.free - blockers):
                return self.finish_from(pool.free)
            self.pick(blockers, 1)
            allowance += 1
            if not (pool.compulsory and self.most > 0) and not self.goes_on(pool.free | pool.one_of):
                return None
        if not (pool.compulsory or pool.one_of) or (allowance <= 0 and self.least < 2):
            return self.finish_from(pool.free)
        if len(pool.compulsory) >= self.most:
            return self.finish_from(pool.compulsory)
        return self.use_opponents()


def select_tribute(
    game: Game,
    player: int,
    pool: tributes.Pool,
    counts: tuple[int, int],
    side: int,
    allowed: int,
    *,
    summoned: Card | None = None,
    cancelable: bool = False,
) -> list[Card] | None:
    """Have Tributes chosen for a Summon. None means that the player canceled."""
    selection = _Selection(game, player, pool, *counts, cancelable)
    try:
        selection.run(summoned, side, allowed)
    except _CanceledError:
        return None
    return selection.chosen
