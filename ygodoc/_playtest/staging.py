"""Puts the card where one of its effects works from, and prepares the event that the effect waits for."""

from dataclasses import replace

from ygodoc._backends.masks import flags
from ygodoc._playtest import props
from ygodoc._playtest.clues import Trait, Traits, Wish
from ygodoc._playtest.made_up import SUMMON_TYPES, Draft, can_be_in, definition
from ygodoc._playtest.materials import material_wishes, ritual_wishes
from ygodoc._playtest.props import Deed
from ygodoc._playtest.survey import Aim, Survey
from ygodoc._playtest.table import Table
from ygodoc._random_duels.deal import EXTRA_DECK, SUBJECT_ID
from ygodoc._runner.wording import constant_names
from ygoengine import constants as c
from ygoengine.carddata import CardData

_HAND, _MZONE, _SZONE, _EXTRA = c.LOCATION_HAND, c.LOCATION_MZONE, c.LOCATION_SZONE, c.LOCATION_EXTRA
_SPELL_AREAS = _SZONE | c.LOCATION_FZONE | c.LOCATION_PZONE
_PILES = _HAND | c.LOCATION_DECK | c.LOCATION_GRAVE | c.LOCATION_REMOVED | _EXTRA
_BATTLE_EVENTS = range(c.EVENT_ATTACK_ANNOUNCE, c.EVENT_BATTLE_DAMAGE + 1)
_CHAIN_EVENTS = (*range(c.EVENT_CHAIN_SOLVING, c.EVENT_CHAINING + 1), c.EVENT_BECOME_TARGET)
_NORMAL_SUMMONS = (c.EVENT_SUMMON, c.EVENT_SUMMON_SUCCESS)
_SPECIAL_SUMMONS = (c.EVENT_SPSUMMON, c.EVENT_SPSUMMON_SUCCESS)
_FLIPS = (c.EVENT_FLIP, c.EVENT_FLIP_SUMMON, c.EVENT_FLIP_SUMMON_SUCCESS)
_AS_MATERIAL = (c.EVENT_BE_MATERIAL, c.EVENT_BE_PRE_MATERIAL)
_ORIGINS = {
    c.EVENT_LEAVE_FIELD: c.LOCATION_ONFIELD,
    c.EVENT_LEAVE_FIELD_P: c.LOCATION_ONFIELD,
    c.EFFECT_DESTROY_REPLACE: c.LOCATION_ONFIELD,
    c.EFFECT_SEND_REPLACE: c.LOCATION_ONFIELD,
    c.EVENT_LEAVE_GRAVE: c.LOCATION_GRAVE,
    c.EVENT_LEAVE_DECK: c.LOCATION_DECK,
}
_BATTLE_WORDS = ("Battle", "BATTLE", "Attacker", "AttackTarget", "Attacked", "PHASE_DAMAGE", "dsercon", "bdo", "bdcon", "bdgcon")
_TURN_WORDS = ("GetTurnPlayer", "PHASE_", "GetTurnCount", "GetTurnID", "Phase", "exccon")
_MONSTER = (Trait("IsType", (c.TYPE_MONSTER,)),)
_SUMMONS_ITSELF = "{type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND}"
_QUICK_EFFECT = "type=EFFECT_TYPE_QUICK_O, code=EVENT_FREE_CHAIN, range={}, count_limit=1,"


