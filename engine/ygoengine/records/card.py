"""A card: where it is, how it got there, and what is tied to it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from operator import attrgetter
from typing import TYPE_CHECKING, NamedTuple, TypeAlias

from ygoengine import constants as k
from ygoengine.carddata import CardData
from ygoengine.geometry import FIELD_ZONE
from ygoengine.records.scripts import Function

if TYPE_CHECKING:
    from ygoengine.records.effect import Effect

EXTRA_DECK_TYPES = k.TYPE_FUSION | k.TYPE_SYNCHRO | k.TYPE_XYZ | k.TYPE_LINK
BEING_SUMMONED = k.STATUS_SUMMONING | k.STATUS_SPSUMMON_STEP
ARRIVAL_NEGATED = k.STATUS_SUMMON_DISABLED | k.STATUS_ACTIVATE_DISABLED
NOT_YET_ON_FIELD = BEING_SUMMONED | ARRIVAL_NEGATED
NEGATED_OR_FORBIDDEN = k.STATUS_DISABLED | k.STATUS_FORBIDDEN
FLIP_SUMMON_STATUS = k.STATUS_FLIP_SUMMONING | k.STATUS_FLIP_SUMMON_DISABLED
THIS_TURN = (
    k.STATUS_SUMMON_TURN
    | k.STATUS_FLIP_SUMMON_TURN
    | k.STATUS_SPSUMMON_TURN
    | k.STATUS_SET_TURN
    | k.STATUS_CANNOT_CHANGE_FORM
)

ANY_POSITION = k.POS_FACEUP | k.POS_FACEDOWN
POSITION_BITS = 0xFF
"""The position in a value that may also carry NO_FLIP_EFFECT."""

# The parts of a Summon type. Its top four bits say Normal, Flip or Special.
SUMMON_METHOD_BITS = 0x0F000000
SUMMON_VALUE_BITS = 0x0000FFFF
SUMMON_KIND_BITS = 0xF0000000 | SUMMON_METHOD_BITS

ByCode: TypeAlias = "dict[int, list[Effect]]"


class Place(NamedTuple):
    """Where a card is, or was."""

    controller: int = k.PLAYER_NONE
    location: int = 0
    sequence: int = 0
    position: int = 0
    in_pendulum_zone: bool = False

    @property
    def areas(self) -> int:
        """The location, with LOCATION_FZONE or LOCATION_PZONE where one applies."""
        return _areas(self.location, self.sequence, self.in_pendulum_zone)


def _areas(location: int, sequence: int, in_pendulum_zone: bool) -> int:
    if location != k.LOCATION_SZONE:
        return location
    if sequence == FIELD_ZONE:
        return location | k.LOCATION_FZONE
    return location | k.LOCATION_PZONE if in_pendulum_zone else location


def turned_face_up(positions: int) -> int:
    """The same POS_* bits, with each face-down one as its face-up counterpart."""
    return positions & k.POS_FACEUP | (positions & k.POS_FACEDOWN) >> 1


class Cause(NamedTuple):
    """Why something happens: a script's `r`, `re` and `rp`."""

    reason: int = 0
    effect: Effect | None = None
    player: int = k.PLAYER_NONE


BY_RULE = Cause(k.REASON_RULE)


class Destination(NamedTuple):
    """Where a card is being sent."""

    location: int = 0
    player: int = 0
    position: int = k.POS_FACEUP
    sequence: int = 0


class Profile(NamedTuple):
    """A card's stats at one moment."""

    code: int = 0
    second_code: int = 0
    added_setcodes: tuple[int, ...] = ()
    type: int = 0
    level: int = 0
    rank: int = 0
    attribute: int = 0
    race: int = 0
    attack: int = 0
    defense: int = 0


class SummonSource(NamedTuple):
    """What Special Summoned a monster, for `Card.GetSpecialSummonInfo`."""

    profile: Profile = Profile()
    effect: Effect | None = None
    player: int = k.PLAYER_NONE


@dataclass(slots=True)
class Uniqueness:
    """ "You can only control 1 ...", as one card imposes it."""

    sides: tuple[bool, bool]
    name: int | Function
    locations: int
    effect: Effect


THE_PLAYER = 0
"""The opponent in a direct attack, where a monster would have its `real_field_id`."""


@dataclass(slots=True)
class Opponents:
    """Whom a monster met. A card that left and came back is another opponent."""

    times: Counter[int] = field(default_factory=Counter)
    cards: set[Card] = field(default_factory=set)

    def add(self, card: Card | None) -> None:
        self.times[card.real_field_id if card else THE_PLAYER] += 1
        if card:
            self.cards.add(card)


class AttackRecord:
    """The attacks that a monster has made this turn."""

    __slots__ = ("announced", "attacked", "declarations", "may_attack_all", "reached_damage_step", "used")

    def __init__(self) -> None:
        self.declarations = 0
        self.used = 0
        self.reached_damage_step = 0
        self.announced = Opponents()
        self.attacked = Opponents()
        self.may_attack_all = True


