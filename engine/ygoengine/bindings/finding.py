"""Duel: finding cards and choosing targets."""

from collections.abc import Callable
from itertools import islice

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import NOTHING, binding
from ygoengine.changes import choices
from ygoengine.changes.actions import deck
from ygoengine.changes.bookkeeping import placement
from ygoengine.geometry import FIELD_ZONE
from ygoengine.questions import effects, names, protection, search
from ygoengine.records.card import BEING_SUMMONED, Card
from ygoengine.records.chain import ChainLink
from ygoengine.records.chance import Search
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of, without
from ygoengine.records.scripts import Function

_MORE_THAN_ANY = 1 << 16


def _can_be_targeted(game: Game, card: Card) -> bool:
    return protection.can_be_effect_target(game, card, game.reason_effect, game.reason_player)


def matching(
    game: Game,
    accepts: Function | None,
    player: int,
    own: int,
    other: int,
    excluded: Card | Group | None,
    extra: tuple[object, ...],
    targetable: bool = False,
    most: int | None = None,
) -> list[Card]:
    """The cards that a search finds. Once it has `most`, it does not call the filter again."""
    if game.on_search:
        game.on_search(Search(accepts, player, own, other, cards_of(excluded), extra, targetable))
    cards = without(search.present_in(game, player, own, other), excluded)
    if not targetable:
        return game.scripts.search(accepts, cards, extra, most)
    test = game.scripts.test
    return list(islice((c for c in cards if test(accepts, c, *extra) and _can_be_targeted(game, c)), most))


def _bind_search(
    name: str, answer: Callable[[list[Card]], object], *, targetable: bool = False, most: int | None = None
) -> None:
    @binding(name)
    def search_for(
        game: Game,
        accepts: Function | None,
        player: int,
        own: int,
        other: int,
        excluded: Card | Group | None,
        *extra: object,
    ) -> object:
        return answer(matching(game, accepts, player, own, other, excluded, extra, targetable, most))


_bind_search("Duel.GetMatchingGroup", Group)
_bind_search("Duel.GetFirstMatchingCard", lambda found: found[0] if found else None, most=1)
_bind_search("Duel.GetMatchingGroupCount", len)
_bind_search("Duel.GetTargetCount", len, targetable=True)


def _bind_existence(name: str, *, targetable: bool) -> None:
    @binding(name)
    def is_existing(
        game: Game,
        accepts: Function | None,
        player: int,
        own: int,
        other: int,
        least: int,
        excluded: Card | Group | None,
        *extra: object,
    ) -> bool:
        # Asked for none, the core tests every card and then says no.
        wanted = max(least, 1) if least else _MORE_THAN_ANY
        return len(matching(game, accepts, player, own, other, excluded, extra, targetable, wanted)) == wanted


_bind_existence("Duel.IsExistingMatchingCard", targetable=False)
_bind_existence("Duel.IsExistingTarget", targetable=True)


def _add_targets(link: ChainLink, cards: set[Card]) -> Group:
    link.targets = link.targets or Group(read_only=True)
    link.targets.cards |= cards
    if link.effect.type & k.EFFECT_TYPE_CONTINUOUS:
        return link.targets
    for card in cards:
        link.relate(card)
    return Group(cards)


def _bind_selection(name: str, targeting: bool) -> None:
    @binding(name, player_at=0)
    def select(
        game: Game,
        chooser: int,
        accepts: Function | None,
        player: int,
        own: int,
        other: int,
        least: int,
        most: int,
        excluded: Card | Group | None,
        *extra: object,
    ) -> Group | tuple[()]:
        if targeting and not game.chain:
            return NOTHING
        found = matching(game, accepts, player, own, other, excluded, extra, targeting)
        game.selection = Search(accepts, player, own, other, cards_of(excluded), extra, targeting)
        chosen = set(choices.select_cards(game, chooser, found, least, most))
        game.selection = None
        return _add_targets(link, chosen) if targeting and (link := game.running_link()) else Group(chosen)


_bind_selection("Duel.SelectMatchingCard", targeting=False)
_bind_selection("Duel.SelectTarget", targeting=True)


@binding("Duel.SetTargetCard")
def set_target_card(game: Game, cards: Card | Group) -> None:
    if link := game.running_link():
        if link.effect.type & k.EFFECT_TYPE_CONTINUOUS and isinstance(cards, Group):
            link.targets = None
        _add_targets(link, cards_of(cards))


@binding("Duel.ClearTargetCard")
def clear_target_card(game: Game) -> None:
    if (link := game.running_link()) and link.targets:
        link.targets.cards = set()


@binding("Duel.GetFirstTarget")
def targets(game: Game) -> tuple[Card, ...]:
    link = game.running_link()
    return tuple(link.targets.ordered) if link and link.targets else NOTHING


@binding("Duel.GetTargetsRelateToChain")
def related_targets(game: Game) -> Group:
    link = game.running_link()
    return Group(filter(link.is_related, targets(game)) if link else ())


@binding("Duel.GetFieldGroup")
def field_group(game: Game, player: int, own: int, other: int) -> Group:
    """Unlike a search, this finds a card whose Summon or activation was negated."""
    cards = search.cards_in(game, player, own, other)
    if not (own | other) & k.LOCATION_MZONE:
        return Group(cards)
    return Group(
        [card for card in cards if not (card.status & BEING_SUMMONED and card.location == k.LOCATION_MZONE)]
    )


@binding("Duel.GetFieldGroupCount")
def field_group_count(game: Game, player: int, own: int, other: int) -> int:
    return len(field_group(game, player, own, other).cards)


@binding("Duel.GetFieldCard", player_at=0)
def field_card(game: Game, player: int, location: int, sequence: int) -> Card | tuple[()]:
    card = search.card_at(game, player, location, sequence)
    return card if card and not card.status & BEING_SUMMONED else NOTHING


@binding("Duel.GetDecktopGroup")
def decktop(game: Game, player: int, count: int) -> Group:
    return Group(deck.top(game.sides[guards.player(player)].deck, count))


@binding("Duel.GetExtraTopGroup")
def extra_top(game: Game, player: int, count: int) -> Group:
    extra = game.sides[guards.player(player)].extra
    return Group(deck.top(extra[: placement.face_down_count(extra)], count))


@binding("Duel.IsEnvironment")
def is_environment(game: Game, code: int, player: int, locations: int) -> bool | tuple[()]:
    if player not in (0, 1, k.PLAYER_ALL):
        return NOTHING
    players = (0, 1) if player == k.PLAYER_ALL else (player,)
    places = locations & (k.LOCATION_ONFIELD | k.LOCATION_FZONE | k.LOCATION_GRAVE)
    if any(
        card.is_faceup and names.code(game, card) == code
        for who in players
        for card in search.cards_in(game, who, places)
    ):
        return True
    field_spells = [side.spells[FIELD_ZONE] for side in game.sides]
    has_field_spell = any(card and card.is_faceup for card in field_spells)
    if has_field_spell and locations & (k.LOCATION_FZONE | k.LOCATION_SZONE):
        return False
    pretences = effects.on_field(game, k.EFFECT_CHANGE_ENVIRONMENT)[-1:]
    return any(
        effects.value(game, effect) == code and effect.handler_player in players for effect in pretences
    )


@binding("Duel.SetSelectedCard")
def set_selected(game: Game, cards: Card | Group) -> None:
    game.selected_cards = Group(cards_of(cards)).ordered


@binding("Duel.GrabSelectedCard")
def grab_selected(game: Game) -> Group:
    cards, game.selected_cards = game.selected_cards, []
    return Group(cards)
