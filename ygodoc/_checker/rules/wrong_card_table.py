"""The script defines or uses a function in the table of another card.

A card's table exists only once that card is in the duel. This usually comes from a script that was copied and
given a new passcode.
"""

from ygodoc._checker.analysis.card_tables import other_card_tables
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("wrong-card-table", "error", Topic.LOADING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for name in other_card_tables(script):
        message = (
            f"`{name.name}` is another card's table, and is nil unless that card is in the duel. "
            f"This file's table is `c{script.code}`."
        )
        if name.parent in script.chunk.stores:
            message += f" Use that, or rename the file to {name.name}.lua."
        yield Problem(name, message)
