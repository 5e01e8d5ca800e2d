"""A Link Summon is asked for in damage calculation, twice, or as if instant.

`Duel.LinkSummon` only books one Summon, for when the effect has resolved. Until then the monster is still in
the Extra Deck.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import link_summons
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_
from ygoengine import constants as k

RULE = Rule("link-summon-timing", "warning", Topic.LINK, __doc__)

_TWICE = N_(
    "Only one Summon can be booked at a time, so a second `Duel.LinkSummon` replaces the first. Summon once."
)
_NEEDS_SUMMONED = {
    *("Equip", "AddCounter", "IsLocation", "IsOnField", "IsFaceup", "GetLinkedZone", "GetLinkedGroup"),
    *("GetSequence", "CompleteProcedure", "Destroy", "ChangePosition"),
}


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in link_summons(script):
        yield from _check_timing(script, call)


def _check_timing(script: Analysis, summon: n.Call) -> Problems:
    card = flow.variable_of(summon.args[1])
    is_looped = any(isinstance(outer, n.Loop) for outer in flow.ancestors(summon))
    for call in summon.function.calls:
        if call.start < summon.end or flow.excludes(summon, call):
            continue
        if call.name == "LinkSummon":
            yield Problem(call, gettext(_TWICE))
        elif card and call.name in _NEEDS_SUMMONED and card in map(flow.variable_of, call.args):
            message = gettext(
                "`{name}` is still in the Extra Deck here: `Duel.LinkSummon` only books the Summon, for when "
                "the effect has resolved. Do this from an `EVENT_SPSUMMON_SUCCESS` effect."
            ).format(name=card.name)
            yield Problem(call, message)
            return
    if is_looped and isinstance(summon.parent, n.Block) and not flow.leaves(summon.parent):
        yield Problem(summon, gettext(_TWICE))
    for use in script.uses_of.get(summon.function, ()):
        if use.effect and use.effect.has_flag(k.EFFECT_FLAG_DAMAGE_CAL):
            message = gettext(
                "This effect can be used during damage calculation, where the core may refuse a Link Summon. "
                "Remove `EFFECT_FLAG_DAMAGE_CAL`."
            )
            yield Problem(summon, message)
