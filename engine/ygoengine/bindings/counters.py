"""Counters, on one card or across the field."""

from ygoengine import constants as k
from ygoengine.bindings import guards
from ygoengine.bindings.table import binding
from ygoengine.changes.actions import counters
from ygoengine.changes.bookkeeping import registry
from ygoengine.errors import ScriptError
from ygoengine.questions import effects, search
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game
from ygoengine.records.scripts import Function


def _on_field(game: Game, player: int, own: int, other: int) -> list[Card]:
    return search.cards_in(game, player, own and k.LOCATION_ONFIELD, other and k.LOCATION_ONFIELD)


@binding("Card.EnableCounterPermit")
def enable_counter_permit(
    game: Game, card: Card, counter: int, locations: int | None, condition: Function | None
) -> None:
    if locations is None:
        locations = (
            k.LOCATION_MZONE if card.data.type & k.TYPE_MONSTER else k.LOCATION_SZONE | k.LOCATION_FZONE
        )
    permit = registry.register_single_effect(
        game, card, k.EFFECT_COUNTER_PERMIT | counter, reset=0, flags=k.EFFECT_FLAG_SINGLE_RANGE
    )
    permit.range, permit.condition = locations, condition


@binding("Card.SetCounterLimit")
def set_counter_limit(game: Game, card: Card, counter: int, limit: int) -> None:
    registry.register_single_effect(game, card, k.EFFECT_COUNTER_LIMIT | counter, limit, reset=0, flags=0)


binding("Card.AddCounter")(counters.add_counter)
binding("Card.IsCanAddCounter")(counters.can_add_counter)


@binding("Card.IsCanHaveCounter")
def is_can_have_counter(game: Game, card: Card, counter: int) -> bool:
    def is_ready(permit: Effect) -> bool:
        placed = not permit.flags & k.EFFECT_FLAG_SINGLE_RANGE or effects.is_in_position(permit)
        return placed and game.scripts.test(permit.condition, permit)

    code = k.EFFECT_COUNTER_PERMIT + counter
    permits = [permit for permit in card.own_effects.get(code, ()) if not permit.is_one_off]
    return not counter & k.COUNTER_WITHOUT_PERMIT and any(
        not card.location & k.LOCATION_ONFIELD or is_ready(permit)
        for permit in permits + effects.xmaterial_effects(card, code)
    )


@binding("Card.GetCounter")
def card_counters(_: Game, card: Card, counter: int) -> int:
    return card.counters.get(counter, 0) if counter else len(card.counters)


@binding("Card.IsCanRemoveCounter", player_at=1)
def card_can_lose_counters(
    game: Game, card: Card, player: int, counter: int, count: int, reason: int
) -> bool:
    return bool(counters.ways_to_remove(game, player, [card], counter, count, reason))


@binding("Card.RemoveCounter")
def remove_card_counters(game: Game, card: Card, player: int, counter: int, count: int, reason: int) -> bool:
    if counter:
        return counters.remove_counter(game, player, card, counter, count, reason)
    had_any, card.counters = bool(card.counters), {}
    return had_any


@binding("Duel.GetCounter", player_at=0)
def field_counters(game: Game, player: int, own: int, other: int, counter: int) -> int:
    return counters.total(_on_field(game, player, own, other), counter)


@binding("Duel.IsCanRemoveCounter", player_at=0)
def field_can_lose_counters(
    game: Game, player: int, own: int, other: int, counter: int, count: int, reason: int
) -> bool:
    return bool(
        counters.ways_to_remove(game, player, _on_field(game, player, own, other), counter, count, reason)
    )


@binding("Duel.RemoveCounter", player_at=0)
def remove_field_counters(
    game: Game, player: int, own: int, other: int, counter: int, count: int, reason: int
) -> bool:
    # The core packs the player and both sides into one number, a byte each, so a larger side spills over.
    guards.player((player << 16) + (own << 8) + other >> 16)
    return counters.remove_counter(game, player, _on_field(game, player, own, other), counter, count, reason)


@binding("Duel.IsCanAddCounter", player_at=0, otherwise=False)
def player_can_add_counters(
    game: Game, player: int, counter: int | None, _: int | None, card: Card | None
) -> bool:
    if counter is None:
        return not effects.forbids_outright(game, player, k.EFFECT_CANNOT_PLACE_COUNTER)
    if card is None:
        raise ScriptError("4 Parameters are needed.")
    return not effects.forbids(game, player, k.EFFECT_CANNOT_PLACE_COUNTER, card, player)
