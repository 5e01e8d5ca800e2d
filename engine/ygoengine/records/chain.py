"""Events, and the links that effects make in answer to them."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import NamedTuple

from ygoengine import constants as k
from ygoengine.records.card import Card, Place, Profile
from ygoengine.records.effect import COUNTER_BASE_BITS, Effect
from ygoengine.records.group import Group
from ygoengine.records.scripts import Function

_CONTINUOUS_ONLY = frozenset(
    (
        k.EVENT_ADJUST,
        k.EVENT_BREAK_EFFECT,
        k.EVENT_TURN_END,
        k.EVENT_PRE_BATTLE_DAMAGE,
        k.EVENT_SPSUMMON_SUCCESS_G_P,
    )
)


def cannot_trigger(event_code: int) -> bool:
    """Whether only continuous effects hear of this event."""
    if event_code & (k.EVENT_CUSTOM | COUNTER_BASE_BITS):
        return False
    return bool(event_code & k.EVENT_PHASE_START) or event_code in _CONTINUOUS_ONLY


class Event(NamedTuple):
    """Something that happened. After `code` come a callback's `eg, ep, ev, re, r, rp`."""

    code: int = 0
    cards: Group | None = None
    player: int = k.PLAYER_NONE
    value: int = 0
    effect: Effect | None = None
    reason: int = 0
    reason_player: int = k.PLAYER_NONE

    @property
    def arguments(self) -> tuple[object, ...]:
        return self[1:]


NO_EVENT = Event()
FREE_CHAIN = Event(k.EVENT_FREE_CHAIN)


class OperationInfo(NamedTuple):
    """What `Duel.SetOperationInfo` says that a link will do, for one category."""

    cards: Group | None
    amount: int
    player: int
    parameter: int


@dataclass(eq=False, slots=True)
class ChainLink:
    """An effect that could be activated, is on the chain, or is applying without one."""

    effect: Effect
    player: int
    event: Event
    id: int = 0
    number: int = 0
    place: Place = field(default_factory=Place)
    profile: Profile = field(default_factory=Profile)
    forced: bool = False
    hidden: bool = False
    """A trigger in the hand or Deck, which is offered along with Quick Effects."""
    from_hand: bool = False
    needs_its_card: bool = False
    shares_card_activation: bool = False
    """A Continuous Trap's effect that was used as the card was activated."""
    activation_negated: bool = False
    effect_negated: bool = False
    negated_by: Effect | None = None
    negating_player: int = k.PLAYER_NONE
    replacement: Function | None = None
    targets: Group | None = None
    target_player: int = k.PLAYER_NONE
    target_parameter: int = 0
    operation_info: dict[int, OperationInfo] = field(default_factory=dict)

    @property
    def groups(self) -> list[Group]:
        """The Groups that last only as long as the link."""
        return [group for group in (self.targets, *(x.cards for x in self.operation_info.values())) if group]

    def is_related(self, card: Card) -> bool:
        return (self.effect, self.id) in card.effect_relations

    def relate(self, card: Card) -> None:
        card.effect_relations.add((self.effect, self.id))

    def release(self, card: Card) -> None:
        card.effect_relations.discard((self.effect, self.id))


@dataclass(slots=True)
class Events:
    """What has happened, by how long ago, and the effects that are waiting because of it."""

    single_events: list[tuple[Card, Event]] = field(default_factory=list)
    field_events: list[Event] = field(default_factory=list)
    """Both have been raised, and not yet matched with effects."""
    fresh: list[Event] = field(default_factory=list)
    """Since the last window, and not yet overtaken by something else."""
    answerable: list[Event] = field(default_factory=list)
    """What the open window is for."""
    since_window: list[Event] = field(default_factory=list)
    before_window: list[Event] = field(default_factory=list)
    """Everything that led to the open window, for effects that cannot miss the timing."""
    mandatory: list[ChainLink] = field(default_factory=list)
    optional: list[ChainLink] = field(default_factory=list)
    hidden: list[ChainLink] = field(default_factory=list)
    held_flips: list[ChainLink] | None = None
    """Flip effects wait here until after damage calculation."""
    forced_quick: dict[Effect, ChainLink] = field(default_factory=dict)
    delayed_quick: dict[tuple[Effect, Event], None] = field(default_factory=dict)
    next_delayed_quick: dict[tuple[Effect, Event], None] = field(default_factory=dict)
    delayed_continuous: list[ChainLink] = field(default_factory=list)
    delayed_turn: int = k.PLAYER_NONE
    """Whose delayed continuous effects are being worked through."""

    def current(self) -> list[Event]:
        return self.answerable + self.fresh

    def with_code(self, code: int) -> list[Event]:
        return [event for event in self.current() if event.code == code]

    def find(self, code: int) -> Event | None:
        return next(iter(self.with_code(code)), None)
