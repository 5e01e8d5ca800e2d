"""The row says Normal Monster, so the core never loads the script.

The core looks for no script for a Normal Monster that is not a Pendulum, so the card has no effects and no
error says why.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("normal-monster-script", "error", Topic.ROW, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    card = script.card
    if card and not card.data.has_script and script.initial_effect and script.initial_effect.calls:
        message = gettext(
            'The database types "{card}" as a Normal Monster, so the core never loads this script. Change '
            "its type to Effect."
        ).format(card=card.name)
        yield Problem(script.head, message)
