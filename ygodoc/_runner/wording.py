"""Names for places, phases and constants, and what stands between the parts of a text."""

from collections.abc import Sequence
from functools import cache, lru_cache

from ygodoc._deferred import gettext, pgettext, verbatim
from ygoengine import constants as c

LINE_BREAK = verbatim("\n")
COMMA = pgettext("between the items of a list", ", ")
# Translators: Only what stands between the two is used.
SENTENCE_GAP = pgettext("two sentences", "{first} {second}").format(first="", second="")

SIDES = ("you", "opp")
PILES = {
    c.LOCATION_HAND: pgettext("place", "hand"),
    c.LOCATION_DECK: pgettext("place", "Deck"),
    c.LOCATION_EXTRA: pgettext("place", "Extra Deck"),
    c.LOCATION_GRAVE: pgettext("place", "GY"),
    c.LOCATION_REMOVED: pgettext("place", "banishment"),
}
PHASES = {
    c.PHASE_DRAW: gettext("Draw Phase"),
    c.PHASE_STANDBY: gettext("Standby Phase"),
    c.PHASE_MAIN1: gettext("Main Phase 1"),
    c.PHASE_BATTLE_START: gettext("Battle Phase (Start Step)"),
    c.PHASE_BATTLE_STEP: gettext("Battle Phase"),
    c.PHASE_DAMAGE: gettext("Damage Step"),
    c.PHASE_DAMAGE_CAL: gettext("damage calculation"),
    c.PHASE_BATTLE: gettext("Battle Phase (End Step)"),
    c.PHASE_MAIN2: gettext("Main Phase 2"),
    c.PHASE_END: gettext("End Phase"),
}
POSITIONS = {
    c.POS_FACEUP_ATTACK: gettext("Attack Position"),
    c.POS_FACEDOWN_ATTACK: gettext("face-down Attack Position"),
    c.POS_FACEUP_DEFENSE: gettext("Defense Position"),
    c.POS_FACEDOWN_DEFENSE: gettext("face-down Defense Position"),
}
_MOST_CODES_LISTED = 8
_FIRST_EXTRA_MONSTER_ZONE = _FIELD_ZONE = 5
# These start with EFFECT_, but are no effect codes.
_INNER_FAMILIES = ("EFFECT_TYPE_", "EFFECT_TYPES_", "EFFECT_FLAG_", "EFFECT_FLAG2_", "EFFECT_COUNT_CODE_")


@lru_cache(maxsize=256)
def zone_name(location: int, sequence: int) -> str:
    if location == c.LOCATION_MZONE and sequence >= _FIRST_EXTRA_MONSTER_ZONE:
        return gettext("Extra Monster Zone {sequence}").format(sequence=sequence)
    if location == c.LOCATION_MZONE:
        return gettext("Monster Zone {sequence}").format(sequence=sequence)
    if location == c.LOCATION_SZONE and sequence == _FIELD_ZONE:
        return gettext("Field Zone")
    if location == c.LOCATION_SZONE:
        return gettext("Spell & Trap Zone {sequence}").format(sequence=sequence)
    return PILES[location]


@lru_cache(maxsize=1024)
def place_name(controller: int, location: int, sequence: int, *, in_prose: bool = False) -> str:
    if location == c.LOCATION_OVERLAY:
        return gettext("Xyz material")
    if location & c.LOCATION_OVERLAY:
        holder = place_name(controller, location & ~c.LOCATION_OVERLAY, sequence, in_prose=in_prose)
        return gettext("Xyz material in {place}").format(place=holder)
    if controller not in (0, 1) or not (location in PILES or location & c.LOCATION_ONFIELD):
        return pgettext("place", "nowhere")
    theirs = gettext("the opponent's {zone}") if in_prose else gettext("opponent's {zone}")
    return (theirs if controller else gettext("your {zone}")).format(zone=zone_name(location, sequence))


def card_label(name: str, place: str) -> str:
    return gettext("{card} ({place})").format(card=name, place=place)


def unknown_cards_note(codes: Sequence[int]) -> str:
    listed = ", ".join(map(str, codes[:_MOST_CODES_LISTED])) + ", ..." * (len(codes) > _MOST_CODES_LISTED)
    return f"No database has these cards, so they are blank: {listed}. Give their database with --cdb."


@cache
def constant_family(prefix: str) -> dict[int, str]:
    """The constants that start with `prefix`, from the highest value down. The first name of a value wins."""
    prefix = prefix.rstrip("_*") + "_"
    inner = tuple(family for family in _INNER_FAMILIES if not prefix.startswith(family))
    names = {v: n for n, v in reversed(vars(c).items()) if n.startswith(prefix) and not n.startswith(inner)}
    return dict(sorted(names.items(), reverse=True))


def constant_names(prefix: str, value: int) -> str:
    """The constant with this value, or else the flags that add up to it, highest first."""
    family = constant_family(prefix)
    if value in family:
        return family[value]
    flags = [flag for flag in family if flag.bit_count() == 1 and value & flag]
    if sum(flags) != value:  # Some families have only names for several bits at once.
        flags = []
        for flag in family:
            if flag and (value - sum(flags)) & flag == flag:
                flags.append(flag)
    rest = value - sum(flags)
    return "+".join([family[flag] for flag in flags] + ([hex(rest)] if rest else [])) or "0"
