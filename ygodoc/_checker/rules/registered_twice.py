"""One effect is registered twice, or a clone is registered with nothing changed.

An effect belongs to one card or player. Usually a pasted line should have named the next effect, which is
then never registered.
"""

from itertools import pairwise

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import printed_effects, registrations
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("registered-twice", "warning", Topic.EFFECTS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect, calls in registrations(script).items():
        for earlier, call in pairwise(calls):
            if not flow.excludes(earlier, call) and not _are_both_conditional(effect, earlier, call):
                message = gettext(
                    "Line {line} has already registered this effect. Register the effect that you meant, or "
                    "a `Clone` of this one."
                ).format(line=script.line(earlier))
                yield Problem(call, message)
    printed = printed_effects(script)
    for effect in printed:
        if effect.original in printed and effect.is_complete and effect.settings == effect.original.settings:
            message = gettext(
                "This clone differs in nothing from its original, so the card has that effect twice. Change "
                "it."
            )
            yield Problem(effect.creation, message)


def _are_both_conditional(effect: Effect, *calls: n.Call) -> bool:
    """Two `if` statements may rule each other out."""
    return all(call.parent and not call.parent.holds(effect.creation) for call in calls)
