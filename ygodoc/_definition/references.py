"""Checks that every name which the definition mentions exists."""

from collections.abc import Iterable, Iterator

from ygodoc._definition.constants import Call, Constant
from ygodoc._definition.definition import Definition
from ygodoc._definition.entries import Entry, ForeignName, Function, NamedType, Placed, Variable
from ygodoc._definition.names import api_names_in_code, api_names_in_prose
from ygodoc._definition.places import fault_at
from ygodoc._faults import Fault, did_you_mean

# Comparing with every name is slow, and nobody reads a thousand suggestions.
_MAX_HINTS = 50


def check_references(definition: Definition) -> list[Fault]:
    """The dead references: in `related`, in an effect code's types, and in backticks in prose."""
    known = [*definition.functions, *definition.constants, *definition.types, *definition.variables]
    hints: dict[str, str] = {}
    faults = set()
    for place, name in _mentions(definition):
        # Only the notes on EDOPro may use its names.
        if definition.find(name) or (isinstance(place, ForeignName) and name in definition.foreign):
            continue
        if name not in hints:
            hints[name] = did_you_mean(name, known) if len(hints) < _MAX_HINTS else ""
        hint = hints[name] or " Correct it, or add an entry for it."
        faults.add(fault_at(place, name, f"Dead reference: `{name}` is not in the definition.{hint}"))
    return sorted(faults)


def _mentions(definition: Definition) -> Iterator[tuple[Placed, str]]:
    for entries in (definition.functions, definition.constants, definition.types, definition.variables):
        for entry in entries.values():
            yield from _in_entry(entry)
    for topic in definition.topics:
        yield from _in_prose(topic, [topic.summary])
    for family in definition.families.values():
        yield from _in_prose(family, [family.summary, family.introduction])
    for foreign in definition.foreign.values():
        yield from _in_prose(foreign, [foreign.note, *(example.title for example in foreign.examples)])
        yield from (
            (foreign, name) for name in (*foreign.related, *api_names_in_code(foreign.equivalent or ""))
        )


def _in_entry(entry: Entry) -> Iterator[tuple[Placed, str]]:
    yield from ((entry, name) for name in entry.related)
    yield from _in_prose(entry, [entry.summary, entry.description, entry.mistake])
    yield from _in_prose(entry, [example.title for example in entry.examples])
    yield from _in_prose(entry, [old.note for old in entry.old_names])
    if isinstance(entry, Variable) and entry.old_name_of:
        yield entry, entry.old_name_of
    if isinstance(entry, Function | NamedType | Variable):
        yield from _in_values(entry)
    if isinstance(entry, Constant) and entry.event:
        yield from _in_prose(entry, entry.event.parameters.values())
    if isinstance(entry, Constant) and entry.effect:
        for callback, text in entry.effect.callbacks.items():
            if not entry.effect.calls_of(callback):
                yield from _in_prose(entry, [text])
        for call in entry.effect.calls:
            yield from _in_prose(call, [call.description])
            yield from _in_values(call)
        yield from (
            (entry, name) for types in entry.effect.types for name in types.replace(" ", "").split("+")
        )


def _in_values(owner: Function | NamedType | Variable | Call) -> Iterator[tuple[Placed, str]]:
    for parameter in owner.params:
        yield from _in_prose(parameter, [parameter.description, parameter.default_text])
    for result in owner.returns:
        yield from _in_prose(result, [result.description])


def _in_prose(place: Placed, texts: Iterable[str | None]) -> Iterator[tuple[Placed, str]]:
    return ((place, name) for text in texts if text for name in api_names_in_prose(text))
