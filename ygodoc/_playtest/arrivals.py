"""Gets the card to where one of its effects works from, in a way that a game could have."""

from dataclasses import replace

from ygodoc._backends.masks import flags
from ygodoc._playtest import props
from ygodoc._playtest.casting import Casting
from ygodoc._playtest.clues import Wish
from ygodoc._playtest.made_up import SUMMON_TYPES, can_be_in
from ygodoc._playtest.materials import material_wishes
from ygodoc._random_duels.deal import EXTRA_DECK, SUBJECT_ID
from ygoengine import constants as c

_HAND, _MZONE, _SZONE, _EXTRA = c.LOCATION_HAND, c.LOCATION_MZONE, c.LOCATION_SZONE, c.LOCATION_EXTRA
_SPELL_AREAS = _SZONE | c.LOCATION_FZONE | c.LOCATION_PZONE
_PILES = _HAND | c.LOCATION_DECK | c.LOCATION_GRAVE | c.LOCATION_REMOVED | _EXTRA
_NORMAL_SUMMONS = (c.EVENT_SUMMON, c.EVENT_SUMMON_SUCCESS)


class Arrivals(Casting):
    def _location(self) -> int:
        outline, kind = self._aim.outline, self._data.type
        if outline.type & c.EFFECT_TYPE_ACTIVATE:
            is_set = kind & c.TYPE_TRAP or (kind & c.TYPE_QUICKPLAY and (self.side or self._chance(0.6)))
            return 0 if is_set else _HAND
        if outline.type & c.EFFECT_TYPE_EQUIP:
            return _SZONE
        places = [
            place
            for place in flags(outline.range & (_PILES | _MZONE | _SPELL_AREAS))
            if self._can_be_in(place)
        ]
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
        return can_be_in(self._data.type, location) or (
            location == _MZONE and bool(self._data.type & c.TYPE_TRAP)
        )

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
            is_down = (
                location == _MZONE
                and self._aim.outline.flags & c.EFFECT_FLAG_SET_AVAILABLE
                and self._chance(0.5)
            )
            is_lying = (
                location == _MZONE and self._clues.mentions("DefensePos", "_DEFENSE") and self._chance(0.5)
            )
            self._start(
                location, c.POS_FACEDOWN_DEFENSE if is_down else c.POS_FACEUP_DEFENSE if is_lying else 0
            )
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
            self.wishes += [Wish(traits, _MZONE) for traits in self._survey.script.whole.loose[:2]] or [
                Wish((), _MZONE)
            ]

    def _play_itself_from_elsewhere(self) -> None:
        """As a Union monster does."""
        others = [
            aim for aim in self._survey.aims if aim.is_activated and aim.outline.range & (_HAND | _MZONE)
        ]
        other = self._random.choice(others or [self._aim])
        self._arrive(_HAND if other.outline.range & _HAND and self._home == _HAND else _MZONE)
        self._table.cue("activate", SUBJECT_ID, self.side)
        self.wishes += [*other.clues.wishes, *(Wish(traits, _MZONE) for traits in other.clues.loose[:2])]
        self.wishes += [Wish(traits, _MZONE) for traits in self._survey.script.whole.loose[:1]]

    def _summon(self, event: int = 0) -> None:
        """In any way that suits the card, or in one that raises the event."""
        kind, aims = self._data.type, self._survey.aims
        procedures = [aim for aim in aims if aim.is_special_summon]
        is_limited = any(aim.outline.code == c.EFFECT_REVIVE_LIMIT for aim in aims) or kind & c.TYPE_SPSUMMON
        if event in _NORMAL_SUMMONS or (
            not event and not is_limited and not kind & EXTRA_DECK and self._chance(0.5)
        ):
            self._normal_summon(self._start(self._home), self.side, self._data.level)
        elif self._survey.script.whole.mentions("SUMMON_TYPE_PENDULUM") and self._chance(0.6):
            self._start(self._home)
            self._pendulum_summon()
        elif procedures and (event == c.EVENT_SPSUMMON or self._chance(0.65)):
            procedure = self._random.choice(procedures)
            self.wishes += procedure.clues.wishes
            places = flags(procedure.outline.range & (self._home | c.LOCATION_GRAVE))
            self._summon_properly(self._start(places[0] if places else self._home))
        elif kind & (c.TYPE_FUSION | c.TYPE_RITUAL) and self._chance(0.7):
            self._start(self._home)
            self._add_materials()
            self._act_on(
                props.FUSE if kind & c.TYPE_FUSION else props.RITUAL, SUBJECT_ID, self._home, self.side
            )
        elif not is_limited and not kind & EXTRA_DECK and self._chance(0.2):
            self._play_itself_from_elsewhere()
        else:
            asked = [
                each for each in self._origins(c.LOCATION_GRAVE | c.LOCATION_DECK) if self._can_be_in(each)
            ]
            origin = self._random.choice(asked or [self._home])
            self._start(origin if self._survey.may_start_in(origin) else self._home)
            self._special_summon(SUBJECT_ID, origin, self.side, kind if origin == self._home else 0)

    def _summon_properly(self, card: int) -> None:
        self._add_materials()
        self._table.cue("special_summon", card, self.side)

    def _pendulum_summon(self) -> None:
        scales = []
        for scale in (0, 13):
            draft = self._table.draft(c.LOCATION_PZONE, ())
            draft.choices["scale"] = [scale]
            scales.append(self._table.place_draft(self.side, draft))
        self._table.cue("special_summon", scales[0], self.side)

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
        leeway = (
            "true, false" if ignores_conditions else "false, true" if frame == "RITUAL" else "false, false"
        )
        summon = f"SUMMON_TYPE_{frame}" if frame else "0"
        self._act_on(props.SPECIAL_SUMMON, card, origin, side, summon=summon, leeway=leeway)
