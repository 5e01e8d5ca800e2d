"""Finds where each effect is registered, and so which are the card's own."""

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


def is_to_player(call: n.Call) -> bool:
    """Whether a call to `RegisterEffect` is `Duel`'s."""
    return flow.global_name(call.callee) == "Duel.RegisterEffect"


@shared
def registrations(script: Analysis) -> dict[Effect, list[n.Call]]:
    """The calls that surely register each effect, in their order."""
    made = {effect.creation: effect for effect in script.effects}
    found: dict[Effect, list[n.Call]] = {}
    for call in script.calls("RegisterEffect"):
        argument = call.argument(0 if is_to_player(call) else 1)
        source = flow.origin(argument) if argument else None
        if isinstance(source, n.Call) and source in made:
            found.setdefault(made[source], []).append(call)
    return found


@shared
def printed_effects(script: Analysis) -> list[Effect]:
    """The effects that `initial_effect` gives to the card itself."""
    card = script.initial_effect.parameter(0) if script.initial_effect else None
    return [
        effect
        for effect, calls in registrations(script).items()
        if card and flow.variable_of(calls[0].args[0]) is card
    ]


def is_handler(script: Analysis, node: n.Node) -> bool:
    """Whether an expression is the card of the effect whose callback it is in."""
    call = flow.origin(node)
    if not isinstance(call, n.Call) or call.name != "GetHandler" or not call.args:
        return False
    variable = flow.variable_of(call.args[0])
    uses = script.uses_of.get(call.function, ())
    return bool(variable and variable.position == 0) and any(
        u.effect in printed_effects(script) for u in uses
    )


def effect_words(script: Analysis, effect: Effect, *roles: str) -> set[str]:
    """The functions and globals that these callbacks of an effect name, however deep."""
    known = _known_words(script)
    words: set[str] = set()
    for role in roles:
        if site := effect.setting(role):
            key = effect.callback(role) if isinstance(site, n.Field) else None
            if (key or site) not in known:
                known[key or site] = set(script.words_in(site))
            words |= known[key or site]
    return words


@shared
def _known_words(script: Analysis) -> dict[n.Node, set[str]]:
    return {}
