"""A card as the playground's form holds it: flags as numbers, and all else as it was typed."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from ygodoc._cards.card import Card
from ygodoc._cards.fields import FLAG_PREFIXES, QUESTION_MARK, card_from_fields, fields_of, flags_by_name
from ygodoc._cards.rows import ARCHETYPES, STRINGS
from ygodoc._faults import UsageError
from ygoengine import constants as c

_NUMBER = re.compile(r"0x[0-9a-f]{1,8}|[0-9]{1,10}", re.IGNORECASE)
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LARGEST_STAT = (1 << 31) - 1


def form_of(card: Card) -> dict[str, Any]:
    fields = fields_of(card)
    typed = {key: str(value) for key, value in fields.items() if key not in FLAG_PREFIXES}
    typed |= {key: "?" for key in ("attack", "defense") if fields[key] == QUESTION_MARK}
    typed["alias"] = str(fields["alias"] or "")
    typed["archetypes"] = ", ".join(map(hex, fields["archetypes"]))
    typed["strings"] = "\n".join(card.strings).rstrip()
    return fields | typed


def card_of(form: Mapping[str, Any]) -> Card:
    """Raises UsageError, which names the field."""
    texts = {key: _UNWRITABLE.sub("", form[key]) for key in ("name", "text", "strings")}
    if not (name := " ".join(texts["name"].split())):
        raise UsageError("A card has no name. Give it one.")

    def number(label: str, typed: str, highest: int, lowest: int = 0) -> int:
        typed = unicodedata.normalize("NFKC", typed).strip() or "0"
        value = int(typed, 16 if "x" in typed.lower() else 10) if _NUMBER.fullmatch(typed) else -1
        if not lowest <= value <= highest:
            raise UsageError(f"The {label} of {name} must be a whole number from {lowest} to {highest}.")
        return value

    def stat(label: str, typed: str) -> int:
        return QUESTION_MARK if typed.strip() in ("?", "\uff1f") else number(label, typed, _LARGEST_STAT)

    archetypes = form["archetypes"].replace(",", " ").replace("\uff0c", " ").split()
    strings = texts["strings"].rstrip().splitlines()
    if len(archetypes) > ARCHETYPES or len(strings) > STRINGS:
        raise UsageError(f"A database holds {ARCHETYPES} archetypes and {STRINGS} strings. {name} has more.")
    flags = {key: form[key] & sum(single_flags(key).values()) for key in FLAG_PREFIXES}
    is_link, is_pendulum = flags["type"] & c.TYPE_LINK, flags["type"] & c.TYPE_PENDULUM
    if not flags["type"]:
        raise UsageError(f"Choose what kind of card {name} is.")
    fields = {
        "code": number("passcode", form["code"], c.MAX_ID, 1),
        "name": name,
        "level": number("Level", form["level"], 0xFF),
        "attack": stat("ATK", form["attack"]),
        "defense": 0 if is_link else stat("DEF", form["defense"]),
        "scale": number("Scale", form["scale"], 0xFF) if is_pendulum else 0,
        "markers": flags["markers"] if is_link else 0,
        "archetypes": [number("archetype", each, 0xFFFF, 1) for each in archetypes],
        "alias": number("alias", form["alias"], c.MAX_ID),
        "text": texts["text"].strip(),
        "strings": strings,
    }
    return card_from_fields(flags | fields)


def single_flags(key: str) -> dict[str, int]:
    """What `type`, `attribute`, `race` or `markers` may hold, by the names that `cards.yaml` uses."""
    return {name: flag for name, flag in flags_by_name(FLAG_PREFIXES[key]).items() if flag.bit_count() == 1}
