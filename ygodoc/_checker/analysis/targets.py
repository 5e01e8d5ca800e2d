"""Finds where an effect takes its targets, and where it reads them."""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

SELECTIONS = ("SelectTarget", "SelectTargetFromFieldFirst")
CHOOSING = ("Select", "SelectSubGroup", "FilterSelect", "SelectMatchingCard")
"""The calls that let a player choose cards without making them targets."""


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


def sets_flags_late(script: Analysis, effect: Effect) -> bool:
    """Whether its cost or target changes the effect's own flags."""
    return any(
        flow.variable_of(call.argument(0)) in call.function.params
        for call in activation_calls(script, effect, "SetProperty")
    )
