"""Makes the changes to a script that `check --fix` applies."""

from typing import NamedTuple

from ygodoc._checker.analysis.effects import SETTERS, Effect
from ygodoc._checker.analysis.script import Script
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n


class Fix(NamedTuple):
    """The code that takes the place of a stretch of `Source.data`."""

    start: int
    end: int
    code: bytes


def replacing(node: n.Node, code: str) -> Fix:
    return Fix(node.start, node.end, code.encode())


def with_flags(script: Script, node: n.Node, flags: str) -> Fix | None:
    """Adds flags that an expression is known to lack."""
    if isinstance(node, n.Literal) and not node.value:
        return replacing(node, flags)
    named = {each.name for each in node.walk() if isinstance(each, n.Name)}
    if not named.isdisjoint(flags.split("+")):
        return None  # It is there, and was lost because another flag was added twice.
    is_sum = isinstance(node, n.Binary) and node.operator in ("+", "|")
    if not (is_sum or isinstance(node, n.Name | n.Literal)):
        return None
    sign = "|" if b"|" in script.source.data[node.start : node.end] else "+"
    return Fix(node.start, node.start, f"{flags}{sign}".encode())


def with_setting(effect: Effect, setting: str, flags: str) -> Fix | None:
    """Adds flags to a setting of an effect, on a new line if it has no such setting."""
    script, setter = effect.script, SETTERS[setting]
    # A clone may not want what its original needs, and the other way round.
    if effect.original or any(
        call.args and effect.creation in flow.origins(call.args[0]) for call in script.calls("Clone")
    ):
        return None
    if node := effect.setting(setting):
        return with_flags(script, node, flags)
    anchor, source = effect.settings.get("SetType"), script.source
    if anchor is None or not isinstance(anchor.args[0], n.Name):
        return None
    indent = source.data[source.whole_line(script.line(anchor)).start : anchor.start]
    if indent.strip():
        return None
    return Fix(anchor.start, anchor.start, f"{anchor.args[0].name}:{setter}({flags})\n".encode() + indent)
