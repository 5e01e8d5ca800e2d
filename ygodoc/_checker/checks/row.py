"""The script against its card's row: type, archetypes, strings and English text."""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.link import REVIVE_LIMITS, procedures
from ygodoc._checker.checks.targeting import SELECTIONS, target_readings
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rows import Rows, needs_script
from ygoengine import constants as k

_KINDS = {"Link": k.TYPE_LINK, "Synchro": k.TYPE_SYNCHRO, "Xyz": k.TYPE_XYZ, "Fusion": k.TYPE_FUSION}
_STAYING = k.TYPE_CONTINUOUS | k.TYPE_FIELD | k.TYPE_EQUIP
_STAYS_ANYWAY = ("EFFECT_REMAIN_FIELD", "CancelToGrave", "EFFECT_FLAG_SET_AVAILABLE", "IsFacedown")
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
_MATERIALS = re.compile(r"([1-8])(\+| or more)? [^.:;\n]*")
_OF_THE_GROUP = re.compile(r"including|with different|with the same (?:Type|Attribute|Level|name)")


def check(script: Analysis, card: Card, rows: Rows) -> None:
    start = script.stored.get(".initial_effect", [script.chunk.main])[0]
    if not needs_script(card.data):
        if script.initial_effect and script.initial_effect.calls:
            message = (
                f'The database types "{card.name}" as a Normal Monster, so the core never loads this script. '
                "Change its type to Effect."
            )
            script.report(start, "normal-monster-script", message)
        return
    _check_type(script, card, rows, start)
    _check_materials(script, card)
    _check_archetypes(script, card, rows)
    _check_strings(script, rows)
    _check_text(script, card, rows, start)


def _check_type(script: Analysis, card: Card, rows: Rows, start: n.Node) -> None:
    card_type = card.data.type
    found = procedures(script)
    for call, kind in found:
        if not card_type & _KINDS[kind]:
            message = f'The script gives a {kind} procedure, but "{card.name}" is not {kind} in the database.'
            script.report(call, "row-type", f"{message} Correct one of them.")
    for call in script.calls("EnablePendulumAttribute"):
        if not card_type & k.TYPE_PENDULUM:
            script.report(
                call, "row-type", f'"{card.name}" is not Pendulum in the database. Correct its type.'
            )
    if script.initial_effect is None or script.is_opaque(script.initial_effect):
        return
    if card_type & k.TYPE_LINK and not found:
        if not script.mentions(*REVIVE_LIMITS):
            message = "This Link Monster has no revive limit. Add `c:EnableReviveLimit()`."
            script.report(start, "missing-revive-limit", message)
        if not script.mentions("EFFECT_SPSUMMON_PROC", "EFFECT_SPSUMMON_CONDITION"):
            message = (
                f'"{card.name}" is a Link Monster with no way to be Link '
                "Summoned. Add `aux.AddLinkProcedure`."
            )
            script.report(start, "row-type", message)
    is_spent = card_type & (k.TYPE_SPELL | k.TYPE_TRAP) and not card_type & _STAYING
    if is_spent and not rows.is_from_pool(card.data.code) and not script.mentions(*_STAYS_ANYWAY):
        for effect in script.effects:
            if (
                effect.creation.function is script.initial_effect
                and effect.number("range") == k.LOCATION_SZONE
            ):
                message = (
                    f'This works on the field, but "{card.name}" does not stay there. Make it Continuous.'
                )
                script.report(effect.settings["SetRange"], "row-type", message)
    # A few official Spells and Traps are never activated.
    if (
        card_type & (k.TYPE_SPELL | k.TYPE_TRAP)
        and not script.mentions("EFFECT_TYPE_ACTIVATE", "EFFECT_TYPE_TRIGGER_O", "EFFECT_TYPE_TRIGGER_F")
        and not any(call.name.startswith("Add") for call in script.initial_effect.calls)
        and not rows.is_from_pool(card.data.code)
    ):
        message = (
            f'"{card.name}" is a Spell or Trap, and cannot be activated. Add '
            "an `EFFECT_TYPE_ACTIVATE` effect."
        )
        script.report(start, "row-type", message)


