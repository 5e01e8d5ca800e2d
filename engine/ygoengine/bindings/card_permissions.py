"""Card: what may be done to it, by the player whose effect is running."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.table import bind_all, binding, or_reason_player
from ygoengine.questions import (
    effects,
    movement,
    ownership,
    position_changes,
    protection,
    spell_setting,
    tributes,
    uniqueness,
)
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game


def _to_deck_or_extra_as_cost(game: Game, card: Card, player: int) -> bool:
    return movement.is_able_to_deck_as_cost(game, card, player) or movement.is_able_to_extra_as_cost(
        game, card, player
    )


_QUESTIONS: dict[str, Callable[[Game, Card, int], bool]] = {
    "IsAbleToGrave": movement.is_able_to_grave,
    "IsAbleToDeck": movement.is_able_to_deck,
    "IsAbleToExtra": movement.is_able_to_extra,
    "IsAbleToGraveAsCost": movement.is_able_to_grave_as_cost,
    "IsAbleToHandAsCost": movement.is_able_to_hand_as_cost,
    "IsAbleToDeckAsCost": movement.is_able_to_deck_as_cost,
    "IsAbleToExtraAsCost": movement.is_able_to_extra_as_cost,
    "IsAbleToDeckOrExtraAsCost": _to_deck_or_extra_as_cost,
    "IsReleasableByEffect": tributes.is_releasable_by_effect,
    "IsCanTurnSet": position_changes.can_turn_set,
}


def _for_reason_player(question: Callable[[Game, Card, int], bool]) -> Callable[[Game, Card], bool]:
    return lambda game, card: question(game, card, game.reason_player)


bind_all("Card", {name: _for_reason_player(question) for name, question in _QUESTIONS.items()})
bind_all("Card", {"IsAbleToChangeControler": ownership.can_change_control})


@binding("Card.IsAbleToHand")
def is_able_to_hand(game: Game, card: Card, player: int | None) -> bool:
    return movement.is_able_to_hand(game, card, or_reason_player(game, player))


@binding("Card.IsAbleToRemove")
def is_able_to_remove(game: Game, card: Card, player: int | None, position: int, reason: int) -> bool:
    return movement.is_able_to_remove(game, card, or_reason_player(game, player), position, reason)


@binding("Card.IsAbleToRemoveAsCost")
def is_able_to_remove_as_cost(game: Game, card: Card, position: int) -> bool:
    return movement.is_able_to_remove_as_cost(game, card, game.reason_player, position)


@binding("Card.IsReleasable")
def is_releasable(game: Game, card: Card, reason: int) -> bool:
    return tributes.is_releasable(game, card, game.reason_player, reason)


@binding("Card.IsDiscardable")
def is_discardable(game: Game, card: Card, reason: int) -> bool:
    return (
        card.location == k.LOCATION_HAND
        and not (reason == k.REASON_COST and effects.has(game, card, k.EFFECT_CANNOT_USE_AS_COST))
        and not effects.forbids(
            game, game.reason_player, k.EFFECT_CANNOT_DISCARD_HAND, card, game.reason_effect, reason
        )
    )


@binding("Card.IsDestructable")
def is_destructable(game: Game, card: Card, effect: Effect | None) -> bool:
    if effect is None:
        return protection.is_destructible_place(card)
    return protection.is_destructable_by(game, card, effect, game.reason_player)


@binding("Card.IsSSetable")
def is_ssetable(game: Game, card: Card, ignore_zones: bool) -> bool:
    return not spell_setting.obstacle(game, card, game.reason_player, needs_zone=not ignore_zones)


@binding("Card.IsCanBePlacedOnField")
def is_can_be_placed_on_field(game: Game, card: Card, player: int | None, location: int) -> bool:
    player = or_reason_player(game, player)
    return player in (0, 1) and not (
        card.status & k.STATUS_FORBIDDEN or uniqueness.breaks_unique_on_field(game, card, player, location)
    )


@binding("Card.IsCanChangePosition")
def is_can_change_position(_: Game, card: Card) -> bool:
    return not card.data.type & k.TYPE_LINK


@binding("Card.IsControlerCanBeChanged")
def is_controler_can_be_changed(game: Game, card: Card, ignore_zones: bool, allowed: int) -> bool:
    return (
        card.location == k.LOCATION_MZONE
        and (ignore_zones or ownership.has_room_to_change_control(game, card, allowed))
        and ownership.can_change_control(game, card)
    )


@binding("Card.IsCanOverlay")
def is_can_overlay(game: Game, card: Card, player: int | None) -> bool:
    return (
        not card.data.type & k.TYPE_TOKEN
        and bool(card.location & k.LOCATION_ONFIELD or not card.status & k.STATUS_FORBIDDEN)
        and (card.controller == or_reason_player(game, player) or ownership.can_change_control(game, card))
    )


@binding("Card.IsCanBeEffectTarget")
def is_can_be_effect_target(game: Game, card: Card, effect: Effect | None) -> bool:
    return protection.can_be_effect_target(game, card, effect or game.reason_effect, game.reason_player)


@binding("Card.IsImmuneToEffect")
def is_immune_to_effect(game: Game, card: Card, effect: Effect) -> bool:
    return not effects.can_affect(game, effect, card)
