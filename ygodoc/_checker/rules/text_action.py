"""An operation does something else than the card's text says, or does it with another number.

Negating an activation is not negating an effect, and destroying is not sending to the GY: other cards tell
them apart. Only English text is compared.
"""

import re
from typing import NamedTuple

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import english, quote
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("text-action", "warning", Topic.TEXT, __doc__)


class _Action(NamedTuple):
    function: str
    says: str
    """Words that ask for the function."""
    allows: str
    """Words without which a card has no use for it."""
    other_ways: tuple[str, ...] = ()
    """Names by which a script may do the same."""


_ORDER = r"(?:^|[.:;,] |\b(?:can|and|then|also) )"
_DESTROYING = (
    "EFFECT_DESTROY_SUBSTITUTE",
    "EFFECT_SELF_DESTROY",
    "EnableUnionAttribute",
    "EFFECT_UNION_LIMIT",
)
_RIVALS = (
    (
        _Action(
            "NegateActivation",
            r"negate (?:the|that|its) activation",
            r"negate[^.;]*activation|activation[^.;]*negated",
        ),
        _Action(
            "NegateEffect",
            r"negate (?:the|that|its) (?:activated )?effect",
            r"negate[^.;]*effect|effect[^.;]*negated|negate (?:it|that|them)\b",
        ),
    ),
    (
        _Action("Destroy", rf"{_ORDER}destroy\b", r"destr[ou]", _DESTROYING),
        _Action(
            "Remove",
            rf"{_ORDER}banish\b",
            r"banish|remov",
            ("bfgcost", "LOCATION_REMOVED", "AddContactFusionProcedure"),
        ),
        _Action(
            "SendtoGrave",
            rf"{_ORDER}send\b[^.;]* to the (?:GY|Graveyard)",
            r"\bsen[dt]|discard|detach|attach|equip|to (?:\S+ ){1,2}(?:GY|Graveyard)|material",
        ),
        _Action(
            "SendtoHand", rf"{_ORDER}(?:return|add)\b[^.;]* to (?:\S+ ){{1,2}}hand", r"hand|\badd|return"
        ),
        _Action(
            "SendtoDeck",
            rf"{_ORDER}shuffle\b[^.;]* into the Deck",
            r"Deck",
            ("AddContactFusionProcedure", "LOCATION_DECKSHF"),
        ),
    ),
    (
        _Action("Damage", r"inflict \d+ damage", r"damage"),
        _Action("Recover", r"gains? \d+ (?:LP|Life Points)", r"\bLP|Life Point"),
    ),
)
"""Actions that are taken for one another."""
_AMOUNTS = {
    "Draw": r"draws? (\d+) cards?",
    "Damage": r"(?:inflicts?|takes?) (\d+) (?:points of )?damage",
    "Recover": r"gains? (\d+) (?:LP|Life Points)",
    "PayLPCost": r"pay (\d+) (?:LP|Life Points)",
}


def _calls(script: Analysis, function: str) -> list[n.Call]:
    return [call for call in script.calls(function) if script.key(call.callee) == f"Duel.{function}"]


def _is_by_rule(script: Analysis, call: n.Call) -> bool:
    return any(script.key(argument) == "REASON_RULE" for argument in call.args)


@RULE.on_row
def check_actions(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = english(script)
    for rivals in _RIVALS if text else ():
        for done in rivals:
            calls = [call for call in _calls(script, done.function) if not _is_by_rule(script, call)]
            if not calls or re.search(done.allows, text, re.IGNORECASE):
                continue
            for meant in rivals:
                said = re.search(meant.says, text, re.IGNORECASE | re.MULTILINE)
                if said and not _calls(script, meant.function) and not script.mentions(*meant.other_ways):
                    message = (
                        f"The text says {quote(script, said[0].lstrip('.:;, '))}, which is "
                        f"`Duel.{meant.function}`, "
                        f"but the script calls `Duel.{done.function}`. Correct one of them."
                    )
                    yield Problem(calls[0], message)
                    break


@RULE.on_row
def check_amounts(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = english(script)
    for function, words in _AMOUNTS.items() if text else ():
        calls = _calls(script, function)
        said = list(re.finditer(words, text, re.IGNORECASE)) if calls else []
        amounts = _amounts(script, calls) if said else {}
        unmet = [each for each in said if int(each[1]) not in amounts]
        extra = amounts.keys() - {int(each[1]) for each in said}
        if unmet and extra and not re.search(r"for each|\bx\b|times", text):
            amount = min(extra)
            message = (
                f"The text says {quote(script, unmet[0][0])}, but this is {amount}. Correct one of them."
            )
            yield Problem(amounts[amount], message)


def _amounts(script: Analysis, calls: list[n.Call]) -> dict[int, n.Node]:
    """The numbers that the calls are given. Empty if one is worked out in the duel."""
    found: dict[int, n.Node] = {}
    for call in calls:
        node = call.argument(1)
        nodes = [node] if node else []
        if script.number(node) is None:
            # The usual script passes the number through the Chain Link.
            setters = [each for each in script.calls("SetTargetParam") if each.args]
            is_passed = any(each.name == "GetChainInfo" for each in call.function.calls)
            nodes = [each.args[0] for each in setters if _is_beside(script, each, call)] if is_passed else []
        numbers = {script.number(each): each for each in nodes}
        if not numbers or None in numbers:
            return {}
        found |= {number: each for number, each in numbers.items() if number is not None}
    return found


def _is_beside(script: Analysis, setter: n.Call, action: n.Call) -> bool:
    """Whether one is in the target of an effect, and the other in its operation."""
    uses = script.uses_of.get(action.function, ())
    return any(use.effect and use.effect.callback("target") is setter.function for use in uses)
