"""Finds a script's descriptions, each of which names one of the strings in a card's row."""

from collections.abc import Iterator

from ygodoc._cards.rows import STRINGS
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.knowledge.vocabulary import Signature
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

_Description = tuple[n.Node, int | None, int | None]
"""With its passcode and the index of its string, where those are known."""


@shared
def descriptions(script: Analysis) -> list[_Description]:
    calls = script.calls("Stringid")
    found: list[_Description] = [
        (call, script.number(call.argument(0)), script.number(call.argument(1))) for call in calls
    ]
    if b"*" in script.source.data:  # Most scripts multiply nothing.
        found += _written_out(script)
    return found


def _written_out(script: Analysis) -> Iterator[_Description]:
    """Those passed as `id*16+n`, which is what `aux.Stringid` works out."""
    for call, signature in script.signatures.items():
        for argument in _description_arguments(call, signature):
            value = flow.origin(argument)
            if (code := _multiplied(script, value)) is not None:
                yield value, code, 0
            elif isinstance(value, n.Binary) and value.operator == "+":
                for product, index in (value.children, value.children[::-1]):
                    if (code := _multiplied(script, product)) is not None:
                        yield value, code, script.number(index)


def _description_arguments(call: n.Call, signature: Signature) -> Iterator[n.Node]:
    if signature.name == "Duel.Hint":
        yield from call.args[2:3]  # Its type depends on the kind of hint.
    for index, argument in enumerate(call.args):
        if (parameter := signature.parameter(index)) and "description" in parameter.types:
            yield argument


def _multiplied(script: Analysis, node: n.Node) -> int | None:
    """The `id` of `id*16` or `16*id`."""
    node = flow.origin(node)
    if not isinstance(node, n.Binary) or node.operator != "*":
        return None
    left, right = script.number(node.left), script.number(node.right)
    if right == STRINGS:
        return left
    return right if left == STRINGS else None
