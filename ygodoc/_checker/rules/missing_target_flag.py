"""An effect selects targets, but lacks `EFFECT_FLAG_CARD_TARGET`.

Other cards look at the flag to learn whether an effect targets. Without it, those that answer targeting
cannot answer this effect.
"""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.targets import CHOOSING, SELECTIONS, activation_calls, sets_flags_late
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-target-flag", "warning", Topic.TARGETING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.activated_effects:
        if effect.has_flag(k.EFFECT_FLAG_CARD_TARGET) is not False:
            continue
        if (selections := _selections(script, effect)) and not sets_flags_late(script, effect):
            message = gettext(
                "The effect made on line {line} takes targets without `EFFECT_FLAG_CARD_TARGET`, so cards "
                "that answer targeting cannot answer it. Add the flag to its `SetProperty`."
            ).format(line=script.line(effect.creation))
            yield Problem(selections[0], message)


def _selections(script: Analysis, effect: Effect) -> list[n.Call]:
    """The calls that take targets. `Duel.SetTargetCard` counts if the cards are chosen as targets are."""
    selections = activation_calls(script, effect, *SELECTIONS)
    given = activation_calls(script, effect, "SetTargetCard")
    target = effect.callback("target")
    is_chosen = given and script.calls_from(target, *CHOOSING)
    if target and is_chosen and "IsCanBeEffectTarget" in script.words_in(target):
        selections += given
    return selections
