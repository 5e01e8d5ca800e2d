"""`Duel.LinkSummon` is called with no matching `Card.IsLinkSummonable` test.

`Duel.LinkSummon` does not say whether the Summon is possible. The script has to ask on resolution, about the
same materials that it then gives.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import link_summons
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("unchecked-link-summon", "warning", Topic.LINK, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in link_summons(script):
        if "IsLinkSummonable" in script.words_in(call.function):
            yield from _check_same_materials(script, call)
            continue
        is_callback = any(use.effect for use in script.uses_of.get(call.function, ()))
        is_filtered_elsewhere = script.mentions("IsLinkSummonable") and not is_callback
        if not is_filtered_elsewhere or flow.origin_name(call.args[1]) == "GetFirstTarget":
            message = gettext(
                "Nothing on resolution asks whether this monster can be Link Summoned. Choose it with "
                "`Card.IsLinkSummonable`, given the same materials."
            )
            yield Problem(call, message)


def _check_same_materials(script: Analysis, summon: n.Call) -> Problems:
    """Compares only whether a group and a required card are given at all."""
    tests = [call.args[1:3] for call in script.calls("IsLinkSummonable")]
    tests += [
        list(use.args[:2]) for use in script.uses if flow.global_name(use.site) == "Card.IsLinkSummonable"
    ]
    shapes = [_given(args) for args in tests]
    if shapes and _given(summon.args[2:4]) not in shapes:
        message = gettext(
            "`Card.IsLinkSummonable` is asked about other materials than this uses. Give both the same group "
            "and the same required card."
        )
        yield Problem(summon, message)


def _given(args: list[n.Node]) -> list[int]:
    return [index for index, each in enumerate(args) if not flow.is_nil(each)]
