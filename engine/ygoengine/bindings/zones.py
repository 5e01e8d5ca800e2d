"""Duel: counting and choosing zones."""

from ygoengine import constants as k
from ygoengine.bindings.table import NOTHING, binding, or_reason_player
from ygoengine.carddata import CardData
from ygoengine.changes import choices
from ygoengine.geometry import (
    EXTRA_SEQUENCES,
    EXTRA_ZONES,
    MAIN_ZONES,
    MONSTER_ZONES,
    SPELL_ZONES,
    on_both_sides,
    zone_shift,
)
from ygoengine.questions import link_markers, search, zones
from ygoengine.records.card import Card
from ygoengine.records.game import Game
from ygoengine.records.group import Group, cards_of

_ROWS = {k.LOCATION_MZONE: MONSTER_ZONES, k.LOCATION_SZONE: MAIN_ZONES}
_WHOLE_ROWS = {k.LOCATION_MZONE: MONSTER_ZONES, k.LOCATION_SZONE: SPELL_ZONES}


@binding("Duel.GetLocationCount", player_at=0)
def location_count(
    game: Game, player: int, location: int, mover: int | None, reason: int, allowed: int
) -> tuple[int, int]:
    """The second result is the mask of the zones that cannot be used."""
    mover = or_reason_player(game, mover)
    if location not in _ROWS:
        return min(0, zones.zone_limit(game, player, k.LOCATION_SZONE, mover, reason)), 0
    places, free = zones.usable_zones(game, None, player, location, mover, reason, allowed)
    return places, _ROWS[location] & ~free


def _bind_count_after_leaving(name: str, location: int) -> None:
    @binding(name, player_at=0)
    def count(
        game: Game, player: int, leaving: Card | Group | None, mover: int | None, reason: int, allowed: int
    ) -> tuple[int, int]:
        with zones.as_if_gone(game, cards_of(leaving), location):
            return location_count(game, player, location, mover, reason, allowed)


_bind_count_after_leaving("Duel.GetMZoneCount", k.LOCATION_MZONE)
_bind_count_after_leaving("Duel.GetSZoneCount", k.LOCATION_SZONE)


def _stand_in(card_type: int) -> Card:
    """A monster in the Extra Deck of which only the type is known."""
    position = k.POS_FACEUP_DEFENSE if card_type & k.TYPE_PENDULUM else k.POS_FACEDOWN_DEFENSE
    return Card(CardData(0, type=k.TYPE_MONSTER | card_type), 0, location=k.LOCATION_EXTRA, position=position)


@binding("Duel.GetLocationCountFromEx", player_at=0)
def location_count_from_extra(
    game: Game,
    player: int,
    mover: int | None,
    leaving: Card | Group | None,
    arriving: Card | int | None,
    allowed: int,
) -> tuple[int, int]:
    card = arriving if isinstance(arriving, Card) else _stand_in(arriving or 0)
    with zones.as_if_gone(game, cards_of(leaving), k.LOCATION_MZONE):
        places, free = zones.usable_zones_from_extra(
            game, card, player, or_reason_player(game, mover), allowed
        )
    return places, _ROWS[k.LOCATION_MZONE] & ~free


@binding("Duel.GetUsableMZoneCount", player_at=0)
def usable_count(game: Game, player: int, mover: int | None) -> int:
    mover = or_reason_player(game, mover)
    main = zones.main_zones(game, None, player, k.LOCATION_MZONE, mover)
    extra = zones.extra_deck_zones(game, _stand_in(0), player, mover)
    places = main.places + extra.places - (main.free & extra.free).bit_count()
    return min(places, zones.zone_limit(game, player, k.LOCATION_MZONE, mover))


binding("Duel.CheckLocation", player_at=0)(zones.check_location)
binding("Duel.GetLinkedZone", player_at=0)(link_markers.zones_pointed_to)


@binding("Duel.GetLinkedGroup", player_at=0)
def linked_group(game: Game, player: int, own: int, other: int) -> Group:
    sides = [who for who, _ in game.chosen_sides(player, own, other)]
    return Group(
        card
        for who in sides
        for card in search.cards_in_zones(game, who, link_markers.zones_pointed_to(game, who))
    )


@binding("Duel.GetLinkedGroupCount", player_at=0)
def linked_group_count(game: Game, player: int, own: int, other: int) -> int:
    return len(linked_group(game, player, own, other).cards)


def _choose(game: Game, player: int, count: int, available: int, *, placing: bool = False) -> int:
    """An Extra Monster Zone comes back with its bits on both sides."""
    chosen = choices.select_field(game, player, count, available, placing=placing)
    return chosen | on_both_sides(chosen & EXTRA_ZONES)


@binding("Duel.SelectDisableField", player_at=0)
def select_free_zones(
    game: Game, player: int, count: int, own: int, other: int, excluded: int
) -> int | tuple[()]:
    free = sum(
        zones.main_zones(game, None, who, location, k.PLAYER_NONE, 0).free
        << zone_shift(who == player, location)
        for who, locations in game.chosen_sides(player, own, other)
        for location in _ROWS
        if locations & location
    )
    if own & other & k.LOCATION_MZONE:
        free |= sum(
            1 << sequence
            for sequence in EXTRA_SEQUENCES
            if zones.check_location(game, player, k.LOCATION_MZONE, sequence)
        )
    count = min(count, free.bit_count())
    return _choose(game, player, count, free & ~excluded) if count else NOTHING


@binding("Duel.SelectField", player_at=0)
def select_zones(
    game: Game, player: int, count: int, own: int, other: int, excluded: int, code: int | None
) -> int:
    offered = sum(
        row << zone_shift(who == player, location)
        for who, locations in game.chosen_sides(player, own, other)
        for location, row in _WHOLE_ROWS.items()
        if locations & location
    )
    return _choose(game, player, count, offered & ~excluded, placing=code is not None)
