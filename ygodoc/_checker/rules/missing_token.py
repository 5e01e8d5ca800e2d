"""A script makes a Token that has no row in the database.

A Token is a card with a passcode of its own. Without its row the core takes it for a card with no script, and
reports an error that names neither.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-token", "warning", Topic.ROW, __doc__)

_NEAR = 1000
"""A Token farther from its maker's passcode may be one of the game's, whose rows were not given."""


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    for call in script.calls("CreateToken"):
        code = script.number(call.argument(1))
        if code is None:
            continue
        token, is_near = rows.any_card(code), abs(code - card.data.code) <= _NEAR
        if token is None and (is_near or rows.has_pool):
            message = gettext(
                "No card has the passcode {code}, so this Token cannot be made. Add a row for it, of type "
                "Token."
            ).format(code=code)
            yield Problem(call.args[1], message)
        elif (
            token
            and not token.data.type & k.TYPE_TOKEN
            and script.mentions("TYPES_TOKEN_MONSTER", "TYPE_TOKEN")
        ):
            message = gettext(
                '{code} is the passcode of "{card}", which is not a Token. Give the Token a passcode and a '
                "row of its own."
            ).format(code=code, card=token.name)
            yield Problem(call.args[1], message)
