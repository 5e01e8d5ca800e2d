"""Counting what each player has done this turn."""

from collections.abc import Iterable

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.chain import ChainLink
from ygoengine.records.game import Game


def count_custom(game: Game, player: int, kind: int, cards: Iterable[Card]) -> None:
    """Update the counters of `Duel.AddCustomActivityCounter`.

    A script's own counter goes to 1 at the first card that its filter refuses, and stays there.
    """
    watched = game.sides[player].activity.custom_counts
    for counter_id, allows in game.custom_counters.get(kind, {}).items():
        if not watched[kind, counter_id] and not all(game.scripts.test(allows, card) for card in cards):
            watched[kind, counter_id] = 1


def count(game: Game, player: int, kind: int, card: Card) -> None:
    """Count one Summon or attack, for `Duel.GetActivityCount` and for scripts' own counters."""
    game.sides[player].activity.counts[kind] += 1
    count_custom(game, player, kind, [card])


def count_special_summon(game: Game, player: int, cards: list[Card]) -> None:
    """Count a Special Summon, also towards the limits on names and on numbers of Summons."""
    activity = game.sides[player].activity
    activity.counts[k.ACTIVITY_SPSUMMON] += 1
    activity.summoned_names.update(card.once_per_turn_name for card in cards if card.once_per_turn_name)
    for limit in game.registry.auras.get(k.EFFECT_SPSUMMON_COUNT_LIMIT, ()):
        covered = limit.own_range if player == limit.handler.controller else limit.other_range
        if covered and effects.is_available(game, limit, even_if_negated=True):
            limit.handler.spsummon_counts[player] += 1


def count_chain(game: Game, link: ChainLink, change: int = 1) -> None:
    """Count an activation in scripts' own counters, or with -1 take it back."""
    watched = game.sides[link.player].activity.custom_counts
    for counter_id, allows in game.custom_counters.get(k.ACTIVITY_CHAIN, {}).items():
        if not game.scripts.test(allows, link.effect, link.player, link.number):
            watched[k.ACTIVITY_CHAIN, counter_id] = max(watched[k.ACTIVITY_CHAIN, counter_id] + change, 0)
