"""Finds the globals, fields and methods that the vocabulary lacks, and what each seems meant to be."""

from collections.abc import Iterable
from difflib import get_close_matches
from typing import Literal, NamedTuple

from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.analysis.script import CARD_TABLE
from ygodoc._checker.analysis.wording import did_you_mean, suggestion
from ygodoc._checker.knowledge.helpers import LONGEST_LEAK
from ygodoc._checker.knowledge.vocabulary import CLASSES, Counterpart
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._deferred import gettext

# The core opens only these libraries.
LUA_GLOBALS = {
    *("_G", "_ENV", "_VERSION", "assert", "error", "getmetatable", "ipairs", "load", "next", "pairs"),
    *("pcall", "print", "rawequal", "rawget", "rawlen", "rawset", "select", "setmetatable", "tonumber"),
    *("tostring", "type", "warn", "xpcall", "math", "string", "table", "utf8", "self_table", "self_code"),
}
_CLOSED = ("io", "os", "debug", "package", "coroutine", "require", "dofile", "loadfile", "collectgarbage")
USUAL_LOCALS = ("c", "tp", "e", "chk", "chkc", "s", "id", "o")
_TYPO_LIKENESS = 0.9

Guess = Literal["leak", "foreign", "closed", "table", "function", "constant", "callback", "local"]
"""A `leak` is set by another function without `local`. A `closed` library is one that the core leaves out."""


class Foreign(NamedTuple):
    """A name of EDOPro's, and what YGOPro has in its place."""

    name: str
    counterpart: Counterpart


class UnknownGlobal(NamedTuple):
    node: n.Name
    guess: Guess
    dotted: str
    """With the field that is read from it, if any."""
    foreign: Foreign | None


class UnknownField(NamedTuple):
    node: n.Field
    table: str
    key: str
    foreign: Foreign | None


class UnknownMethod(NamedTuple):
    node: n.Call
    kind: str | None
    """The type of its object, if that is known."""
    foreign: Foreign | None


@shared
def unknown_globals(script: Analysis) -> list[UnknownGlobal]:
    """The globals that are read and do not exist. A name in lower case counts once in each function."""
    found = []
    seen: set[tuple[str, n.Function]] = set()
    constants, namespaces = script.vocabulary.constants, script.vocabulary.namespaces
    for name in script.chunk.globals:
        if name.name in constants or name.name in namespaces:
            continue
        is_new = name not in script.chunk.stores and (name.name, name.function) not in seen
        if is_new and (unknown := _unknown_global(script, name)):
            found.append(unknown)
            if name.name.islower():
                seen.add((name.name, name.function))
    return found


def _unknown_global(script: Analysis, node: n.Name) -> UnknownGlobal | None:
    name, vocabulary = node.name, script.vocabulary
    if CARD_TABLE.fullmatch(name) or name in LUA_GLOBALS or name == "Auxiliary":
        return None
    if name in vocabulary.functions or name in vocabulary.variables:
        return None
    if name in script.stored:
        return UnknownGlobal(node, "leak", name, None) if _is_leak(script, node) else None
    if not name.islower() and is_guarded(script, node):
        return None
    dotted = f"{name}.{node.parent.key}" if isinstance(node.parent, n.Field) else name
    foreign = _foreign(script, [dotted])
    return UnknownGlobal(node, "foreign" if foreign else _guess(script, node), dotted, foreign)


def _is_leak(script: Analysis, node: n.Name) -> bool:
    """A short global that only another function sets is a forgotten `local`, not shared state."""
    is_short = len(node.name) <= LONGEST_LEAK and node.name.islower()
    return is_short and not any(each.function.holds(node) for each in script.stored[node.name])


def _guess(script: Analysis, node: n.Name) -> Guess:
    """What a global was meant to be, by how it is spelled and used."""
    name, parent = node.name, node.parent
    if name in _CLOSED:
        return "closed"
    if isinstance(parent, n.Field) and name not in USUAL_LOCALS and (name[0].isupper() or len(name) > 2):
        return "table"
    if isinstance(parent, n.Call) and node is parent.callee:
        return "function"
    if name.isupper() or name.upper() in script.vocabulary.constants or name.partition("_")[0].isupper():
        return "constant"
    return "callback" if is_used_as_function(script, node) else "local"


