"""Placing and removing counters."""

from ygoengine import constants as k
from ygoengine.changes import choices
from ygoengine.changes.actions import replacement
from ygoengine.changes.raising import events, listeners
from ygoengine.crashes import Crash, CrashError
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

_REMOVE, _USE_THIS_INSTEAD = 10, 220


def _space(game: Game, card: Card, counter: int) -> int:
    limits = effects.on_card(game, card, k.EFFECT_COUNTER_LIMIT + counter)
    limit = effects.value(game, limits[-1]) if limits else 0
    return limit - card.counters.get(counter, 0) if limit > 0 else k.MAX_COUNTER


def can_add_counter(
    game: Game, card: Card, counter: int, count: int, one_by_one: bool, location: int = 0
) -> bool:
    """Whether a card can take `count` more counters of this kind.

    With a `location`, the question is about the card once it is there.
    """
    player = game.reason_player
    permits = effects.on_card(game, card, k.EFFECT_COUNTER_PERMIT + counter)
    return (
        not effects.forbids(game, player, k.EFFECT_CANNOT_PLACE_COUNTER, card, player)
        and bool(location or (card.location & k.LOCATION_ONFIELD and card.is_faceup))
        and bool(
            counter & k.COUNTER_WITHOUT_PERMIT or any(not location or location & p.range for p in permits)
        )
        and _space(game, card, counter) >= (1 if one_by_one else count)
    )


def add_counter(game: Game, card: Card, counter: int, count: int, one_by_one: bool) -> bool:
    """Place counters on a card, up to its limit. False if it takes none."""
    if not effects.can_affect(game, game.reason_effect, card):
        return False
    if not can_add_counter(game, card, counter, count, one_by_one):
        return False
    count = min(count, _space(game, card, counter))
    card.counters[counter] = card.counters.get(counter, 0) + count
    events.raise_single_event(
        game, card, k.EVENT_ADD_COUNTER + counter, game.cause(k.REASON_EFFECT), game.reason_player, count
    )
    listeners.match_effects(game)
    return True


def total(cards: list[Card], counter: int) -> int:
    """How many counters of this kind the cards hold together."""
    return sum(card.counters.get(counter, 0) for card in cards)


def ways_to_remove(
    game: Game, player: int, among: list[Card], counter: int, count: int, reason: int
) -> list[Effect | None]:
    """The ways to pay these counters. None is really removing them."""
    code, affordable = k.EFFECT_RCOUNTER_REPLACE + counter, total(among, counter) >= count
    return replacement.ways_to_pay(game, code, player, count, reason, affordable=affordable)


def remove_counter(
    game: Game, player: int, source: Card | list[Card], counter: int, count: int, reason: int
) -> bool:
    """Remove counters from one card, or from those of a list as `player` chooses."""
    among = source if isinstance(source, list) else [source]
    ways = ways_to_remove(game, player, among, counter, count, reason)
    if not ways:
        if isinstance(source, list) and total(among, counter):
            raise CrashError(Crash.TOO_FEW_COUNTERS)
        return False
    if stand_in := replacement.choose_way(game, player, ways, _REMOVE, _USE_THIS_INSTEAD):
        replacement.pay_instead(game, stand_in, player, count, reason)
        return True
    holders = [card for card in among if card.counters.get(counter)]
    if isinstance(source, list) and count > 0:
        shares = choices.select_counters(game, player, holders, counter, count)
    else:
        shares = dict.fromkeys(holders, count)
    for card, taken in shares.items():
        card.counters[counter] -= taken
        if not card.counters[counter]:
            del card.counters[counter]
    if isinstance(source, list):
        events.raise_and_process(
            game, None, k.EVENT_REMOVE_COUNTER + counter, game.cause(reason, player), player, count
        )
    return True
