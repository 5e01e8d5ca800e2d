"""A card's current type, Level, Attribute, Type and Pendulum Scale.

An effect may read the very stat that it changes. It then gets the value reached so far.
"""

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.card import Card
from ygoengine.records.effect import ACTIVATED, Effect
from ygoengine.records.game import Game

_TYPE = (k.EFFECT_ADD_TYPE, k.EFFECT_REMOVE_TYPE, k.EFFECT_CHANGE_TYPE)
_ATTRIBUTE = (k.EFFECT_ADD_ATTRIBUTE, k.EFFECT_REMOVE_ATTRIBUTE, k.EFFECT_CHANGE_ATTRIBUTE)
_RACE = (k.EFFECT_ADD_RACE, k.EFFECT_REMOVE_RACE, k.EFFECT_CHANGE_RACE)
_LEVEL = (k.EFFECT_UPDATE_LEVEL, k.EFFECT_CHANGE_LEVEL)
_RANK = (k.EFFECT_UPDATE_RANK, k.EFFECT_CHANGE_RANK)
_LEFT_SCALE = (k.EFFECT_UPDATE_LSCALE, k.EFFECT_CHANGE_LSCALE)
_RIGHT_SCALE = (k.EFFECT_UPDATE_RSCALE, k.EFFECT_CHANGE_RSCALE)


_WHERE_TYPES_CHANGE = k.LOCATION_ONFIELD | k.LOCATION_HAND | k.LOCATION_GRAVE
_WITHOUT_LEVEL = k.TYPE_XYZ | k.TYPE_LINK
_MOST_COMPANY = 15


def _bits(game: Game, card: Card, stat: str, printed: int, codes: tuple[int, int, int]) -> int:
    running = card.running
    if stat in running:
        return running[stat]
    if not effects.may_reach(game, card, codes):
        return printed
    running[stat] = printed
    add, remove, _ = codes
    for effect in effects.on_card(game, card, *codes):
        bits = effects.value(game, effect, card)
        if effect.code == add:
            running[stat] |= bits
        elif effect.code == remove:
            running[stat] &= ~bits
        else:
            running[stat] = bits
    return running.pop(stat)


def card_type(game: Game, card: Card) -> int:
    """A card's TYPE_* bits now."""
    if card.assumed_stat == k.ASSUME_TYPE:
        return card.assumed_value
    printed = card.data.type
    if not card.location & _WHERE_TYPES_CHANGE:
        return printed
    if card.in_pendulum_zone and card.location == k.LOCATION_SZONE:
        return k.TYPE_PENDULUM | k.TYPE_SPELL
    return _bits(game, card, "type", printed, _TYPE) | printed & k.TYPE_TOKEN


def material_type(game: Game, card: Card) -> int:
    """A card's type as Synchro or Xyz Material.

    A Monster Card in a Spell & Trap Zone counts as printed when it is used as material.
    """
    if card.location == k.LOCATION_SZONE and card.data.type & k.TYPE_MONSTER:
        return card.data.type
    return card_type(game, card)


def fusion_type(game: Game, card: Card) -> int:
    """A card's type as Fusion Material."""
    return card_type(game, card) if game.summoning.not_as_material else material_type(game, card)


def link_type(game: Game, card: Card) -> int:
    """A card's type as Link Material. Any card in a Spell & Trap Zone counts as a monster."""
    return card.data.type | k.TYPE_MONSTER if card.location == k.LOCATION_SZONE else card_type(game, card)


def has_monster_stats(game: Game, card: Card) -> bool:
    """Whether a card is a monster, is treated as one, or is about to be."""
    return bool(
        card.data.type & k.TYPE_MONSTER
        or card_type(game, card) & k.TYPE_MONSTER
        or effects.has(game, card, k.EFFECT_PRE_MONSTER)
    )


def lacks_level(card: Card) -> bool:
    """Whether a card is of a kind that has no Level."""
    return bool(card.data.type & _WITHOUT_LEVEL or card.status & k.STATUS_NO_LEVEL)


def _level_or_rank(game: Game, card: Card, codes: tuple[int, int]) -> int:
    running = card.running
    if "stars" in running:
        return running["stars"]
    if not effects.may_reach(game, card, codes):
        return max(card.data.level, 1)
    running["stars"] = card.data.level
    update, _ = codes
    for effect in effects.on_card(game, card, *codes):
        amount = effects.value(game, effect, card)
        running["stars"] = running["stars"] + amount if effect.code == update else amount
    return max(running.pop("stars"), 1)


def level(game: Game, card: Card) -> int:
    """A monster's Level now, or 0 if it has none."""
    if lacks_level(card) or not has_monster_stats(game, card):
        return 0
    if card.assumed_stat == k.ASSUME_LEVEL:
        return card.assumed_value
    return _level_or_rank(game, card, _LEVEL)


def rank(game: Game, card: Card) -> int:
    """A monster's Rank now, or 0 if it has none."""
    if not card.data.type & k.TYPE_XYZ:
        return 0
    if card.assumed_stat == k.ASSUME_RANK:
        return card.assumed_value
    if card.location != k.LOCATION_MZONE:
        return card.data.level
    return _level_or_rank(game, card, _RANK)


