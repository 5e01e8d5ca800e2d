"""Compares a survey with the definition."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from ygodoc._cards.catalog import PROJECT_HELPERS
from ygodoc._definition import Constant, Definition, Function, Variable, canonical_name
from ygodoc._drift.parameters import fits
from ygodoc._drift.survey import CORE, SCRIPTS, Found, Survey

_Global = Function | Constant | Variable


@dataclass(frozen=True, slots=True, order=True)
class Difference:
    change: Literal["added", "changed", "missing"]
    name: str
    kind: str
    """`function`, `constant` or `variable`."""
    source: str
    """Where the version defines it; for a missing name, where the definition says that it is."""
    expected: int | str | None = None
    """An integer's value, a function's parameters such as `(c,tp)`, or else a Lua type."""
    actual: int | str | None = None


def differences(definition: Definition, survey: Survey) -> list[Difference]:
    found = {canonical_name(name): each for name, each in survey.names.items()}
    entries: dict[str, _Global] = {
        **definition.functions,
        **definition.constants,
        **definition.variables,
    }
    result = list(_added(entries, found, survey.sources))
    for name, entry in entries.items():
        kind, expected = type(entry).__name__.lower(), _expected(definition, entry)
        if name not in found:
            may_be_nil = isinstance(entry, Variable) and entry.nullable
            if not may_be_nil and _was_surveyed(entry, survey.sources):
                result.append(Difference("missing", name, kind, _source(entry), expected))
        elif expected is not None and found[name].source in survey.sources:
            actual = _actual(found[name])
            if actual != expected:
                result.append(Difference("changed", name, kind, found[name].source, expected, actual))
    return sorted([*result, *_other_parameters(definition, survey, found)])


def _other_parameters(
    definition: Definition, survey: Survey, found: dict[str, Found]
) -> Iterator[Difference]:
    for name, (script, actual) in survey.parameters.items():
        function = definition.functions.get(name)
        if function is None or name not in found or found[name].kind != "function":
            continue
        described = [parameter.name for parameter in function.params]
        is_described = described or not function.internal
        if is_described and not fits(described, actual):
            lists = (f"({','.join(names)})" for names in (described, actual))
            yield Difference("changed", name, "function", script, *lists)


def _added(
    entries: dict[str, _Global], found: dict[str, Found], sources: tuple[str, ...]
) -> Iterator[Difference]:
    """A table of functions is a namespace, and is not listed itself. What any other table holds is data."""
    functions = [name for name, each in found.items() if each.kind == "function"]
    namespaces = {name.partition(".")[0] for name in (*entries, *functions) if "." in name}
    for name, each in found.items():
        owner, _, field = name.rpartition(".")
        if name in entries or name in namespaces or each.source not in sources:
            continue
        if each.kind == "function":
            yield Difference("added", name, "function", each.source, actual="function")
        elif not owner or (owner in namespaces and not field.startswith("__")):
            kind = "constant" if not owner and name.isupper() and each.kind == "integer" else "variable"
            yield Difference("added", name, kind, each.source, actual=_actual(each))


def _expected(definition: Definition, entry: _Global) -> int | str | None:
    if isinstance(entry, Variable):
        constant = definition.constants.get(entry.old_name_of or "")
        return constant.value if constant else None
    return entry.value if isinstance(entry, Constant) else "function"


def _actual(found: Found) -> int | str:
    """`1<<3` and `2^3` are the same to every function of the core."""
    whole = found.value.removesuffix(".0")
    return int(whole) if whole.lstrip("-").isdecimal() else found.kind


def _source(entry: _Global) -> str:
    return {"core": CORE, "koishipro": CORE, "project": PROJECT_HELPERS}.get(
        entry.source, f"{entry.source}.lua"
    )


def _was_surveyed(entry: _Global, sources: tuple[str, ...]) -> bool:
    if entry.source == "koishipro" and entry.name.islower():  # The survey leaves out Lua's own names.
        return False
    if entry.source == "project":  # A project's own names may be in any of its scripts.
        return any(script in sources for script in SCRIPTS)
    return _source(entry) in sources
