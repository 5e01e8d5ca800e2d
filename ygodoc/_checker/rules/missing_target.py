"""An effect has the targeting flag or reads its target, but never selects one.

Only `Duel.SelectTarget` and its like, on activation, give an effect targets. Without them the operation finds
none.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.targets import SELECTIONS, activation_calls, sets_flags_late, target_readings
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-target", "warning", Topic.TARGETING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.activated_effects:
        if activation_calls(script, effect, *SELECTIONS, "SetTargetCard") or sets_flags_late(script, effect):
            continue
        if not effect.is_unseen("target") and not effect.is_unseen("cost"):
            yield from _check_untargeted(script, effect)


def _check_untargeted(script: Analysis, effect: Effect) -> Problems:
    """Checks an effect that surely takes no target on activation."""
    has_flag = effect.has_flag(k.EFFECT_FLAG_CARD_TARGET)
    operation = effect.callback("operation")
    readings = target_readings(script, operation) + script.calls_from(operation, "GetTargetsRelateToChain")
    if not has_flag and not readings:
        return
    is_shared = operation and len({use.effect for use in script.uses_of[operation]}) > 1
    is_late = script.calls_from(operation, *SELECTIONS, "SetTargetCard")
    if has_flag and not is_late:
        message = gettext(
            "The effect has `EFFECT_FLAG_CARD_TARGET`, but never takes a target. Select with "
            "`Duel.SelectTarget` in the target function, or remove the flag."
        )
        yield Problem(effect.settings["SetProperty"], message)
    elif readings and not is_shared and not is_late:
        message = gettext(
            "This reads the targets, but the effect never takes any, so it gets none. Select with "
            "`Duel.SelectTarget` in the target function."
        )
        yield Problem(readings[0], message)
