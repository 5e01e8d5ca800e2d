"""An effect's count limit is not the one that the card's text gives.

"You can only use ..." is one limit for all copies, which needs a code. "Each effect" needs a code for each,
and "only activate 1" needs `EFFECT_COUNT_CODE_OATH`. English and Chinese text are compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import CardText
from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.limits import Limit, limits
from ygodoc._checker.analysis.registration import printed_effects
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("text-limit", "warning", Topic.TEXT, __doc__)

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
    text = card_text(script)
    if (
        not text.words
        or not script.initial_effect
        or any(each.value is None for each in limits(script).values())
    ):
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


def _check_activation(script: Analysis, text: CardText) -> Problem | None:
    said = text.one_activation.search(text.words)
    activations = [each for each in script.effects if each.has_type(k.EFFECT_TYPE_ACTIVATE)]
    for effect in activations:
        limit = limits(script).get(effect)
        is_oath = bool(limit and limit.code and limit.has(k.EFFECT_COUNT_CODE_OATH))
        place = limit.call if limit else effect.place
        if said and not is_oath:
            message = gettext(
                'The text says "{words}", which does not count a negated activation. Write '
                "`SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)`."
            ).format(words=text.quote(said[0]))
            return Problem(place, message)
        if is_oath and not text.any_activation_limit.search(text.words) and (use := _limit_on_use(text)):
            message = gettext(
                'The text says "{words}", which counts a negated activation too. Leave out '
                "`EFFECT_COUNT_CODE_OATH`."
            ).format(words=text.quote(use[0]))
            return Problem(place, message)
    return None


def _limit_on_use(text: CardText) -> re.Match[str] | None:
    wordings = (text.this_effect, text.each_effect, text.one_of_effects)
    return next(filter(None, (each.search(text.words) for each in wordings)), None)


def _check_this(script: Analysis, text: CardText) -> Problem | None:
    said = [each[0] for each in text.this_effect.all_in(text.words)]
    if len(_use_codes(script)) >= len(said) or not _usable(script):
        return None
    return _unshared(script, text, said[0]) or _doubled(script, text, said[0])


def _check_each(script: Analysis, text: CardText) -> Problem | None:
    said = text.each_effect.search(text.words)
    if not said:
        return None
    wanted = max(text.count_covered(said), 2) + len(text.this_effect.all_in(text.words))
    if len(_use_codes(script)) >= wanted:
        return None
    return _doubled(script, text, said[0]) or _unshared(script, text, said[0])


def _unshared(script: Analysis, text: CardText, said: str) -> Problem | None:
    shared, all_limits = _shared(script), limits(script)
    lacking = [each for each in _usable(script) if each not in shared]
    if not lacking:
        return None
    effect = next((each for each in lacking if each in all_limits), lacking[-1])
    message = gettext(
        'The text says "{words}", which is one limit for all copies, and an effect has no such limit. Give '
        "`SetCountLimit` a code, as in `SetCountLimit(1,id)`."
    ).format(words=text.quote(said))
    return Problem(all_limits[effect].call if effect in all_limits else effect.place, message)


def _doubled(script: Analysis, text: CardText, said: str) -> Problem | None:
    first: dict[int | None, Effect] = {}
    for effect, limit in _shared(script).items():
        other = first.setdefault(limit.value, effect)
        operations = {script.key(each.setting("operation")) for each in (effect, other)}
        if len(operations) > 1 and effect.original is not other:
            message = gettext(
                'The text says "{words}", but this effect shares its code with the one at line {line}, so '
                "only one of them can be used. Give it its own, such as `id+o`."
            ).format(words=text.quote(said), line=script.line(other.creation))
            return Problem(limit.call, message)
    return None


def _check_one_of(script: Analysis, text: CardText) -> Problem | None:
    said = text.one_of_effects.search(text.words)
    if not said or len(text.any_limit.all_in(text.words)) > 1:
        return None
    shared = _shared(script)
    if len(_use_codes(script)) > 1:
        message = gettext(
            'The text says "{words}", so the effects share one limit. Give them the same code.'
        ).format(words=text.quote(said[0]))
        return Problem(list(shared.values())[-1].call, message)
    return _unshared(script, text, said[0]) if len(shared) < 2 and len(_usable(script)) > 1 else None


def _check_duel(script: Analysis, text: CardText) -> Problem | None:
    said, shared = text.per_duel.search(text.words), list(_shared(script).values())
    lasting = [limit for limit in shared if limit.has(k.EFFECT_COUNT_CODE_DUEL)]
    if said and shared and not lasting:
        message = gettext(
            'The text says "{words}". Add `EFFECT_COUNT_CODE_DUEL` to the limit\'s code.'
        ).format(words=text.quote(said[0]))
        return Problem(shared[0].call, message)
    if lasting and not text.any_duel.search(text.words) and text.terms.per_turn in text.words:
        if (script.code or 0) >= k.EFFECT_COUNT_CODE_OATH:
            message = gettext(
                "This passcode is so large that it runs into the flags of the limit, which then lasts for "
                "the whole duel. Give the card a passcode below 268435456."
            )
            return Problem(lasting[0].call, message)
        message = gettext(
            'This limit is for the whole duel, but the text says "{words}". Correct one of them.'
        )
        return Problem(lasting[0].call, message.format(words=text.terms.per_turn))
    return None


def _grants_effects(script: Analysis) -> bool:
    """Whether a "Once per turn" of the text may be in an effect that another card gains."""
    printed = printed_effects(script)
    return any(each not in printed for each in script.activated_effects)


def _check_soft(script: Analysis, text: CardText) -> Problem | None:
    said = [each for each in text.clauses if text.once_per_turn.search(each.condition) and not each.is_listed]
    if not said or script.has_call(*_OTHER_LIMITS):
        return None
    all_limits, shared = limits(script), list(_shared(script).values())
    if shared and not text.any_limit.search(text.words):
        message = gettext(
            'The text says only "{words}", which is a limit for each copy, but with a code all copies share '
            "it. Write `SetCountLimit(1)`, or reword the text."
        ).format(words=text.terms.once_per_turn)
        return Problem(shared[0].call, message)
    unlimited = [
        each
        for each in _usable(script)
        if each not in all_limits and not each.has_type(k.EFFECT_TYPE_ACTIVATE)
    ]
    soft = [each for each in printed_effects(script) if each in all_limits and not all_limits[each].code]
    if unlimited and len(soft) < len(said) and not _grants_effects(script):
        message = gettext(
            'The text says "{words}", and an effect has no such limit. Add `SetCountLimit(1)`.'
        ).format(words=text.terms.once_per_turn)
        return Problem(unlimited[0].place, message)
    return None
