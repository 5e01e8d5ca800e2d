"""Targets are taken from the hand or a Deck, on resolution, or without a legality test.

The rules let an effect target only on activation, and only cards in public places that can be targeted. The
core does not hold a script to all of that.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.places import HIDDEN, describe
from ygodoc._checker.analysis.queries import Query, queries
from ygodoc._checker.analysis.spelling import CARD
from ygodoc._checker.analysis.targets import CHOOSING, SELECTIONS
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("illegal-target", "warning", Topic.TARGETING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.activated_effects:
        yield from _check_candidates(script, effect)
        yield from _check_late_selection(script, effect)
        yield from _check_given_targets(script, effect)


def _check_candidates(script: Analysis, effect: Effect) -> Problems:
    target = effect.callback("target")
    selections = queries(script, target, *SELECTIONS)
    # A check that looks only where no target can be never passes.
    hopeless = [
        each
        for each in queries(script, target, "IsExistingTarget")
        if _names_hidden(script, each) and each.places and all(at & HIDDEN for _, at in each.places)
    ]
    for query in hopeless or selections:
        places = query.places if _names_hidden(script, query) else None
        if hidden := {place for place in places or () if place[1] & HIDDEN}:
            message = gettext(
                "Cards in {places} cannot be targets. Choose them on resolution, with "
                "`Duel.SelectMatchingCard`."
            ).format(places=describe(hidden))
            yield Problem(query.call, message)
        elif _may_target_itself(script, effect, query):
            message = gettext(
                "This card is on the field once it is activated, so it can target itself. Pass "
                "`e:GetHandler()` as `ex`."
            )
            yield Problem(query.call, message)


def _names_hidden(script: Analysis, query: Query) -> bool:
    return any((script.number(query.argument(side)) or 0) & HIDDEN for side in ("s", "o"))


def _may_target_itself(script: Analysis, effect: Effect, query: Query) -> bool:
    """Only for a card with no other effect, which is sure to leave the field after the chain."""
    return (
        len(script.effects) == 1
        and effect.number("type") == k.EFFECT_TYPE_ACTIVATE
        and query.exception == "nil"
        and query.terms.keys() <= {f"IsType({CARD},{k.TYPE_SPELL | k.TYPE_TRAP})"}
        and (True, k.LOCATION_SZONE) in (query.places or ())
    )


def _check_late_selection(script: Analysis, effect: Effect) -> Problems:
    for query in queries(script, effect.callback("operation"), *SELECTIONS):
        message = gettext(
            "Targets are chosen on activation, and this runs on resolution. Move it to the target function, "
            "or use `Duel.SelectMatchingCard` if the effect does not target."
        )
        yield Problem(query.call, message)


def _check_given_targets(script: Analysis, effect: Effect) -> Problems:
    target = effect.callback("target")
    if not target or not effect.has_flag(k.EFFECT_FLAG_CARD_TARGET):
        return
    given = [call for call in target.calls if call.name == "SetTargetCard" and call.args]
    if not given:
        return
    is_forced = (effect.number("type") or 0) & (k.EFFECT_TYPE_TRIGGER_F | k.EFFECT_TYPE_QUICK_F)
    is_proved = script.mentions("IsCanBeEffectTarget") or script.calls_from(
        target, "IsExistingTarget", *SELECTIONS
    )
    is_chosen = script.calls_from(target, *CHOOSING, "GetAttacker", "GetAttackTarget")
    if is_chosen and not is_forced and not is_proved:
        message = gettext(
            "`Duel.SetTargetCard` checks nothing, so this takes cards that cannot be targeted. Test them "
            "with `Card.IsCanBeEffectTarget` first."
        )
        yield Problem(given[0], message)
