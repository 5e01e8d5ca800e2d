"""The state of a duel at one moment, as plain data. Players are 0 (`you`) and 1 (`opp`)."""

from dataclasses import dataclass
from enum import Enum

from ygodoc._runner.reasons import Grounds


@dataclass(frozen=True, slots=True)
class CardState:
    """A card with its current values, as a script would read them."""

    id: int
    """The same for the whole duel. The cards of the set-up count from 1, in the order placed."""
    code: int
    """The printed passcode."""
    name: str
    owner: int
    controller: int
    """For Xyz material, that of the monster that holds it."""
    location: int
    """One LOCATION_* bit: LOCATION_OVERLAY for Xyz material, and never LOCATION_FZONE or LOCATION_PZONE."""
    sequence: int
    position: int
    type: int
    level: int
    """Level, Rank or Link Rating."""
    attribute: int
    race: int
    attack: int
    defense: int
    left_scale: int
    right_scale: int
    link_markers: int
    linked_zones: int
    """The Monster Zones that it points to, as a mask seen from player 0's side."""
    negated: bool
    """Whether its effects are negated."""
    summoning: bool
    """Whether it is being Summoned, and so fills its zone without being on the field yet."""
    equip_target: int | None
    materials: tuple[int, ...]
    """The ids of its Xyz materials."""
    counters: tuple[tuple[int, int], ...]
    """Each kind of counter on it, with how many."""


@dataclass(frozen=True, slots=True)
class ChainLink:
    number: int
    card: int | None
    """The id of the card whose effect it is."""
    name: str
    player: int
    targets: tuple[int, ...]
    """The ids of its target cards."""
    lost: tuple[int, ...]
    """Those of them that are no longer related to it, because they have moved."""
    is_targeting: bool
    """Whether it has EFFECT_FLAG_CARD_TARGET. Without that, it only keeps track of those cards."""
    negated: bool
    """Whether an effect has negated it, or its activation."""


@dataclass(frozen=True, slots=True)
class Attack:
    attacker: int
    target: int | None
    """None for a direct attack."""


@dataclass(frozen=True, slots=True)
class Board:
    turn: int
    turn_player: int
    phase: int
    life_points: tuple[int, int]
    cards: tuple[CardState, ...]
    """Every card that is somewhere, in order of id."""
    linked_zones: tuple[int, int]
    """For each player, which of their own Monster Zones are linked: bit n is zone n."""
    attack: Attack | None
    chain: tuple[ChainLink, ...]

    def card(self, card_id: int | None) -> CardState | None:
        """None for a card that has left the duel, such as a destroyed Token."""
        return next((card for card in self.cards if card.id == card_id), None)

    def cards_in(self, player: int, location: int) -> list[CardState]:
        """In order of sequence, so the last card of a Deck is its top."""
        found = (card for card in self.cards if card.controller == player and card.location & location)
        return sorted(found, key=lambda card: (card.location, card.sequence))


class Moment(Enum):
    SETUP = "setup"
    LINK_ADDED = "link_added"
    LINK_RESOLVED = "link_resolved"
    EFFECT_NEGATED = "effect_negated"
    ACTIVATION_NEGATED = "activation_negated"
    MID_LINK = "mid_link"
    """The last link is resolving, and a card is away from a place that it will come back to."""
    MID_STATEMENT = "mid_statement"
    """The same, while no link is resolving."""
    STATEMENT = "statement"

    @property
    def ends_link(self) -> bool:
        """The link that ended is still the last of the board's chain."""
        return self in (Moment.LINK_RESOLVED, Moment.EFFECT_NEGATED, Moment.ACTIVATION_NEGATED)

    @property
    def is_midway(self) -> bool:
        """The board has each card's place at that moment, but its stats from just before or after."""
        return self in (Moment.MID_LINK, Moment.MID_STATEMENT)


class Fate(Enum):
    """What became of a card as an effect resolved, if it was not simply affected."""

    MISSED = "missed"
    """It was a lost target, and nothing was done to it."""
    HIT_ANYWAY = "hit_anyway"
    """It was a lost target, and the effect acted on it."""
    LOST = "lost"
    """It was a lost target, and it moved, but perhaps not by this effect."""
    UNTOUCHED = "untouched"
    """It was still a target, and nothing was done to it."""
    UNAFFECTED = "unaffected"
    """The duel asked whether it is immune to the effect, and it was. It need not be a target."""


@dataclass(frozen=True, slots=True)
class Frame:
    """One step of a recorded duel. A statement's last frame is `Moment.STATEMENT`.

    It serves every language, so it holds no words but names and the example's own output.
    """

    moment: Moment
    statement: int | None
    """An index into the example's statements, or None for the set-up."""
    output: tuple[str, ...]
    """What the statement has shown up to this moment."""
    board: Board
    fates: tuple[tuple[int, Fate], ...] = ()
    """By card id: of the link that has resolved, or of the statement's own actions."""
    explained: tuple[Grounds, ...] = ()
    """Of the reasons that `why_not` has shown since the last frame."""

    @property
    def pending_links(self) -> tuple[ChainLink, ...]:
        return self.board.chain[:-1] if self.moment.ends_link else self.board.chain
