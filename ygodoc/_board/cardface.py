"""What a card's frame says: its kind, its colour and its markers. Words are in the language in use."""

from collections.abc import Iterator, Mapping
from functools import cache

from ygodoc import _deferred as later
from ygodoc._deferred import translated
from ygodoc._messages import gettext, pgettext
from ygoengine import constants as c

MARKERS = {
    c.LINK_MARKER_TOP_LEFT: ("↖", later.pgettext("Link Marker", "top left")),
    c.LINK_MARKER_TOP: ("↑", later.pgettext("Link Marker", "top")),
    c.LINK_MARKER_TOP_RIGHT: ("↗", later.pgettext("Link Marker", "top right")),
    c.LINK_MARKER_LEFT: ("←", later.pgettext("Link Marker", "left")),
    c.LINK_MARKER_RIGHT: ("→", later.pgettext("Link Marker", "right")),
    c.LINK_MARKER_BOTTOM_LEFT: ("↙", later.pgettext("Link Marker", "bottom left")),
    c.LINK_MARKER_BOTTOM: ("↓", later.pgettext("Link Marker", "bottom")),
    c.LINK_MARKER_BOTTOM_RIGHT: ("↘", later.pgettext("Link Marker", "bottom right")),
}
"""Each one's arrow, and its name, which can be `translated`."""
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
_SPELL_AND_TRAP_KINDS = {
    c.TYPE_QUICKPLAY: later.pgettext("kind of card", "Quick-Play"),
    c.TYPE_CONTINUOUS: later.pgettext("kind of card", "Continuous"),
    c.TYPE_EQUIP: later.pgettext("kind of card", "Equip"),
    c.TYPE_FIELD: later.pgettext("kind of card", "Field"),
    c.TYPE_COUNTER: later.pgettext("kind of card", "Counter"),
    c.TYPE_RITUAL: later.pgettext("kind of card", "Ritual"),
}
_MONSTER_KINDS = {
    c.TYPE_FUSION: later.pgettext("kind of card", "Fusion"),
    c.TYPE_RITUAL: later.pgettext("kind of card", "Ritual"),
    c.TYPE_SYNCHRO: later.pgettext("kind of card", "Synchro"),
    c.TYPE_XYZ: later.pgettext("kind of card", "Xyz"),
    c.TYPE_LINK: later.pgettext("kind of card", "Link"),
    c.TYPE_PENDULUM: later.pgettext("kind of card", "Pendulum"),
    c.TYPE_TOON: later.pgettext("kind of card", "Toon"),
    c.TYPE_SPIRIT: later.pgettext("kind of card", "Spirit"),
    c.TYPE_UNION: later.pgettext("kind of card", "Union"),
    c.TYPE_DUAL: later.pgettext("kind of card", "Gemini"),
    c.TYPE_FLIP: later.pgettext("kind of card", "Flip"),
    c.TYPE_TUNER: later.pgettext("kind of card", "Tuner"),
    c.TYPE_TOKEN: later.pgettext("kind of card", "Token"),
    c.TYPE_NORMAL: later.pgettext("kind of card", "Normal"),
    c.TYPE_EFFECT: later.pgettext("kind of card", "Effect"),
}
_ATTRIBUTES = {
    c.ATTRIBUTE_EARTH: later.pgettext("Attribute", "EARTH"),
    c.ATTRIBUTE_WATER: later.pgettext("Attribute", "WATER"),
    c.ATTRIBUTE_FIRE: later.pgettext("Attribute", "FIRE"),
    c.ATTRIBUTE_WIND: later.pgettext("Attribute", "WIND"),
    c.ATTRIBUTE_LIGHT: later.pgettext("Attribute", "LIGHT"),
    c.ATTRIBUTE_DARK: later.pgettext("Attribute", "DARK"),
    c.ATTRIBUTE_DIVINE: later.pgettext("Attribute", "DIVINE"),
}
_RACES = {
    c.RACE_WARRIOR: later.pgettext("Type", "Warrior"),
    c.RACE_SPELLCASTER: later.pgettext("Type", "Spellcaster"),
    c.RACE_FAIRY: later.pgettext("Type", "Fairy"),
    c.RACE_FIEND: later.pgettext("Type", "Fiend"),
    c.RACE_ZOMBIE: later.pgettext("Type", "Zombie"),
    c.RACE_MACHINE: later.pgettext("Type", "Machine"),
    c.RACE_AQUA: later.pgettext("Type", "Aqua"),
    c.RACE_PYRO: later.pgettext("Type", "Pyro"),
    c.RACE_ROCK: later.pgettext("Type", "Rock"),
    c.RACE_WINDBEAST: later.pgettext("Type", "Winged Beast"),
    c.RACE_PLANT: later.pgettext("Type", "Plant"),
    c.RACE_INSECT: later.pgettext("Type", "Insect"),
    c.RACE_THUNDER: later.pgettext("Type", "Thunder"),
    c.RACE_DRAGON: later.pgettext("Type", "Dragon"),
    c.RACE_BEAST: later.pgettext("Type", "Beast"),
    c.RACE_BEASTWARRIOR: later.pgettext("Type", "Beast-Warrior"),
    c.RACE_DINOSAUR: later.pgettext("Type", "Dinosaur"),
    c.RACE_FISH: later.pgettext("Type", "Fish"),
    c.RACE_SEASERPENT: later.pgettext("Type", "Sea Serpent"),
    c.RACE_REPTILE: later.pgettext("Type", "Reptile"),
    c.RACE_PSYCHO: later.pgettext("Type", "Psychic"),
    c.RACE_DIVINE: later.pgettext("Type", "Divine-Beast"),
    c.RACE_CREATORGOD: later.pgettext("Type", "Creator God"),
    c.RACE_WYRM: later.pgettext("Type", "Wyrm"),
    c.RACE_CYBERSE: later.pgettext("Type", "Cyberse"),
    c.RACE_ILLUSION: later.pgettext("Type", "Illusion"),
}


