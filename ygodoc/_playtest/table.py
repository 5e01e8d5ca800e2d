"""The cards of a duel as they are being dealt, and the moves that they are dealt for."""

from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field, replace
from random import Random
from typing import NamedTuple

from ygodoc._backends.masks import flags
from ygodoc._cards.card import Card
from ygodoc._playtest.clues import Trait, Traits
from ygodoc._playtest.made_up import SUMMON_TYPES, Draft, Motif, can_be_in, definition
from ygodoc._random_duels.deal import EXTRA_DECK, Placement
from ygodoc._runner.wording import SIDES, constant_names
from ygoengine import constants as c
from ygoengine.carddata import CardData

_CALLS = {
    c.LOCATION_DECK: "deck",
    c.LOCATION_HAND: "hand",
    c.LOCATION_MZONE: "monster",
    c.LOCATION_GRAVE: "grave",
    c.LOCATION_REMOVED: "banished",
    c.LOCATION_EXTRA: "extra",
}
_PLACES = sum(_CALLS) | c.LOCATION_SZONE | c.LOCATION_FZONE | c.LOCATION_PZONE
_SPELL_ZONES = (1, 2, 3, 0, 4)
"""The Pendulum Zones are filled last."""
_MOST_IN_A_PILE = 15
_ODDS_OF_MATERIALS, _ODDS_OF_AN_EXTRA_ZONE = 0.85, 0.7


class Cue(NamedTuple):
    """A move that the player is to make once it has made those before it."""

    verb: str
    card: int
    side: int
    is_fast: bool = False
    """Whether it can be made in the other player's turn."""


