"""Where there is room on the field."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.geometry import (
    EXTRA_SEQUENCES,
    EXTRA_ZONES,
    FIELD_ZONE,
    MAIN_ZONES,
    MONSTER_ZONES,
    PENDULUM_ZONES,
    other_extra_zone,
)
from ygoengine.questions import effects, link_markers, search
from ygoengine.records.card import Card
from ygoengine.records.effect import Effect
from ygoengine.records.game import Game

ANY_ZONE = 0xFF
ARRIVING = k.LOCATION_REASON_TOFIELD


class Room(NamedTuple):
    places: int
    """How many cards fit. A limit on the number of cards can make it less than `free` shows, or negative."""
    free: int
    """A mask of sequences."""


def taken(game: Game, player: int, location: int) -> int:
    """The sequences that are occupied or disabled."""
    side = game.sides[player]
    mask = side.disabled_zones & 0xFF if location == k.LOCATION_MZONE else side.disabled_zones >> 8
    for sequence, card in enumerate(side.row(location)):
        if card:
            mask |= 1 << sequence
    return mask


def check_location(game: Game, player: int, location: int, sequence: int) -> bool:
    """Whether one zone is free to use, as `Duel.CheckLocation` asks."""
    if player not in (0, 1):
        return False
    if location == k.LOCATION_FZONE:
        return sequence == 0 and check_location(game, player, k.LOCATION_SZONE, FIELD_ZONE)
    if location == k.LOCATION_PZONE:
        return sequence in (0, 1) and check_location(game, player, k.LOCATION_SZONE, PENDULUM_ZONES[sequence])
    if location not in (k.LOCATION_MZONE, k.LOCATION_SZONE):
        return True
    if (
        not 0 <= sequence < len(game.sides[player].row(location))
        or taken(game, player, location) >> sequence & 1
    ):
        return False
    shared = location == k.LOCATION_MZONE and sequence in EXTRA_SEQUENCES
    return not (shared and taken(game, 1 - player, location) >> other_extra_zone(sequence) & 1)


def demanded_zones(
    game: Game, demand: Effect, card: Card | None, player: int, mover: int, reason: int
) -> int:
    """Which of `player`'s Monster Zones one EFFECT_MUST_USE_MZONE allows."""
    args = () if demand.flags & k.EFFECT_FLAG_PLAYER_TARGET else (card, player, mover, reason)
    zones = effects.value(game, demand, *args)
    return zones if demand.handler_player == player else zones >> 16


def _permitted(game: Game, card: Card | None, player: int, mover: int, reason: int = ARRIVING) -> int:
    zones = MONSTER_ZONES
    if k.EFFECT_MUST_USE_MZONE in game.registry.codes:
        demands = list(effects.on_player(game, mover, k.EFFECT_MUST_USE_MZONE)) if mover in (0, 1) else []
        demands += effects.on_card(game, card, k.EFFECT_MUST_USE_MZONE) if card else ()
        for demand in demands:
            if not demand.is_used_up:
                zones &= demanded_zones(game, demand, card, player, mover, reason)
    return zones


def zone_limit(game: Game, player: int, location: int, mover: int, reason: int = ARRIVING) -> int:
    """How many more cards `player` may control in a row, wherever they would go."""
    side = game.sides[player]
    if location == k.LOCATION_MZONE:
        row, code = side.monsters, k.EFFECT_MAX_MZONE
    else:
        row, code = side.spells[:FIELD_ZONE], k.EFFECT_MAX_SZONE
    most = len(row)
    if mover in (0, 1):
        for limit in effects.on_player(game, player, code):
            most = min(most, effects.value(game, limit, player, mover, reason))
    return most - len(row) + row.count(None)


def main_zones(
    game: Game,
    card: Card | None,
    player: int,
    location: int,
    mover: int,
    reason: int = ARRIVING,
    zones: int = ANY_ZONE,
) -> Room:
    """The free zones among the five of a row."""
    free = MAIN_ZONES & zones & ~taken(game, player, location)
    if location == k.LOCATION_MZONE and reason & ARRIVING:
        free &= _permitted(game, card, player, mover, reason)
    return Room(free.bit_count(), free)


def _reachable_from_extra(game: Game, card: Card, player: int) -> int:
    pendulum = card.data.type & k.TYPE_PENDULUM and not card.position & k.POS_FACEDOWN
    if card.data.type & (k.TYPE_FUSION | k.TYPE_SYNCHRO | k.TYPE_XYZ) and not pendulum:
        return MONSTER_ZONES
    return link_markers.zones_pointed_to(game, player) | EXTRA_ZONES


def extra_deck_zones(game: Game, card: Card, player: int, mover: int, zones: int = ANY_ZONE) -> Room:
    """The free zones for a monster from the Extra Deck. The two Extra Monster Zones count as one."""
    row = game.sides[player].monsters
    free = MAIN_ZONES & ~taken(game, player, k.LOCATION_MZONE)
    for sequence in EXTRA_SEQUENCES:
        if check_location(game, player, k.LOCATION_MZONE, sequence) and (
            not row[other_extra_zone(sequence)] or link_markers.would_extra_link(game, player, card, sequence)
        ):
            free |= 1 << sequence
    free &= zones & _permitted(game, card, player, mover) & _reachable_from_extra(game, card, player)
    return Room((free & MAIN_ZONES).bit_count() + bool(free & EXTRA_ZONES), free)


def _summon_zones(game: Game, card: Card, player: int) -> Room:
    if card.location == k.LOCATION_EXTRA:
        return extra_deck_zones(game, card, player, player)
    return main_zones(game, card, player, k.LOCATION_MZONE, player)


def usable_zones(
    game: Game,
    card: Card | None,
    player: int,
    location: int,
    mover: int,
    reason: int = ARRIVING,
    zones: int = ANY_ZONE,
) -> Room:
    """The room for `card`, within any limit on how many cards `player` may control."""
    if player not in (0, 1):
        return Room(0, 0)
    if card and card.location == k.LOCATION_EXTRA and location == k.LOCATION_MZONE:
        return usable_zones_from_extra(game, card, player, mover, zones)
    places, free = main_zones(game, card, player, location, mover, reason, zones)
    return Room(min(places, zone_limit(game, player, location, mover, reason)), free)


def usable_zones_from_extra(game: Game, card: Card, player: int, mover: int, zones: int = ANY_ZONE) -> Room:
    """The room for a monster from the Extra Deck, within any limit on the number of monsters."""
    places, free = extra_deck_zones(game, card, player, mover, zones)
    return Room(min(places, zone_limit(game, player, k.LOCATION_MZONE, mover)), free)


def has_spell_zone(game: Game, card: Card, player: int, mover: int, zones: int = ANY_ZONE) -> bool:
    """Whether there is room for a card in `player`'s Spell & Trap Zone."""
    return usable_zones(game, card, player, k.LOCATION_SZONE, mover, zones=zones).places > 0


def blockers(game: Game, card: Card, player: int) -> set[Card] | None:
    """The monsters whose zones `card` could take if they left, or None if a zone is free already."""
    if _summon_zones(game, card, player).places:
        return None
    zones = _reachable_from_extra(game, card, player) & _permitted(game, card, player, player)
    return search.cards_in_zones(game, player, zones)


@contextmanager
def as_if_gone(game: Game, cards: set[Card], location: int) -> Iterator[None]:
    """Count zones, for a while, as if these cards had left."""
    leaving = [card for card in cards if card.location == location]
    for card in leaving:
        game.sides[card.controller].row(location)[card.sequence] = None
    try:
        yield
    finally:
        for card in leaving:
            game.sides[card.controller].row(location)[card.sequence] = card
