"""The script against its card's row: its type here, and the rest through the modules for each part."""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks import archetypes, descriptions, text
from ygodoc._checker.checks.link import REVIVE_LIMITS, procedures
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rows import Rows
from ygoengine import constants as k

_KINDS = {"Link": k.TYPE_LINK, "Synchro": k.TYPE_SYNCHRO, "Xyz": k.TYPE_XYZ, "Fusion": k.TYPE_FUSION}
_STAYING = k.TYPE_CONTINUOUS | k.TYPE_FIELD | k.TYPE_EQUIP
_STAYS_ANYWAY = ("EFFECT_REMAIN_FIELD", "CancelToGrave", "EFFECT_FLAG_SET_AVAILABLE", "IsFacedown")
_ACTIVATIONS = ("EFFECT_TYPE_ACTIVATE", "EFFECT_TYPE_TRIGGER_O", "EFFECT_TYPE_TRIGGER_F")


def check_row(script: Analysis, card: Card, rows: Rows) -> None:
    start = script.stored.get(".initial_effect", [script.chunk.main])[0]
    if not card.data.has_script:
        if script.initial_effect and script.initial_effect.calls:
            message = (
                f'The database types "{card.name}" as a Normal Monster, so the core never loads this script. '
                "Change its type to Effect."
            )
            script.report(start, "normal-monster-script", message)
        return
    is_from_pool = rows.is_from_pool(card.data.code)
    _check_procedures(script, card)
    if script.initial_effect and not script.is_opaque(script.initial_effect):
        if card.data.type & k.TYPE_LINK and not procedures(script):
            _check_link_without_procedure(script, card, start)
        # A few official Spells and Traps are never activated, or stay on the field by their own text.
        if card.data.type & (k.TYPE_SPELL | k.TYPE_TRAP) and not is_from_pool:
            _check_staying(script, card)
            _check_activation(script, card, script.initial_effect, start)
    archetypes.check_codes(script, card, rows)
    descriptions.check_strings(script, rows)
    text.check_materials(script, card)
    text.check_targeting(script, card, is_from_pool, start)


def _check_procedures(script: Analysis, card: Card) -> None:
    for call, kind in procedures(script):
        if not card.data.type & _KINDS[kind]:
            message = f'The script gives a {kind} procedure, but "{card.name}" is not {kind} in the database.'
            script.report(call, "row-type", f"{message} Correct one of them.")
    for call in script.calls("EnablePendulumAttribute"):
        if not card.data.type & k.TYPE_PENDULUM:
            message = f'"{card.name}" is not Pendulum in the database. Correct its type.'
            script.report(call, "row-type", message)


def _check_link_without_procedure(script: Analysis, card: Card, start: n.Node) -> None:
    if not script.mentions(*REVIVE_LIMITS):
        message = "This Link Monster has no revive limit. Add `c:EnableReviveLimit()`."
        script.report(start, "missing-revive-limit", message)
    if not script.mentions("EFFECT_SPSUMMON_PROC", "EFFECT_SPSUMMON_CONDITION"):
        message = f'"{card.name}" is a Link Monster with no way to be Link Summoned.'
        script.report(start, "row-type", f"{message} Add `aux.AddLinkProcedure`.")


def _check_staying(script: Analysis, card: Card) -> None:
    if card.data.type & _STAYING or script.mentions(*_STAYS_ANYWAY):
        return
    for effect in script.effects:
        if effect.creation.function is script.initial_effect and effect.number("range") == k.LOCATION_SZONE:
            message = f'This works on the field, but "{card.name}" does not stay there. Make it Continuous.'
            script.report(effect.settings["SetRange"], "row-type", message)


def _check_activation(script: Analysis, card: Card, initial: n.Function, start: n.Node) -> None:
    has_procedure = any(call.name.startswith("Add") for call in initial.calls)
    if not has_procedure and not script.mentions(*_ACTIVATIONS):
        message = f'"{card.name}" is a Spell or Trap, and cannot be activated.'
        script.report(start, "row-type", f"{message} Add an `EFFECT_TYPE_ACTIVATE` effect.")
