"""A card's current name and archetypes."""

from collections.abc import Iterable, Sequence

from ygoengine import constants as k
from ygoengine.questions import effects
from ygoengine.records.card import Card, Profile
from ygoengine.records.game import Game

_NAME = (k.EFFECT_CHANGE_CODE, k.EFFECT_ADD_CODE)

# A database row has room for one name, so the core itself lists the cards that always have two.
SECOND_NAMES = {
    78734254: 17955766,
    13857930: 17732278,
    1784686: 10000050,
    11082056: 10000060,
    46232525: 10000070,
}


def printed_codes(card: Card) -> tuple[int, int]:
    """The passcodes of a card's printed name, and of its second one or 0."""
    original = card.data.original_code
    return (original, SECOND_NAMES[original]) if original in SECOND_NAMES else (card.data.duel_code, 0)


def code(game: Game, card: Card) -> int:
    """The passcode of a card's name now."""
    if card.assumed_stat == k.ASSUME_CODE:
        return card.assumed_value
    printed = printed_codes(card)[0]
    if k.EFFECT_CHANGE_CODE not in game.registry.codes or "code" in card.running:
        return printed
    card.running["code"] = printed
    try:
        changes = effects.on_card(game, card, k.EFFECT_CHANGE_CODE)
        return effects.value(game, changes[-1], card) if changes else printed
    finally:
        del card.running["code"]


def second_code(game: Game, card: Card) -> int:
    """The passcode of the second name that a card has now, or 0."""
    if effects.has(game, card, k.EFFECT_CHANGE_CODE):
        return SECOND_NAMES.get(code(game, card), 0)
    additions = effects.on_card(game, card, k.EFFECT_ADD_CODE)
    if not additions:
        return printed_codes(card)[1]
    added = effects.value(game, additions[-1], card)
    return 0 if added == code(game, card) else added


def codes(game: Game, card: Card) -> tuple[int, ...]:
    """The passcodes of a card's one or two names now."""
    if card.assumed_stat == k.ASSUME_CODE or effects.may_reach(game, card, _NAME):
        main, second = code(game, card), second_code(game, card)
    else:
        main, second = printed_codes(card)
    return (main, second) if second else (main,)


def added(game: Game, card: Card, effect_code: int) -> tuple[int, ...]:
    """The names or archetypes that effects with this code add."""
    return tuple([effects.value(game, effect, card) for effect in effects.on_card(game, card, effect_code)])


def setcodes(game: Game, card: Card, names: Iterable[int]) -> list[int]:
    """The archetypes that come with some names."""
    return [
        setcode
        for name in names
        for setcode in (card.data if name == card.data.code else game.read_card(name)).setcodes
    ]


def current_setcodes(game: Game, card: Card) -> Sequence[int]:
    """The archetypes that a card belongs to now."""
    names = codes(game, card)
    by_name = card.data.setcodes if names == (card.data.code,) else setcodes(game, card, names)
    if k.EFFECT_ADD_SETCODE not in game.registry.codes:
        return by_name
    return [*by_name, *added(game, card, k.EFFECT_ADD_SETCODE)]


def remembered_setcodes(game: Game, card: Card, profile: Profile) -> list[int]:
    """The archetypes that a card belonged to when `profile` was taken."""
    return [*setcodes(game, card, (profile.code, profile.second_code)), *profile.added_setcodes]
