"""Card: Level, Rank, Link Rating, Pendulum Scale, Attribute, Type, ATK and DEF."""

from collections.abc import Callable

from ygoengine import constants as k
from ygoengine.bindings.card_identity import has_bits
from ygoengine.bindings.table import bind_all, binding, or_reason_player
from ygoengine.changes.bookkeeping import registry
from ygoengine.geometry import PENDULUM_ZONES
from ygoengine.questions import attack_defense, stats
from ygoengine.records.card import Card
from ygoengine.records.game import Game


def _printed(card: Card, value: int) -> int:
    """A card that became a monster without stats of its own has none printed."""
    return 0 if card.status & k.STATUS_NO_LEVEL else value


def _has_defense(game: Game, card: Card) -> bool:
    return not card.data.type & k.TYPE_LINK and stats.has_monster_stats(game, card)


def _current_scale(game: Game, card: Card) -> int:
    if not card.in_pendulum_zone:
        return card.data.left_scale
    return stats.scale(game, card, left=card.sequence == PENDULUM_ZONES[0])


_READERS: dict[str, Callable[[Game, Card], object]] = {
    "GetOriginalLevel": lambda _, card: 0 if stats.lacks_level(card) else card.data.level,
    "GetOriginalRank": lambda _, card: card.data.level if card.data.type & k.TYPE_XYZ else 0,
    "IsHasLevel": lambda game, card: not stats.lacks_level(card) and stats.has_monster_stats(game, card),
    "GetLeftScale": lambda game, card: stats.scale(game, card, left=True),
    "GetRightScale": lambda game, card: stats.scale(game, card, left=False),
    "GetCurrentScale": _current_scale,
    "GetOriginalLeftScale": lambda _, card: card.data.left_scale,
    "GetOriginalRightScale": lambda _, card: card.data.right_scale,
    "GetAttribute": stats.attribute,
    "GetOriginalAttribute": lambda _, card: _printed(card, card.data.attribute),
    "GetRace": stats.race,
    "GetOriginalRace": lambda _, card: _printed(card, card.data.race),
    "GetAttack": lambda game, card: max(attack_defense.current(game, card)[0], 0),
    "GetDefense": lambda game, card: max(attack_defense.current(game, card)[1], 0),
    "GetBaseAttack": lambda game, card: max(attack_defense.original(game, card)[0], 0),
    "GetBaseDefense": lambda game, card: max(attack_defense.original(game, card)[1], 0),
    "GetTextAttack": lambda _, card: _printed(card, card.data.attack),
    "GetTextDefense": lambda _, card: _printed(card, card.data.defense),
    "IsHasDefense": _has_defense,
}
bind_all("Card", _READERS)
bind_all("Card", {"IsAttribute": has_bits(stats.attribute), "IsRace": has_bits(stats.race)})
bind_all("Card", {"GetSynchroLevel": stats.synchro_level, "GetRitualLevel": stats.ritual_level})


def _bind_comparisons(name: str, read: Callable[[Game, Card], int | None], limit_mask: int = -1) -> None:
    """`read` gives None for a card without the stat, which is then neither above nor below anything."""

    @binding(f"Card.Is{name}Below")
    def is_below(game: Game, card: Card, limit: int) -> bool:
        return (value := read(game, card)) is not None and 0 <= value <= limit & limit_mask

    @binding(f"Card.Is{name}Above")
    def is_above(game: Game, card: Card, limit: int) -> bool:
        return (value := read(game, card)) is not None and value >= limit & limit_mask


def _bind_equality(name: str, read: Callable[[Game, Card], int | None]) -> None:
    @binding(f"Card.Is{name}")
    def is_one_of(game: Game, card: Card, *wanted: int | None) -> bool:
        return (value := read(game, card)) is not None and value in wanted


