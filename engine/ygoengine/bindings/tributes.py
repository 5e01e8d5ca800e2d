"""Duel: Tributes."""

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, binding
from ygoengine.changes.actions import destruction, tribute_choice
from ygoengine.geometry import MAIN_ZONES
from ygoengine.questions import tributes
from ygoengine.records.card import Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of
from ygoengine.records.scripts import Function


@binding("Duel.Release")
def release(game: Game, cards: Card | Group, reason: int, player: int | None) -> int:
    return destruction.release(game, cards_of(cards), game.cause(reason, player))


def _pool(
    game: Game,
    player: int,
    accepts: Function | None,
    reason: int,
    hand: bool,
    excluded: Card | Group | None,
    *extra: object,
) -> tributes.Pool:
    test = None if accepts is None else lambda card: game.scripts.test(accepts, card, *extra)
    return tributes.release_group(game, player, reason, hand, cards_of(excluded), test)


@binding("Duel.GetReleaseGroup", player_at=0)
def release_group(game: Game, player: int, hand: bool, reason: int) -> Group:
    pool = _pool(game, player, None, reason, hand, None)
    return Group(pool.free | pool.compulsory | pool.one_of)


@binding("Duel.GetReleaseGroupCount", player_at=0)
def release_group_count(game: Game, player: int, hand: bool, reason: int) -> int:
    return _pool(game, player, None, reason, hand, None).total


@binding("Duel.CheckReleaseGroupEx", player_at=0)
def check_release(
    game: Game,
    player: int,
    accepts: Function | None,
    count: int,
    reason: int,
    hand: bool,
    excluded: Card | Group | None,
    *extra: object,
) -> bool:
    """The cards of Duel.SetSelectedCard have to be usable, and `count` is on top of them."""
    pool = _pool(game, player, accepts, reason, hand, excluded, *extra)
    given, game.selected_cards = set(game.selected_cards), []
    borrowed = given - pool.free - pool.compulsory
    return len(borrowed) <= 1 and borrowed <= pool.one_of and pool.total - len(given) >= count


@binding("Duel.CheckReleaseGroup", player_at=0)
def check_release_as_cost(
    game: Game,
    player: int,
    accepts: Function | None,
    count: int,
    excluded: Card | Group | None,
    *extra: object,
) -> bool:
    return check_release(game, player, accepts, count, k.REASON_COST, False, excluded, *extra)


@binding("Duel.SelectReleaseGroupEx", player_at=0)
def select_release(
    game: Game,
    player: int,
    accepts: Function | None,
    least: int,
    most: int,
    reason: int,
    hand: bool,
    excluded: Card | Group | None,
    *extra: object,
) -> Group:
    pool = _pool(game, player, accepts, reason, hand, excluded, *extra)
    game.operated = set(tribute_choice.select_release_group(game, player, pool, least, most))
    return Group(game.operated)


@binding("Duel.SelectReleaseGroup", player_at=0)
def select_release_as_cost(
    game: Game,
    player: int,
    accepts: Function | None,
    least: int,
    most: int,
    excluded: Card | Group | None,
    *extra: object,
) -> Group:
    return select_release(game, player, accepts, least, most, k.REASON_COST, False, excluded, *extra)


@binding("Duel.GetTributeGroup")
def tribute_group(game: Game, card: Card) -> Group:
    pool = tributes.tribute_group(game, card)
    return Group(pool.free | pool.compulsory)


@binding("Duel.GetTributeCount")
def tribute_count(game: Game, card: Card, among: Group | None, opponents_too: bool) -> int:
    return tributes.tribute_group(
        game, card, among.cards if among else None, opponents_too=opponents_too
    ).total


@binding("Duel.CheckTribute")
def check_tribute(
    game: Game,
    card: Card,
    least: int,
    most: int | None,
    among: Group | None,
    side: int | None,
    zones: int | None,
) -> bool:
    return tributes.check_tribute(
        game,
        card,
        least,
        least if most is None else most,
        card.controller if side is None else side,
        among.cards if among else None,
        allowed=(game.summoning.tribute_zones or MAIN_ZONES) if zones is None else zones,
        sources=game.summoning.tribute_sources or tributes.EITHER_FIELD,
    )


@binding("Duel.SelectTribute", player_at=0)
def select_tribute(
    game: Game, player: int, card: Card, least: int, most: int, among: Group | None, side: int | None
) -> Group | tuple[()]:
    side = player if side is None else side
    if side not in (0, 1):
        return NOTHING
    sources = game.summoning.tribute_sources or tributes.EITHER_FIELD
    zones = game.summoning.tribute_zones or MAIN_ZONES
    pool = tributes.tribute_group(
        game, card, among.cards if among else None, opponents_too=side != player, sources=sources
    )
    return Group(tribute_choice.select_tribute(game, player, pool, (least, most), side, zones) or ())
