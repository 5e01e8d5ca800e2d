"""Xyz material, on one card or across the field."""

from ygoengine.bindings.table import binding
from ygoengine.changes.actions import overlay
from ygoengine.changes.dispatch import adjustment
from ygoengine.questions import search
from ygoengine.records.card import Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of


@binding("Card.GetOverlayGroup")
def card_materials(_: Game, card: Card) -> Group:
    return Group(card.overlay_cards)


@binding("Card.GetOverlayCount")
def card_material_count(_: Game, card: Card) -> int:
    return len(card.overlay_cards)


@binding("Card.GetOverlayTarget")
def material_holder(_: Game, card: Card) -> Card | None:
    return card.overlay_target


@binding("Card.CheckRemoveOverlayCard", player_at=1)
def card_can_detach(game: Game, card: Card, player: int, count: int, reason: int) -> bool:
    return bool(overlay.ways_to_detach(game, player, card.overlay_cards, count, reason))


@binding("Card.RemoveOverlayCard", player_at=1)
def detach_from_card(game: Game, card: Card, player: int, least: int, most: int, reason: int) -> int:
    return overlay.remove_overlay_cards(game, player, card.overlay_cards, least, most, reason)


@binding("Duel.GetOverlayGroup", player_at=0)
def field_materials(game: Game, player: int, own: int, other: int) -> Group:
    return Group(search.xyz_materials(game, player, own, other))


@binding("Duel.GetOverlayCount", player_at=0)
def field_material_count(game: Game, player: int, own: int, other: int) -> int:
    return len(search.xyz_materials(game, player, own, other))


@binding("Duel.CheckRemoveOverlayCard", player_at=0)
def field_can_detach(game: Game, player: int, own: int, other: int, count: int, reason: int) -> bool:
    return bool(
        overlay.ways_to_detach(game, player, search.xyz_materials(game, player, own, other), count, reason)
    )


@binding("Duel.RemoveOverlayCard", player_at=0)
def detach_from_field(
    game: Game, player: int, own: int, other: int, least: int, most: int, reason: int
) -> int:
    return overlay.remove_overlay_cards(
        game, player, search.xyz_materials(game, player, own, other), least, most, reason
    )


@binding("Duel.Overlay")
def attach(game: Game, holder: Card, cards: Card | Group, settle: bool) -> None:
    overlay.add_overlay_cards(game, holder, cards_of(cards))
    if settle:
        adjustment.adjust_all(game)
