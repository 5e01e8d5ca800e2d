"""Adds what helper scripts define to the vocabulary."""

from collections.abc import Iterator, Mapping
from contextlib import suppress

from ygodoc._checker.knowledge.vocabulary import Signature, Value, Vocabulary, undescribed
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.parser import deep_stack
from ygodoc._checker.lua.source import Source
from ygoengine.helpers import read_helper

LONGEST_LEAK = 3
"""A function that sets a global with a name this short has only forgotten `local`."""
_LAYING_OUT = ("Debug.ReloadFieldBegin", "Debug.ReloadFieldEnd", "Debug.SetPlayerInfo", "Debug.AddCard")


def learn_own_library(vocabulary: Vocabulary) -> None:
    """Adds every name that our helper library stores to, with or without an entry in the definition."""
    for name in ("utility.lua", "procedure.lua"):
        chunk = Source(name, read_helper(name, {})).chunk
        names = (flow.global_name(target) for target in (chunk.stores if chunk else ()))
        vocabulary.variables.update(name for name in names if name and name not in vocabulary.functions)


def is_library(chunk: n.Chunk) -> bool:
    """Whether it is neither a card's script nor a puzzle, which lays out a field as soon as it is run."""
    is_card = any(getattr(target, "key", "") == "initial_effect" for target in chunk.stores)
    return not is_card and not any(flow.global_name(call.callee) in _LAYING_OUT for call in chunk.main.calls)


def defined_names(chunk: n.Chunk) -> Iterator[tuple[str, n.Node]]:
    """The globals and their fields that a helper script defines, each with the place where it does."""
    for target in chunk.stores:
        name = flow.global_name(target)
        is_set_in_function = isinstance(target, n.Name) and target.function is not chunk.main
        if name and not (is_set_in_function and len(name) <= LONGEST_LEAK):
            yield name, target


def learn_libraries(vocabulary: Vocabulary, libraries: Mapping[str, bytes]) -> None:
    """Adds what the scripts that others load define, by their names. They may be named like cards."""
    for name, source in libraries.items():
        vocabulary.libraries.append(name.rpartition("/")[2])
        with deep_stack(), suppress(RecursionError):
            if chunk := Source(name, source).chunk:
                learn(vocabulary, chunk)


def learn(vocabulary: Vocabulary, chunk: n.Chunk) -> None:
    """Adds the functions, constants and variables of one of the user's helper scripts."""
    for name, target in defined_names(chunk):
        value = chunk.stores[target]
        known = vocabulary.functions.get(name)
        if isinstance(value, n.Function):
            if known is None:
                vocabulary.functions[name] = _signature(name, value)
            elif known.is_described and len(value.params) != len(known.params) and not known.rest:
                # Another version of the helper: the definition's parameters may not hold for it.
                vocabulary.functions[name] = undescribed(name)
        elif isinstance(value, n.Literal) and type(value.value) is int and name.isupper():
            vocabulary.constants[name] = value.value
        elif known is None:
            vocabulary.variables.add(name)
            if isinstance(value, n.Table) and value.children:
                vocabulary.variables.add(f"{name}.*")


def _signature(name: str, function: n.Function) -> Signature:
    """The signature of a helper. It needs each parameter whose methods it calls without a test."""
    needed = [
        index + 1
        for index, each in enumerate(function.params)
        if not each.writes
        and not any(map(flow.is_test, each.reads))
        and any(flow.is_receiver(read) and not any(flow.facts(read)) for read in each.reads)
    ]
    params = [Value(each.name, ["any"], nullable=True) for each in function.params]
    return undescribed(name)._replace(params=params, min_args=max(needed, default=0))
