"""Why a card cannot do something, as plain data. The caller of the duel puts it into words."""

from dataclasses import dataclass
from enum import Enum

from ygoengine.prompts import Verb


class Rule(Enum):
    """What stands in the way. The values are stable, so that they can be counted and stored."""

    # How the card or the effect was made.
    NO_ROW = "no-row"
    NO_SCRIPT = "no-script"
    NO_EFFECTS = "no-effects"
    NORMAL_MONSTER = "normal-monster"
    NOT_REGISTERED = "not-registered"
    NO_SCOPE = "no-scope"
    NO_CODE = "no-code"
    NO_RANGE = "no-range"
    NO_TARGET_RANGE = "no-target-range"
    NO_PLAYER_FLAG = "no-player-flag"
    EVENT_WITHOUT_ACTION = "event-without-action"
    NOT_AN_EVENT = "not-an-event"
    CONTINUOUS_ONLY_EVENT = "continuous-only-event"
    MONSTER_ACTIVATION = "monster-activation"
    WAS_RESET = "was-reset"

    # Where the card is, and in what state.
    NOWHERE = "nowhere"
    OUT_OF_RANGE = "out-of-range"
    FACE_DOWN = "face-down"
    NOT_ARRIVED = "not-arrived"
    HIDDEN_IN_DECK = "hidden-in-deck"
    IS_MATERIAL = "is-material"
    NOT_MATERIAL = "not-material"
    NOT_EQUIPPED = "not-equipped"
    CHANGED_TYPE = "changed-type"
    BATTLE_DESTROYED = "battle-destroyed"
    NEGATED = "negated"
    FORBIDDEN = "forbidden"
    ALREADY_FACE_UP = "already-face-up"
    TRAP_IN_HAND = "trap-in-hand"
    SPELL_IN_HAND = "spell-in-hand"
    SET_THIS_TURN = "set-this-turn"
    NO_SPELL_ZONE = "no-spell-zone"
    UNIQUE = "unique"

    # The moment.
    DUEL_OVER = "duel-over"
    OTHER_PLAYER = "other-player"
    NEEDS_MAIN_PHASE = "needs-main-phase"
    NEEDS_BATTLE_PHASE = "needs-battle-phase"
    WRONG_PHASE = "wrong-phase"
    NOT_A_FREE_WINDOW = "not-a-free-window"
    SPELL_SPEED = "spell-speed"
    CHAIN_LIMIT = "chain-limit"
    DAMAGE_STEP = "damage-step"
    BOARD_CHANGED = "board-changed"

    # Its event.
    NO_EVENT = "no-event"
    NO_OWN_EVENT = "no-own-event"
    MISSED_TIMING = "missed-timing"
    WAITING = "waiting"
    LAPSED = "lapsed"
    MOVED = "moved"
    PASSED = "passed"
    SECOND_SELF_SUMMON = "second-self-summon"

    # Limits, other cards' effects, and its own functions.
    COUNT_LIMIT = "count-limit"
    SHARED_LIMIT = "shared-limit"
    PROHIBITED = "prohibited"
    EXTRA_COST = "extra-cost"
    CONDITION = "condition"
    COST = "cost"
    TARGET = "target"

    # Summons, Sets, changes of position and attacks.
    NOT_IN_HAND = "not-in-hand"
    NOT_A_MONSTER = "not-a-monster"
    NOT_IN_MONSTER_ZONE = "not-in-monster-zone"
    NOT_SUMMONABLE = "not-summonable"
    NORMAL_SUMMON_USED = "normal-summon-used"
    TRIBUTES = "tributes"
    NO_MONSTER_ZONE = "no-monster-zone"
    NO_PROCEDURE = "no-procedure"
    PROCEDURE = "procedure"
    PROCEDURE_WITHOUT_CARD = "procedure-without-card"
    NO_POSITION = "no-position"
    SPECIAL_SUMMON_LIMIT = "special-summon-limit"
    POSITION_FIXED = "position-fixed"
    LINK_POSITION = "link-position"
    NOT_IN_ATTACK_POSITION = "not-in-attack-position"
    NO_BATTLE_PHASE = "no-battle-phase"
    NOTHING_TO_ATTACK = "nothing-to-attack"

    # Another card, as a choice or as what a continuous effect should reach.
    NO_OTHER_CARDS = "no-other-cards"
    NO_SEARCH = "no-search"
    NOT_SEARCHED = "not-searched"
    SIDE_NOT_SEARCHED = "side-not-searched"
    EXCEPTED = "excepted"
    FILTER = "filter"
    NOT_IN_GROUP = "not-in-group"
    UNTARGETABLE = "untargetable"
    CANNOT_BE_CHOSEN = "cannot-be-chosen"
    ONLY_ITSELF = "only-itself"
    NOT_ITS_CARD = "not-its-card"
    ABOUT_PLAYERS = "about-players"
    OUT_OF_TARGET_RANGE = "out-of-target-range"
    SIDE_NOT_COVERED = "side-not-covered"
    HIDDEN_FROM_EFFECT = "hidden-from-effect"
    NOT_COVERED = "not-covered"
    NO_CARD_COVERED = "no-card-covered"
    UNAFFECTED = "unaffected"
    WOULD_CRASH = "would-crash"

    # These leave an effect on offer, and spoil its resolution.
    RESOLVES_NEGATED = "resolves-negated"
    NO_OPERATION = "no-operation"


@dataclass(frozen=True, slots=True)
class Hindrance:
    """A rule, with what a message needs to say about it."""

    rule: Rule
    place: str = ""
    """The line to blame, as Lua writes it: `[string "./script/c1.lua"]:7`. It may be another card's."""
    by: int = 0
    """The passcode of the card that imposes it, or that spent the limit."""
    code: int = 0
    """The code of the effect that imposes it."""
    value: int = 0
    """The locations, or the number, that the rule speaks of."""
    is_past: bool = False
    """It held when the effect last had its chance. The duel did not ask about the effect this time."""


@dataclass(frozen=True, slots=True)
class Verdict:
    """About one effect of a card, one command for it, or the whole card."""

    hindrance: Hindrance | None
    """None exactly if it is on offer. For an effect that is not activated: if it applies."""
    verb: Verb | None = None
    """ACTIVATE for an effect that is activated, or the command. None for the rest."""
    number: int = 0
    """Which of the card's effects it is, from 1, in the order that they were made. 0 if it is no effect."""
    type: int = 0
    code: int = 0
    description: int = 0
    place: str = ""
    """Where the effect was made."""
    caveat: Hindrance | None = None
    """Why an effect that is on offer would do nothing."""
