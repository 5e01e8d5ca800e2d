"""Names that do not exist."""

from collections.abc import Iterable
from difflib import get_close_matches

from ygodoc._checker.analysis import Analysis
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
_LUA_LIBRARIES = {
    "math": "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi "
    "rad random randomseed sin sqrt tan tointeger type ult",
    "table": "concat insert move pack remove sort unpack",
}
_CLOSED_LIBRARIES = ("io", "os", "debug", "package", "coroutine", "require", "dofile", "loadfile")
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
    for field in script.chunk.fields:
        if field not in script.chunk.stores:
            _check_field(script, field)


def report_foreign(script: Analysis, node: n.Node, names: Iterable[str]) -> bool:
    table = script.vocabulary.foreign
    for name in names:
        prefixes = [f"{name.partition(mark)[0]}{mark}*" for mark in "_." if mark in name]
        if name not in table and get_close_matches(name, script.vocabulary.constants, 1, 0.9):
            continue
        if advice := next((table[key] for key in (name, *prefixes) if key in table), None):
            script.report(
                node, "edopro-name", f"`{name}` is EDOPro's, and does not exist in YGOPro. {advice}"
            )
            return True
    return False


def _is_guarded(script: Analysis, node: n.Node) -> bool:
    """Whether the script asks first if the name exists."""
    key, parent = script.key(node), node.parent
    # The `x` of `test and x or y` is a value, though `or` does ask whether it is nil.
    is_value = (
        isinstance(parent, n.Binary)
        and parent.operator == "and"
        and node is parent.right
        and isinstance(parent.parent, n.Binary)
        and not flow.is_test(parent.parent)
    )
    return (flow.is_test(node) and not is_value) or any(
        holds and script.key(test) == key for test, holds in flow.facts(node)
    )


def _is_used_as_function(script: Analysis, node: n.Node) -> bool:
    parent = node.parent
    if flow.holder(node):
        uses = flow.appearances(node)
        is_tested = any(map(flow.is_test, uses))
        return not is_tested and any(
            isinstance(use.parent, n.Call) and _is_used_as_function(script, use) for use in uses
        )
    if not isinstance(parent, n.Call):
        return False
    parameter = script.parameter_for(node)
    takes_function = parameter and any(script.vocabulary.base(t) == "function" for t in parameter.types)
    return node is parent.callee or bool(takes_function)


def _check_global(script: Analysis, node: n.Name) -> bool:
    name, vocabulary = node.name, script.vocabulary
    if (CARD_TABLE.fullmatch(name) and len(name) > 3) or name in _LUA_GLOBALS or name == "Auxiliary":
        return False
    if name in vocabulary.functions or name in vocabulary.variables:
        return False
    if name in script.stored:
        return _check_leak(script, node)
    parent = node.parent
    dotted = f"{name}.{parent.key}" if isinstance(parent, n.Field) else name
    if not name.islower() and _is_guarded(script, node):
        return False
    if report_foreign(script, node, [dotted]):
        return True
    local_names = {v.name for f in script.chunk.functions if f.holds(node) for v in _variables(f)}
    if name in _CLOSED_LIBRARIES or name == "collectgarbage":
        script.report(node, "unknown-function", f"The core does not give scripts `{name}`. Do without it.")
    elif isinstance(parent, n.Field) and name not in _ADVICE and (name[0].isupper() or len(name) > 2):
        hint = did_you_mean(dotted, vocabulary.functions) or " Give your helpers' folder with --scripts."
        script.report(node, "unknown-function", f"There is no table `{name}`.{hint}")
    elif isinstance(parent, n.Call) and node is parent.callee:
        script.report(
            node, "unknown-function", f"There is no function `{name}`.{_function_hint(script, name)}"
        )
    elif name.isupper() or name.upper() in vocabulary.constants or name.partition("_")[0].isupper():
        hint = did_you_mean(name, vocabulary.constants) or " Define it, or give its folder with --scripts."
        script.report(node, "unknown-constant", f"There is no constant `{name}`, so it is nil here.{hint}")
    elif _is_used_as_function(script, node):
        hint = _function_hint(script, name)
        script.report(node, "undefined-callback", f"`{name}` is not defined at this point.{hint}")
    else:
        advice = (
            f" {_ADVICE[name]}"
            if name in _ADVICE
            else did_you_mean(name, [*local_names, "nil", "true", "false"])
        )
        message = f"`{name}` is not a parameter or a local here, so it is nil."
        is_harmless = all(_may_be_nil(script, other) for other in _same_global(script, node))
        advice = advice or " Declare it with `local`, or pass it in."
        script.report(node, "undefined-name", message + advice, "warning" if is_harmless else "error")
    return True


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
    return (
        parameter is None
        or parameter.name == "..."
        or parameter.nullable
        or (
            "player" not in parameter.types
            and any(script.vocabulary.base(each) in ("integer", "boolean") for each in parameter.types)
        )
    )


