"""A card's data under the keys of `cards.yaml`, for its reader and for the playground's form."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any

from ygodoc._cards.card import Card, split_alias
from ygoengine import constants
from ygoengine.carddata import CardData

QUESTION_MARK = -2
"""How a database holds an ATK or DEF of "?"."""
FLAG_PREFIXES = {"type": "TYPE_", "attribute": "ATTRIBUTE_", "race": "RACE_", "markers": "LINK_MARKER_"}


def flags_by_name(prefix: str) -> dict[str, int]:
    """The constants that start with `prefix`, without it."""
    return {n.removeprefix(prefix): v for n, v in vars(constants).items() if n.startswith(prefix)}


def card_from_fields(fields: Mapping[str, Any], folder: Path | None = None) -> Card:
    """Every key is there and has been checked. Flags are numbers."""
    alias, rule_code = split_alias(fields["code"], fields["alias"] or 0, fields["type"])
    data = CardData(
        code=fields["code"],
        alias=alias,
        rule_code=rule_code,
        setcodes=tuple(map(int, fields["archetypes"])),
        type=fields["type"],
        level=fields["level"],
        attribute=fields["attribute"],
        race=fields["race"],
        attack=fields["attack"],
        defense=fields["defense"],
        left_scale=fields["scale"],
        right_scale=fields["scale"],
        link_markers=fields["markers"],
    )
    return Card(data, str(fields["name"]), str(fields["text"]), tuple(map(str, fields["strings"])), folder)


def fields_of(card: Card) -> dict[str, Any]:
    """The reverse of `card_from_fields`."""
    data = card.data
    return {
        "code": data.code,
        "name": card.name,
        "type": data.type,
        "level": data.level,
        "attribute": data.attribute,
        "race": data.race,
        "attack": data.attack,
        "defense": data.defense,
        "scale": data.left_scale,
        "markers": data.link_markers,
        "archetypes": data.setcodes,
        "alias": data.alias or data.rule_code,
        "text": card.text,
        "strings": card.strings,
    }
