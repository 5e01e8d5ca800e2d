"""Spells expressions and tests on a card in one way, so that equal meanings give equal text."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from ygodoc._checker.analysis.script import Script
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n

CARD = "card"
"""How the card under test is spelled."""
HANDLER = "GetHandler(e)"
OPPONENT = "(1 - tp)"
UNKNOWN = "?"
"""Stands for a value that cannot be compared, such as a label."""
_LOCAL_HOPS = 6
_FUNCTION_HOPS = 3

Bindings = Mapping[n.Variable, str]


@dataclass(frozen=True, slots=True)
class CardTest:
    """A test on a card. `parts` are those of an `and`, `or` or `not`, which is then its `kind`."""

    text: str
    node: n.Node
    kind: str = ""
    parts: tuple["CardTest", ...] = ()

    def terms(self) -> Iterator["CardTest"]:
        if self.kind == "and":
            for part in self.parts:
                yield from part.terms()
        else:
            yield self

    def leaves(self) -> Iterator["CardTest"]:
        if not self.parts:
            yield self
        for part in self.parts:
            yield from part.leaves()


def spell(script: Script, node: n.Node, bindings: Bindings, hops: int = _LOCAL_HOPS) -> str:
    """The same text for expressions that differ only in their locals and in how constants are written."""
    if type(node) is n.Name and node.variable in bindings and node.variable and not node.variable.writes:
        return bindings[node.variable]
    if type(node) is not n.Call and (number := script.number(node)) is not None:
        return str(number)
    match node:
        case n.Name(variable=n.Variable() as variable):
            if variable in bindings:
                return bindings[variable]
            if (source := flow.origin(node)) is not node and hops and not isinstance(source, n.Loop):
                return spell(script, source, bindings, hops - 1)
            return UNKNOWN if variable.writes else node.name
        case n.Literal():
            return "nil" if node.value is None else str(node.value).lower()
        case n.Call(name="GetLabel" | "GetLabelObject"):
            return UNKNOWN
        case n.Call():
            name = script.key(node.callee) or node.name
            return _spell_call(name, [spell(script, each, bindings, hops) for each in node.args])
        case n.Binary():
            sides = [spell(script, side, bindings, hops) for side in node.children]
            if node.operator in ("==", "~="):
                sides.sort()
            return f"({sides[0]} {node.operator} {sides[1]})"
        case n.Unary():
            return f"({node.operator} {spell(script, node.operand, bindings, hops)})"
    return script.key(node) or UNKNOWN


def _spell_call(name: str, args: Sequence[str]) -> str:
    args = list(args)
    while args and args[-1] == "nil":
        args.pop()
    text = f"{name.removeprefix('Card.')}({','.join(args)})"
    return "tp" if text in ("GetHandlerPlayer(e)", "GetControler(GetHandler(e))") else text


def read_test(script: Script, node: n.Node, bindings: Bindings, hops: int = _FUNCTION_HOPS) -> CardTest:
    """The test that an expression makes, with the script's own one-line functions written out."""
    if isinstance(node, n.Binary) and node.operator in ("and", "or"):
        parts = tuple(read_test(script, side, bindings, hops) for side in node.children)
        return CardTest(f"({parts[0].text} {node.operator} {parts[1].text})", node, node.operator, parts)
    if isinstance(node, n.Unary) and node.operator == "not":
        inner = read_test(script, node.operand, bindings, hops)
        return CardTest(f"(not {inner.text})", node, "not", (inner,))
    if isinstance(node, n.Call) and node.callee and (node in script.callees or script.api(node.callee)):
        return read_call(
            script, node.callee, [spell(script, each, bindings) for each in node.args], node, hops
        )
    return CardTest(spell(script, node, bindings), node)


def read_call(
    script: Script, callee: n.Node, args: list[str], node: n.Node, hops: int = _FUNCTION_HOPS
) -> CardTest:
    """The test that a function makes, given the spellings of its arguments."""
    callee = script.unwrapped(callee)
    function, signature = script.function(callee), script.api(callee)
    if function and not isinstance(callee, n.Call):
        padded = [*args, *["nil"] * len(function.params)]
        if hops and len(function.returns) == 1 and function.returns[0].children:
            bindings = dict(zip(function.params, padded, strict=False))
            return read_test(script, function.returns[0].children[0], bindings, hops - 1)
        args = [text if each.reads else "nil" for each, text in zip(function.params, padded, strict=False)]
    elif signature and signature.rest is None:
        args = args[: len(signature.params)]
    if signature and signature.name == "aux.TRUE":
        return CardTest("true", node)
    return CardTest(_spell_call(script.key(callee) or UNKNOWN, args), node)
