"""An operation does something else than the card's text says, or does it with another number.

Negating an activation is not negating an effect, and destroying is not sending to the GY: other cards tell
them apart. English and Chinese text are compared.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("text-action", "warning", Topic.TEXT, __doc__)

_RIVALS = (
    ("NegateActivation", "NegateEffect"),
    ("Destroy", "Remove", "SendtoGrave", "SendtoHand", "SendtoDeck"),
    ("Damage", "Recover"),
)
"""The functions of `Duel` that are taken for one another."""
_OTHER_WAYS = {
    "Destroy": (
        "EFFECT_DESTROY_SUBSTITUTE",
        "EFFECT_SELF_DESTROY",
        "EnableUnionAttribute",
        "EFFECT_UNION_LIMIT",
    ),
    "Remove": ("bfgcost", "LOCATION_REMOVED", "AddContactFusionProcedure"),
    "SendtoDeck": ("AddContactFusionProcedure", "LOCATION_DECKSHF"),
}
"""Names by which a script may do the same."""


def _calls(script: Analysis, function: str) -> list[n.Call]:
    return [call for call in script.calls(function) if script.key(call.callee) == f"Duel.{function}"]


def _is_by_rule(script: Analysis, call: n.Call) -> bool:
    return any(script.key(argument) == "REASON_RULE" for argument in call.args)


@RULE.on_row
def check_actions(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    for rivals in _RIVALS if text.words else ():
        for done in rivals:
            calls = [call for call in _calls(script, done) if not _is_by_rule(script, call)]
            if not calls or text.actions[done].allows.search(text.words):
                continue
            for meant in rivals:
                said = text.actions[meant].says.search(text.words)
                if said and not _calls(script, meant) and not script.mentions(*_OTHER_WAYS.get(meant, ())):
                    message = gettext(
                        'The text says "{words}", which is `Duel.{meant}`, but the script calls '
                        "`Duel.{done}`. Correct one of them."
                    ).format(words=text.quote(said[0]), meant=meant, done=done)
                    yield Problem(calls[0], message)
                    break


@RULE.on_row
def check_amounts(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    for function, words in text.amounts.items() if text.words else ():
        calls = _calls(script, function)
        said = words.all_in(text.words) if calls else []
        amounts = _amounts(script, calls) if said else {}
        unmet = [each for each in said if int(each[1]) not in amounts]
        extra = amounts.keys() - {int(each[1]) for each in said}
        if unmet and extra and not text.multiplies.search(text.words):
            amount = min(extra)
            message = gettext('The text says "{words}", but this is {amount}. Correct one of them.').format(
                words=text.quote(unmet[0][0]), amount=amount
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
