"""An effect, as a script builds it and the rules keep it."""

from __future__ import annotations

from dataclasses import dataclass

from ygoengine import constants as k
from ygoengine.records.card import Card
from ygoengine.records.group import Group
from ygoengine.records.scripts import Function

EFFECT_SKIP_EP = 189  # The core reads it, but scripts have no name for it.

TRIGGERS = k.EFFECT_TYPE_TRIGGER_O | k.EFFECT_TYPE_TRIGGER_F
QUICK = k.EFFECT_TYPE_QUICK_O | k.EFFECT_TYPE_QUICK_F
ANSWERS_EVENTS = k.EFFECT_TYPE_ACTIVATE | TRIGGERS | QUICK
ACTIVATED = ANSWERS_EVENTS | k.EFFECT_TYPE_FLIP | k.EFFECT_TYPE_IGNITION
EITHER_TURN = k.RESET_SELF_TURN | k.RESET_OPPO_TURN
STANDARD_RESET = k.RESET_EVENT | k.RESETS_STANDARD
ANY_PHASE = (k.PHASE_END << 1) - 1
SELF_DESTRUCTION_CODES = (k.EFFECT_UNIQUE_CHECK, k.EFFECT_SELF_DESTROY, k.EFFECT_SELF_TOGRAVE)

_PRINTED = k.EFFECT_FLAG_SINGLE_RANGE | k.EFFECT_FLAG_INITIAL

# A code may be a base plus a phase, a counter's number or a card's passcode. These bits hold the base.
_PHASE_BASE_BITS = 0xF000
COUNTER_BASE_BITS = 0xF0000
_CUSTOM_BASE_BITS = 0xF0000000

NEGATION_CODES = frozenset(
    (k.EFFECT_IMMUNE_EFFECT, k.EFFECT_DISABLE, k.EFFECT_CANNOT_DISABLE, k.EFFECT_FORBIDDEN)
)


@dataclass(eq=False, slots=True, repr=False)
class Effect:
    creator: Card
    holder: Card
    """The card that it is registered to; until then, and for a player's effect, its creator."""
    registered: bool = False
    player: int = k.PLAYER_NONE
    id: int = 0
    """A timestamp, renewed whenever the effect starts to apply."""
    type: int = 0
    code: int = 0
    flags: int = 0
    flags2: int = 0
    category: int = 0
    description: int = 0
    range: int = 0
    own_range: int = 0
    other_range: int = 0
    uses_left: int = 0
    uses: int = 0
    count_code: int = 0
    reset_flags: int = 0
    reset_count: int = 0
    copy_id: int = 0
    labels: tuple[int, ...] = ()
    label_object: Card | Group | Effect | None = None
    condition: Function | None = None
    cost: Function | None = None
    target: Function | None = None
    operation: Function | None = None
    value: int = 0
    value_function: Function | None = None

    expired: bool = False
    """It was reset in an earlier turn, so the core has freed it."""
    condition_held: bool = False
    cost_checked: bool = False
    summons_itself: bool = False
    card_type: int = 0
    active_type: int = 0
    active_location: int = 0
    active_sequence: int = 0
    active_xyz_monster: Card | None = None
    last_xyz_monster: Card | None = None

    def __repr__(self) -> str:
        return f"<Effect {self.code} of {self.creator.data.code}>"

    def _xyz_monster(self) -> Card | None:
        """The Xyz Monster that has this effect through its material."""
        return self.active_xyz_monster or self.holder.overlay_target or self.last_xyz_monster

    @property
    def handler(self) -> Card:
        return (self._xyz_monster() or self.holder) if self.type & k.EFFECT_TYPE_XMATERIAL else self.holder

    @property
    def owner(self) -> Card:
        return (self._xyz_monster() or self.creator) if self.type & k.EFFECT_TYPE_XMATERIAL else self.creator

    @property
    def handler_player(self) -> int:
        return self.player if self.flags & k.EFFECT_FLAG_FIELD_ONLY else self.handler.controller

    @property
    def owner_player(self) -> int:
        return self.owner.controller if self.player == k.PLAYER_NONE else self.player

    @property
    def has_value(self) -> bool:
        return self.value_function is not None or self.value != 0

    @property
    def is_used_up(self) -> bool:
        return bool(self.flags & k.EFFECT_FLAG_COUNT_LIMIT) and self.uses_left == 0

    @property
    def is_one_off(self) -> bool:
        """Applied to its card once, as opposed to holding while the card is somewhere."""
        return bool(self.type & k.EFFECT_TYPE_SINGLE) and not self.flags & k.EFFECT_FLAG_SINGLE_RANGE

    @property
    def is_phase_effect(self) -> bool:
        return bool(self.code & _PHASE_BASE_BITS) and not self.code & (_CUSTOM_BASE_BITS | COUNTER_BASE_BITS)

    @property
    def is_counter_permit(self) -> bool:
        return self.code & (_CUSTOM_BASE_BITS | COUNTER_BASE_BITS) == k.EFFECT_COUNTER_PERMIT

    @property
    def is_monster_effect(self) -> bool:
        return not self.range & (k.LOCATION_SZONE | k.LOCATION_FZONE | k.LOCATION_PZONE)

    def reaches(self, card: Card) -> bool:
        """Whether `card` is where the effect works from."""
        if self.type & k.EFFECT_TYPE_XMATERIAL:
            return self.holder.overlay_target is not None
        return self.range & (card.areas if card.location == k.LOCATION_SZONE else card.location) != 0

    def note_location(self) -> None:
        card = self.handler
        self.active_location, self.active_sequence = card.location, card.sequence

    def set_reset(self, flags: int, count: int) -> None:
        self.reset_flags, self.reset_count = with_turns(flags), count or 1


def with_turns(reset: int) -> int:
    """A reset by phase that names neither player's turn counts both."""
    return reset | EITHER_TURN if reset & k.RESET_PHASE and not reset & EITHER_TURN else reset


def oldest_effect_first(effect: Effect) -> tuple[bool, int]:
    """A sort key: a card's own printed continuous effects, and then by timestamp."""
    return not (effect.type & k.EFFECT_TYPE_SINGLE and effect.flags & _PRINTED == _PRINTED), effect.id
