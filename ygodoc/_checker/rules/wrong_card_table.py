"""The script defines or uses a function in the table of another card.

A card's table exists only once that card is in the duel. This usually comes from a script that was copied and
given a new passcode.
"""

from ygodoc._checker.analysis.card_tables import other_card_tables
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("wrong-card-table", "error", Topic.LOADING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for name in other_card_tables(script):
        message = gettext(
            "`{name}` is another card's table, and is nil unless that card is in the duel. This file's table "
            "is `c{passcode}`."
        ).format(name=name.name, passcode=script.code)
        if name.parent in script.chunk.stores:
            advice = gettext("Use that, or rename the file to {name}.lua.").format(name=name.name)
            message = sentences(message, advice)
        yield Problem(name, message)
