"""An effect is made and set up, but never registered.

An effect does nothing until `RegisterEffect` gives it to a card or a player. Often a copied block registers
the effect before it a second time.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("unregistered-effect", "warning", Topic.NAMES, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.effects:
        yield from _check_registered(script, effect)


def _check_registered(script: Analysis, effect: Effect) -> Problems:
    variable = flow.holder(effect.creation)
    if variable is None or not effect.is_complete or not effect.settings:
        return
    reads = [read for read in variable.reads if effect.creation in flow.origins(read)]
    calls = [read.parent for read in reads if flow.is_receiver(read)]
    if len(calls) == len(reads) and all(isinstance(c, n.Call) and c.name.startswith("Set") for c in calls):
        message = gettext(
            "`{variable}` is set up but never registered, so it does nothing. Add "
            "`c:RegisterEffect({variable})`, or check which effect the next lines register."
        ).format(variable=variable.name)
        yield Problem(effect.creation, message)
