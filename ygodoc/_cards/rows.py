"""How a card is laid out in the rows of a YGOPro database, in both directions."""

from collections.abc import Sequence

from ygodoc._cards.card import Card, split_alias
from ygoengine.carddata import CardData
from ygoengine.constants import TYPE_LINK

ARCHETYPES = 4
STRINGS = 16
NUMBER_COLUMNS = ("alias", "setcode", "type", "atk", "def", "level", "race", "attribute")
CLIENT_COLUMNS = ("ot", "category")
"""The core never sees these."""
TEXT_COLUMNS = ("name", "desc", *(f"str{n + 1}" for n in range(STRINGS)))

_ARCHETYPE_SHIFTS = range(0, 16 * ARCHETYPES, 16)
# The `level` column holds the Pendulum Scales too.
_LEFT_SCALE_SHIFT, _RIGHT_SCALE_SHIFT = 24, 16
# Two of the game's cards have more archetypes than a row holds, so the client has them built in.
_BUILT_IN_ARCHETYPES = dict.fromkeys((8512558, 55088578), (0x8F, 0x54, 0x59, 0x82, 0x13A))


def data_from_columns(code: int, numbers: Sequence[int]) -> CardData:
    """`numbers` are the values of NUMBER_COLUMNS."""
    alias, setcode, card_type, attack, defense, level, race, attribute = numbers
    alias, rule_code = split_alias(code, alias, card_type)
    is_link = card_type & TYPE_LINK
    return CardData(
        code=code,
        alias=alias,
        rule_code=rule_code,
        setcodes=_BUILT_IN_ARCHETYPES.get(code) or unpacked_archetypes(setcode),
        type=card_type & 0xFFFFFFFF,
        level=level & 0xFF,
        attribute=attribute & 0xFFFFFFFF,
        race=race & 0xFFFFFFFF,
        attack=attack,
        defense=0 if is_link else defense,
        left_scale=level >> _LEFT_SCALE_SHIFT & 0xFF,
        right_scale=level >> _RIGHT_SCALE_SHIFT & 0xFF,
        link_markers=defense if is_link else 0,
    )


def number_columns(data: CardData) -> tuple[int, ...]:
    """The values of NUMBER_COLUMNS. There is room for the first ARCHETYPES archetypes."""
    archetypes = b"".join(code.to_bytes(2, "little") for code in data.setcodes[:ARCHETYPES])
    return (
        data.alias or data.rule_code,
        int.from_bytes(archetypes.ljust(2 * ARCHETYPES, b"\0"), "little", signed=True),
        data.type,
        data.attack,
        data.link_markers if data.type & TYPE_LINK else data.defense,
        data.level | data.left_scale << _LEFT_SCALE_SHIFT | data.right_scale << _RIGHT_SCALE_SHIFT,
        data.race,
        data.attribute,
    )


def text_columns(card: Card) -> tuple[str, ...]:
    """The values of TEXT_COLUMNS."""
    unused = [""] * (STRINGS - len(card.strings))
    return (card.name, card.text, *card.strings, *unused)


def unpacked_archetypes(setcode: int) -> tuple[int, ...]:
    return tuple(part for shift in _ARCHETYPE_SHIFTS if (part := setcode >> shift & 0xFFFF))
