"""The row's card type does not fit the procedure or the activation in the script.

The core takes a card's type from its row and its effects from its script. When the two disagree, a Summon or
an effect is never offered.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import lacks_link_procedure, procedures
from ygodoc._checker.analysis.wording import monster_kind
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("row-type", "warning", Topic.ROW, __doc__)

_KINDS = {"Link": k.TYPE_LINK, "Synchro": k.TYPE_SYNCHRO, "Xyz": k.TYPE_XYZ, "Fusion": k.TYPE_FUSION}
_STAYING = k.TYPE_CONTINUOUS | k.TYPE_FIELD | k.TYPE_EQUIP
_STAYS_ANYWAY = ("EFFECT_REMAIN_FIELD", "CancelToGrave", "EFFECT_FLAG_SET_AVAILABLE", "IsFacedown")
_ACTIVATIONS = ("EFFECT_TYPE_ACTIVATE", "EFFECT_TYPE_TRIGGER_O", "EFFECT_TYPE_TRIGGER_F")


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    yield from _check_procedures(script, card)
    if lacks_link_procedure(script, card) and not script.mentions(
        "EFFECT_SPSUMMON_PROC", "EFFECT_SPSUMMON_CONDITION"
    ):
        message = gettext(
            '"{card}" is a Link Monster with no way to be Link Summoned. Add `aux.AddLinkProcedure`.'
        ).format(card=card.name)
        yield Problem(script.head, message)
    # A few official Spells and Traps are never activated, or stay on the field by their own text.
    if card.data.type & (k.TYPE_SPELL | k.TYPE_TRAP) and not rows.is_from_pool(card.data.code):
        initial = script.initial_effect
        if initial and not script.is_opaque(initial):
            yield from _check_staying(script, card)
            yield from _check_activation(script, card, initial)


def _check_procedures(script: Analysis, card: Card) -> Problems:
    for call, kind in procedures(script):
        if not card.data.type & _KINDS[kind]:
            message = gettext(
                'The script gives a {kind} procedure, but "{card}" is not {kind} in the database. Correct '
                "one of them."
            ).format(kind=monster_kind(kind), card=card.name)
            yield Problem(call, message)
    for call in script.calls("EnablePendulumAttribute"):
        if not card.data.type & k.TYPE_PENDULUM:
            message = gettext('"{card}" is not Pendulum in the database. Correct its type.').format(
                card=card.name
            )
            yield Problem(call, message)


def _check_staying(script: Analysis, card: Card) -> Problems:
    if card.data.type & _STAYING or script.mentions(*_STAYS_ANYWAY):
        return
    for effect in script.effects:
        if effect.creation.function is script.initial_effect and effect.number("range") == k.LOCATION_SZONE:
            message = gettext(
                'This works on the field, but "{card}" does not stay there. Make it Continuous.'
            ).format(card=card.name)
            yield Problem(effect.settings["SetRange"], message)


def _check_activation(script: Analysis, card: Card, initial: n.Function) -> Problems:
    has_procedure = any(call.name.startswith("Add") for call in initial.calls)
    if not has_procedure and not script.mentions(*_ACTIVATIONS):
        message = gettext(
            '"{card}" is a Spell or Trap, and cannot be activated. Add an `EFFECT_TYPE_ACTIVATE` effect.'
        ).format(card=card.name)
        yield Problem(script.head, message)