class Staging:
    def __init__(self, table: Table, survey: Survey, aim: Aim) -> None:
        self._table, self._survey, self._aim = table, survey, aim
        self._random, self._clues, self._data = table.random, aim.clues, survey.card.data
        outline = aim.outline
        is_slow = outline.type & c.EFFECT_TYPE_IGNITION or not aim.is_activated or self._data.type & c.TYPE_SPELL
        self.side = int(self._chance(0.1 if is_slow or outline.type & c.EFFECT_TYPE_SINGLE else 0.35))
        """Whose card it is."""
        self.wishes = [*aim.clues.wishes, *ritual_wishes(survey.script, table.motif)]
        self.is_battle = aim.clues.mentions(*_BATTLE_WORDS)
        waits = outline.code & c.EVENT_PHASE and outline.code < c.EVENT_ADD_COUNTER
        needs_time = waits or outline.code == c.EVENT_PREDRAW or aim.clues.mentions(*_TURN_WORDS)
        self.turns = 3 if needs_time else self.side + self._chance(0.15)

    def stage(self) -> None:
        outline, event = self._aim.outline, self._event()
        is_own_event = outline.type & (c.EFFECT_TYPE_SINGLE | c.EFFECT_TYPE_FLIP) and outline.type & c.EFFECT_TYPE_ACTIONS
        if self._aim.is_special_summon:
            self._summon_properly(self._start(self._location()))
        elif self._aim.is_normal_summon:
            self._normal_summon(self._start(_HAND), self.side, self._data.level)
        elif outline.code == c.EFFECT_MATERIAL_CHECK:
            self._arrive(_MZONE, by_play=True)
        elif outline.type & c.EFFECT_TYPE_XMATERIAL:
            self._start_as_material()
            self._cause(event, is_own=False)
        elif is_own_event:
            self._cause(event, is_own=True)
        else:
            self._arrive(self._location(), by_play=self._clues.mentions("IsSummonType", "GetTurnID") and self._chance(0.7))
            self._cause(event, is_own=False)
        if not self._aim.is_activated and outline.type & c.EFFECT_TYPE_FIELD and not outline.flags & c.EFFECT_FLAG_PLAYER_TARGET:
            self.wishes.append(Wish(self._loose(), outline.own_range & 0xFF, outline.other_range & 0xFF))
        if self.is_battle:
            self._prepare_battle()

    def add_counters(self) -> None:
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

    # Where the card starts.

    def _location(self) -> int:
        outline, kind = self._aim.outline, self._data.type
        if outline.type & c.EFFECT_TYPE_ACTIVATE:
            is_set = kind & c.TYPE_TRAP or (kind & c.TYPE_QUICKPLAY and (self.side or self._chance(0.6)))
            return 0 if is_set else _HAND
        if outline.type & c.EFFECT_TYPE_EQUIP:
            return _SZONE
        places = [place for place in flags(outline.range & (_PILES | _MZONE | _SPELL_AREAS)) if self._can_be_in(place)]
        if outline.code == c.EFFECT_SPSUMMON_CONDITION or (self._aim.is_special_summon and not places):
            return self._home
        return self._random.choice(places) if places else self._on_the_field

    @property
    def _home(self) -> int:
        return _EXTRA if self._data.type & EXTRA_DECK else _HAND

    @property
    def _on_the_field(self) -> int:
        return _MZONE if self._data.type & c.TYPE_MONSTER else _SZONE

    def _can_be_in(self, location: int) -> bool:
        """A monster gets into a Spell & Trap Zone, and a Trap into a Monster Zone, by its own effect."""
        if location & (_SZONE | c.LOCATION_PZONE) and self._data.type & c.TYPE_MONSTER:
            return location == _SZONE or bool(self._data.type & c.TYPE_PENDULUM)
        return can_be_in(self._data.type, location) or (location == _MZONE and bool(self._data.type & c.TYPE_TRAP))

    def _start(self, location: int, position: int = 0) -> int:
        self._table.favourites.add(SUBJECT_ID)
        return self._table.place(self.side, location, self._data, self._survey.card.name, position=position)

    def _arrive(self, location: int, *, by_play: bool = False) -> None:
        """0 stands for a Set card. It is played to its place where a set-up could not stand for that."""
        is_monster = self._data.type & c.TYPE_MONSTER
        by_play = by_play or not self._survey.may_start_in(location)
        if not location:
            self._start(_SZONE, c.POS_FACEDOWN)
        elif location == c.LOCATION_PZONE and self._home == _HAND:
            self._start(location)
        elif location == c.LOCATION_PZONE:
            self._arrive(_MZONE)
            self._act_on(props.DESTROY, SUBJECT_ID, _MZONE, self.side)
        elif location & _SPELL_AREAS and is_monster:
            self._play_itself_from_elsewhere()
        elif location & (_SPELL_AREAS | _MZONE) and not is_monster:
            self._play_spell(by_play or location == _MZONE)
        elif location == _MZONE and by_play:
            self._summon()
        elif location & (c.LOCATION_GRAVE | c.LOCATION_REMOVED) and by_play:
            deed = props.SEND if location == c.LOCATION_GRAVE else props.BANISH
            self._start(self._home)
            self._act_on(replace(deed, origins=self._home), SUBJECT_ID, self._home, self.side)
        else:
            is_down = location == _MZONE and self._aim.outline.flags & c.EFFECT_FLAG_SET_AVAILABLE and self._chance(0.5)
            is_lying = location == _MZONE and self._clues.mentions("DefensePos", "_DEFENSE") and self._chance(0.5)
            self._start(location, c.POS_FACEDOWN_DEFENSE if is_down else c.POS_FACEUP_DEFENSE if is_lying else 0)
        if location & _SPELL_AREAS or self._aim.outline.type & c.EFFECT_TYPE_ACTIVATE:
            self._table.favourites.discard(SUBJECT_ID)

    def _play_spell(self, by_play: bool) -> None:
        if not by_play:
            self._start(_SZONE, c.POS_FACEUP)
            return
        is_trap = bool(self._data.type & c.TYPE_TRAP)
        self._table.cue("activate", self._start(_SZONE if is_trap else _HAND, c.POS_FACEDOWN), self.side)
        for aim in self._survey.aims:
            if aim.outline.type & c.EFFECT_TYPE_ACTIVATE and aim is not self._aim:
                self.wishes += aim.clues.wishes
        if self._data.type & c.TYPE_EQUIP:
            self.wishes += [Wish(traits, _MZONE) for traits in self._survey.script.whole.loose[:2]] or [Wish((), _MZONE)]

    def _play_itself_from_elsewhere(self) -> None:
        """As a Union monster does."""
        others = [aim for aim in self._survey.aims if aim.is_activated and aim.outline.range & (_HAND | _MZONE)]
        other = self._random.choice(others or [self._aim])
        self._arrive(_HAND if other.outline.range & _HAND and self._home == _HAND else _MZONE)
        self._table.cue("activate", SUBJECT_ID, self.side)
        self.wishes += [*other.clues.wishes, *(Wish(traits, _MZONE) for traits in other.clues.loose[:2])]

    def _start_as_material(self) -> None:
        self._arrive(_MZONE)
        self._use_as_material(SUBJECT_ID, self.side, c.TYPE_XYZ, self._data)

    # Summons.

    def _summon(self, event: int = 0) -> None:
        """In any way that suits the card, or in one that raises the event."""
        kind, aims = self._data.type, self._survey.aims
        procedures = [aim for aim in aims if aim.is_special_summon]
        is_limited = any(aim.outline.code == c.EFFECT_REVIVE_LIMIT for aim in aims) or kind & c.TYPE_SPSUMMON
        if event in _NORMAL_SUMMONS or (not event and not is_limited and not kind & EXTRA_DECK and self._chance(0.5)):
            self._normal_summon(self._start(self._home), self.side, self._data.level)
        elif procedures and (event == c.EVENT_SPSUMMON or self._chance(0.65)):
            procedure = self._random.choice(procedures)
            self.wishes += procedure.clues.wishes
            places = flags(procedure.outline.range & (self._home | c.LOCATION_GRAVE))
            self._summon_properly(self._start(places[0] if places else self._home))
        elif kind & (c.TYPE_FUSION | c.TYPE_RITUAL) and self._chance(0.7):
            self._start(self._home)
            self._add_materials()
            self._act_on(props.FUSE if kind & c.TYPE_FUSION else props.RITUAL, SUBJECT_ID, self._home, self.side)
        elif not is_limited and not kind & EXTRA_DECK and self._chance(0.2):
            self._play_itself_from_elsewhere()
        else:
            asked = [each for each in self._origins(c.LOCATION_GRAVE | c.LOCATION_DECK) if self._can_be_in(each)]
            origin = self._random.choice(asked or [self._home])
            self._start(origin if self._survey.may_start_in(origin) else self._home)
            self._special_summon(SUBJECT_ID, origin, self.side, kind if origin == self._home else 0)

    def _summon_properly(self, card: int) -> None:
        self._add_materials()
        self._table.cue("special_summon", card, self.side)

    def _add_materials(self) -> None:
        for wish in material_wishes(self._survey.script, self._data, self._random):
            self._table.make_up(self.side, wish.own, wish.traits)

    def _normal_summon(self, card: int, side: int, level: int) -> None:
        for _ in range(0 if level < 5 else 1 if level < 7 else self._random.choice((2, 2, 3))):
            self._table.make_up(side, _MZONE, self._loose())
        self._table.cue("summon", card, side)

    def _special_summon(self, card: int, origin: int, side: int, card_type: int) -> None:
        frame = next((name for kind, name in SUMMON_TYPES.items() if card_type & kind), "")
        ignores_conditions = card_type & c.TYPE_SPSUMMON and not frame
        leeway = "true, false" if ignores_conditions else "false, true" if frame == "RITUAL" else "false, false"
        summon = f"SUMMON_TYPE_{frame}" if frame else "0"
        self._act_on(props.SPECIAL_SUMMON, card, origin, side, summon=summon, leeway=leeway)

    # Events.

    def _event(self) -> int:
        """The effect's own, or else one that the script listens to, in case that is what the effect needs."""
        outline, clues = self._aim.outline, self._survey.script.whole
        if outline.type & c.EFFECT_TYPE_FLIP:
            return c.EVENT_FLIP
        if c.EVENT_STARTUP < outline.code < c.EVENT_PHASE and outline.code != c.EVENT_FREE_CHAIN:
            return outline.code
        if outline.code in props.CAUSES:
            return outline.code
        heard = [each for each in clues.constants("EVENT_") if each != c.EVENT_FREE_CHAIN and each < c.EVENT_PHASE]
        is_custom = outline.code & c.EVENT_CUSTOM or self._clues.mentions("GetFlagEffect", "ActivityCount")
        if heard and self._chance(0.9 if is_custom else 0.1):
            return self._random.choice(heard)
        return c.EVENT_CHAINING if self._clues.mentions("GetCurrentChain") else 0

    def _cause(self, event: int, *, is_own: bool) -> None:
        """With `is_own` it happens to the subject, which has not been placed yet."""
        side = self.side if is_own or self._chance(0.55) else 1 - self.side
        is_loss = event in (c.EVENT_TO_GRAVE, c.EVENT_DESTROYED, c.EVENT_LEAVE_FIELD, c.EFFECT_DESTROY_REPLACE)
        by_battle = self._clues.mentions("REASON_BATTLE") and self._chance(0.5 if self._clues.mentions("REASON_EFFECT") else 1)
        frames = [kind for kind, name in SUMMON_TYPES.items() if self._clues.mentions(f"REASON_{name}")]
        if event in _BATTLE_EVENTS or (event == c.EVENT_DAMAGE and by_battle) or (is_loss and by_battle):
            self.is_battle = True
            if is_own:
                self._arrive(self._on_the_field, by_play=self._clues.mentions("IsSummonType"))
        elif event in _AS_MATERIAL or (frames and event in (c.EVENT_TO_GRAVE, c.EVENT_REMOVE, c.EVENT_RELEASE)):
            card, data = self._victim(_MZONE, side, is_own, _MONSTER)
            self._use_as_material(card, side, self._random.choice(frames or [0, *SUMMON_TYPES]), data)
        elif event in (*_NORMAL_SUMMONS, *_SPECIAL_SUMMONS):
            self._cause_summon(event, side, is_own)
        elif event in (*_FLIPS, c.EVENT_MSET, c.EVENT_SSET):
            self._cause_turning(event, side, is_own)
        elif event in _CHAIN_EVENTS:
            self._cause_activation(event, side, is_own)
        elif event in props.CAUSES:
            deeds = props.CAUSES[event]
            likely = [deed for deed in deeds if self._clues.mentions(*deed.hints)]
            origins = _ORIGINS.get(event, 0) or sum(self._origins(_PILES | c.LOCATION_ONFIELD))
            deeds = tuple(deed for deed in likely or deeds if deed.origins & origins) or tuple(likely) or deeds
            self._do(self._random.choice(deeds), side, is_own, origins)
        elif is_own:
            self._arrive(self._on_the_field)

    def _cause_summon(self, event: int, side: int, is_own: bool) -> None:
        table, traits = self._table, (*self._loose(), *_MONSTER)
        if is_own and self._data.type & c.TYPE_MONSTER:
            self._summon(event)
        elif is_own:
            self._arrive(_MZONE)
        elif event in _NORMAL_SUMMONS:
            draft = table.draft(_HAND, _MONSTER).give([*traits, Trait("IsLevelBelow", (4,))])
            level = min(draft.choices["level"])
            draft.choices["level"] = [each for each in draft.choices["level"] if each <= max(level, 4)]
            self._normal_summon(table.place_draft(side, draft), side, level)
        elif event == c.EVENT_SPSUMMON:
            table.cue("special_summon", table.place_draft(side, table.draft(_HAND, _MONSTER), [_SUMMONS_ITSELF]), side)
        else:
            places = self._origins(_PILES) or [_HAND, _EXTRA]
            drafts = [table.draft(place, _MONSTER).give(traits) for place in places]
            draft = min(drafts, key=lambda each: each.misses)
            draft.types = [self._random.choice(draft.types[:2] if draft.location != _EXTRA else draft.types)]
            self._special_summon(table.place_draft(side, draft), draft.location, side, draft.types[0])

    def _cause_turning(self, event: int, side: int, is_own: bool) -> None:
        is_flip = event in _FLIPS
        location = _MZONE if is_flip else _HAND
        if is_own:
            card = self._start(location if self._can_be_in(location) else self._home, c.POS_FACEDOWN_DEFENSE)
        else:
            kind = c.TYPE_TRAP if event == c.EVENT_SSET else c.TYPE_MONSTER
            draft = Draft(self._random, location).give([Trait("IsType", (kind,)), *self._loose()])
            draft.position = c.POS_FACEDOWN_DEFENSE
            card = self._table.place_draft(side, draft if is_flip or kind == c.TYPE_TRAP else draft.give([Trait("IsLevel", (4,))]))
        self._table.cue("reposition" if is_flip else "set", card, side)

    def _cause_activation(self, event: int, side: int, is_own: bool) -> None:
        random, clues = self._random, self._clues
        named = [deed for deed in props.ACTIVATIONS if not clues.words.isdisjoint(deed.category.split("+"))]
        deed = random.choice(named if named and clues.mentions("GetOperationInfo", "IsHasCategory") else props.ACTIVATIONS)
        if clues.mentions("damcon"):
            deed = props.DAMAGE
        targets = event == c.EVENT_BECOME_TARGET or clues.mentions("CHAININFO_TARGET_CARDS", "EFFECT_FLAG_CARD_TARGET")
        if (targets and not deed.origins and not named) or is_own:
            deed = props.DESTROY
        source = 1 - self.side if self._chance(0.65) else self.side
        origins = c.LOCATION_ONFIELD if deed.origins & _MZONE and (targets or deed is props.DESTROY) else 0
        self._do(deed, side, is_own, origins, source=source, targets=targets)
        if event in (c.EVENT_CHAIN_NEGATED, c.EVENT_CHAIN_DISABLED):
            negation = props.NEGATE_ACTIVATION if event == c.EVENT_CHAIN_NEGATED else props.NEGATE_EFFECT
            data = CardData(0, type=c.TYPE_TRAP | c.TYPE_COUNTER)
            lua = definition(data, negation.name, [negation.effect({}, "code=EVENT_CHAINING,")])
            self._table.idle.add(self._table.cue("chain", self._table.place(1 - source, _SZONE, data, lua=lua), 1 - source))

    def _do(self, deed: Deed, side: int, is_own: bool, origins: int, *, source: int | None = None, targets: bool = False) -> None:
        random = self._random
        source = random.choice((side, 1 - self.side)) if source is None else source
        places = flags(deed.origins & origins or deed.origins)
        if is_own:
            places = [place for place in places if can_be_in(self._data.type, place)] or [self._on_the_field]
        if not deed.origins and not is_own:
            self._prop(deed, source, side=side)
            return
        traits = self._loose()
        if deed is props.DETACH:
            traits = (Trait("IsType", (c.TYPE_XYZ,)),)
        random.shuffle(places)
        origin = places[0] if is_own else min(places, key=lambda place: self._table.draft(place, traits).misses)
        if not is_own and self._aim.outline.range & origin & c.LOCATION_ONFIELD and self._chance(0.3):
            card = SUBJECT_ID
        else:
            card, _ = self._victim(origin, side, is_own, _MONSTER if deed is props.SPECIAL_SUMMON else (), traits)
        self._act_on(deed, card, origin, source, targets=targets and bool(deed.origins), side=side, summon=0, leeway="false, false")

    def _victim(self, origin: int, side: int, is_own: bool, needed: Traits, traits: Traits | None = None) -> tuple[int, CardData]:
        if is_own:
            is_set = origin == _SZONE and (self._chance(0.5) or not self._data.type & (c.TYPE_CONTINUOUS | c.TYPE_FIELD | c.TYPE_EQUIP))
            self._arrive(0 if is_set else origin, by_play=origin == _MZONE and self._clues.mentions("IsSummonType"))
            return SUBJECT_ID, self._data
        draft = self._table.draft(origin, needed).give(self._loose() if traits is None else traits)
        data = draft.finish(self._table.motif)
        position = draft.position or c.POS_FACEUP_ATTACK
        card = self._table.place(side, origin, data, lua=definition(data, location=origin), position=position)
        self._table.idle.add(card)
        self._table.favourites.add(card)
        return card, data

    def _use_as_material(self, card: int, side: int, frame: int, data: CardData) -> None:
        """For a made-up monster of that kind, or with 0 as a Tribute."""
        table, level = self._table, data.level
        tuner = Trait("IsType", (c.TYPE_TUNER,), is_negated=bool(data.type & c.TYPE_TUNER))
        partner = {c.TYPE_SYNCHRO: (tuner, Trait("IsLevel", (1,))), c.TYPE_XYZ: (Trait("IsLevel", (level,)),)}
        levels = {c.TYPE_SYNCHRO: level + 1, c.TYPE_XYZ: level, c.TYPE_LINK: 2, 0: 5}
        if frame & EXTRA_DECK:
            table.make_up(side, _MZONE, partner.get(frame, ()))
        location = _EXTRA if frame & EXTRA_DECK else _HAND
        draft = Draft(self._random, location).give([Trait("IsAllTypes", (frame | c.TYPE_MONSTER,))])
        draft.types = draft.types[:1]
        draft.choices["level"] = [levels.get(frame, level)]
        made = table.place_draft(side, draft.give(self._loose()))
        if frame & (c.TYPE_FUSION | c.TYPE_RITUAL):
            self._act_on(props.FUSE if frame == c.TYPE_FUSION else props.RITUAL, made, location, side)
        else:
            table.cue("special_summon" if frame else "summon", made, side)
        table.favourites.add(card)

    def _prepare_battle(self) -> None:
        """Each side gets a monster that may win or lose, though a direct attack needs one side to have none."""
        for side in (self.side, 1 - self.side):
            has_one = side == self.side and self._aim.outline.type & c.EFFECT_TYPE_SINGLE
            if not has_one and self._chance(0.8):
                strength = Trait("IsAttack", (self._random.choice((0, 500, 1500, 3000, 4500)),))
                draft = self._table.draft(_MZONE, self._loose()).give([strength])
                self._table.favourites.add(self._table.place_draft(side, draft))
        self.turns = max(self.turns, 2)

    def _act_on(self, deed: Deed, card: int, origin: int, source: int, *, targets: bool = False, **values: object) -> None:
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
        draft = Draft(random, location, position=c.POS_FACEDOWN if location == _SZONE else c.POS_FACEUP_ATTACK)
        draft.types = [card_type]
        keys = _QUICK_EFFECT.format(constant_names("LOCATION", location)) if kind == c.TYPE_MONSTER else ""
        effect = deed.effect({"side": "tp", **values}, "" if deed is props.EQUIP else keys, targets=targets)
        card = table.place_draft(source, draft.give(traits), [effect], deed.name)
        table.cue("activate", card, source, is_fast=location != _HAND or bool(card_type & c.TYPE_MONSTER))

    # Clues.

    def _loose(self) -> Traits:
        """Some of what the effect asks of cards that it does not search for."""
        loose = [traits for traits in self._clues.loose if self._chance(0.7)]
        return tuple(trait for traits in self._random.sample(loose, len(loose)) for trait in traits)

    def _origins(self, among: int) -> list[int]:
        asked = self._clues.asked("IsPreviousLocation", "IsSummonLocation")
        return sorted({place for mask in asked for place in flags(mask & among)})

    def _chance(self, odds: float) -> bool:
        return self._random.random() < odds
