"""Every rule of the checker. The names are public: comments silence them, and each has a page."""

from dataclasses import dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True, slots=True)
class Rule:
    name: str
    severity: Severity
    """The worst that it reports. An error rule gives a warning where the script may still be right."""
    meaning: str

    @property
    def page(self) -> str:
        """A Sphinx page name: the path from the site's root, without `.html`."""
        return f"errors/{self.name}"


_ERRORS = {
    # Loading
    "missing-script": "A card in the database needs a script, and no file has the name that the core reads.",
    "file-encoding": "The file starts with a byte-order mark or is UTF-16, so Lua cannot read it.",
    "syntax-error": "The file is not valid Lua.",
    "script-limit": "The file is too large, or nested too deeply, to be loaded.",
    "no-initial-effect": "The script does not define `initial_effect` in its own card's table.",
    "wrong-card-table": "The script defines or uses a function in the table of another card.",
    "load-error": "Loading the card in the engine raised an error.",
    # Names
    "unknown-constant": "A constant does not exist, so it is nil and counts as 0.",
    "unknown-function": "A function or method does not exist, or belongs to another class.",
    "edopro-name": "A function or constant exists in EDOPro, but not in YGOPro.",
    "edopro-form": "A function that both have is called in the way that only EDOPro understands.",
    "undefined-callback": "A callback or filter is used under a name that the script never defines.",
    "undefined-name": "A name such as `c`, `tp` or `chkc` is neither a parameter nor a local.",
    # Calls
    "too-few-arguments": "A call has fewer arguments than the function needs, or a dot in place of a colon.",
    "argument-type": "An argument has a type or a value that the function cannot use.",
    "filter-arguments": "A filter or helper uses a parameter that its caller does not pass.",
    "callback-parameters": "A callback's parameters are not in the order in which the core passes them.",
    "no-result": "The result of a function that returns nothing, such as `Duel.LinkSummon`, is used.",
    "action-in-check": "A cost or target acts with no `chk==0` guard, or a condition or filter acts.",
    "group-not-kept": "A Group is stored for later without `Group.KeepAlive`.",
    "getnext-without-getfirst": "A Group is changed inside a loop that walks through it.",
    "stack-overflow": "A filter asks for another card with the same filter, and has no way to end.",
    "mask-as-cards": "A zone mask is used as if it were cards, or cards as if they were a mask.",
    # The card's row
    "normal-monster-script": "The row says Normal Monster, so the core never loads the script.",
    "passcode-too-large": "The passcode is too large for `aux.Stringid`, which then names another card.",
}
_WARNINGS = {
    # Names and effects
    "wrong-constant": "A constant comes from another family than the parameter takes.",
    "duplicate-function": "A function is defined twice, so the first one is lost.",
    "unregistered-effect": "An effect is made and set up, but never registered.",
    "empty-selection": "The first card of a selection, or an attack's target, may be nil and is not tested.",
    "no-reason-effect": "An effect that may be nil, such as `Card.GetReasonEffect`, is used without a test.",
    # Targeting
    "missing-target-flag": "An effect selects targets, but lacks `EFFECT_FLAG_CARD_TARGET`.",
    "missing-target": "An effect has the targeting flag or reads its target, but never selects one.",
    "chkc-mismatch": "The `chkc` line is missing, or accepts other cards than the selection does.",
    "selection-mismatch": "The check at `chk==0` and the selection ask for different cards.",
    "missing-relation-check": "A target is used on resolution without asking whether it is still there.",
    "illegal-target": "Targets are taken from the hand or a Deck, on resolution, or without a legality test.",
    "text-targeting": "The card's text and its script disagree about whether it targets.",
    # Link
    "missing-revive-limit": "A Link Monster, or another with a Summon procedure, has no revive limit.",
    "link-material-count": "A Link procedure counts ratings as cards, or differs from the material line.",
    "unchecked-link-summon": "`Duel.LinkSummon` is called with no matching `Card.IsLinkSummonable` test.",
    "link-summon-by-hand": "An effect sends Link Materials away itself, in place of `Duel.LinkSummon`.",
    "stale-link-materials": "`Duel.LinkSummon` is given a group that was kept from the activation.",
    "link-summon-timing": "A Link Summon is asked for in damage calculation, twice, or as if instant.",
    "zone-mask-player": "A zone mask is made for one player and used for the other.",
    # The card's row
    "missing-row": "No database has a row for the script's passcode.",
    "row-type": "The row's card type does not fit the procedure or the activation in the script.",
    "archetype-code": "An archetype code is decimal on one side and hexadecimal on the other.",
    "empty-string": "`aux.Stringid` names a string that is empty in the database.",
    # Comments
    "unknown-rule": "A `ygodoc:` comment names a rule that does not exist.",
}

RULES = {name: Rule(name, "error", meaning) for name, meaning in _ERRORS.items()} | {
    name: Rule(name, "warning", meaning) for name, meaning in _WARNINGS.items()
}
