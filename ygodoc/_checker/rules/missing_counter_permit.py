"""A card puts counters on itself that it has no permit to hold.

Without `Card.EnableCounterPermit` the counters are not placed, and no error says so.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import is_handler
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-counter-permit", "warning", Topic.EFFECTS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    calls = script.calls("AddCounter")
    if not calls or not script.initial_effect or script.is_opaque(script.initial_effect):
        return
    permitted = {script.number(call.argument(1)) for call in script.calls("EnableCounterPermit")}
    if None in permitted or script.mentions("EFFECT_COUNTER_PERMIT"):
        return
    for call in calls:
        counter = script.number(call.argument(1))
        if not counter or counter & k.COUNTER_WITHOUT_PERMIT or counter in permitted:
            continue
        if is_handler(script, call.args[0]):
            permitted.add(counter)
            message = gettext(
                "This card has no permit for counter {counter}, so none is placed. Add "
                "`c:EnableCounterPermit({code})` to `initial_effect`."
            ).format(counter=hex(counter), code=script.excerpt(call.args[1]))
            yield Problem(call, message)
