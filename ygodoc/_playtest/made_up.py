"""Makes up a card that answers a script's questions as it wants, and that could be a real card."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

from ygodoc._backends.masks import flags
from ygodoc._playtest.clues import LOWEST_PASSCODE, Trait
from ygodoc._random_duels.deal import EXTRA_DECK
from ygodoc._runner.wording import constant_names
from ygoengine import constants as c
from ygoengine.carddata import CardData

_MONSTER, _EFFECT = c.TYPE_MONSTER, c.TYPE_MONSTER | c.TYPE_EFFECT
_ABILITIES = (
    c.TYPE_TUNER,
    c.TYPE_PENDULUM,
    c.TYPE_FLIP,
    c.TYPE_SPIRIT,
    c.TYPE_UNION,
    c.TYPE_DUAL,
    c.TYPE_TOON,
)
_FRAMES = (c.TYPE_RITUAL, c.TYPE_FUSION, c.TYPE_SYNCHRO, c.TYPE_XYZ, c.TYPE_LINK)
_ICONS = (0, c.TYPE_QUICKPLAY, c.TYPE_CONTINUOUS, c.TYPE_EQUIP, c.TYPE_FIELD, c.TYPE_RITUAL)
_CARD_TYPES = (
    _EFFECT,
    _MONSTER | c.TYPE_NORMAL,
    *(c.TYPE_SPELL | icon for icon in _ICONS),
    *(c.TYPE_TRAP | icon for icon in (0, c.TYPE_CONTINUOUS, c.TYPE_COUNTER)),
    *(_EFFECT | extra for extra in (*_ABILITIES, *_FRAMES)),
    *(_MONSTER | c.TYPE_NORMAL | extra for extra in (c.TYPE_TUNER, c.TYPE_PENDULUM, c.TYPE_TOKEN)),
    _EFFECT | c.TYPE_SYNCHRO | c.TYPE_TUNER,
    *(_EFFECT | c.TYPE_PENDULUM | frame for frame in _FRAMES[:-1]),
)
"""Each that a made-up card may have, the plainest first."""
_MARKERS = (0o002, 0o001, 0o004, 0o010, 0o040, 0o200, 0o100, 0o400)
_VARIANT = re.compile(
    r"Original(?=\w)|Previous(?=\w)|OnField$|Rule$|Base|Text|Active|(?<=Is)(Fusion|Link|Xyz)(?=[A-Z]\w\w+)"
)
_STAT = re.compile(r"Is(?:Link(?=Above|Below|$)|Level|Rank|Attack|Defense)(Above|Below)?")
_IMPLIED_TYPES = {
    **dict.fromkeys(
        ("IsRace", "IsAttribute", "IsCanBeSpecialSummoned", "IsSummonable", "IsMSetable"), _MONSTER
    ),
    **dict.fromkeys(("GetLevel", "GetAttack", "IsCanBeFusionMaterial", "IsMonster"), _MONSTER),
    **dict.fromkeys(("GetRank", "IsXyzSummonable", "GetOverlayCount", "IsOverlayCountAbove"), c.TYPE_XYZ),
    **dict.fromkeys(("CheckRemoveOverlayCard", "GetOverlayGroup"), c.TYPE_XYZ),
    **dict.fromkeys(("GetLink", "IsLinkSummonable", "GetLinkedZone", "GetLinkedGroup"), c.TYPE_LINK),
    **dict.fromkeys(("IsAbleToExtra", "IsAbleToExtraAsCost", "IsExtraDeckMonster"), EXTRA_DECK),
    "IsSSetable": c.TYPE_SPELL | c.TYPE_TRAP,
    "IsSynchroSummonable": c.TYPE_SYNCHRO,
    "CheckFusionMaterial": c.TYPE_FUSION,
    "CheckEquipTarget": c.TYPE_EQUIP | c.TYPE_UNION,
    "IsTuner": c.TYPE_TUNER,
    "Tuner": c.TYPE_TUNER,
    "NegateMonsterFilter": c.TYPE_EFFECT,
}
SUMMON_TYPES = {
    c.TYPE_FUSION: "FUSION",
    c.TYPE_SYNCHRO: "SYNCHRO",
    c.TYPE_XYZ: "XYZ",
    c.TYPE_LINK: "LINK",
    c.TYPE_RITUAL: "RITUAL",
}
_PROCEDURES = {
    c.TYPE_FUSION: "aux.AddFusionProcFunRep(c, aux.TRUE, 2, true)",
    c.TYPE_SYNCHRO: "aux.AddSynchroProcedure(c, nil, aux.NonTuner(nil), 1)",
    c.TYPE_XYZ: "aux.AddXyzProcedure(c, nil, {level}, 2)",
    c.TYPE_LINK: "aux.AddLinkProcedure(c, nil, {level}, {level})",
}
_POSITIONS = {"IsFacedown": c.POS_FACEDOWN_DEFENSE, "IsDefensePos": c.POS_FACEUP_DEFENSE}
_STAT_RANGES = {"level": range(1, 13), "attack": range(0, 5001, 50), "defense": range(0, 5001, 50)}
_ODDS_OF_THE_ARCHETYPE, _ODDS_OF_THE_PLAINEST = 0.3, 0.8


@dataclass(frozen=True, slots=True)
class Motif:
    """What the made-up cards of one duel mostly share, since scripts often want two cards to be alike."""

    race: int
    attribute: int
    level: int
    archetypes: Sequence[int]
    odds: float
    """That a card shares each of the first three."""


@dataclass(slots=True)
class Draft:
    """A card that narrows down as it is given traits. One that contradicts an earlier one is left out."""

    random: Random
    location: int
    types: list[int] = field(default_factory=list)
    choices: dict[str, Sequence[int]] = field(default_factory=dict)
    """What is still open for each of its numbers."""
    archetypes: list[int] = field(default_factory=list)
    barred_archetypes: list[int] = field(default_factory=list)
    name_of: int = 0
    """The passcode of the card whose name it has."""
    listed: int = 0
    """The passcode of a card that its text mentions."""
    position: int = 0
    summon_type: int = 0
    misses: int = 0
    """How many traits were left out."""

    def __post_init__(self) -> None:
        self.types = [each for each in _CARD_TYPES if can_be_in(each, self.location)]
        self.choices = {**_STAT_RANGES, "race": flags(c.RACE_ALL), "attribute": flags(c.ATTRIBUTE_ALL)}

    def give(self, traits: Iterable[Trait]) -> "Draft":
        for trait in traits:
            self._give(_VARIANT.sub("", trait.question), trait.values, trait.is_negated)
        return self

    def _give(self, question: str, values: tuple[int, ...], is_negated: bool) -> None:
        first = values[0] if values else 0
        if (implied := _IMPLIED_TYPES.get(question)) and not is_negated:
            self._keep_types([each for each in self.types if each & implied])
        if question == "IsType" and first:
            self._keep_types([each for each in self.types if bool(each & first) != is_negated])
        elif question == "IsAllTypes":
            self._keep_types([each for each in self.types if (each & first == first) != is_negated])
        elif question in ("IsRace", "IsAttribute") and first:
            key = question.removeprefix("Is").lower()
            self._keep(key, [each for each in self.choices[key] if bool(each & first) != is_negated])
        elif (stat := _STAT.fullmatch(question)) and values:
            self._give_stat(question, stat[1], values, is_negated)
        elif question == "IsSetCard" and 0 < first <= 0xFFFF:
            (self.barred_archetypes if is_negated else self.archetypes).append(first)
        elif not is_negated:
            self._give_rest(question, values)

    def _give_stat(self, question: str, bound: str | None, values: tuple[int, ...], is_negated: bool) -> None:
        key = next((key for key in ("attack", "defense") if key in question.lower()), "level")
        if not is_negated:
            wanted = c.TYPE_XYZ if "Rank" in question else c.TYPE_LINK if "Link" in question else _MONSTER
            barred = c.TYPE_XYZ | c.TYPE_LINK if "Level" in question else 0
            self._keep_types([each for each in self.types if each & wanted and not each & barred])

        def fits(value: int) -> bool:
            return (
                value >= values[0] if bound == "Above" else value <= values[0] if bound else value in values
            )

        self._keep(key, [each for each in self.choices[key] if fits(each) != is_negated])

    def _give_rest(self, question: str, values: tuple[int, ...]) -> None:
        passcodes = [value for value in values if LOWEST_PASSCODE <= value < 1 << 28]
        if question == "IsCode" and passcodes:
            self.name_of = self.name_of or self.random.choice(passcodes)
        elif question == "IsCodeListed" and passcodes:
            self.listed = passcodes[0]
        elif (
            question == "IsPosition" and values and values[0] & c.POS_DEFENSE and not values[0] & c.POS_ATTACK
        ):
            self.position = self.position or self.random.choice(flags(values[0] & c.POS_DEFENSE))
        elif question in ("IsFaceup", "IsFaceupEx", "IsAttackPos"):
            self.position = self.position or c.POS_FACEUP_ATTACK
        elif question == "IsDefensePos" and self.position == c.POS_FACEUP_ATTACK:
            self.position = c.POS_FACEUP_DEFENSE
        elif question in _POSITIONS:
            self.position = self.position or _POSITIONS[question]
        elif question == "IsSummonLocation" and values and values[0] & c.LOCATION_EXTRA:
            self._keep_types([each for each in self.types if each & EXTRA_DECK])
        elif question == "IsSummonType" and values:
            self.summon_type = values[0]
            for frame, name in SUMMON_TYPES.items():
                if values[0] == getattr(c, f"SUMMON_TYPE_{name}"):
                    self._keep_types([each for each in self.types if each & frame])

    def _keep_types(self, types: list[int]) -> None:
        self.misses += not types
        self.types = types or self.types

    def _keep(self, key: str, values: list[int]) -> None:
        self.misses += not values
        self.choices[key] = values or self.choices[key]

    def finish(self, motif: Motif) -> CardData:
        random, types = self.random, self.types
        if self.location == c.LOCATION_SZONE and self.position & c.POS_FACEUP:
            types = [
                each for each in types if each & (c.TYPE_CONTINUOUS | c.TYPE_EQUIP | c.TYPE_FIELD)
            ] or types
        kind = types[0] if random.random() < _ODDS_OF_THE_PLAINEST else random.choice(types)
        if self.location == c.LOCATION_EXTRA and not self.position and not kind & EXTRA_DECK:
            kind = random.choice([each for each in types if each & EXTRA_DECK] or types)
        archetypes = self.archetypes or [
            each for each in motif.archetypes if random.random() < _ODDS_OF_THE_ARCHETYPE
        ]
        setcodes = tuple(each for each in dict.fromkeys(archetypes) if each not in self.barred_archetypes)[:4]
        if not kind & _MONSTER:
            return CardData(0, rule_code=self.name_of, setcodes=setcodes, type=kind)
        if kind & c.TYPE_LINK:
            self._keep("level", [each for each in self.choices["level"] if each <= 4])
        level = self._pick("level", motif.level, motif.odds)
        level = min(level, len(_MARKERS)) if kind & c.TYPE_LINK else level
        scale = random.choice(self.choices.get("scale", (1, 4, 8, 10))) if kind & c.TYPE_PENDULUM else 0
        return CardData(
            0,
            rule_code=self.name_of,
            setcodes=setcodes,
            type=kind,
            level=level,
            attribute=self._pick("attribute", motif.attribute, motif.odds),
            race=self._pick("race", motif.race, motif.odds),
            attack=self._pick("attack", random.choice((500, 1000, 1000, 2000))),
            defense=self._pick("defense", 1000),
            left_scale=scale,
            link_markers=sum(_MARKERS[:level]) if kind & c.TYPE_LINK else 0,
        )

    def _pick(self, key: str, usual: int, odds: float = 0.7) -> int:
        choices = self.choices[key]
        is_usual = usual in choices and self.random.random() < odds
        return usual if is_usual else self.random.choice(choices)


def can_be_in(card_type: int, location: int) -> bool:
    if card_type & c.TYPE_TOKEN or location == c.LOCATION_MZONE:
        return bool(card_type & _MONSTER) and location == c.LOCATION_MZONE
    if location in (c.LOCATION_HAND, c.LOCATION_DECK):
        return not card_type & EXTRA_DECK
    needed = {
        c.LOCATION_SZONE: c.TYPE_SPELL | c.TYPE_TRAP,
        c.LOCATION_FZONE: c.TYPE_FIELD,
        c.LOCATION_EXTRA: EXTRA_DECK | c.TYPE_PENDULUM,
    }
    if location == c.LOCATION_PZONE:
        return bool(card_type & c.TYPE_PENDULUM) and not card_type & EXTRA_DECK
    return bool(card_type & needed.get(location, card_type))


def definition(
    data: CardData, name: str = "", effects: Sequence[str] = (), *, location: int = 0, listed: int = 0
) -> str:
    """The call of `define`. A Spell or Trap with no `effects` gets an activation that does nothing."""
    kind = data.type
    names = [constant_names("TYPE", flag) for flag in flags(kind)]
    fields = {"name": f'"{name or " ".join(each[5:].title() for each in reversed(names))}"'}
    fields["type"] = "" if kind == _EFFECT else "+".join(names)
    fields["alias"] = str(data.rule_code or "")
    fields["archetypes"] = _table(f"{setcode:#x}" for setcode in data.setcodes)
    if kind & _MONSTER:
        fields |= _monster_fields(data)
    elif not effects:
        # A Set card that could be activated at any time would stop the duel at every window.
        effects = ["{code=EVENT_ATTACK_ANNOUNCE}" if location == c.LOCATION_SZONE else "{}"]
        if kind & c.TYPE_EQUIP:
            effects.append("{type=EFFECT_TYPE_SINGLE, code=EFFECT_EQUIP_LIMIT, value=1}")
    fields["effects"] = _table(effects)
    script = [lua.format(level=data.level) for frame, lua in _PROCEDURES.items() if kind & frame]
    script = script if location == c.LOCATION_EXTRA else []
    script += ["aux.EnablePendulumAttribute(c)"] if kind & c.TYPE_PENDULUM else []
    script += [f"aux.AddCodeList(c, {listed})"] if listed else []
    fields["script"] = f"function(c) {' '.join(script)} end" if script else ""
    return "define" + _table(f"{key}={value}" for key, value in fields.items() if value)


def _monster_fields(data: CardData) -> dict[str, str]:
    """Without what `define` gives by default."""
    return {
        "level": "" if data.level == 4 or data.link_markers else str(data.level),
        "attribute": ""
        if data.attribute == c.ATTRIBUTE_EARTH
        else constant_names("ATTRIBUTE", data.attribute),
        "race": "" if data.race == c.RACE_WARRIOR else constant_names("RACE", data.race),
        "attack": "" if data.attack == 1000 else str(data.attack),
        "defense": "" if data.defense == 1000 or data.link_markers else str(data.defense),
        "scale": str(data.left_scale or ""),
        "markers": f"{data.link_markers:#x}" if data.link_markers else "",
    }


def _table(items: Iterable[str]) -> str:
    text = ", ".join(items)
    return text and f"{{{text}}}"
