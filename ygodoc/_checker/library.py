"""Adds what helper scripts define to the vocabulary."""

from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.lua.source import Source
from ygodoc._checker.vocabulary import Signature, Value, Vocabulary, undescribed
from ygoengine.helpers import read_helper


def global_name(node: n.Node | None) -> str | None:
    """`GetID`, `Duel.Draw` or `aux.Next`, however the script spells the table."""
    if isinstance(node, n.Name):
        return None if node.variable else "aux" if node.name == "Auxiliary" else node.name
    if isinstance(node, n.Field) and isinstance(table := flow.origin(node.table), n.Name):
        owner = global_name(table)
        return owner and f"{owner}.{node.key}"
    return None


def learn_own_library(vocabulary: Vocabulary) -> None:
    """Every name that the library stores to, whether or not the definition has an entry for it."""
    for name in ("utility.lua", "procedure.lua"):
        chunk = Source(name, read_helper(name, {})).chunk
        names = (global_name(target) for target in (chunk.stores if chunk else ()))
        vocabulary.variables.update(name for name in names if name and name not in vocabulary.functions)


def learn(vocabulary: Vocabulary, chunk: n.Chunk) -> None:
    for target, value in chunk.stores.items():
        name = global_name(target)
        if name is None or (
            isinstance(target, n.Name) and target.function is not chunk.main and len(name) < 4
        ):
            continue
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
    """A parameter whose methods are called, and which is never tested or replaced, has to be given."""
    needed = [
        index + 1
        for index, each in enumerate(function.params)
        if not each.writes
        and not any(map(flow.is_test, each.reads))
        and any(flow.is_receiver(read) and not any(flow.facts(read)) for read in each.reads)
    ]
    params = [Value(each.name, ["any"], nullable=True) for each in function.params]
    return undescribed(name)._replace(params=params, min_args=max(needed, default=0))
