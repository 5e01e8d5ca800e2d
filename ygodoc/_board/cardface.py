"""What a card's frame says: its kind, its colour and its markers."""

from functools import cache

from ygoengine import constants as c

MARKERS = {
    c.LINK_MARKER_TOP_LEFT: ("↖", "top left"),
    c.LINK_MARKER_TOP: ("↑", "top"),
    c.LINK_MARKER_TOP_RIGHT: ("↗", "top right"),
    c.LINK_MARKER_LEFT: ("←", "left"),
    c.LINK_MARKER_RIGHT: ("→", "right"),
    c.LINK_MARKER_BOTTOM_LEFT: ("↙", "bottom left"),
    c.LINK_MARKER_BOTTOM: ("↓", "bottom"),
    c.LINK_MARKER_BOTTOM_RIGHT: ("↘", "bottom right"),
}
_FRAMES = {
    c.TYPE_SPELL: "spell",
    c.TYPE_TRAP: "trap",
    c.TYPE_TOKEN: "token",
    c.TYPE_LINK: "link",
    c.TYPE_XYZ: "xyz",
    c.TYPE_SYNCHRO: "synchro",
    c.TYPE_FUSION: "fusion",
    c.TYPE_RITUAL: "ritual",
    c.TYPE_NORMAL: "normal",
}
# For a filter, by the class of the card's frame.
KINDS = {
    **{f"ygo-kind-{kind.lower()}": f"{kind} Monster" for kind in ("Normal", "Effect", "Ritual", "Fusion")},
    **{f"ygo-kind-{kind.lower()}": f"{kind} Monster" for kind in ("Synchro", "Xyz", "Link")},
    "ygo-pendulum": "Pendulum Monster",
    **{f"ygo-kind-{kind.lower()}": kind for kind in ("Spell", "Trap", "Token")},
}
_SPELL_AND_TRAP_KINDS = {
    c.TYPE_QUICKPLAY: "Quick-Play",
    c.TYPE_CONTINUOUS: "Continuous",
    c.TYPE_EQUIP: "Equip",
    c.TYPE_FIELD: "Field",
    c.TYPE_COUNTER: "Counter",
    c.TYPE_RITUAL: "Ritual",
}
_MONSTER_KINDS = ("FUSION", "RITUAL", "SYNCHRO", "XYZ", "LINK", "PENDULUM", "TOON", "SPIRIT", "UNION", "DUAL")
_MONSTER_KINDS_LAST = ("FLIP", "TUNER", "TOKEN", "NORMAL", "EFFECT")
_PRINTED_AS = {
    "DUAL": "Gemini",
    "WINDBEAST": "Winged Beast",
    "BEASTWARRIOR": "Beast-Warrior",
    "SEASERPENT": "Sea Serpent",
    "PSYCHO": "Psychic",
    "DIVINE": "Divine-Beast",
    "CREATORGOD": "Creator God",
}


def is_monster(card_type: int) -> bool:
    return bool(card_type & c.TYPE_MONSTER)


def frame_classes(card_type: int) -> str:
    frame = next((name for flag, name in _FRAMES.items() if card_type & flag), "effect")
    return f"ygo-kind-{frame}" + (" ygo-pendulum" if card_type & c.TYPE_PENDULUM else "")


def art_class(card_type: int, attribute: int) -> str:
    """Cards have no pictures, so each shows the emblem of its Attribute, or of a Spell or Trap."""
    if card_type & (c.TYPE_SPELL | c.TYPE_TRAP):
        return "ygo-art-trap" if card_type & c.TYPE_TRAP else "ygo-art-spell"
    return f"ygo-art-{attribute_text(attribute).partition('/')[0].lower() or 'none'}"


def spell_or_trap_kind(card_type: int) -> tuple[str, str]:
    """Such as ("Quick-Play", "Spell")."""
    kind = next((name for flag, name in _SPELL_AND_TRAP_KINDS.items() if card_type & flag), "Normal")
    return kind, "Trap" if card_type & c.TYPE_TRAP else "Spell"


def level_text(card_type: int, level: int) -> str:
    if card_type & c.TYPE_LINK:
        return f"LINK-{level}"
    return f"{'Rank' if card_type & c.TYPE_XYZ else 'Level'} {level}"


@cache
def attribute_text(attribute: int) -> str:
    return "/".join(_flag_names("ATTRIBUTE_", attribute))


def stat_text(printed: int) -> str:
    return "?" if printed < 0 else str(printed)


def arrows(link_markers: int) -> str:
    return " ".join(arrow for marker, (arrow, _) in MARKERS.items() if link_markers & marker)


def type_line(card_type: int, race: int) -> str:
    kinds = [name for name in (*_MONSTER_KINDS, *_MONSTER_KINDS_LAST) if card_type & vars(c)[f"TYPE_{name}"]]
    return " / ".join(_PRINTED_AS.get(name, name.title()) for name in [*_flag_names("RACE_", race), *kinds])


def _flag_names(prefix: str, value: int) -> list[str]:
    flags = ((name, flag) for name, flag in vars(c).items() if name.startswith(prefix))
    return [name.removeprefix(prefix) for name, flag in flags if flag.bit_count() == 1 and value & flag]
