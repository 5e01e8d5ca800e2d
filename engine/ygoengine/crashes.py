"""The calls that crash or freeze the real core. Each stops a duel on this engine too, by name.

The core checks the types of its arguments and little else. Where it then follows a null pointer, or reads
past an array or from freed memory, there is no behaviour to copy, and carrying on would let a script pass
here that takes the game down.
"""

from enum import Enum

from ygoengine.errors import N_, DuelError

MOST_RESULTS = 60
"""The core returns lists without making room on Lua's stack. It survives about this many values."""

# Translators: {circumstance} is a message that starts with "when", and {way_out} is a sentence.
_CRASHES = N_("{function} crashes the real YGOPro core {circumstance}. {way_out}")
_MAY_CRASH = N_("{function} can crash the real YGOPro core {circumstance}. {way_out}")
_FREEZES = N_("{function} freezes the real YGOPro core {circumstance}. {way_out}")


class Crash(Enum):
    """What the call does to the core, when, and the way out."""

    TRIBUTE_FOR_NOTHING = (
        _CRASHES,
        N_("when REASON_SUMMON is given for a card that is nobody's material"),
        N_("Call c:SetMaterial(g) on the monster being Summoned first."),
    )
    NO_REASON_EFFECT = (
        _CRASHES,
        N_("when no effect is running"),
        N_(
            "Call it from an effect that is being activated or is resolving, and not from a set-up, "
            "initial_effect or an effect that only applies."
        ),
    )
    NO_HANDLER = (
        _CRASHES,
        N_("when the effect has not been registered"),
        N_("Register the effect first: until then it has no handler."),
    )
    NO_CHAIN = (
        _CRASHES,
        N_("when there is no Chain"),
        N_("Test Duel.GetCurrentChain()>0 first. A continuous effect makes no Chain Link."),
    )
    NO_ATTACKER = (_CRASHES, N_("when no monster is attacking"), N_("Test Duel.GetAttacker() first."))
    NO_CONTROLLER = (
        _CRASHES,
        N_("when the monster has no controller"),
        N_(
            "Xyz material, a Token that has left the field and a card in initial_effect have none. "
            "Test c:GetControler()~=PLAYER_NONE first."
        ),
    )
    NOT_A_PLAYER = (
        _MAY_CRASH,
        N_("when a player is neither 0 nor 1"),
        N_("Give tp or 1-tp, and check the order of the arguments."),
    )
    NOT_SUMMONABLE = (
        _CRASHES,
        N_("when there is no way to Set or Summon the monster"),
        N_("Choose it with Card.IsMSetable or Card.IsSummonable, given the same arguments."),
    )
    NOT_BANISHED_BY_AN_EFFECT = (
        _CRASHES,
        N_("when no effect moved the card"),
        N_("Banish it with Duel.Remove and REASON_TEMPORARY, instead of calling Card.SetReason."),
    )
    EQUIP_CAME_OFF = (
        _CRASHES,
        N_("when a card of an earlier step is no longer equipped"),
        N_("Call it straight after the Duel.Equip steps, before anything moves, and once in an effect."),
    )
    NO_OPTIONS = (_MAY_CRASH, N_("when it is given no options"), N_("Test that there is at least one first."))
    DETACHING_CANCELLED = (
        _MAY_CRASH,
        N_("when the player cancels after EFFECT_OVERLAY_REMOVE_REPLACE has paid a part"),
        N_("Let the replacement pay all that may be detached, or give the same minimum and maximum."),
    )
    NO_TEXT = (_CRASHES, N_("when `tostring` fails on what it is given"), N_("Give it a string."))
    NEGATIVE_COUNT = (_CRASHES, N_("when the count is negative"), N_("Test that it is above 0 first."))
    TOO_MANY_RESULTS = (
        _MAY_CRASH,
        N_("when it has more than {most} values to return"),
        N_("Keep a long list in a Lua table, and roll at most 5 dice at a time."),
    )
    GROUP_EMPTIED_UNDER_IT = (
        _CRASHES,
        N_("when the card that it has reached is taken out of the Group"),
        N_("Go through a copy from Group.Clone, or empty the Group with Group.Clear."),
    )
    FREED = (
        _MAY_CRASH,
        N_("when it is given something that has been freed"),
        N_(
            "A Group lasts until its callback ends, unless Group.KeepAlive keeps it; copy a read-only one "
            "with Group.Clone first. An Effect lasts until the end of the turn in which it is reset. Nothing "
            "outlasts Debug.ReloadFieldBegin."
        ),
    )
    RESET_BUT_IN_USE = (
        _MAY_CRASH,
        N_("when the Effect is registered again, or still granted, as the next turn begins"),
        N_("A reset Effect is freed then. Register or grant a new one from Effect.Clone."),
    )
    RESET_WHILE_ASKED = (
        _MAY_CRASH,
        N_("when an effect that only applies resets itself in its own condition or target"),
        N_("Return false there, and reset it from an operation or with Effect.SetReset."),
    )
    TYPE_CHANGED = (
        _MAY_CRASH,
        N_("when a registered effect is given another type, and is later removed"),
        N_("Set the type before you register the effect, or register a copy from Effect.Clone."),
    )
    NOBODY_TO_ASK = (
        _FREEZES,
        N_("when the player to ask is neither 0 nor 1"),
        N_("Give tp or 1-tp, and check the order of the arguments."),
    )
    TOO_FEW_COUNTERS = (
        _FREEZES,
        N_("when there are some counters, but too few"),
        N_("Test Duel.IsCanRemoveCounter first."),
    )
    ENDLESS_COUNT = (_FREEZES, N_("when the count is negative"), N_("A use cannot be given back this way."))
    ENDLESS_RESTART = (
        _FREEZES,
        N_("when it sets off the very effect that calls it, every time"),
        N_("Give that effect a condition that leaves out what it does itself."),
    )
    ENDLESS_TAIL_CALL = (
        _FREEZES,
        N_("when it calls itself without end"),
        N_("Give the function a case in which it returns without calling itself."),
    )


class CrashError(DuelError):
    """A script did what would crash or freeze the real core. No `pcall` can catch it."""

    UNNAMED = N_("This")

    def __init__(self, crash: Crash, function: str = "", place: str = "") -> None:
        super().__init__(crash, function, place)
        self.crash = crash
        self.function = function
        self.place = place

    def blame(self, function: str, place: str) -> None:
        """Name the API call, and the script's `file:line`, unless a call inside it is named already."""
        if not self.function:
            self.function, self.place = function, place

    def __str__(self) -> str:
        outcome, circumstance, way_out = self.crash.value
        place = f"{self.place}: " if self.place else ""
        function, circumstance = self.function or self.UNNAMED, circumstance.format(most=MOST_RESULTS)
        return place + outcome.format(function=function, circumstance=circumstance, way_out=way_out)