@dataclass(eq=False, slots=True, repr=False)
class Card:
    data: CardData
    serial: int
    owner: int = k.PLAYER_NONE
    controller: int = k.PLAYER_NONE
    location: int = 0
    sequence: int = 0
    position: int = 0
    in_pendulum_zone: bool = False
    status: int = 0
    previous: Place = field(default_factory=Place)
    last_on_field: Profile = field(default_factory=Profile)
    last_material_count: int = 0
    cause: Cause = field(default_factory=Cause)
    earlier_cause: Cause = field(default_factory=Cause)
    """What `cause` goes back to if the move under way is called off."""
    reason_card: Card | None = None
    destination: Destination = field(default_factory=Destination)

    field_id: int = 0
    """Renewed by a move, a flip and a change of control."""
    real_field_id: int = 0
    """Renewed by a move alone."""
    count_id: int = 0
    """Keys the use counts that the card's own effects share."""
    turn_id: int = 0
    turn_counter: int = 0

    summon_type: int = 0
    summon_location: int = 0
    summon_player: int = k.PLAYER_NONE
    summon_source: SummonSource = field(default_factory=SummonSource)
    once_per_turn_name: int = 0
    spsummon_counts: list[int] = field(default_factory=lambda: [0, 0])
    materials: set[Card] = field(default_factory=set)

    effects: dict[Effect, list[Effect]] = field(default_factory=dict)
    """Every effect of the card, with the list below that holds it."""
    made_effects: list[Effect] = field(default_factory=list)
    """Those that its `initial_effect` made, whether or not it registered them."""
    own_effects: ByCode = field(default_factory=dict)
    field_effects: ByCode = field(default_factory=dict)
    equip_effects: ByCode = field(default_factory=dict)
    target_effects: ByCode = field(default_factory=dict)
    material_effects: ByCode = field(default_factory=dict)
    immunities: list[Effect] = field(default_factory=list)
    indestructable_counts: dict[int, int] = field(default_factory=dict)
    """How often each "not destroyed the first N times" effect has been tested, by its id."""

    effect_relations: set[tuple[Effect, int]] = field(default_factory=set)
    card_relations: dict[Card, int] = field(default_factory=dict)
    targets: set[Card] = field(default_factory=set)
    targeted_by: set[Card] = field(default_factory=set)
    equip_cards: set[Card] = field(default_factory=set)
    equip_target: Card | None = None
    previous_equip_target: Card | None = None
    overlay_cards: list[Card] = field(default_factory=list)
    overlay_target: Card | None = None
    counters: dict[int, int] = field(default_factory=dict)

    uniqueness: Uniqueness | None = None
    has_unique_match: bool = False
    breaks_uniqueness: bool = False
    """It arrived in breach of a "you can only control 1", so it is the one to go."""

    attacks: AttackRecord = field(default_factory=AttackRecord)
    battled: Opponents = field(default_factory=Opponents)
    battle_controller: int = 0
    battle_position: int = 0xFF

    assumed_stat: int = 0
    assumed_value: int = 0
    running: dict[str, int] = field(default_factory=dict)
    """The stats being computed, as far as they have got."""

    def __repr__(self) -> str:
        return f"<Card {self.data.code}>"

    @property
    def place(self) -> Place:
        return Place(self.controller, self.location, self.sequence, self.position, self.in_pendulum_zone)

    @property
    def areas(self) -> int:
        if self.location != k.LOCATION_SZONE:
            return self.location
        return _areas(self.location, self.sequence, self.in_pendulum_zone)

    @property
    def is_faceup(self) -> bool:
        return bool(self.position & k.POS_FACEUP)

    @property
    def is_extra_deck_monster(self) -> bool:
        return bool(self.data.type & EXTRA_DECK_TYPES)

    @property
    def is_faceup_pendulum_in_extra(self) -> bool:
        return self.location == k.LOCATION_EXTRA and self.is_faceup and bool(self.data.type & k.TYPE_PENDULUM)

    def set_status(self, status: int, enabled: object) -> None:
        self.status = self.status | status if enabled else self.status & ~status

    def listed_field_effects(self) -> list[Effect]:
        """In the order that the core goes through them: by code, and then oldest first."""
        return [effect for code in sorted(self.field_effects) for effect in self.field_effects[code]]

    def set_pending_cause(self, cause: Cause) -> None:
        """Set the cause of a move that may yet be called off."""
        self.earlier_cause, self.cause = self.cause, cause

    def restore_cause(self) -> None:
        """Undo `set_pending_cause`."""
        self.cause = self.earlier_cause

    def add_reason(self, reason: int) -> None:
        self.cause = self.cause._replace(reason=self.cause.reason | reason)

    def drop_reason(self, reason: int) -> None:
        self.cause = self.cause._replace(reason=self.cause.reason & ~reason)


_serial = attrgetter("serial")


def oldest_first(cards: Iterable[Card]) -> list[Card]:
    """The order in which a Group iterates."""
    return sorted(cards, key=_serial)
