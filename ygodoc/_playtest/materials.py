"""The monsters that a Summon by one of the helper library's procedures needs."""

from random import Random

from ygodoc._playtest.clues import Procedure, Script, Trait, Traits, Wish
from ygodoc._playtest.made_up import Motif
from ygoengine import constants as c
from ygoengine.carddata import CardData

_FACEUP = Trait("IsFaceup")
_MOST_ON_THE_FIELD = 4


def material_wishes(script: Script, data: CardData, random: Random) -> list[Wish]:
    """One for each material of the card itself."""
    if data.type & c.TYPE_RITUAL:
        return [Wish((_level(data.level),), c.LOCATION_MZONE)]
    procedure = next((each for each in script.procedures if each.kind != "Ritual"), None)
    materials = _materials(procedure, data, random) if procedure else []
    if procedure and materials:
        materials[-1] += procedure.of_one
    return [
        Wish((*traits, _FACEUP), c.LOCATION_MZONE if index < _MOST_ON_THE_FIELD else c.LOCATION_HAND)
        for index, traits in enumerate(materials)
    ]


def ritual_wishes(script: Script, motif: Motif) -> list[Wish]:
    """For a Ritual Spell: its monster, and Tributes of the Levels that it is likely to have."""
    ritual = Trait("IsAllTypes", (c.TYPE_MONSTER | c.TYPE_RITUAL,))
    return [
        wish
        for procedure in script.procedures
        if procedure.kind == "Ritual"
        for wish in (
            Wish((ritual, *next(iter(procedure.materials), ())), c.LOCATION_HAND),
            Wish((_level(motif.level),), c.LOCATION_MZONE),
            Wish((Trait("IsLevelAbove", (1,)),), c.LOCATION_HAND, 0, 2, 4),
        )
    ]


def _materials(procedure: Procedure, data: CardData, random: Random) -> list[Traits]:
    filters, numbers = procedure.materials or ((),), procedure.numbers
    if procedure.kind == "Xyz":
        count = numbers[1] if len(numbers) > 1 else 2
        return [(_level(data.level), *filters[0])] * min(count, _MOST_ON_THE_FIELD)
    if procedure.kind == "Link":
        count = min(data.level, _MOST_ON_THE_FIELD, *numbers[1:2])
        rest = [(Trait("IsLink", (data.level - count + 1,)),)] if count < data.level else [()]
        return [(*extra, *filters[0]) for extra in rest + [()] * (count - 1)]
    if procedure.kind == "Synchro" and procedure.is_mix:
        mixed = [*filter(None, filters[:-1]), *[filters[-1]] * min(numbers[0] if numbers else 1, 3)]
        levels = [data.level - len(mixed) + 1] + [1] * (len(mixed) - 1)
        return [(_level(level), *traits) for level, traits in zip(levels, mixed, strict=False)]
    if procedure.kind == "Synchro":
        others = min(max(numbers[0] if numbers else 1, 1), _MOST_ON_THE_FIELD - 1)
        tuner = random.randint(1, max(data.level - others, 1))
        levels = [data.level - tuner - others + 1] + [1] * (others - 1)
        not_tuner = Trait("IsType", (c.TYPE_TUNER,), is_negated=True)
        return [
            (Trait("IsType", (c.TYPE_TUNER,)), _level(tuner), *filters[0]),
            *((not_tuner, _level(level), *filters[min(1, len(filters) - 1)]) for level in levels),
        ]
    repeats = min(numbers[0] if numbers else 1, _MOST_ON_THE_FIELD + 1)
    return [*filters[:-1], *[filters[-1]] * max(repeats, 1)]


def _level(level: int) -> Trait:
    return Trait("IsLevel", (level,))
