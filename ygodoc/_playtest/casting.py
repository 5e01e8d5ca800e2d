"""Adds the made-up cards that act on cue, and chooses what kind of card each is."""

from ygodoc._backends.masks import flags
from ygodoc._playtest import props
from ygodoc._playtest.clues import Traits
from ygodoc._playtest.made_up import Draft, definition
from ygodoc._playtest.materials import ritual_wishes
from ygodoc._playtest.props import Deed
from ygodoc._playtest.survey import Aim, Survey
from ygodoc._playtest.table import Table
from ygodoc._runner.wording import constant_names
from ygoengine import constants as c
from ygoengine.carddata import CardData

_HAND, _MZONE, _SZONE, _EXTRA = c.LOCATION_HAND, c.LOCATION_MZONE, c.LOCATION_SZONE, c.LOCATION_EXTRA
_BATTLE_WORDS = (
    "Battle",
    "BATTLE",
    "Attacker",
    "AttackTarget",
    "Attacked",
    "PHASE_DAMAGE",
    "dsercon",
    "bdo",
    "bdcon",
    "bdgcon",
)
_TURN_WORDS = ("GetTurnPlayer", "PHASE_", "GetTurnCount", "GetTurnID", "Phase", "exccon")
_QUICK_EFFECT = "type=EFFECT_TYPE_QUICK_O, code=EVENT_FREE_CHAIN, range={}, count_limit=1,"


class Casting:
    """The first of three layers that set a table for one effect. `Arrivals` and `Staging` build on it."""

    def __init__(self, table: Table, survey: Survey, aim: Aim) -> None:
        self._table, self._survey, self._aim = table, survey, aim
        self._random, self._clues, self._data = table.random, aim.clues, survey.card.data
        outline = aim.outline
        is_slow = (
            outline.type & c.EFFECT_TYPE_IGNITION or not aim.is_activated or self._data.type & c.TYPE_SPELL
        )
        self.side = int(self._chance(0.1 if is_slow or outline.type & c.EFFECT_TYPE_SINGLE else 0.35))
        """Whose card it is."""
        self.wishes = [*aim.clues.wishes, *ritual_wishes(survey.script, table.motif)]
        self.is_battle = aim.clues.mentions(*_BATTLE_WORDS)
        waits = outline.code & c.EVENT_PHASE and outline.code < c.EVENT_ADD_COUNTER
        needs_time = waits or outline.code == c.EVENT_PREDRAW or aim.clues.mentions(*_TURN_WORDS)
        self.turns = 3 if needs_time else self.side + self._chance(0.15)

    def _add_counters(self) -> None:
        counters = self._survey.script.counters
        if counters and self._clues.mentions("Counter") and self._chance(0.85):
            count = self._random.choice((1, 3, 4, 6, 10))
            self._prop(props.COUNTERS, self.side, counter=hex(self._random.choice(counters)), count=count)

    def add_spoiler(self, deed: Deed) -> int:
        """A Counter Trap, so that it can answer any effect at any time."""
        table, zones = self._table, self._table.zones
        effect = deed.effect({"side": "tp"}, "code=EVENT_CHAINING,")
        data = CardData(0, type=c.TYPE_TRAP | c.TYPE_COUNTER)
        table.zones = 5
        card = table.place(1 - self.side, _SZONE, data, lua=definition(data, deed.name, [effect]))
        table.zones = zones
        table.idle.add(card)
        return card

    def _act_on(
        self, deed: Deed, card: int, origin: int, source: int, *, targets: bool = False, **values: object
    ) -> None:
        if card:
            where = {"card": f"c{card}", "from": constant_names("LOCATION", origin)}
            self._prop(deed, source, targets=targets, **where, **values)

    def _prop(self, deed: Deed, source: int, *, targets: bool = False, **values: object) -> None:
        """A made-up card that does the deed on cue. Scripts often care what kind of card caused an event."""
        table, random = self._table, self._random
        traits = self._loose() if self._clues.words & {"re", "GetReasonEffect"} else ()
        kinds = [kind for mask in self._clues.asked("IsActiveType") for kind in flags(mask & 7)]
        if self._clues.mentions("EFFECT_TYPE_ACTIVATE") and self._aim.outline.code == c.EVENT_CHAINING:
            kinds += [] if kinds else [c.TYPE_SPELL, c.TYPE_TRAP]
        kind = random.choice(kinds or [c.TYPE_SPELL, c.TYPE_TRAP, c.TYPE_MONSTER])
        if deed is props.EQUIP:
            location, card_type = _HAND, c.TYPE_SPELL | c.TYPE_EQUIP
        elif kind == c.TYPE_MONSTER:
            location, card_type = random.choice((_MZONE, _HAND)), kind | c.TYPE_EFFECT
        elif kind == c.TYPE_SPELL and not source and self._chance(0.6):
            location, card_type = _HAND, kind
        else:
            location, card_type = _SZONE, kind | (c.TYPE_QUICKPLAY if kind == c.TYPE_SPELL else 0)
        draft = Draft(
            random, location, position=c.POS_FACEDOWN if location == _SZONE else c.POS_FACEUP_ATTACK
        )
        draft.types = [card_type]
        keys = _QUICK_EFFECT.format(constant_names("LOCATION", location)) if kind == c.TYPE_MONSTER else ""
        effect = deed.effect({"side": "tp", **values}, "" if deed is props.EQUIP else keys, targets=targets)
        card = table.place_draft(source, draft.give(traits), [effect], deed.name)
        table.cue("activate", card, source, is_fast=location != _HAND or bool(card_type & c.TYPE_MONSTER))

    def _loose(self) -> Traits:
        """Some of what the effect asks of cards that it does not search for."""
        loose = [traits for traits in self._clues.loose if self._chance(0.7)]
        return tuple(trait for traits in self._random.sample(loose, len(loose)) for trait in traits)

    def _origins(self, among: int) -> list[int]:
        asked = self._clues.asked("IsPreviousLocation", "IsSummonLocation")
        return sorted({place for mask in asked for place in flags(mask & among)})

    def _chance(self, odds: float) -> bool:
        return self._random.random() < odds
