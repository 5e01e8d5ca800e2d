"""Prepares the event that an effect waits for."""

from ygodoc._backends.masks import flags
from ygodoc._playtest import props
from ygodoc._playtest.arrivals import Arrivals
from ygodoc._playtest.clues import Trait, Traits, Wish
from ygodoc._playtest.made_up import SUMMON_TYPES, Draft, can_be_in, definition
from ygodoc._playtest.props import Deed
from ygodoc._playtest.table import Cue
from ygodoc._random_duels.deal import EXTRA_DECK, SUBJECT_ID
from ygoengine import constants as c
from ygoengine.carddata import CardData

_HAND, _MZONE, _SZONE, _EXTRA = c.LOCATION_HAND, c.LOCATION_MZONE, c.LOCATION_SZONE, c.LOCATION_EXTRA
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
_MONSTER = (Trait("IsType", (c.TYPE_MONSTER,)),)
_SUMMONS_ITSELF = "{type=EFFECT_TYPE_FIELD, code=EFFECT_SPSUMMON_PROC, range=LOCATION_HAND}"


class Staging(Arrivals):
    def stage(self) -> None:
        outline, event = self._aim.outline, self._event()
        is_own_event = (
            outline.type & (c.EFFECT_TYPE_SINGLE | c.EFFECT_TYPE_FLIP)
            and outline.type & c.EFFECT_TYPE_ACTIONS
        )
        if self._aim.is_special_summon:
            self._summon_properly(self._start(self._location()))
        elif self._aim.is_normal_summon:
            self._normal_summon(self._start(_HAND), self.side, self._data.level)
        elif outline.code == c.EFFECT_MATERIAL_CHECK:
            self._arrive(_MZONE, by_play=True)
        elif outline.type & c.EFFECT_TYPE_XMATERIAL:
            self._arrive(_MZONE)
            self._use_as_material(SUBJECT_ID, self.side, c.TYPE_XYZ, self._data)
            self._cause(event, is_own=False)
        elif is_own_event:
            self._cause(event, is_own=True)
        else:
            self._arrive(
                self._location(),
                by_play=self._clues.mentions("IsSummonType", "GetTurnID", "GetFlagEffect")
                and self._chance(0.7),
            )
            self._cause(event, is_own=False)
        if (
            not self._aim.is_activated
            and outline.type & c.EFFECT_TYPE_FIELD
            and not outline.flags & c.EFFECT_FLAG_PLAYER_TARGET
        ):
            self.wishes.append(Wish(self._loose(), outline.own_range & 0xFF, outline.other_range & 0xFF))
        if self.is_battle:
            self._prepare_battle()
        self._add_lead_up(has_event=bool(event))

    def _add_lead_up(self, *, has_event: bool) -> None:
        """Counters are placed, and a turn may go by, before the move that causes the event."""
        cues = self._table.cues
        last = [cues.pop()] if has_event and cues else []
        self._add_counters()
        if last and self._clues.mentions("GetTurnPlayer", "GetTurnID", "exccon") and self._chance(0.4):
            cues.append(Cue("end_turn", 0, 0))
        cues += last

    def _event(self) -> int:
        """The effect's own, or else one that the script listens to, in case that is what the effect needs."""
        outline, clues = self._aim.outline, self._survey.script.whole
        if outline.type & c.EFFECT_TYPE_FLIP:
            return c.EVENT_FLIP
        if c.EVENT_STARTUP < outline.code < c.EVENT_PHASE and outline.code != c.EVENT_FREE_CHAIN:
            return outline.code
        if outline.code in props.CAUSES:
            return outline.code
        heard = [
            each for each in clues.constants("EVENT_") if each != c.EVENT_FREE_CHAIN and each < c.EVENT_PHASE
        ]
        is_custom = outline.code & c.EVENT_CUSTOM or self._clues.mentions("GetFlagEffect", "ActivityCount")
        if heard and self._chance(0.9 if is_custom else 0.1):
            return self._random.choice(heard)
        return c.EVENT_CHAINING if self._clues.mentions("GetCurrentChain") else 0

    def _cause(self, event: int, *, is_own: bool) -> None:
        """With `is_own` it happens to the subject, which has not been placed yet."""
        side = self.side if is_own or self._chance(0.55) else 1 - self.side
        is_loss = event in (
            c.EVENT_TO_GRAVE,
            c.EVENT_DESTROYED,
            c.EVENT_LEAVE_FIELD,
            c.EFFECT_DESTROY_REPLACE,
        )
        by_battle = self._clues.mentions("REASON_BATTLE") and self._chance(
            0.5 if self._clues.mentions("REASON_EFFECT") else 1
        )
        frames = [kind for kind, name in SUMMON_TYPES.items() if self._clues.mentions(f"REASON_{name}")]
        frames += [0] * self._clues.mentions("REASON_SUMMON")
        if event in _BATTLE_EVENTS or (event == c.EVENT_DAMAGE and by_battle) or (is_loss and by_battle):
            self.is_battle = True
            if is_own:
                self._arrive(self._on_the_field, by_play=self._clues.mentions("IsSummonType"))
        elif is_own and self._clues.mentions("REASON_LOST_TARGET", "GetPreviousEquipTarget"):
            self._arrive(_SZONE)
            holder, _ = self._victim(_MZONE, side, False, _MONSTER)
            self._act_on(props.DESTROY, holder, _MZONE, 1 - side)
        elif event in _AS_MATERIAL or (
            frames and event in (c.EVENT_TO_GRAVE, c.EVENT_REMOVE, c.EVENT_RELEASE)
        ):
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
            deeds = (
                tuple(deed for deed in likely or deeds if deed.origins & origins) or tuple(likely) or deeds
            )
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
            table.cue(
                "special_summon",
                table.place_draft(side, table.draft(_HAND, _MONSTER), [_SUMMONS_ITSELF]),
                side,
            )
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
            card = self._table.place_draft(
                side, draft if is_flip or kind == c.TYPE_TRAP else draft.give([Trait("IsLevel", (4,))])
            )
        self._table.cue("reposition" if is_flip else "set", card, side)

    def _cause_activation(self, event: int, side: int, is_own: bool) -> None:
        random, clues = self._random, self._clues
        named = [deed for deed in props.ACTIVATIONS if not clues.words.isdisjoint(deed.category.split("+"))]
        deed = random.choice(
            named if named and clues.mentions("GetOperationInfo", "IsHasCategory") else props.ACTIVATIONS
        )
        if clues.mentions("damcon"):
            deed = props.DAMAGE
        targets = event == c.EVENT_BECOME_TARGET or clues.mentions(
            "CHAININFO_TARGET_CARDS", "EFFECT_FLAG_CARD_TARGET"
        )
        if (targets and not deed.origins and not named) or is_own:
            deed = props.DESTROY
        source = 1 - self.side if self._chance(0.65) else self.side
        origins = c.LOCATION_ONFIELD if deed.origins & _MZONE and (targets or deed is props.DESTROY) else 0
        self._do(deed, side, is_own, origins, source=source, targets=targets)
        if event in (c.EVENT_CHAIN_NEGATED, c.EVENT_CHAIN_DISABLED):
            negation = props.NEGATE_ACTIVATION if event == c.EVENT_CHAIN_NEGATED else props.NEGATE_EFFECT
            data = CardData(0, type=c.TYPE_TRAP | c.TYPE_COUNTER)
            lua = definition(data, negation.name, [negation.effect({}, "code=EVENT_CHAINING,")])
            self._table.idle.add(
                self._table.cue("chain", self._table.place(1 - source, _SZONE, data, lua=lua), 1 - source)
            )

    def _do(
        self,
        deed: Deed,
        side: int,
        is_own: bool,
        origins: int,
        *,
        source: int | None = None,
        targets: bool = False,
    ) -> None:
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
        origin = (
            places[0] if is_own else min(places, key=lambda place: self._table.draft(place, traits).misses)
        )
        if not is_own and self._aim.outline.range & origin & c.LOCATION_ONFIELD and self._chance(0.3):
            card = SUBJECT_ID
        else:
            card, _ = self._victim(
                origin, side, is_own, _MONSTER if deed is props.SPECIAL_SUMMON else (), traits
            )
        self._act_on(
            deed,
            card,
            origin,
            source,
            targets=targets and bool(deed.origins),
            side=side,
            summon=0,
            leeway="false, false",
        )

    def _victim(
        self, origin: int, side: int, is_own: bool, needed: Traits, traits: Traits | None = None
    ) -> tuple[int, CardData]:
        is_down = any(not mask & c.POS_FACEUP for mask in self._clues.asked("IsPreviousPosition"))
        if is_own and is_down and origin & c.LOCATION_ONFIELD:
            return self._start(origin, c.POS_FACEDOWN_DEFENSE), self._data
        if is_own:
            is_set = origin == _SZONE and (
                self._chance(0.5) or not self._data.type & (c.TYPE_CONTINUOUS | c.TYPE_FIELD | c.TYPE_EQUIP)
            )
            self._arrive(
                0 if is_set else origin, by_play=origin == _MZONE and self._clues.mentions("IsSummonType")
            )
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
        """Each side may get a monster that wins or loses. A direct attack needs one side to have none."""
        for side in (self.side, 1 - self.side):
            has_one = side == self.side and self._aim.outline.type & c.EFFECT_TYPE_SINGLE
            if not has_one and self._chance(0.8):
                strength = Trait("IsAttack", (self._random.choice((0, 500, 1500, 3000, 4500)),))
                draft = self._table.draft(_MZONE, self._loose()).give([strength])
                self._table.favourites.add(self._table.place_draft(side, draft))
        if not self._aim.is_activated:  # A Set Trap makes the duel wait in the attack, where it can be asked.
            self._table.make_up(0, _SZONE, (Trait("IsAllTypes", (c.TYPE_TRAP,)),))
        self.turns = max(self.turns, 2)
