"""The questions that a duel asks its players, as plain data that every backend shares.

Each class says what its answer is. A backend raises `IllegalAnswerError` for any other.
"""

from dataclasses import dataclass
from enum import Enum
from typing import TypeAlias


@dataclass(frozen=True, slots=True)
class CardRef:
    """A card, by where it is now.

    For Xyz material, `location` is the holder's plus LOCATION_OVERLAY, `sequence` is the holder's, and
    `material_index` counts from 0. Without DUEL_REVEAL_DECK_SEQ, a selection numbers the cards of the
    chooser's own Deck from 0, as it lists them.
    """

    code: int
    controller: int
    location: int
    sequence: int
    material_index: int = 0


class OfferKind(Enum):
    CARD = "card"
    """An effect of a card."""
    LINGERING = "lingering"
    """An effect that was registered to a player."""
    EXPIRY = "expiry"
    """An effect that is about to end."""


@dataclass(frozen=True, slots=True)
class Offer:
    card: CardRef
    description: int
    kind: OfferKind = OfferKind.CARD
    forced: bool = False


class Verb(Enum):
    SUMMON = "summon"
    SPECIAL_SUMMON = "special_summon"
    REPOSITION = "reposition"
    SET_MONSTER = "set_monster"
    SET_SPELL = "set_spell"
    ACTIVATE = "activate"
    ATTACK = "attack"
    TO_BATTLE = "to_battle"
    TO_MAIN2 = "to_main2"
    END_TURN = "end_turn"
    SHUFFLE_HAND = "shuffle_hand"


@dataclass(frozen=True, slots=True)
class Command:
    verb: Verb
    index: int = 0


@dataclass(frozen=True, slots=True)
class MainCommand:
    """Answer: a `Command`. A hand of two or more cards may also be shuffled, once in a Main Phase."""

    player: int
    summonable: tuple[CardRef, ...]
    special_summonable: tuple[CardRef, ...]
    repositionable: tuple[CardRef, ...]
    settable_monsters: tuple[CardRef, ...]
    settable_spells: tuple[CardRef, ...]
    offers: tuple[Offer, ...]
    can_battle: bool
    can_end: bool


@dataclass(frozen=True, slots=True)
class BattleCommand:
    """Answer: a `Command`."""

    player: int
    offers: tuple[Offer, ...]
    attackers: tuple[CardRef, ...]
    can_main2: bool
    can_end: bool


@dataclass(frozen=True, slots=True)
class ChainWindow:
    """Answer: the index of an offer, or None to pass, which a forced offer forbids."""

    player: int
    offers: tuple[Offer, ...]
    triggers: bool
    """Whether the offers are Trigger Effects that are being put on a chain."""


@dataclass(frozen=True, slots=True)
class EffectYesNo:
    """Answer: a bool. A lone optional trigger has description 221, or 0 at a change of phase."""

    player: int
    card: CardRef
    description: int


@dataclass(frozen=True, slots=True)
class YesNo:
    """Answer: a bool."""

    player: int
    description: int


@dataclass(frozen=True, slots=True)
class SelectOption:
    """Answer: an index into `descriptions`."""

    player: int
    descriptions: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SelectCards:
    """Answer: a tuple of indexes, or None to cancel."""

    player: int
    cards: tuple[CardRef, ...]
    minimum: int
    maximum: int
    cancelable: bool


@dataclass(frozen=True, slots=True)
class ToggleCard:
    """Answer: an index into `selectable + selected`, or None to finish or cancel."""

    player: int
    selectable: tuple[CardRef, ...]
    selected: tuple[CardRef, ...]
    minimum: int
    maximum: int
    finishable: bool
    cancelable: bool


@dataclass(frozen=True, slots=True)
class SelectTributes:
    """Answer: at most `maximum` indexes whose `worth` adds up to `minimum` or more, or None to cancel."""

    player: int
    cards: tuple[CardRef, ...]
    worth: tuple[int, ...]
    minimum: int
    maximum: int
    cancelable: bool


@dataclass(frozen=True, slots=True)
class SelectSum:
    """Answer: a tuple of indexes into `cards`. The `required` cards count without being chosen.

    A value may pack two alternatives, as `sums.alternatives` reads them. Unless `exact`, the total may be
    passed as long as no card is spare, and `minimum` and `maximum` do not apply.
    """

    player: int
    cards: tuple[CardRef, ...]
    values: tuple[int, ...]
    required: tuple[CardRef, ...]
    required_values: tuple[int, ...]
    total: int
    minimum: int
    maximum: int
    exact: bool


@dataclass(frozen=True, slots=True)
class SelectCounters:
    """Answer: a tuple of how many counters to take from each card."""

    player: int
    counter: int
    count: int
    cards: tuple[CardRef, ...]
    available: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class SelectZones:
    """Answer: a mask of `count` bits out of `available`, both seen from `player`'s side.

    When `count` is 0 the answer is one bit, or 0 to cancel.
    """

    player: int
    count: int
    available: int
    placing: bool
    """True when a card is about to go there, false when a script asks for zones."""


@dataclass(frozen=True, slots=True)
class SelectPosition:
    """Answer: one POS_* bit out of `positions`."""

    player: int
    code: int
    positions: int


@dataclass(frozen=True, slots=True)
class SortCards:
    """Answer: a tuple of each card's new place, from 0, or None to keep the order."""

    player: int
    cards: tuple[CardRef, ...]


@dataclass(frozen=True, slots=True)
class DeclareRace:
    """Answer: a mask of `count` bits out of `available`."""

    player: int
    count: int
    available: int


@dataclass(frozen=True, slots=True)
class DeclareAttribute:
    """Answer: a mask of `count` bits out of `available`."""

    player: int
    count: int
    available: int


@dataclass(frozen=True, slots=True)
class DeclareNumber:
    """Answer: an index into `numbers`."""

    player: int
    numbers: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class DeclareCard:
    """Answer: the passcode of a card that satisfies `opcodes`, a filter in postfix OPCODE_* form."""

    player: int
    opcodes: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class RockPaperScissors:
    """Answer: 1 for scissors, 2 for rock, 3 for paper."""

    player: int


Prompt: TypeAlias = (
    MainCommand
    | BattleCommand
    | ChainWindow
    | EffectYesNo
    | YesNo
    | SelectOption
    | SelectCards
    | ToggleCard
    | SelectTributes
    | SelectSum
    | SelectCounters
    | SelectZones
    | SelectPosition
    | SortCards
    | DeclareRace
    | DeclareAttribute
    | DeclareNumber
    | DeclareCard
    | RockPaperScissors
)
Answer: TypeAlias = Command | bool | int | tuple[int, ...] | None
