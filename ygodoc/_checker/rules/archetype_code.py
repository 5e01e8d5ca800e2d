"""An archetype code is one that no card has, often because one side is decimal and the other hexadecimal.

The script never finds the cards of its archetype. The same digits are another number in each base.
"""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("archetype-code", "warning", Topic.ROW, __doc__)

_ARCHETYPE_BITS, _SUBTYPE_BITS = 0x0FFF, 0xF000
_LAST_OFFICIAL = 0x2FF
"""The game numbers its archetypes from 1, and is still well below this."""


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    codes = _named_codes(script)
    own = set(card.data.setcodes)
    unnamed = {setcode for setcode in own if not any(_matches(code, {setcode}) for code in codes)}
    for code, argument in codes.items():
        if _matches(code, own):
            continue
        for slip in _slips(script, code, argument):
            if slip in unnamed or _is_likelier(slip, code, card, rows):
                message = gettext(
                    "This is archetype {hex_code} ({code}), but the database has {hex_slip} ({slip}), so "
                    "they do not match. One was typed in decimal and the other in hexadecimal. Make them the "
                    "same."
                ).format(hex_code=hex(code), code=code, hex_slip=hex(slip), slip=slip)
                yield Problem(argument, message)
                break
        else:
            if _is_nobodys(code, card, rows):
                message = gettext(
                    "No card that was given is of archetype {code}, so this finds none. Correct the code, or "
                    "give the rows of that archetype with --cdb."
                ).format(code=hex(code))
                yield Problem(argument, message)


def _is_nobodys(code: int, card: Card, rows: Rows) -> bool:
    """Without the game's cards, a code in the range that they use may be one of theirs."""
    if _matches(code, rows.setcodes):
        return False
    if code & _ARCHETYPE_BITS > _LAST_OFFICIAL:
        return bool(rows.setcodes)
    return rows.has_pool and not rows.is_from_pool(card.data.code)


def _named_codes(script: Analysis) -> dict[int, n.Node]:
    """The archetypes that the script asks about, each with the first argument that names it."""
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
    return {code: each for each in reversed(arguments) if (code := script.number(each))}


def _slips(script: Analysis, code: int, argument: n.Node) -> set[int]:
    """The other codes that the same digits stand for."""
    slips = {int(f"{code:x}")} if f"{code:x}".isdigit() else set()
    if "0x" not in script.excerpt(flow.origin(argument)).lower():
        slips.add(int(str(code), 16))
    return slips - {code}


def _is_likelier(slip: int, code: int, card: Card, rows: Rows) -> bool:
    """Whether some card has the slip, and none has the code."""
    # An official card may name an archetype whose members are not out yet.
    is_from_pool = rows.is_from_pool(card.data.code)
    return not is_from_pool and slip in rows.setcodes and not _matches(code, rows.setcodes)


def _matches(wanted: int, setcodes: set[int]) -> bool:
    archetype, subtype = wanted & _ARCHETYPE_BITS, wanted & _SUBTYPE_BITS
    return any(code & _ARCHETYPE_BITS == archetype and code & subtype == subtype for code in setcodes)
