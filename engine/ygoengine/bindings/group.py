"""Group: sets of cards."""

from collections.abc import Callable

from ygoengine.bindings import guards
from ygoengine.bindings.table import NOTHING, bind_all, binding
from ygoengine.changes import choices
from ygoengine.crashes import Crash, CrashError
from ygoengine.errors import ScriptError
from ygoengine.records.card import Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of, without
from ygoengine.records.scripts import Function

_PLAIN: dict[str, Callable[[Game, Group], object]] = {
    "Clone": lambda _, group: Group(group.cards),
    "Clear": lambda _, group: group.replace(set()),
    "GetCount": lambda _, group: len(group.cards),
    "__len": lambda _, group: len(group.cards),
}
_WITH_CARD: dict[str, Callable[[Game, Group, Card], object]] = {
    "AddCard": lambda _, group, card: group.replace(group.cards | {card}),
    "RemoveCard": lambda _, group, card: group.replace(group.cards - {card}),
    "IsContains": lambda _, group, card: card in group.cards,
}
_WITH_GROUP: dict[str, Callable[[Game, Group, Group], object]] = {
    "Merge": lambda _, group, other: group.replace(group.cards | other.cards),
    "Equal": lambda _, group, other: group.cards == other.cards,
}
_OPERATORS: dict[str, Callable[[Game, Card | Group, Card | Group], Group]] = {
    "__add": lambda _, left, right: Group(cards_of(left) | cards_of(right)),
    "__bor": lambda _, left, right: Group(cards_of(left) | cards_of(right)),
    "__sub": lambda _, left, right: Group(cards_of(left) - cards_of(right)),
    "__band": lambda _, left, right: Group(cards_of(left) & cards_of(right)),
    "__bxor": lambda _, left, right: Group(cards_of(left) ^ cards_of(right)),
}
bind_all("Group", {**_PLAIN, **_WITH_CARD, **_WITH_GROUP, **_OPERATORS})


@binding("Group.CreateGroup", "Group.FromCards")
def from_cards(_: Game, *cards: Card | None) -> Group:
    return Group(filter(None, cards))


@binding("Group.Sub")
def subtract(_: Game, group: Group, other: Group) -> None:
    if group is other and group.cards and not group.read_only:
        raise CrashError(Crash.GROUP_EMPTIED_UNDER_IT)
    group.replace(group.cards - other.cards)


@binding("Group.KeepAlive")
def keep_alive(_: Game, group: Group) -> None:
    group.kept = not group.read_only


@binding("Group.DeleteGroup")
def delete_group(game: Game, group: Group) -> None:
    if group.kept:
        group.kept, group.cursor = False, None
        game.scripts.expire_with_callback(group)


@binding("Group.GetFirst")
def get_first(_: Game, group: Group) -> Card | None:
    group.cursor = iter(group.ordered)
    first = next(group.cursor, None)
    group.cursor_card = first or group.cursor_card
    return first


@binding("Group.GetNext")
def get_next(_: Game, group: Group) -> Card | None:
    if group.cursor is None:
        raise ScriptError("Called Group.GetNext without calling Group.GetFirst first.")
    if group.cursor_card and not group.cards:
        raise CrashError(Crash.GROUP_EMPTIED_UNDER_IT)
    group.cursor_card = next(group.cursor, None)
    return group.cursor_card


@binding("Group.Filter")
def filtered(
    game: Game, group: Group, accepts: Function, excluded: Card | Group | None, *extra: object
) -> Group:
    return Group(game.scripts.search(accepts, without(group.ordered, excluded), extra))


@binding("Group.FilterCount")
def filter_count(
    game: Game, group: Group, accepts: Function, excluded: Card | Group | None, *extra: object
) -> int:
    return len(game.scripts.search(accepts, without(group.ordered, excluded), extra))


@binding("Group.IsExists")
def is_exists(
    game: Game, group: Group, accepts: Function, count: int, excluded: Card | Group | None, *extra: object
) -> bool:
    if count > len(group.cards):
        return False
    wanted = max(count, 1)
    return len(game.scripts.search(accepts, without(group.ordered, excluded), extra, wanted)) == wanted


@binding("Group.SearchCard")
def search_card(game: Game, group: Group, accepts: Function, *extra: object) -> Card | tuple[()]:
    return next(
        (card for card in guards.in_place(group) if game.scripts.test(accepts, card, *extra)), NOTHING
    )


@binding("Group.Remove")
def remove(game: Game, group: Group, accepts: Function, spared: Card | None, *extra: object) -> None:
    if not group.read_only:
        test = game.scripts.test
        leaving = [
            card for card in guards.in_place(group) if card is not spared and test(accepts, card, *extra)
        ]
        group.replace(group.cards.difference(leaving))


@binding("Group.Select", player_at=1)
def select(
    game: Game, group: Group, player: int, least: int, most: int, excluded: Card | Group | None
) -> Group:
    return Group(choices.select_cards(game, player, group.cards - cards_of(excluded), least, most))


@binding("Group.FilterSelect", player_at=1)
def filter_select(
    game: Game,
    group: Group,
    player: int,
    accepts: Function,
    least: int,
    most: int,
    excluded: Card | Group | None,
    *extra: object,
) -> Group:
    return select(game, filtered(game, group, accepts, excluded, *extra), player, least, most, None)


@binding("Group.CancelableSelect", player_at=1)
def cancelable_select(
    game: Game, group: Group, player: int, least: int, most: int, excluded: Card | Group | None
) -> Group | None:
    chosen = choices.cancelable_select(game, player, group.cards - cards_of(excluded), least, most)
    return None if chosen is None else Group(chosen)


@binding("Group.SelectUnselect", player_at=2)
def select_unselect(
    game: Game,
    group: Group,
    chosen: Group | None,
    player: int,
    finishable: bool,
    cancelable: bool,
    least: int,
    most: int,
) -> Card | tuple[()] | None:
    selected = chosen.ordered if chosen else []
    if not (group.cards or selected) or not group.cards.isdisjoint(selected):
        return NOTHING
    least, most = min(least, most) & 0xFF, most & 0xFF
    return choices.select_unselect(
        game, player, group.cards, selected, least, most, finishable=finishable, cancelable=cancelable
    )


@binding("Group.RandomSelect")
def random_select(game: Game, group: Group, _player: int, count: int) -> Group:
    if count < 0:
        raise CrashError(Crash.NEGATIVE_COUNT)
    cards = group.ordered
    if count < len(cards):
        game.dice.shuffle(cards, count)
    return Group(cards[:count])
