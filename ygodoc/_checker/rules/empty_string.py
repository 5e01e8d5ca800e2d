"""`aux.Stringid` names a string that is empty in the database.

The client shows `???` for a prompt whose string is empty. An index past 15 names a string of another card.
"""

from ygodoc._cards.card import Card
from ygodoc._cards.rows import STRINGS
from ygodoc._checker.analysis.descriptions import descriptions
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("empty-string", "warning", Topic.ROW, __doc__)


@RULE.on_card_script
def check_index(script: Analysis) -> Problems:
    for node, _, index in descriptions(script):
        if index is not None and not 0 <= index < STRINGS:
            yield Problem(
                node,
                gettext(
                    "A card has the strings 0 to 15, so {index} names one of another card. Use a lower index."
                ).format(index=index),
            )


@RULE.on_row
def check_strings(script: Analysis, card: Card, rows: Rows) -> Problems:
    seen = set()
    for node, code, index in descriptions(script):
        if code is None or index is None or not 0 <= index < STRINGS or (code, index) in seen:
            continue
        seen.add((code, index))
        if rows.lacks_string(code, index):
            message = gettext(
                "String {index} of card {code} (the column `str{column}`) is empty, so the client shows "
                "`???`. Fill it in."
            ).format(index=index, code=code, column=index + 1)
            yield Problem(node, message)
