"""The card's text and its script disagree about whether it targets.

Whether an effect targets decides which cards are protected from it, and which can answer it. English and
Chinese text are compared.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import Terms
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.targets import SELECTIONS, target_readings
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("text-targeting", "warning", Topic.TARGETING, __doc__)

_TARGET_WORDS = ("EFFECT_FLAG_CARD_TARGET", *SELECTIONS, "AddEquipSpellEffect", "EnableUnionAttribute")
_UNCHOSEN_TARGETS = ("GetAttacker", "GetAttackTarget", "GetBattleTarget", "SetTargetCard")


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = card_text(script)
    words = text.targeting_words
    if script.initial_effect is None or not words:
        return
    flagged, is_from_pool = script.targeting_effects, rows.is_from_pool(card.data.code)
    says = text.targets.search(words)
    if says and not script.mentions(*_TARGET_WORDS) and not script.is_opaque(script.initial_effect):
        message = gettext(
            'The card\'s text says "{words} ...", but no effect targets. Use `EFFECT_FLAG_CARD_TARGET` and '
            "`Duel.SelectTarget`, or reword the text."
        ).format(words=text.quote_targeting(says))
        yield Problem(script.head, message)
    if len(flagged) == 1 and not is_from_pool and text.that_target.search(words):
        yield from _check_that_target(script, flagged[0], text.terms)
    if not flagged or text.may_target.search(words) or card.data.type & k.TYPE_EQUIP:
        return
    # Older official text targets without saying so.
    is_modern = text.modern.search(words) and not script.mentions(*_UNCHOSEN_TARGETS)
    if is_modern or not is_from_pool:
        message = gettext(
            'This effect targets, but the card\'s text never says "{words}". Correct one of them.'
        ).format(words=text.terms.target)
        yield Problem(flagged[0].settings["SetProperty"], message)


def _check_that_target(script: Analysis, effect: Effect, terms: Terms) -> Problems:
    operation = effect.callback("operation")
    readings = target_readings(script, operation)
    if operation and readings and not effect.is_unseen("operation"):
        words = script.words_in(operation)
        if not any(word.endswith(("Faceup", "FaceupEx", "Facedown", "IsPosition")) for word in words):
            message = gettext(
                'The card\'s text says "{words}", so it must still be face-up on resolution. '
                'Test `IsFaceup()` again here, or write "{it}" in the text.'
            ).format(words=terms.that_target, it=terms.it)
            yield Problem(readings[0], message)
