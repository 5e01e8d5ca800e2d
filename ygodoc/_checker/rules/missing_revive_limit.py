"""A Link Monster, or another with a Summon procedure, has no revive limit.

A monster from the Extra Deck must be properly Summoned before it can be revived. The core applies that only
to a card that calls `Card.EnableReviveLimit`.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import REVIVE_LIMITS, lacks_link_procedure, procedures
from ygodoc._checker.analysis.wording import monster_kind
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("missing-revive-limit", "warning", Topic.LINK, __doc__)


@RULE.on_card_script
def check_procedure(script: Analysis) -> Problems:
    found, initial = procedures(script), script.initial_effect
    if found and initial and not script.mentions(*REVIVE_LIMITS) and not script.is_opaque(initial):
        call, kind = found[0]
        message = gettext(
            "This {kind} Monster has no revive limit, so it can be revived without ever being {kind} "
            "Summoned. Add `c:EnableReviveLimit()`."
        ).format(kind=monster_kind(kind))
        yield Problem(call, message)


@RULE.on_row
def check_row(script: Analysis, card: Card, rows: Rows) -> Problems:
    if lacks_link_procedure(script, card) and not script.mentions(*REVIVE_LIMITS):
        yield Problem(
            script.head, gettext("This Link Monster has no revive limit. Add `c:EnableReviveLimit()`.")
        )
