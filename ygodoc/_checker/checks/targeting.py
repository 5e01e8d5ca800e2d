"""Whether an effect's flag, its selection and its reading of the targets go together."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.effects import Effect
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.places import HIDDEN, describe
from ygodoc._checker.queries import Query, queries
from ygodoc._checker.spelling import CARD
from ygoengine import constants as k

SELECTIONS = ("SelectTarget", "SelectTargetFromFieldFirst")
_SEARCHES = ("Select", "SelectSubGroup", "FilterSelect", "SelectMatchingCard")


def check(script: Analysis) -> None:
    for effect in script.activated_effects:
        _check_flag(script, effect)
        _check_candidates(script, effect)
        _check_late_selection(script, effect)
        _check_given_targets(script, effect)


def target_readings(script: Analysis, function: n.Function | None) -> list[n.Call]:
    """The calls that fetch the targets of the resolving link, with no regard to their relation."""
    infos = script.calls_from(function, "GetChainInfo")
    return script.calls_from(function, "GetFirstTarget") + [
        call
        for call in infos
        if script.number(call.argument(0)) == 0
        and "CHAININFO_TARGET_CARDS" in map(flow.global_name, call.args)
    ]


def activation_calls(script: Analysis, effect: Effect, *names: str) -> list[n.Call]:
    """The calls with one of these names that its cost or target may make."""
    if not script.has_call(*names):
        return []
    return [call for role in ("cost", "target") for call in script.calls_from(effect.callback(role), *names)]


def _check_flag(script: Analysis, effect: Effect) -> None:
    has_flag = effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)
    is_set_late = any(
        flow.variable_of(call.argument(0)) in call.function.params
        for call in activation_calls(script, effect, "SetProperty")
    )
    selections = activation_calls(script, effect, *SELECTIONS)
    given = activation_calls(script, effect, "SetTargetCard")
    target = effect.callback("target")
    is_chosen = given and script.calls_from(target, *_SEARCHES)
    if target and is_chosen and "IsCanBeEffectTarget" in script.words_in(target):
        selections += given
    if selections and has_flag is False and not is_set_late:
        message = (
            f"The effect made on line {script.line(effect.creation)} takes targets without "
            "`EFFECT_FLAG_CARD_TARGET`, so cards that answer targeting cannot answer it. Add the flag "
            "to its `SetProperty`."
        )
        script.report(selections[0], "missing-target-flag", message)
    if not (selections or given or is_set_late or effect.is_unseen("target") or effect.is_unseen("cost")):
        _check_untargeted(script, effect)


def _check_untargeted(script: Analysis, effect: Effect) -> None:
    """An effect that surely takes no target on activation."""
    has_flag = effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)
    operation = effect.callback("operation")
    readings = target_readings(script, operation) + script.calls_from(operation, "GetTargetsRelateToChain")
    if not has_flag and not readings:
        return
    is_shared = operation and len({use.effect for use in script.uses_of[operation]}) > 1
    is_late = script.calls_from(operation, *SELECTIONS, "SetTargetCard")
    advice = "Select with `Duel.SelectTarget` in the target function"
    if has_flag and not is_late:
        message = f"The effect has `EFFECT_FLAG_CARD_TARGET`, but never takes a target. {advice}"
        script.report(effect.settings["SetProperty"], "missing-target", f"{message}, or remove the flag.")
    elif readings and not is_shared and not is_late:
        message = f"This reads the targets, but the effect never takes any, so it gets none. {advice}."
        script.report(readings[0], "missing-target", message)


def _may_target_itself(script: Analysis, effect: Effect, query: Query) -> bool:
    """Only for a card with no other effect, which is sure to leave the field after the chain."""
    return (
        len(script.effects) == 1
        and effect.number("type") == k.EFFECT_TYPE_ACTIVATE
        and query.exception == "nil"
        and query.terms.keys() <= {f"IsType({CARD},{k.TYPE_SPELL | k.TYPE_TRAP})"}
        and (True, k.LOCATION_SZONE) in (query.places or ())
    )


def _names_hidden(script: Analysis, query: Query) -> bool:
    return any((script.number(query.argument(side)) or 0) & HIDDEN for side in ("s", "o"))


def _check_candidates(script: Analysis, effect: Effect) -> None:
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
            message = (
                f"Cards in {describe(hidden)} cannot be targets. Choose them on resolution, "
                "with `Duel.SelectMatchingCard`."
            )
            script.report(query.call, "illegal-target", message)
        elif _may_target_itself(script, effect, query):
            message = "This card is on the field once it is activated, so it can target itself."
            script.report(query.call, "illegal-target", f"{message} Pass `e:GetHandler()` as `ex`.")


def _check_late_selection(script: Analysis, effect: Effect) -> None:
    for query in queries(script, effect.callback("operation"), *SELECTIONS):
        message = (
            "Targets are chosen on activation, and this runs on resolution. Move it to the target function, "
            "or use `Duel.SelectMatchingCard` if the effect does not target."
        )
        script.report(query.call, "illegal-target", message)


def _check_given_targets(script: Analysis, effect: Effect) -> None:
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
    is_chosen = script.calls_from(target, *_SEARCHES, "GetAttacker", "GetAttackTarget")
    if is_chosen and not is_forced and not is_proved:
        message = (
            "`Duel.SetTargetCard` checks nothing, so this takes cards that cannot be targeted. "
            "Test them with `Card.IsCanBeEffectTarget` first."
        )
        script.report(given[0], "illegal-target", message)