def link_rating(card: Card) -> int:
    """A monster's Link Rating, or 0 if it has none."""
    return card.data.level if card.data.type & k.TYPE_LINK else 0


def _material_level(game: Game, card: Card, summoned: Card | None, usual: int, without_level: int) -> int:
    for effect in effects.on_card(game, card, without_level if lacks_level(card) else usual):
        if stars := effects.value(game, effect, summoned):
            return stars & 0xFFFFFFFF
    return level(game, card)


def synchro_level(game: Game, card: Card, summoned: Card | None) -> int:
    """The Level that a card counts as for this Synchro Summon. It may pack two."""
    return _material_level(game, card, summoned, k.EFFECT_SYNCHRO_LEVEL, k.EFFECT_SYNCHRO_LEVEL_EX)


def ritual_level(game: Game, card: Card, summoned: Card) -> int:
    """The Level that a card counts as for this Ritual Summon. It may pack two."""
    return _material_level(game, card, summoned, k.EFFECT_RITUAL_LEVEL, k.EFFECT_RITUAL_LEVEL_EX)


def xyz_min_count(game: Game, card: Card, summoned: Card, stars: int) -> int | None:
    """The fewest materials among which `card` counts as Level `stars`, or None if it never does."""
    if card.status & k.STATUS_NO_LEVEL:
        return None
    demands = effects.on_card(game, card, k.EFFECT_XYZ_MIN_COUNT)
    least = min(max([0, *(effects.value(game, effect, card, summoned) for effect in demands)]), _MOST_COMPANY)
    packed = [effects.value(game, e, card, summoned) for e in effects.on_card(game, card, k.EFFECT_XYZ_LEVEL)]
    # Each half of a value is a Level, with the fewest materials for that Level above it.
    options = [half for both in packed for half in (both & 0xFFFF, both >> 16 & 0xFFFF)]
    for option in options or [level(game, card)]:
        company = max(option >> k.MAX_XYZ_LEVEL.bit_length(), least)
        if option & k.MAX_XYZ_LEVEL == stars and (stars or company):
            return company
    return None


def attribute(game: Game, card: Card) -> int:
    """A monster's Attribute now."""
    if card.assumed_stat == k.ASSUME_ATTRIBUTE:
        return card.assumed_value
    if not has_monster_stats(game, card):
        return 0
    return _bits(game, card, "attribute", card.data.attribute, _ATTRIBUTE)


def race(game: Game, card: Card) -> int:
    """A monster's Type now."""
    if card.assumed_stat == k.ASSUME_RACE:
        return card.assumed_value
    return _bits(game, card, "race", card.data.race, _RACE) if has_monster_stats(game, card) else 0


def fusion_attribute(game: Game, card: Card, player: int) -> int:
    """A monster's Attribute as Fusion Material."""
    changes = effects.on_card(game, card, k.EFFECT_CHANGE_FUSION_ATTRIBUTE)
    if not changes or game.summoning.not_as_material:
        return attribute(game, card)
    return effects.value(game, changes[-1], card, player)


def for_link_material(game: Game, card: Card, player: int, bits: int, code: int) -> int:
    """An Attribute or Type, with what it is also treated as for a Link Summon."""
    for effect in effects.on_card(game, card, code):
        bits |= effects.value(game, effect, card, player)
    return bits


def stat_in_grave(game: Game, card: Card, player: int, bits: int, code: int) -> int:
    """The Attribute or Type that a monster would have in `player`'s GY."""
    for effect in effects.on_player(game, player, code):
        if game.scripts.test(effect.target, effect, card):
            bits = effects.value(game, effect, card)
    return bits


def scale(game: Game, card: Card, *, left: bool) -> int:
    """A card's left or right Pendulum Scale now."""
    stat, printed = ("left", card.data.left_scale) if left else ("right", card.data.right_scale)
    update, change = _LEFT_SCALE if left else _RIGHT_SCALE
    if not card.areas & k.LOCATION_PZONE:
        return printed
    if stat in card.running:
        return card.running[stat]
    card.running[stat] = printed
    once = continuous = 0
    for effect in effects.on_card(game, card, update, change):
        amount = effects.value(game, effect, card)
        if effect.code == change:
            card.running[stat], once = amount, 0
        elif effect.is_one_off:
            once += amount
        else:
            continuous += amount
    return max(card.running.pop(stat) + once + continuous, 0)


def active_type(game: Game, effect: Effect) -> int:
    """What kind of card the effect counts as coming from."""
    if not effect.type & ACTIVATED:
        return card_type(game, effect.creator)
    if effect.active_type:
        return effect.active_type
    if effect.type & k.EFFECT_TYPE_ACTIVATE and effect.handler.data.type & k.TYPE_PENDULUM:
        return k.TYPE_PENDULUM | k.TYPE_SPELL
    return card_type(game, effect.handler)