def _variables(function: n.Function) -> list[n.Variable]:
    names = (node.variable for node in function.walk() if isinstance(node, n.Name) and node.variable)
    return [*function.params, *names]


def _check_leak(script: Analysis, node: n.Name) -> bool:
    """A short global that only another function sets is a forgotten `local`, not shared state."""
    places = script.stored[node.name]
    if len(node.name) > 3 or not node.name.islower() or any(each.function.holds(node) for each in places):
        return False
    message = (
        f"`{node.name}` is not a parameter or a local here. It is a global "
        f"that line {script.line(places[0])} "
        "sets, and that any other card may overwrite. Pass it in, or keep it in the effect's label."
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


def _check_field(script: Analysis, node: n.Field) -> None:
    key, vocabulary = script.key(node), script.vocabulary
    if key is None or key in vocabulary.functions or key in vocabulary.variables:
        return
    if key.startswith("."):
        _check_own_field(script, node, key)
        return
    table = key.partition(".")[0]
    if key in script.stored or f"{table}.*" in vocabulary.variables:
        return
    if table in _LUA_LIBRARIES and node.key not in _LUA_LIBRARIES[table].split():
        hint = did_you_mean(node.key, _LUA_LIBRARIES[table].split()) or " Do without it."
        hint = " Write `x^y`." if key == "math.pow" else hint
        script.report(node, "unknown-function", f"Lua 5.4 has no `{key}`.{hint}")
    elif (
        table in vocabulary.namespaces
        and not _is_guarded(script, node)
        and not report_foreign(script, node, [key])
    ):
        # Other scripts may add data to these tables, but hardly a function that this one relies on.
        is_certain = table != "aux" or _is_used_as_function(script, node)
        others = [each for each in vocabulary.functions if each.endswith(f".{node.key}")]
        hint = did_you_mean(key, others or [each for each in vocabulary.functions if each.startswith(table)])
        hint = hint or (
            f" Did you mean `{others[0]}`?" if others else " Give your helpers' folder with --scripts."
        )
        script.report(
            node, "unknown-function", f"There is no `{key}`.{hint}", "error" if is_certain else "warning"
        )


def _check_own_field(script: Analysis, node: n.Field, key: str) -> None:
    places = script.stored.get(key)
    if places:
        main = script.chunk.main
        if node.function is main and all(
            each.function is main and each.start > node.start for each in places
        ):
            message = (
                f"{script.show(node)} is still nil here: it is defined on line {script.line(places[0])}."
            )
            script.report(node, "undefined-callback", f"{message} Move this line below it.")
        return
    parent = node.parent
    is_value = isinstance(parent, n.Call) and parent.name == "SetValue"
    is_listed = isinstance(parent, n.Table) and any(map(script.function, parent.children))
    if not (is_value or is_listed or _is_used_as_function(script, node)) or _is_guarded(script, node):
        return
    if f"Card{key}" in script.vocabulary.functions or is_defined_elsewhere(script, node.key):
        return
    table = script.show(node.table).strip("`")
    functions = [
        table + each for each, at in script.stored.items() if each[0] == "." and script.function(at[0])
    ]
    used = {table + "." + field.key for field in script.chunk.fields if field not in script.chunk.stores}
    unused = [each for each in functions if each not in used and not each.endswith(".initial_effect")]
    hint = did_you_mean(table + key, unused) or did_you_mean(table + key, functions) or " Define it."
    script.report(node, "undefined-callback", f"The script never defines {script.show(node)}.{hint}")


def is_defined_elsewhere(script: Analysis, name: str) -> bool:
    """In another card's table, which has its own finding, or through a table that cannot be followed."""
    return any(
        isinstance(target, n.Field) and target.key == name and isinstance(value, n.Function)
        for target, value in script.chunk.stores.items()
    )
