"""Descriptions, each of which names one of the strings in a card's row."""

from collections.abc import Iterator

from ygodoc._cards.rows import STRINGS
from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rows import Rows
from ygodoc._checker.vocabulary import Signature

_Description = tuple[n.Node, int | None, int | None]
"""With its passcode and the index of its string, where those are known."""
_LARGEST_PASSCODE = 0x0FFFFFFF


def check(script: Analysis) -> None:
    for node, code, index in _descriptions(script):
        if code is not None and code > _LARGEST_PASSCODE:
            message = (
                f"{code} times 16 does not fit 32 bits, so this names a string of card "
                f"{code & _LARGEST_PASSCODE}. Use a passcode of at most {_LARGEST_PASSCODE}."
            )
            script.report(node, "passcode-too-large", message)
        if index is not None and not 0 <= index < STRINGS:
            message = (
                f"A card has the strings 0 to 15, so {index} names one of another card. Use a lower index."
            )
            script.report(node, "empty-string", message)


def check_strings(script: Analysis, rows: Rows) -> None:
    seen = set()
    for node, code, index in _descriptions(script):
        if code is None or index is None or not 0 <= index < STRINGS or (code, index) in seen:
            continue
        seen.add((code, index))
        if rows.lacks_string(code, index):
            message = (
                f"String {index} of card {code} (the column `str{index + 1}`) is empty, "
                "so the client shows `???`. Fill it in."
            )
            script.report(node, "empty-string", message)


def _descriptions(script: Analysis) -> Iterator[_Description]:
    for call in script.calls("Stringid"):
        yield call, script.number(call.argument(0)), script.number(call.argument(1))
    if b"*" in script.source.data:  # Most scripts multiply nothing.
        yield from _written_out(script)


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