def is_monster(card_type: int) -> bool:
    return bool(card_type & c.TYPE_MONSTER)


def frame_classes(card_type: int) -> str:
    frame = next((name for flag, name in _FRAMES.items() if card_type & flag), "effect")
    return f"ygo-kind-{frame}" + (" ygo-pendulum" if card_type & c.TYPE_PENDULUM else "")


def kinds() -> dict[str, str]:
    """For a filter, by the class of the card's frame."""
    return {
        "ygo-kind-normal": gettext("Normal Monster"),
        "ygo-kind-effect": gettext("Effect Monster"),
        "ygo-kind-ritual": gettext("Ritual Monster"),
        "ygo-kind-fusion": gettext("Fusion Monster"),
        "ygo-kind-synchro": gettext("Synchro Monster"),
        "ygo-kind-xyz": gettext("Xyz Monster"),
        "ygo-kind-link": gettext("Link Monster"),
        "ygo-pendulum": gettext("Pendulum Monster"),
        "ygo-kind-spell": pgettext("kind of card", "Spell"),
        "ygo-kind-trap": pgettext("kind of card", "Trap"),
        "ygo-kind-token": pgettext("kind of card", "Token"),
    }


@cache
def art_class(card_type: int, attribute: int) -> str:
    """Cards have no pictures, so each shows the emblem of its Attribute, or of a Spell or Trap."""
    if card_type & (c.TYPE_SPELL | c.TYPE_TRAP):
        return "ygo-art-trap" if card_type & c.TYPE_TRAP else "ygo-art-spell"
    return f"ygo-art-{next((name for flag, name in _ATTRIBUTES.items() if attribute & flag), 'none').lower()}"


def spell_or_trap_kind(card_type: int) -> tuple[str, str]:
    """Such as ("Quick-Play", "Spell")."""
    kind = next(_names(_SPELL_AND_TRAP_KINDS, card_type), "") or pgettext("kind of card", "Normal")
    if card_type & c.TYPE_TRAP:
        return kind, pgettext("kind of card", "Trap")
    return kind, pgettext("kind of card", "Spell")


def spell_or_trap_line(card_type: int) -> str:
    kind, spell_or_trap = spell_or_trap_kind(card_type)
    # Translators: Such as "Quick-Play Spell".
    return gettext("{kind} {spell_or_trap}").format(kind=kind, spell_or_trap=spell_or_trap)


def level_text(card_type: int, level: int) -> str:
    if card_type & c.TYPE_LINK:
        return gettext("LINK-{rating}").format(rating=level)
    if card_type & c.TYPE_XYZ:
        return gettext("Rank {rank}").format(rank=level)
    return gettext("Level {level}").format(level=level)


def attribute_text(attribute: int) -> str:
    return "/".join(_names(_ATTRIBUTES, attribute))


def stat_text(printed: int) -> str:
    return "?" if printed < 0 else str(printed)


def arrows(link_markers: int) -> str:
    return " ".join(arrow for marker, (arrow, _) in MARKERS.items() if link_markers & marker)


def marker_names(link_markers: int) -> list[str]:
    return [translated(name) for marker, (_, name) in MARKERS.items() if link_markers & marker]


def type_line(card_type: int, race: int) -> str:
    return " / ".join([*_names(_RACES, race), *_names(_MONSTER_KINDS, card_type)])


def _names(names: Mapping[int, str], flags: int) -> Iterator[str]:
    return (translated(name) for flag, name in names.items() if flags & flag)
