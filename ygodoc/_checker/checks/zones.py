"""Zone masks: whose view they have, and that they are numbers."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.spelling import HANDLER, OPPONENT, spell

_VIEWER = {"GetLinkedZone": 1, "GetMutualLinkedZone": 1, "GetColumnZone": 2}
"""The methods that give a mask, and the position of the player whose view it has."""
_OWN_SIDE = 0xFFFF
_PLAYERS = {"tp": "`tp`", OPPONENT: "`1-tp`"}


def check(script: Analysis) -> None:
    takers = script.vocabulary.zone_takers
    for call, signature in script.signatures.items():
        if signature.name in takers and (index := signature.position("zone")) is not None:
            side = signature.position("to_player")
            side = signature.position("player") if side is None else side
            if side is not None and index < len(call.args):
                _check_view(script, call, call.args[index], call.args[side])
    for call in script.calls(*_VIEWER):
        for use in flow.appearances(call):
            if _is_counted(script, use):
                report_mask(script, use)
            _check_previous_zone(script, call, use)


def _is_counted(script: Analysis, mask: n.Node) -> bool:
    parent = mask.parent
    if isinstance(parent, n.Binary) and parent.operator == "*":
        # A power of two only shifts it.
        return any((script.number(side) or 0).bit_count() > 1 for side in parent.children)
    return isinstance(parent, n.Unary) and parent.operator == "#"


def _check_previous_zone(script: Analysis, source: n.Call, mask: n.Node) -> None:
    lookup = mask.parent
    if not isinstance(lookup, n.Call) or lookup.name != "extract" or len(source.args) > 1:
        return
    words = set(script.words_in(mask.function))
    if "GetPreviousSequence" in words and words.isdisjoint(("GetPreviousControler", "IsPreviousControler")):
        message = (
            "A zone number does not say whose side the card was on, and this mask is one player's. "
            f"Pass the card's `GetPreviousControler()` to `{source.name}`."
        )
        script.report(source, "zone-mask-player", message)


def report_mask(script: Analysis, node: n.Node) -> None:
    message = f"{script.show(node)} is a zone mask, which is a number."
    script.report(node, "mask-as-cards", f"{message} For the cards, use `GetLinkedGroup` or its like.")


def _mask_source(script: Analysis, node: n.Node) -> n.Call | None:
    node = flow.origin(node)
    parts = node.children if isinstance(node, n.Binary) and node.operator == "&" else []
    if isinstance(node, n.Call) and node.name == "band":
        parts = node.args
    if len(parts) == 2 and 0 < (script.number(parts[1]) or 0) <= _OWN_SIDE:
        node = flow.origin(parts[0])
    return node if isinstance(node, n.Call) and node.name in _VIEWER else None


def _check_view(script: Analysis, call: n.Call, mask: n.Node, player: n.Node) -> None:
    source = _mask_source(script, mask)
    if source is None or not source.args:
        return
    viewer = source.argument(0 if script.key(source.callee) == "Duel.GetLinkedZone" else _VIEWER[source.name])
    if viewer is not None:
        made_for = spell(script, viewer, {})
    else:
        made_for = "tp" if spell(script, source.args[0], {}) == HANDLER else ""
    used_for = spell(script, player, {})
    if {made_for, used_for} == set(_PLAYERS):
        message = (
            f"This mask shows the field as {_PLAYERS[made_for]} sees it, but `{call.name}` reads it as "
            f"{_PLAYERS[used_for]} does. Pass {_PLAYERS[used_for]} to `{source.name}`."
        )
        script.report(mask, "zone-mask-player", message)
