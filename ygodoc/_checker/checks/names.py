"""Globals that do not exist, and locals that were never declared."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.unknown import is_guarded, is_used_as_function, report_foreign
from ygodoc._checker.checks.wording import GIVE_HELPERS
from ygodoc._checker.library import LONGEST_LEAK
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.script import CARD_TABLE
from ygodoc._faults import did_you_mean

# The core opens only these libraries.
_LUA_GLOBALS = {
    *("_G", "_ENV", "_VERSION", "assert", "error", "getmetatable", "ipairs", "load", "next", "pairs"),
    *("pcall", "print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber"),
    *("tostring", "type", "warn", "xpcall", "math", "string", "table", "utf8", "self_table", "self_code"),
}
_CLOSED = ("io", "os", "debug", "package", "coroutine", "require", "dofile", "loadfile", "collectgarbage")
_ADVICE = {
    "c": "Add `local c=e:GetHandler()`, or make it a parameter.",
    "tp": "Add it to the parameters, or to the filter's extra arguments, or use `e:GetHandlerPlayer()`.",
    "e": "Add it to the parameters. A filter gets it as an extra argument.",
    "chk": "A cost or target receives it after `rp`.",
    "chkc": "A target receives it after `chk`.",
    **dict.fromkeys(["s", "id", "o"], "Start the script with `local s,id,o=GetID()`."),
}


def check(script: Analysis) -> None:
    reported: set[tuple[str, n.Function]] = set()
    constants, namespaces = script.vocabulary.constants, script.vocabulary.namespaces
    for name in script.chunk.globals:
        if name.name in constants or name.name in namespaces:
            continue
        is_new = name not in script.chunk.stores and (name.name, name.function) not in reported
        if is_new and _check_global(script, name) and name.name.islower():
            reported.add((name.name, name.function))


def _check_global(script: Analysis, node: n.Name) -> bool:
    """Says whether it made a report."""
    name, vocabulary = node.name, script.vocabulary
    if CARD_TABLE.fullmatch(name) or name in _LUA_GLOBALS or name == "Auxiliary":
        return False
    if name in vocabulary.functions or name in vocabulary.variables:
        return False
    if name in script.stored:
        return _check_leak(script, node)
    if not name.islower() and is_guarded(script, node):
        return False
    dotted = f"{name}.{node.parent.key}" if isinstance(node.parent, n.Field) else name
    if not report_foreign(script, node, [dotted]):
        _report_unknown(script, node, dotted)
    return True


def _report_unknown(script: Analysis, node: n.Name, dotted: str) -> None:
    """As a table, a function, a constant or a local, by how it is spelled and used."""
    name, parent, vocabulary = node.name, node.parent, script.vocabulary
    if name in _CLOSED:
        script.report(node, "unknown-function", f"The core does not give scripts `{name}`. Do without it.")
    elif isinstance(parent, n.Field) and name not in _ADVICE and (name[0].isupper() or len(name) > 2):
        hint = did_you_mean(dotted, vocabulary.functions) or GIVE_HELPERS
        script.report(node, "unknown-function", f"There is no table `{name}`.{hint}")
    elif isinstance(parent, n.Call) and node is parent.callee:
        hint = _function_hint(script, name)
        script.report(node, "unknown-function", f"There is no function `{name}`.{hint}")
    elif name.isupper() or name.upper() in vocabulary.constants or name.partition("_")[0].isupper():
        hint = did_you_mean(name, vocabulary.constants) or " Define it, or give its folder with --scripts."
        script.report(node, "unknown-constant", f"There is no constant `{name}`, so it is nil here.{hint}")
    elif is_used_as_function(script, node):
        hint = _function_hint(script, name)
        script.report(node, "undefined-callback", f"`{name}` is not defined at this point.{hint}")
    else:
        message = f"`{name}` is not a parameter or a local here, so it is nil.{_local_hint(script, node)}"
        is_harmless = all(_may_be_nil(script, other) for other in _same_global(script, node))
        script.report(node, "undefined-name", message, "warning" if is_harmless else "error")


def _local_hint(script: Analysis, node: n.Name) -> str:
    if node.name in _ADVICE:
        return f" {_ADVICE[node.name]}"
    around = (function for function in script.chunk.functions if function.holds(node))
    known = [*(each.name for function in around for each in _variables(function)), "nil", "true", "false"]
    return did_you_mean(node.name, known) or " Declare it with `local`, or pass it in."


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


def _check_leak(script: Analysis, node: n.Name) -> bool:
    """A short global that only another function sets is a forgotten `local`, not shared state."""
    places = script.stored[node.name]
    if len(node.name) > LONGEST_LEAK or not node.name.islower():
        return False
    if any(each.function.holds(node) for each in places):
        return False
    message = (
        f"`{node.name}` is not a parameter or a local here. "
        f"It is a global that line {script.line(places[0])} sets, and that any other card may overwrite. "
        "Pass it in, or keep it in the effect's label."
    )
    script.report(node, "undefined-name", message, "warning")
    return True


def _function_hint(script: Analysis, name: str) -> str:
    if f".{name}" in script.stored:
        return f" Did you mean {script.show(script.stored[f'.{name}'][0])}?"
    full_names = [each for each in script.vocabulary.functions if each.rpartition(".")[2] == name]
    if full_names:
        return f" Did you mean `{full_names[0]}`?"
    return did_you_mean(name, [*script.vocabulary.functions, *_LUA_GLOBALS]) or (
        " Define it above, or give its folder with --scripts."
    )
