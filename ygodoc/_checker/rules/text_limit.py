"""An effect's count limit is not the one that the card's text gives.

"You can only use ..." is one limit for all copies, which needs a code. "Each effect" needs a code for each,
and "only activate 1" needs `EFFECT_COUNT_CODE_OATH`. Only English text is compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import NAME, clauses, english, quote
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.limits import Limit, limits
from ygodoc._checker.analysis.registration import printed_effects
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygoengine import constants as k

RULE = Rule("text-limit", "warning", Topic.TEXT, __doc__)

_OWN = f"(?:{NAME}|X)"
_THIS = re.compile(
    rf"only use (?:this|that|the(?: \w+)?) effect of {_OWN} (?:once|twice|thrice) per (?:turn|Duel)"
)
_EACH = re.compile(
    rf"only use each (?:of (?:the |these )?(\w+ )?)?(?:\w+ )?effects? of {_OWN} once per (?:turn|Duel)"
)
_ONE_OF = re.compile(
    rf"only use 1 (?:{_OWN} effect|(?:of (?:the|these) (?:\w+ )?)?effects? of {_OWN}) per turn"
)
_ACTIVATE = re.compile(rf"only activate (?:1|one) {_OWN} per (?:turn|Duel)")
_PER_DUEL = re.compile(rf"only (?:use [^.]*{_OWN} once|activate 1 {_OWN}) per Duel")
_ANY_SHARED = re.compile(r"\bonly\b[^.]*\b(?:once|twice|thrice|per|each turn)\b|per Duel", re.IGNORECASE)
_SOFT = re.compile(r"Once per turn\b")
_OTHER_LIMITS = (
    "GetFlagEffect",
    "GetFlagEffectLabel",
    "GetCustomActivityCount",
    "UseCountLimit",
    "EnableSpiritReturn",
    "EnableNeosReturn",
    "EnableUnionAttribute",
)


@RULE.on_row
def check(script: Analysis, card: Card, rows: Rows) -> Problems:
    text = english(script)
    if not text or not script.initial_effect or any(each.value is None for each in limits(script).values()):
        return
    # A helper may make an effect with a limit of its own.
    if script.is_opaque(script.initial_effect) or _is_counted_by_hand(script):
        return
    for compare in (_check_activation, _check_each, _check_this, _check_one_of, _check_duel, _check_soft):
        if problem := compare(script, text):
            yield problem
            return


def _is_counted_by_hand(script: Analysis) -> bool:
    """Whether the script may keep a limit in a flag of the player."""
    return any(script.key(call.callee) == "Duel.GetFlagEffect" for call in script.calls("GetFlagEffect"))


def _usable(script: Analysis) -> list[Effect]:
    """The activated effects that do something."""
    own = (each for each in script.activated_effects if each.creation.function is script.initial_effect)
    return [each for each in own if each.setting("operation")]


def _shared(script: Analysis) -> dict[Effect, Limit]:
    return {effect: limit for effect, limit in limits(script).items() if limit.code}


def _use_codes(script: Analysis) -> set[int | None]:
    """The codes of the limits on using an effect, as opposed to activating the card or Summoning it."""
    return {
        limit.value
        for effect, limit in _shared(script).items()
        if not limit.has(k.EFFECT_COUNT_CODE_OATH)
        or not (effect.has_type(k.EFFECT_TYPE_ACTIVATE) or effect.code_name == "EFFECT_SPSUMMON_PROC")
    }


def _check_activation(script: Analysis, text: str) -> Problem | None:
    said = _ACTIVATE.search(text)
    activations = [each for each in script.effects if each.has_type(k.EFFECT_TYPE_ACTIVATE)]
    for effect in activations:
        limit = limits(script).get(effect)
        is_oath = bool(limit and limit.code and limit.has(k.EFFECT_COUNT_CODE_OATH))
        place = limit.call if limit else effect.place
        if said and not is_oath:
            message = (
                f"The text says {quote(script, said[0])}, which does not count a negated activation. "
                "Write `SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)`."
            )
            return Problem(place, message)
        if (
            is_oath
            and "only activate" not in text
            and (use := _THIS.search(text) or _EACH.search(text) or _ONE_OF.search(text))
        ):
            message = (
                f"The text says {quote(script, use[0])}, which counts a negated activation too. "
                "Leave out `EFFECT_COUNT_CODE_OATH`."
            )
            return Problem(place, message)
    return None


def _check_this(script: Analysis, text: str) -> Problem | None:
    said = _THIS.findall(text)
    if len(_use_codes(script)) >= len(said) or not _usable(script):
        return None
    return _unshared(script, said[0]) or _doubled(script, said[0])


def _check_each(script: Analysis, text: str) -> Problem | None:
    said = _EACH.search(text)
    if not said:
        return None
    # Pendulum and monster effects have their own sentences on limits.
    start = max(text.rfind("Effect ]", 0, said.start()), text.rfind("Effect]", 0, said.start()), 0)
    end = (
        found.start() + said.end()
        if (found := re.search(r"\[ ?\w+ (?:Effect|Text)", text[said.end() :]))
        else len(text)
    )
    covered = text[said.end() : end] if "following" in said[0] else text[start : said.start()]
    listed = [each for each in clauses(script) if each.rest in covered and not _SOFT.match(each.condition)]
    bullets = [each for each in listed if each.is_listed]
    wanted = len(bullets) if "following" in said[0] and bullets else len(listed) - len(bullets)
    if len(_use_codes(script)) >= max(wanted, 2) + len(_THIS.findall(text)):
        return None
    return _doubled(script, said[0]) or _unshared(script, said[0])


def _unshared(script: Analysis, said: str) -> Problem | None:
    shared, all_limits = _shared(script), limits(script)
    lacking = [each for each in _usable(script) if each not in shared]
    if not lacking:
        return None
    effect = next((each for each in lacking if each in all_limits), lacking[-1])
    message = (
        f"The text says {quote(script, said)}, which is one limit for all copies, and an effect has no such "
        "limit. Give `SetCountLimit` a code, as in `SetCountLimit(1,id)`."
    )
    return Problem(all_limits[effect].call if effect in all_limits else effect.place, message)


def _doubled(script: Analysis, said: str) -> Problem | None:
    first: dict[int | None, Effect] = {}
    for effect, limit in _shared(script).items():
        other = first.setdefault(limit.value, effect)
        operations = {script.key(each.setting("operation")) for each in (effect, other)}
        if len(operations) > 1 and effect.original is not other:
            message = (
                f"The text says {quote(script, said)}, but this effect shares its code with the one at line "
                f"{script.line(other.creation)}, so only one of them can be used. "
                "Give it its own, such as `id+o`."
            )
            return Problem(limit.call, message)
    return None


def _check_one_of(script: Analysis, text: str) -> Problem | None:
    said = _ONE_OF.search(text)
    if not said or len(_ANY_SHARED.findall(text)) > 1:
        return None
    shared = _shared(script)
    if len(_use_codes(script)) > 1:
        message = (
            f"The text says {quote(script, said[0])}, so the effects share one limit. "
            "Give them the same code."
        )
        return Problem(list(shared.values())[-1].call, message)
    return _unshared(script, said[0]) if len(shared) < 2 and len(_usable(script)) > 1 else None


def _check_duel(script: Analysis, text: str) -> Problem | None:
    said, shared = _PER_DUEL.search(text), list(_shared(script).values())
    lasting = [limit for limit in shared if limit.has(k.EFFECT_COUNT_CODE_DUEL)]
    if said and shared and not lasting:
        message = f"The text says {quote(script, said[0])}. Add `EFFECT_COUNT_CODE_DUEL` to the limit's code."
        return Problem(shared[0].call, message)
    if lasting and "duel" not in text.lower() and "per turn" in text:
        if (script.code or 0) >= k.EFFECT_COUNT_CODE_OATH:
            message = (
                "This passcode is so large that it runs into the flags of the limit, which then lasts for "
                "the whole duel. Give the card a passcode below 268435456."
            )
            return Problem(lasting[0].call, message)
        return Problem(
            lasting[0].call,
            'This limit is for the whole duel, but the text says "per turn". Correct one of them.',
        )
    return None


def _grants_effects(script: Analysis) -> bool:
    """Whether a "Once per turn" of the text may be in an effect that another card gains."""
    printed = printed_effects(script)
    return any(each not in printed for each in script.activated_effects)


def _check_soft(script: Analysis, text: str) -> Problem | None:
    said = [each for each in clauses(script) if _SOFT.match(each.condition) and not each.is_listed]
    if not said or script.has_call(*_OTHER_LIMITS):
        return None
    all_limits, shared = limits(script), list(_shared(script).values())
    if shared and not _ANY_SHARED.search(text):
        message = (
            'The text says only "Once per turn", which is a limit for each copy, but with a code all copies '
            "share it. Write `SetCountLimit(1)`, or reword the text."
        )
        return Problem(shared[0].call, message)
    unlimited = [
        each
        for each in _usable(script)
        if each not in all_limits and not each.has_type(k.EFFECT_TYPE_ACTIVATE)
    ]
    soft = [each for each in printed_effects(script) if each in all_limits and not all_limits[each].code]
    if unlimited and len(soft) < len(said) and not _grants_effects(script):
        message = 'The text says "Once per turn", and an effect has no such limit. Add `SetCountLimit(1)`.'
        return Problem(unlimited[0].place, message)
    return None