def _bind_stars(name: str, read: Callable[[Game, Card], int]) -> None:
    binding(f"Card.Get{name}")(read)
    _bind_equality(name, read)
    # The core takes these limits without a sign, so a negative one is huge.
    _bind_comparisons(name, lambda game, card: read(game, card) or None, 0xFFFFFFFF)


def _bind_power(name: str, index: int, has_stat: Callable[[Game, Card], bool]) -> None:
    def read(game: Game, card: Card) -> int | None:
        return attack_defense.current(game, card)[index] if has_stat(game, card) else None

    _bind_equality(name, read)
    _bind_comparisons(name, read)


_bind_stars("Level", stats.level)
_bind_stars("Rank", stats.rank)
_bind_stars("Link", lambda _, card: stats.link_rating(card))
_bind_power("Attack", 0, stats.has_monster_stats)
_bind_power("Defense", 1, _has_defense)


def _bind_as_material(name: str, read: Callable[[Game, Card, int], int]) -> None:
    @binding(f"Card.Get{name}")
    def get(game: Game, card: Card, player: int | None) -> int:
        return read(game, card, or_reason_player(game, player))

    @binding(f"Card.Is{name}")
    def has(game: Game, card: Card, wanted: int, player: int | None) -> bool:
        return get(game, card, player) & wanted != 0


def _widened(read: Callable[[Game, Card], int], code: int) -> Callable[[Game, Card, int], int]:
    return lambda game, card, player: stats.for_link_material(game, card, player, read(game, card), code)


_bind_as_material("FusionAttribute", stats.fusion_attribute)
_bind_as_material("LinkAttribute", _widened(stats.attribute, k.EFFECT_ADD_LINK_ATTRIBUTE))
_bind_as_material("LinkRace", _widened(stats.race, k.EFFECT_ADD_LINK_RACE))


def _bind_in_grave(name: str, read: Callable[[Game, Card], int], code: int) -> None:
    @binding(f"Card.Get{name}InGrave")
    def in_grave(game: Game, card: Card, player: int | None) -> int:
        if not card.data.type & k.TYPE_MONSTER:
            return 0
        if card.location == k.LOCATION_GRAVE:
            return read(game, card)
        return stats.stat_in_grave(
            game, card, or_reason_player(game, player), getattr(card.data, name.lower()), code
        )


_bind_in_grave("Attribute", stats.attribute, k.EFFECT_CHANGE_GRAVE_ATTRIBUTE)
_bind_in_grave("Race", stats.race, k.EFFECT_CHANGE_GRAVE_RACE)


@binding("Card.IsNonAttribute")
def is_non_attribute(game: Game, card: Card, attribute: int) -> bool:
    return stats.attribute(game, card) & k.ATTRIBUTE_ALL & ~attribute != 0


@binding("Card.IsXyzLevel")
def is_xyz_level(game: Game, card: Card, summoned: Card, level: int) -> bool:
    return stats.xyz_min_count(game, card, summoned, level) is not None


@binding("Card.AssumeProperty")
def assume_property(game: Game, card: Card, stat: int, value: int) -> None:
    game.scripts.assume(card, stat, value)


@binding("Card.AddMonsterAttribute")
def add_monster_attribute(game: Game, card: Card, card_type: int, *values: int) -> None:
    card.status &= ~k.STATUS_NO_LEVEL
    reset = k.RESET_EVENT | k.RESETS_REDIRECT & ~k.RESET_MSCHANGE
    registry.register_single_effect(game, card, k.EFFECT_PRE_MONSTER, card_type, reset | k.RESET_CHAIN)
    codes = (
        k.EFFECT_CHANGE_ATTRIBUTE,
        k.EFFECT_CHANGE_RACE,
        k.EFFECT_CHANGE_LEVEL,
        k.EFFECT_SET_BASE_ATTACK,
        k.EFFECT_SET_BASE_DEFENSE,
    )
    for code, value in zip(codes, values, strict=True):
        if value:
            registry.register_single_effect(game, card, code, value, reset)
