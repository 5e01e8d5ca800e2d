"""The card's text and its script disagree about whether it targets.

Whether an effect targets decides which cards are protected from it, and which can answer it. Only English
text is compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.targets import SELECTIONS, target_readings
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygoengine import constants as k

RULE = Rule("text-targeting", "warning", Topic.TARGETING, __doc__)

_QUOTED = re.compile(r'"[^"\n]*"|\u201c[^\u201d\n]*\u201d')
_SAYS_TARGET = re.compile(
    r"(?:^|[.:;,\u25cf]\s*|\b(?:you can|then|and|also)\s+)"
    r"target\s+(?:\d|up to|one|two|any number|exactly|that (?!attacking|opponent))",
    re.IGNORECASE | re.MULTILINE,
)
_TARGET_WORDS = ("EFFECT_FLAG_CARD_TARGET", *SELECTIONS, "AddEquipSpellEffect", "EnableUnionAttribute")
_UNCHOSEN_TARGETS = ("GetAttacker", "GetAttackTarget", "GetBattleTarget", "SetTargetCard")
_MAY_TARGET = re.compile(r"target|select|designate|equip", re.IGNORECASE)
_THAT_TARGET = re.compile(r"\btarget \d+ face-up [^.]*;[^.]*\b(that target|those targets)\b", re.IGNORECASE)
_ENGLISH = re.compile(r"\b(the|this|your?|from|to|on|it)\b", re.IGNORECASE)
_PHRASE_WORDS = 7


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = _QUOTED.sub("X", card.text)
    if script.initial_effect is None or not _ENGLISH.search(text):
        return
    flagged, is_from_pool = script.targeting_effects, rows.is_from_pool(card.data.code)
    says = _SAYS_TARGET.search(text)
    if says and not script.mentions(*_TARGET_WORDS) and not script.is_opaque(script.initial_effect):
        phrase = " ".join(text[says.end() - len(says[0].lstrip(".:;, ")) :].split()[:_PHRASE_WORDS])
        message = (
            f'The card\'s text says "{phrase} ...", but no effect targets. '
            "Use `EFFECT_FLAG_CARD_TARGET` and `Duel.SelectTarget`, or reword the text."
        )
        yield Problem(script.head, message)
    if len(flagged) == 1 and not is_from_pool and _THAT_TARGET.search(text):
        yield from _check_that_target(script, flagged[0])
    if not flagged or _MAY_TARGET.search(text) or card.data.type & k.TYPE_EQUIP:
        return
    # Older official text, which has no colon or semicolon, targets without saying so.
    is_modern = re.search("(?<!FLIP)[:;]", text) and not script.mentions(*_UNCHOSEN_TARGETS)
    if is_modern or not is_from_pool:
        message = 'This effect targets, but the card\'s text never says "target". Correct one of them.'
        yield Problem(flagged[0].settings["SetProperty"], message)


def _check_that_target(script: Analysis, effect: Effect) -> Problems:
    operation = effect.callback("operation")
    readings = target_readings(script, operation)
    if operation and readings and not effect.is_unseen("operation"):
        words = script.words_in(operation)
        if not any(word.endswith(("Faceup", "FaceupEx", "Facedown", "IsPosition")) for word in words):
            message = (
                'The card\'s text says "that target", so it must still be face-up on resolution. '
                'Test `IsFaceup()` again here, or write "it" in the text.'
            )
            yield Problem(readings[0], message)
