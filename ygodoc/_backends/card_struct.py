"""The struct in which the core takes a card's data. Its layout has changed, and no call tells which it is."""

import struct
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import TypeAlias

from ygoengine import constants as c
from ygoengine.carddata import CardData

_ARCHETYPES = 16
_FIELDS = struct.Struct(f"=II{_ARCHETYPES}H4I2i4I")


@dataclass(frozen=True, slots=True)
class CardStruct:
    size: int
    """How many bytes are written."""
    has_rule_code: bool = False

    def pack(self, data: CardData) -> bytes:
        # With no `rule_code`, the client passed on the database's one column, and the core told them apart.
        alias = data.alias if self.has_rule_code else data.alias or data.rule_code
        setcodes = (*data.setcodes, *[0] * _ARCHETYPES)[:_ARCHETYPES]
        return _FIELDS.pack(
            *(data.code, alias, *setcodes, data.type, data.level, data.attribute, data.race),
            *(data.attack, data.defense, data.left_scale, data.right_scale),
            *(data.link_markers & 0xFFFFFFFF, data.rule_code),
        )[: self.size]


CURRENT = CardStruct(80, has_rule_code=True)
BEFORE_RULE_CODE = CardStruct(76)
"""Before commit 94a6cdc, of March 2026."""
_UP_TO_LEVEL = CardStruct(48)
"""Less than any core has had."""

Ask: TypeAlias = Callable[[CardStruct, CardData, str], bool]
"""Gives the core a card in that layout, and tells whether a Lua condition holds for it as `c`."""

_MONSTER = CardData(
    1000,
    setcodes=(0x11, 0x22, 0x33, 0x44, 0x55),
    type=c.TYPE_MONSTER | c.TYPE_EFFECT | c.TYPE_PENDULUM,
    level=7,
    attribute=c.ATTRIBUTE_WIND,
    race=c.RACE_DRAGON,
    attack=1234,
    defense=2345,
    left_scale=3,
    right_scale=9,
)
_FIRST_FIELDS = f"c:IsSetCard(0x55) and c:GetOriginalType() == {_MONSTER.type} and c:GetOriginalLevel() == 7"
_MIDDLE_FIELDS = (
    f"c:GetOriginalAttribute() == {_MONSTER.attribute} and c:GetOriginalRace() == {_MONSTER.race} "
    "and c:GetTextAttack() == 1234 and c:GetTextDefense() == 2345 "
    "and c:GetOriginalLeftScale() == 3 and c:GetOriginalRightScale() == 9"
)
_LINK = replace(_MONSTER, type=c.TYPE_MONSTER | c.TYPE_LINK, link_markers=c.LINK_MARKER_TOP_RIGHT)
_LINK_MARKERS = f"c:IsLinkMarker({_LINK.link_markers}) and not c:IsLinkMarker({0x1FF ^ _LINK.link_markers})"


def find_card_struct(ask: Ask) -> CardStruct | None:
    """The core's layout, or None if it is unknown. More is written only once the core has read the last."""
    shares_all_but_the_last_field = (
        ask(_UP_TO_LEVEL, _MONSTER, _FIRST_FIELDS)
        and ask(CardStruct(72), _MONSTER, _MIDDLE_FIELDS)
        and ask(BEFORE_RULE_CODE, _LINK, _LINK_MARKERS)
    )
    if not shares_all_but_the_last_field:
        return None
    # When `rule_code` came, an alias came to mean another artwork, however far its passcode is.
    if ask(BEFORE_RULE_CODE, replace(_MONSTER, alias=5000), "c:GetOriginalCode() == 5000"):
        layout = CURRENT
    else:
        layout = BEFORE_RULE_CODE
    is_renamed = "c:GetOriginalCode() == 1000 and c:GetOriginalCodeRule() == 5000"
    return layout if ask(layout, replace(_MONSTER, rule_code=5000), is_renamed) else None
