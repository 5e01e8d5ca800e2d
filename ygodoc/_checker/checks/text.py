"""The script against what its card's English text says about targeting and Link Materials."""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.targeting import SELECTIONS, target_readings
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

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
_MATERIALS = re.compile(r"(?P<count>[1-8])(?P<or_more>\+| or more)? [^.:;\n]*")
_OF_THE_GROUP = re.compile(r"including|with different|with the same (?:Type|Attribute|Level|name)")
_PHRASE_WORDS, _MATERIALS_WIDTH = 7, 40


def check_materials(script: Analysis, card: Card) -> None:
    calls = script.calls("AddLinkProcedure")
    if len(calls) != 1 or not card.data.type & k.TYPE_LINK:
        return
    call, rating = calls[0], card.data.level
    least, last = script.number(call.argument(2)), call.argument(3)
    most = rating if flow.is_left_out(last) else script.number(last)
    if least is None or most is None or (last and least > most):
        return
    written = _MATERIALS.fullmatch(card.text.strip().partition("\n")[0].strip())
    demand = _OF_THE_GROUP.search(written[0]) if written else None
    if demand and most > 1 and flow.is_left_out(call.argument(4)):
        message = (
            f'The text says "{demand[0]}", which is about the materials together, but `f` is asked about '
            "each card alone. Test the group in `gf`, the argument after `max`."
        )
        script.report(call, "link-material-count", message)
    if problem := _count_problem(written, rating, least, most):
        script.report(
            call, "link-material-count", f"{problem} `min` and `max` count cards, not Link Ratings."
        )


def _count_problem(written: re.Match[str] | None, rating: int, least: int, most: int) -> str | None:
    if least > rating:
        return f"A Link-{rating} monster cannot use {least} materials."
    if not written or " + " in written[0] or "onster" not in written[0]:
        return None
    said_least = int(written["count"])
    said_most = rating if written["or_more"] else said_least
    if (least, min(most, rating)) == (said_least, said_most):
        return None
    said = written[0][:_MATERIALS_WIDTH]
    return f'The text says "{said}", which is `{said_least},{said_most}`, but this is `{least},{most}`.'


def check_targeting(script: Analysis, card: Card, is_from_pool: bool, start: n.Node) -> None:
    text = _QUOTED.sub("X", card.text)
    if script.initial_effect is None or not _ENGLISH.search(text):
        return
    flagged = script.targeting_effects
    says = _SAYS_TARGET.search(text)
    if says and not script.mentions(*_TARGET_WORDS) and not script.is_opaque(script.initial_effect):
        phrase = " ".join(text[says.end() - len(says[0].lstrip(".:;, ")) :].split()[:_PHRASE_WORDS])
        message = (
            f'The card\'s text says "{phrase} ...", but no effect targets. '
            "Use `EFFECT_FLAG_CARD_TARGET` and `Duel.SelectTarget`, or reword the text."
        )
        script.report(start, "text-targeting", message)
    if len(flagged) == 1 and not is_from_pool and _THAT_TARGET.search(text):
        _check_that_target(script, flagged[0])
    if not flagged or _MAY_TARGET.search(text) or card.data.type & k.TYPE_EQUIP:
        return
    # Older official text, which has no colon or semicolon, targets without saying so.
    is_modern = re.search("(?<!FLIP)[:;]", text) and not script.mentions(*_UNCHOSEN_TARGETS)
    if is_modern or not is_from_pool:
        message = 'This effect targets, but the card\'s text never says "target". Correct one of them.'
        script.report(flagged[0].settings["SetProperty"], "text-targeting", message)


def _check_that_target(script: Analysis, effect: Effect) -> None:
    operation = effect.callback("operation")
    readings = target_readings(script, operation)
    if operation and readings and not effect.is_unseen("operation"):
        words = script.words_in(operation)
        if not any(word.endswith(("Faceup", "FaceupEx", "Facedown", "IsPosition")) for word in words):
            message = (
                'The card\'s text says "that target", so it must still be face-up on resolution. '
                'Test `IsFaceup()` again here, or write "it" in the text.'
            )
            script.report(readings[0], "text-targeting", message)
