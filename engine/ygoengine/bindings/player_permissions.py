"""Duel: what a player may do. Without a card, the question is whether it is ruled out for every card."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

from ygoengine import constants as k
from ygoengine.bindings import table
from ygoengine.errors import ScriptError
from ygoengine.questions import effects, movement, normal_summons, special_summons, tributes
from ygoengine.questions.normal_summons import SET, SUMMON, Manner
from ygoengine.questions.special_summons import Plan
from ygoengine.records.card import Card
from ygoengine.records.game import Game

binding = partial(table.binding, player_at=0, otherwise=False)

binding("Duel.IsPlayerCanDiscardDeck")(movement.can_discard_deck)
binding("Duel.IsPlayerCanDiscardDeckAsCost")(movement.can_discard_deck_as_cost)
binding("Duel.IsPlayerCanSpecialSummonCount")(special_summons.has_summons_left)


def _bind(name: str, code: int, question: Callable[..., bool] | None = None) -> None:
    @binding(f"Duel.IsPlayerCan{name}")
    def is_player_can(game: Game, player: int, card: Card | None, *reason: int) -> bool:
        if card is None:
            return not effects.forbids_outright(game, player, code)
        if question:
            return question(game, player, card, *reason)
        return not effects.forbids(game, player, code, card, player)


def _sending_to(location: int) -> Callable[..., bool]:
    return lambda game, player, card, *reason: movement.player_may_send(game, player, card, location, *reason)


_bind("SSet", k.EFFECT_CANNOT_SSET)
_bind("FlipSummon", k.EFFECT_CANNOT_FLIP_SUMMON)
_bind("SendtoGrave", k.EFFECT_CANNOT_TO_GRAVE)
_bind("SendtoDeck", k.EFFECT_CANNOT_TO_DECK)
_bind("SendtoHand", k.EFFECT_CANNOT_TO_HAND, _sending_to(k.LOCATION_HAND))
_bind("Remove", k.EFFECT_CANNOT_REMOVE, _sending_to(k.LOCATION_REMOVED))
_bind("Release", k.EFFECT_CANNOT_RELEASE, tributes.player_can_release)


def _bind_normal_summon(name: str, manner: Manner) -> None:
    @binding(name)
    def is_player_can(game: Game, player: int, summon_type: int | None, card: Card | None) -> bool:
        if summon_type is None:
            return not effects.forbids_outright(game, player, manner.prohibition)
        if card is None:
            raise ScriptError("3 Parameters are needed.")
        return normal_summons.player_may(game, manner, player, card, summon_type, player)


_bind_normal_summon("Duel.IsPlayerCanSummon", SUMMON)
_bind_normal_summon("Duel.IsPlayerCanMSet", SET)


@binding("Duel.IsPlayerCanAdditionalSummon")
def can_additional_summon(game: Game, player: int) -> bool:
    return not game.sides[player].activity.used_extra_summon


@binding("Duel.IsPlayerCanDraw")
def can_draw(game: Game, player: int, count: int) -> bool:
    return len(game.sides[player].deck) >= count and not effects.on_player(game, player, k.EFFECT_CANNOT_DRAW)


@binding("Duel.IsPlayerCanSpecialSummon")
def can_special_summon(
    game: Game,
    player: int,
    summon_type: int | None,
    positions: int | None,
    side: int | None,
    card: Card | None,
) -> bool:
    if summon_type is None:
        barred = effects.forbids_outright(game, player, k.EFFECT_CANNOT_SPECIAL_SUMMON)
        return not barred and special_summons.has_summons_left(game, player, 1)
    if card is None or positions is None or side is None:
        raise ScriptError("5 Parameters are needed.")
    return special_summons.player_may(
        game, card, Plan(game.reason_effect, summon_type, player, side, positions)
    )


@binding("Duel.IsPlayerCanSpecialSummonMonster")
def can_special_summon_monster(
    game: Game,
    player: int,
    code: int,
    archetypes: int | None,
    card_type: int | None,
    attack: int | None,
    defense: int | None,
    level: int | None,
    race: int | None,
    attribute: int | None,
    positions: int,
    side: int | None,
    summon_type: int,
) -> bool:
    setcodes = (
        None if archetypes is None else tuple(archetypes >> shift & 0xFFFF for shift in range(0, 64, 16))
    )
    given: dict[str, Any] = {
        "setcodes": setcodes,
        "type": card_type,
        "attack": attack,
        "defense": defense,
        "level": level,
        "race": race,
        "attribute": attribute,
    }
    overrides = {stat: value for stat, value in given.items() if value is not None}
    blank, game.no_card.data = game.no_card.data, replace(game.read_card(code), **overrides)
    try:
        return can_special_summon(
            game, player, summon_type, positions, player if side is None else side, game.no_card
        )
    finally:
        game.no_card.data = blank
