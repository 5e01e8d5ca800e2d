"""An effect's range is a place where its card can never use it.

An effect works only while its card is in its range. A Field Spell is never in a Monster Zone, and a monster
is discarded only from the hand.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import is_handler, printed_effects
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("wrong-range", "warning", Topic.EFFECTS, __doc__)

_ANY_CARD = k.LOCATION_GRAVE | k.LOCATION_REMOVED | k.LOCATION_OVERLAY | k.LOCATION_DECK
_EXTRA_DECK = k.TYPE_FUSION | k.TYPE_SYNCHRO | k.TYPE_XYZ | k.TYPE_LINK


@RULE.on_row
def check_card_type(script: Analysis, card: Card, rows: Rows) -> Problems:
    places, usual = _places(script, card.data.type)
    for effect in printed_effects(script):
        where, node = effect.number("range"), effect.setting("range")
        is_idle = effect.has_type(k.EFFECT_TYPE_SINGLE) and not effect.has_flag(k.EFFECT_FLAG_SINGLE_RANGE)
        if (
            node
            and where
            and not where & places
            and not is_idle
            and not effect.has_type(k.EFFECT_TYPE_XMATERIAL)
        ):
            message = gettext(
                "By its row this card is never in {code}, so the effect never works. On the field it is in "
                "`{usual}`."
            ).format(code=script.show(node), usual=usual)
            yield Problem(node, message)


@RULE.on_card_script
def check_discard(script: Analysis) -> Problems:
    for effect in printed_effects(script) if script.has_call("IsDiscardable") else ():
        where, node, cost = effect.number("range"), effect.setting("range"), effect.callback("cost")
        if (
            node
            and where
            and cost
            and not where & k.LOCATION_HAND
            and not script.calls_from(cost, "IsLocation")
        ):
            tests = (call for call in cost.calls if call.name == "IsDiscardable" and call.args)
            if any(is_handler(script, call.args[0]) for call in tests):
                message = gettext(
                    "The cost discards this card, but the range leaves out the hand. Use `LOCATION_HAND`."
                )
                yield Problem(node, message)


def _places(script: Analysis, kind: int) -> tuple[int, str]:
    """Everywhere that a card of this type may be, and the name of its place on the field."""
    if not kind & k.TYPE_MONSTER:
        places = _ANY_CARD | k.LOCATION_HAND | k.LOCATION_SZONE
        if script.has_call("AddMonsterAttribute", "IsPlayerCanSpecialSummonMonster"):
            places |= k.LOCATION_MZONE
        return (
            (places | k.LOCATION_FZONE, "LOCATION_FZONE")
            if kind & k.TYPE_FIELD
            else (places, "LOCATION_SZONE")
        )
    places = _ANY_CARD | k.LOCATION_MZONE | (k.LOCATION_EXTRA if kind & _EXTRA_DECK else k.LOCATION_HAND)
    if kind & k.TYPE_PENDULUM:
        places |= k.LOCATION_PZONE | k.LOCATION_EXTRA | k.LOCATION_SZONE
    text = card_text(script)
    may_be_spell = not text.words or text.as_spell.search(text.words)
    if may_be_spell or script.has_call("Equip", "MoveToField", "EnableUnionAttribute"):
        places |= k.LOCATION_SZONE
    return places, "LOCATION_MZONE"
