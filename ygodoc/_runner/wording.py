"""Names for places, phases and constants."""

from collections.abc import Sequence
from functools import cache

from ygoengine import constants as c

SIDES = ("you", "opp")
PILES = {
    c.LOCATION_HAND: "hand",
    c.LOCATION_DECK: "Deck",
    c.LOCATION_EXTRA: "Extra Deck",
    c.LOCATION_GRAVE: "GY",
    c.LOCATION_REMOVED: "banishment",
}
PHASES = {
    c.PHASE_DRAW: "Draw Phase",
    c.PHASE_STANDBY: "Standby Phase",
    c.PHASE_MAIN1: "Main Phase 1",
    c.PHASE_BATTLE_START: "Battle Phase (Start Step)",
    c.PHASE_BATTLE_STEP: "Battle Phase",
    c.PHASE_DAMAGE: "Damage Step",
    c.PHASE_DAMAGE_CAL: "damage calculation",
    c.PHASE_BATTLE: "Battle Phase (End Step)",
    c.PHASE_MAIN2: "Main Phase 2",
    c.PHASE_END: "End Phase",
}
POSITIONS = {
    c.POS_FACEUP_ATTACK: "Attack Position",
    c.POS_FACEDOWN_ATTACK: "face-down Attack Position",
    c.POS_FACEUP_DEFENSE: "Defense Position",
    c.POS_FACEDOWN_DEFENSE: "face-down Defense Position",
}
_MOST_CODES_LISTED = 8
_FIRST_EXTRA_MONSTER_ZONE = _FIELD_ZONE = 5
# These start with EFFECT_, but are no effect codes.
_INNER_FAMILIES = ("EFFECT_TYPE_", "EFFECT_TYPES_", "EFFECT_FLAG_", "EFFECT_FLAG2_", "EFFECT_COUNT_CODE_")


def zone_name(location: int, sequence: int) -> str:
    if location == c.LOCATION_MZONE:
        return f"{'Extra ' if sequence >= _FIRST_EXTRA_MONSTER_ZONE else ''}Monster Zone {sequence}"
    if location == c.LOCATION_SZONE:
        return "Field Zone" if sequence == _FIELD_ZONE else f"Spell & Trap Zone {sequence}"
    return PILES[location]


def place_name(controller: int, location: int, sequence: int) -> str:
    if location & c.LOCATION_OVERLAY:
        holder = location & ~c.LOCATION_OVERLAY
        return f"Xyz material in {place_name(controller, holder, sequence)}" if holder else "Xyz material"
    if controller not in (0, 1) or not (location in PILES or location & c.LOCATION_ONFIELD):
        return "nowhere"
    return ("your ", "opponent's ")[controller] + zone_name(location, sequence)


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