def _check_materials(script: Analysis, card: Card) -> None:
    calls = script.calls("AddLinkProcedure")
    if len(calls) != 1 or not card.data.type & k.TYPE_LINK:
        return
    rating, least = card.data.level, script.number(calls[0].argument(2))
    last = calls[0].argument(3)
    most = rating if last is None or flow.is_nil(last) else script.number(last)
    if least is None or most is None or (last and least > most):
        return
    written = _MATERIALS.fullmatch(card.text.strip().partition("\n")[0].strip())
    if written and most > 1 and (demand := _OF_THE_GROUP.search(written[0])):
        group_check = calls[0].argument(4)
        if group_check is None or flow.is_nil(group_check):
            message = (
                f'The text says "{demand[0]}", which is about the materials together, but `f` is asked about '
                "each card alone. Test the group in `gf`, the argument after `max`."
            )
            script.report(calls[0], "link-material-count", message)
    if least > rating:
        problem = f"A Link-{rating} monster cannot use {least} materials."
    elif written and " + " not in written[0] and "onster" in written[0]:
        wanted = int(written[1]), rating if written[2] else int(written[1])
        if (least, min(most, rating)) == wanted:
            return
        problem = (
            f'The text says "{written[0][:40]}", which is '
            f"`{wanted[0]},{wanted[1]}`, but this is `{least},{most}`."
        )
    else:
        return
    script.report(
        calls[0], "link-material-count", f"{problem} `min` and `max` count cards, not Link Ratings."
    )


def _matches(wanted: int, setcodes: set[int]) -> bool:
    return any(
        code & 0xFFF == wanted & 0xFFF and code & wanted & 0xF000 == wanted & 0xF000 for code in setcodes
    )


def _check_archetypes(script: Analysis, card: Card, rows: Rows) -> None:
    arguments = [
        argument
        for call, signature in script.signatures.items()
        if "Set" in call.name and signature.name.startswith(("Card.", "aux."))
        for argument in call.args
        if (parameter := script.parameter_for(argument)) and "archetype" in parameter.types
    ]
    arguments += [
        each for use in script.uses if "SetCard" in (script.key(use.site) or "") for each in use.args
    ]
    codes = {code: each for each in reversed(arguments) if (code := script.number(each))}
    own = set(card.data.setcodes)
    unmatched = {setcode for setcode in own if not any(_matches(code, {setcode}) for code in codes)}
    for code, argument in codes.items():
        slips = [int(f"{code:x}")] if f"{code:x}".isdigit() else []
        slips += [int(str(code), 16)] if "0x" not in script.show(flow.origin(argument)).lower() else []
        for slip in slips:
            if _matches(code, own) or slip == code:
                continue
            if slip in unmatched or (
                # An official card may name an archetype whose members are not out yet.
                not rows.is_from_pool(card.data.code)
                and slip in rows.setcodes
                and not _matches(code, rows.setcodes)
            ):
                message = (
                    f"This is archetype {code:#x} ({code}), but the database has "
                    f"{slip:#x} ({slip}), so they do "
                    "not match. One was typed in decimal and the other in hexadecimal. Make them the same."
                )
                script.report(argument, "archetype-code", message)


def _check_strings(script: Analysis, rows: Rows) -> None:
    seen = set()
    for call in script.calls("Stringid"):
        code, index = script.number(call.argument(0)), script.number(call.argument(1))
        if code is None or index is None or not 0 <= index < 16 or (code, index) in seen:
            continue
        seen.add((code, index))
        if rows.lacks_string(code, index):
            message = (
                f"String {index} of card {code} (the column `str{index + 1}`) is "
                "empty, so the client shows a blank."
            )
            script.report(call, "empty-string", f"{message} Fill it in.")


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


def _check_text(script: Analysis, card: Card, rows: Rows, start: n.Node) -> None:
    text = _QUOTED.sub("X", card.text)
    if script.initial_effect is None or not _ENGLISH.search(text):
        return
    flagged = [effect for effect in script.activated_effects if effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)]
    says = _SAYS_TARGET.search(text)
    if says and not script.mentions(*_TARGET_WORDS) and not script.is_opaque(script.initial_effect):
        phrase = " ".join(text[says.end() - len(says[0].lstrip(".:;, ")) :].split()[:7])
        message = (
            f'The card\'s text says "{phrase} ...", but no effect targets. '
            "Use `EFFECT_FLAG_CARD_TARGET` and `Duel.SelectTarget`, or reword the text."
        )
        script.report(start, "text-targeting", message)
    if len(flagged) == 1 and not rows.is_from_pool(card.data.code) and _THAT_TARGET.search(text):
        _check_that_target(script, flagged[0])
    if not flagged or _MAY_TARGET.search(text) or card.data.type & k.TYPE_EQUIP:
        return
    # Older official text, which has no colon or semicolon, targets without saying so.
    is_modern = re.search("(?<!FLIP)[:;]", text) and not script.mentions(*_UNCHOSEN_TARGETS)
    if is_modern or not rows.is_from_pool(card.data.code):
        message = 'This effect targets, but the card\'s text never says "target". Correct one of them.'
        script.report(flagged[0].settings["SetProperty"], "text-targeting", message)
