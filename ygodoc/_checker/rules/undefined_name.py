"""A name such as `c`, `tp` or `chkc` is neither a parameter nor a local.

Lua takes such a name for a global, which is nil, or holds whatever another card left in it. A nil player
counts as player 0.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import unknown_globals
from ygodoc._checker.analysis.wording import did_you_mean, sentences
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._messages import N_

RULE = Rule("undefined-name", "error", Topic.NAMES, __doc__)

_ADVICE = {
    "c": N_("Add `local c=e:GetHandler()`, or make it a parameter."),
    "tp": N_("Add it to the parameters, or to the filter's extra arguments, or use `e:GetHandlerPlayer()`."),
    "e": N_("Add it to the parameters. A filter gets it as an extra argument."),
    "chk": N_("A cost or target receives it after `rp`."),
    "chkc": N_("A target receives it after `chk`."),
    **dict.fromkeys(["s", "id", "o"], N_("Start the script with `local s,id,o=GetID()`.")),
}


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for node, guess, _, _ in unknown_globals(script):
        if guess == "local":
            message = gettext("`{name}` is not a parameter or a local here, so it is nil.").format(
                name=node.name
            )
            message = sentences(message, _local_hint(script, node))
            is_harmless = all(_may_be_nil(script, other) for other in _same_global(script, node))
            yield Problem(node, message, "warning" if is_harmless else "error")
        elif guess == "leak":
            line = script.line(script.stored[node.name][0])
            message = gettext(
                "`{name}` is not a parameter or a local here. It is a global that line {line} sets, and that "
                "any other card may overwrite. Pass it in, or keep it in the effect's label."
            ).format(name=node.name, line=line)
            yield Problem(node, message, "warning")


def _local_hint(script: Analysis, node: n.Name) -> str:
    for variable in _variables(node.function):
        if variable.name == node.name and variable.function is node.function and variable.writes:
            declaration = variable.writes[0].statement
            line = script.line(declaration)
            if declaration.end > node.start:
                return gettext(
                    "The local of line {line} does not exist yet. Declare it above this line."
                ).format(line=line)
            return gettext(
                "The local of line {line} ended with its block. Declare it before that block."
            ).format(line=line)
    if node.name in _ADVICE:
        return gettext(_ADVICE[node.name])
    around = (function for function in script.chunk.functions if function.holds(node))
    known = [*(each.name for function in around for each in _variables(function)), "nil", "true", "false"]
    return did_you_mean(node.name, [name for name in known if name != node.name]) or gettext(
        "Declare it with `local`, or pass it in."
    )


def _same_global(script: Analysis, node: n.Name) -> list[n.Name]:
    return [
        each for each in script.chunk.globals if each.name == node.name and each.function is node.function
    ]


def _may_be_nil(script: Analysis, node: n.Node) -> bool:
    """Whether nil does no certain harm there."""
    parent = node.parent
    if not isinstance(parent, n.Call) or flow.is_receiver(node):
        return flow.is_test(node)
    parameter = script.parameter_for(node)
    if parameter is None or parameter.name == "..." or parameter.nullable:
        return True
    bases = script.vocabulary.bases_of(parameter)
    return "player" not in parameter.types and ("integer" in bases or "boolean" in bases)


def _variables(function: n.Function) -> list[n.Variable]:
    names = (node.variable for node in function.walk() if isinstance(node, n.Name) and node.variable)
    return [*function.params, *names]
