"""A zone mask is used as if it were cards, or cards as if they were a mask.

A function such as `Card.GetLinkedZone` gives a number with one bit for each zone. Its twin
`Card.GetLinkedGroup` gives the cards in those zones.
"""

from ygodoc._checker.analysis.calls import api_calls
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import stray_methods
from ygodoc._checker.analysis.wording import a_value_of
from ygodoc._checker.analysis.zones import MASK_VIEWERS
from ygodoc._checker.knowledge.vocabulary import CLASSES
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("mask-as-cards", "error", Topic.LINK, __doc__)


@RULE.on_any_script
def check_calls(script: Analysis) -> Problems:
    for mismatch in api_calls(script).mismatches:
        if mismatch.is_about_mask:
            shown, taker = script.show(mismatch.node), mismatch.taker
            if mismatch.actual in CLASSES:
                message = gettext(
                    "{code} is {value}, but {parameter} takes a zone mask. Use the `...Zone` twin."
                ).format(code=shown, value=a_value_of(mismatch.actual), parameter=taker)
            else:
                message = gettext(
                    "{code} is a zone mask, but {parameter} takes cards. Use the `...Group` twin."
                ).format(code=shown, parameter=taker)
            yield Problem(mismatch.node, message)
    for call, kind in stray_methods(script):
        if kind == "zone_mask":
            yield _taken_for_cards(script, call.args[0])


@RULE.on_card_script
def check_counting(script: Analysis) -> Problems:
    for call in script.calls(*MASK_VIEWERS):
        for use in flow.appearances(call):
            if _is_counted(script, use):
                yield _taken_for_cards(script, use)


def _taken_for_cards(script: Analysis, mask: n.Node) -> Problem:
    message = gettext(
        "{code} is a zone mask, which is a number. For the cards, use `GetLinkedGroup` or its like."
    ).format(code=script.show(mask))
    return Problem(mask, message)


def _is_counted(script: Analysis, mask: n.Node) -> bool:
    parent = mask.parent
    if isinstance(parent, n.Binary) and parent.operator == "*":
        # A power of two only shifts it.
        return any((script.number(side) or 0).bit_count() > 1 for side in parent.children)
    return isinstance(parent, n.Unary) and parent.operator == "#"