@dataclass(slots=True)
class Table:
    """Cards are ids. A card that finds no room gets the id 0."""

    random: Random
    motif: Motif
    real_card: Callable[[int, int], tuple[Card, bool] | None]
    """For a passcode and a location: the card, if there is one, and whether it may start there."""
    zones: int = 4
    """How many of each row of five to fill."""
    placements: list[Placement] = field(default_factory=list)
    cues: list[Cue] = field(default_factory=list)
    idle: set[int] = field(default_factory=set)
    """The made-up cards that are activated only on cue."""
    favourites: set[int] = field(default_factory=set)
    """The cards to choose when they are among those offered."""
    counts: Counter[tuple[int, int]] = field(default_factory=Counter)
    """By side and location."""
    _in_extra_zone: set[int] = field(default_factory=set)
    _faceup_monsters: list[int] = field(default_factory=list)

    def place(
        self, side: int, location: int, data: CardData, name: str = "", lua: str = "", position: int = 0
    ) -> int:
        """`lua` is the definition of a made-up card. In a Spell & Trap Zone a card is Set unless it stays."""
        kind, options = data.type, []
        location = c.LOCATION_FZONE if location == c.LOCATION_SZONE and kind & c.TYPE_FIELD else location
        taken = self.counts[side, location]
        room = {c.LOCATION_MZONE: self.zones, c.LOCATION_SZONE: self.zones, c.LOCATION_FZONE: 1}
        if taken >= room.get(location, _MOST_IN_A_PILE) and self.placements:
            return 0
        if location == c.LOCATION_PZONE:
            self.counts[side, location] += 1
            return self.cue("activate", self.place(side, c.LOCATION_HAND, data, name, lua), side)
        card, call, sequel = len(self.placements) + 1, _CALLS.get(location), ""
        if call is None:
            is_equipped = kind & c.TYPE_EQUIP and lua and self._faceup_monsters
            is_up = position & c.POS_FACEUP and (kind & (c.TYPE_CONTINUOUS | c.TYPE_FIELD) or is_equipped)
            call = "faceup" if is_up else "facedown"
            if is_up and is_equipped:
                sequel = f"Debug.PreEquip(c{card}, c{self._faceup_monsters[0]})"
            if location == c.LOCATION_SZONE:
                options.append(f"zone={_SPELL_ZONES[taken]}")
        elif location == c.LOCATION_EXTRA and not kind & EXTRA_DECK:
            options.append("pos=POS_FACEUP_DEFENSE")
        elif location == c.LOCATION_MZONE:
            position = 0 if kind & (c.TYPE_LINK | c.TYPE_TOKEN) else position
            options += [f"zone={taken}"] if kind & c.TYPE_XYZ else []
            options += [f"pos={constant_names('POS', position)}"] if position & c.POS_DEFENSE else []
            self._faceup_monsters += [] if position & c.POS_FACEDOWN else [card]
        is_link = location == c.LOCATION_MZONE and kind & c.TYPE_LINK
        if is_link and side not in self._in_extra_zone and self.random.random() < _ODDS_OF_AN_EXTRA_ZONE:
            self._in_extra_zone.add(side)  # From there it points to the zones that are filled first.
            options.append("zone=5")
        else:
            self.counts[side, location] += 1
        written = f"{{{', '.join(options)}}}" if options else ""
        self.placements.append(Placement(f"{SIDES[side]}.{call}", data.code, name, written, lua, sequel))
        if location == c.LOCATION_MZONE and kind & c.TYPE_XYZ and self.random.random() < _ODDS_OF_MATERIALS:
            for _ in range(self.random.choice((2, 2, 3))):
                material = Draft(self.random, c.LOCATION_DECK).give([Trait("IsLevel", (data.level,))])
                self._attach(side, taken, definition(material.finish(self.motif), "Material"))
        return card

    def _attach(self, side: int, zone: int, lua: str) -> None:
        self.placements.append(Placement(f"{SIDES[side]}.monster", 0, "", f"{{zone={zone}}}", lua))

    def make_up(self, side: int, locations: int, traits: Traits = (), effects: Sequence[str] = ()) -> int:
        """A card with these traits, in whichever of the locations suits it best."""
        places = flags(locations & _PLACES)
        self.random.shuffle(places)
        drafts = [self.draft(place, traits) for place in places]
        return self.place_draft(side, min(drafts, key=lambda each: each.misses), effects) if drafts else 0

    def draft(self, location: int, traits: Traits) -> Draft:
        """Traits that are joined by `or` contradict each other, so each gets its turn to come first."""
        return Draft(self.random, location).give(self.random.sample(traits, len(traits)))

    def place_draft(self, side: int, draft: Draft, effects: Sequence[str] = (), name: str = "") -> int:
        location, data = draft.location, None
        position = draft.position or self.random.choice((c.POS_FACEUP_ATTACK,) * 7 + (c.POS_FACEUP_DEFENSE,))
        if draft.name_of and not effects and (found := self.real_card(draft.name_of, location)):
            card, may_start = found
            if may_start and can_be_in(card.data.type, location):
                return self.place(side, location, card.data, card.name, position=position)
            if can_be_in(card.data.type, location):
                data = replace(card.data, code=0, alias=0, rule_code=draft.name_of)
        data = data or draft.finish(self.motif)
        if data.type & c.TYPE_TOKEN:  # A Token's alias is its artwork, and not its name.
            data = replace(data, rule_code=0)
        lua = definition(data, name, effects, location=location, listed=draft.listed)
        made = self.place(side, location, data, lua=lua, position=position)
        if made and location == c.LOCATION_MZONE:
            self._note_summon(made, data, draft.summon_type)
        if made and (effects or not data.type & c.TYPE_MONSTER or data.type & c.TYPE_PENDULUM):
            self.idle.add(made)
        return made

    def cue(self, verb: str, card: int, side: int, *, is_fast: bool = False) -> int:
        if card:
            self.cues.append(Cue(verb, card, side, is_fast))
        return card

    def _note_summon(self, card: int, data: CardData, summon_type: int) -> None:
        frame = next((name for kind, name in SUMMON_TYPES.items() if data.type & kind), "")
        if not frame and not summon_type:
            return
        how = f"SUMMON_TYPE_{frame}" if frame else constant_names("SUMMON_TYPE", summon_type)
        origin = "LOCATION_EXTRA" if data.type & EXTRA_DECK else "LOCATION_HAND"
        sequel = f"Debug.PreSummon(c{card}, {how}, {origin})"
        self.placements[card - 1] = replace(self.placements[card - 1], sequel=sequel)
