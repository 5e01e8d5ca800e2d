"""A card as the playground's form holds it: flags as numbers, and all else as it was typed."""

import re
import unicodedata
from collections.abc import Mapping
from typing import Any

from ygodoc._cards.card import Card
from ygodoc._cards.fields import FLAG_PREFIXES, QUESTION_MARK, card_from_fields, fields_of, flags_by_name
from ygodoc._cards.rows import ARCHETYPES, STRINGS
from ygodoc._faults import UsageError
from ygodoc._messages import N_, gettext
from ygoengine import constants as c

_NUMBER = re.compile(r"0x[0-9a-f]{1,8}|[0-9]{1,10}", re.IGNORECASE)
_COMMA = re.compile("[,\uff0c\u3001]")
_UNWRITABLE = re.compile("[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffe\uffff]")
_LARGEST_STAT = (1 << 31) - 1
_OUT_OF_RANGE = {
    "passcode": N_("The passcode of {card} must be a whole number from {lowest} to {highest}."),
    "Level": N_("The Level of {card} must be a whole number from {lowest} to {highest}."),
    "ATK": N_("The ATK of {card} must be a whole number from {lowest} to {highest}."),
    "DEF": N_("The DEF of {card} must be a whole number from {lowest} to {highest}."),
    "Scale": N_("The Scale of {card} must be a whole number from {lowest} to {highest}."),
    "archetype": N_("The archetype of {card} must be a whole number from {lowest} to {highest}."),
    "alias": N_("The alias of {card} must be a whole number from {lowest} to {highest}."),
}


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
        raise UsageError(gettext("A card has no name. Give it one."))

    def number(field: str, typed: str, highest: int, lowest: int = 0) -> int:
        typed = unicodedata.normalize("NFKC", typed).strip() or "0"
        value = int(typed, 16 if "x" in typed.lower() else 10) if _NUMBER.fullmatch(typed) else -1
        if not lowest <= value <= highest:
            raise UsageError(gettext(_OUT_OF_RANGE[field]).format(card=name, lowest=lowest, highest=highest))
        return value

    def stat(field: str, typed: str) -> int:
        return QUESTION_MARK if typed.strip() in ("?", "\uff1f") else number(field, typed, _LARGEST_STAT)

    archetypes = _COMMA.sub(" ", form["archetypes"]).split()
    strings = texts["strings"].rstrip().splitlines()
    if len(archetypes) > ARCHETYPES or len(strings) > STRINGS:
        problem = gettext("A database holds {archetypes} archetypes and {strings} strings. {card} has more.")
        raise UsageError(problem.format(archetypes=ARCHETYPES, strings=STRINGS, card=name))
    flags = {key: form[key] & sum(single_flags(key).values()) for key in FLAG_PREFIXES}
    is_link, is_pendulum = flags["type"] & c.TYPE_LINK, flags["type"] & c.TYPE_PENDULUM
    if not flags["type"]:
        raise UsageError(gettext("Choose what kind of card {card} is.").format(card=name))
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