@shared
def _fields_outside_api(script: Analysis) -> list[tuple[n.Field, str]]:
    functions, variables = script.vocabulary.functions, script.vocabulary.variables
    return [
        (field, key)
        for field in script.chunk.fields
        if (key := script.key(field))
        and key not in functions
        and key not in variables
        and field not in script.chunk.stores
    ]


def own_fields(script: Analysis) -> list[tuple[n.Field, str]]:
    """The fields that are read from the card's own table, each with its `key`."""
    return [(field, key) for field, key in _fields_outside_api(script) if key[0] == "."]


@shared
def unknown_fields(script: Analysis) -> list[UnknownField]:
    """The fields that are read from a global table, and that neither the API nor the script puts there."""
    found = []
    for field, key in _fields_outside_api(script):
        table = key.partition(".")[0]
        if not table or key in script.stored or f"{table}.*" in script.vocabulary.variables:
            continue
        if table in ("math", "table"):
            found.append(UnknownField(field, table, key, None))
        elif table in script.vocabulary.namespaces and not is_guarded(script, field):
            found.append(UnknownField(field, table, key, _foreign(script, [key])))
    return found


@shared
def stray_methods(script: Analysis) -> list[tuple[n.Call, str | None]]:
    """The method calls that are not known to fit their object, each with that object's type."""
    found = []
    methods, namespaces = script.vocabulary.methods, script.vocabulary.namespaces
    for call in script.chunk.calls:
        if call.callee is None:
            classes, kind = methods.get(call.name, ()), script.type_of(call.args[0])
            if kind in classes or kind in ("string", "table"):
                continue
            if kind or not classes or flow.global_name(call.args[0]) in namespaces:
                found.append((call, kind))
    return found


@shared
def unknown_methods(script: Analysis) -> list[UnknownMethod]:
    """The stray methods that nothing defines, without those called on a zone mask or a table of the API."""
    found = []
    for call, kind in stray_methods(script):
        if kind == "zone_mask" or flow.global_name(call.args[0]) in script.vocabulary.namespaces:
            continue
        full_names = [f"{owner}.{call.name}" for owner in ([kind] if kind else CLASSES)]
        if not is_defined_elsewhere(script, call.name) and script.vocabulary.variables.isdisjoint(full_names):
            foreign = _foreign(script, full_names) if kind is None or kind in CLASSES else None
            found.append(UnknownMethod(call, kind, foreign))
    return found


def _foreign(script: Analysis, names: Iterable[str]) -> Foreign | None:
    """The first of the names that is EDOPro's, and not just a typo of a constant."""
    table, constants = script.vocabulary.foreign, script.vocabulary.constants
    for name in names:
        if name in script.vocabulary.successors:
            return None  # EDOPro kept some names that were once this dialect's too.
        prefixes = [f"{name.partition(mark)[0]}{mark}*" for mark in "_." if mark in name]
        counterpart = next((table[key] for key in (name, *prefixes) if key in table), None)
        if counterpart and (name in table or not get_close_matches(name, constants, 1, _TYPO_LIKENESS)):
            return Foreign(name, counterpart)
    return None


def is_guarded(script: Analysis, node: n.Node) -> bool:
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


def is_used_as_function(script: Analysis, node: n.Node) -> bool:
    parent = node.parent
    if flow.holder(node):
        uses = flow.appearances(node)
        is_tested = any(map(flow.is_test, uses))
        return not is_tested and any(
            isinstance(use.parent, n.Call) and is_used_as_function(script, use) for use in uses
        )
    if not isinstance(parent, n.Call):
        return False
    parameter = script.parameter_for(node)
    takes_function = parameter and "function" in script.vocabulary.bases_of(parameter)
    return node is parent.callee or bool(takes_function)


def is_defined_elsewhere(script: Analysis, name: str) -> bool:
    """Whether the script puts such a function in another card's table, or one that cannot be followed."""
    return any(
        isinstance(target, n.Field) and target.key == name and isinstance(value, n.Function)
        for target, value in script.chunk.stores.items()
    )


def function_hint(script: Analysis, name: str) -> str:
    """A sentence on what to do about a global function that does not exist."""
    if f".{name}" in script.stored:
        return suggestion(script.excerpt(script.stored[f".{name}"][0]))
    full_names = [each for each in script.vocabulary.functions if each.rpartition(".")[2] == name]
    if full_names:
        return suggestion(full_names[0])
    return did_you_mean(name, [*script.vocabulary.functions, *LUA_GLOBALS]) or gettext(
        "Define it above, or give its folder with --scripts."
    )
