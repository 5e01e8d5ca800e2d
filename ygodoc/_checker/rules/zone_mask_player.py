"""A zone mask is made for one player and used for the other.

A mask shows the field as one player sees it, with that player's zones in its low half. Read from the other
seat, it names other zones.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.spelling import HANDLER, OPPONENT, spell
from ygodoc._checker.analysis.zones import MASK_VIEWERS
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("zone-mask-player", "warning", Topic.LINK, __doc__)

_OWN_SIDE = 0xFFFF
_PLAYERS = {"tp": "`tp`", OPPONENT: "`1-tp`"}


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    takers = script.vocabulary.zone_takers
    for call, signature in script.signatures.items():
        if signature.name in takers and (index := signature.position("zone")) is not None:
            side = signature.position("to_player")
            side = signature.position("player") if side is None else side
            if side is not None and index < len(call.args):
                yield from _check_view(script, call, call.args[index], call.args[side])
    for call in script.calls(*MASK_VIEWERS):
        for use in flow.appearances(call):
            yield from _check_previous_zone(script, call, use)


def _check_previous_zone(script: Analysis, source: n.Call, mask: n.Node) -> Problems:
    lookup = mask.parent
    if not isinstance(lookup, n.Call) or lookup.name != "extract" or len(source.args) > 1:
        return
    words = set(script.words_in(mask.function))
    if "GetPreviousSequence" in words and words.isdisjoint(("GetPreviousControler", "IsPreviousControler")):
        message = gettext(
            "A zone number does not say whose side the card was on, and this mask is one player's. Pass the "
            "card's `GetPreviousControler()` to `{source}`."
        ).format(source=source.name)
        yield Problem(source, message)


def _mask_source(script: Analysis, node: n.Node) -> n.Call | None:
    node = flow.origin(node)
    parts = node.children if isinstance(node, n.Binary) and node.operator == "&" else []
    if isinstance(node, n.Call) and node.name == "band":
        parts = node.args
    if len(parts) == 2 and 0 < (script.number(parts[1]) or 0) <= _OWN_SIDE:
        node = flow.origin(parts[0])
    return node if isinstance(node, n.Call) and node.name in MASK_VIEWERS else None


def _check_view(script: Analysis, call: n.Call, mask: n.Node, player: n.Node) -> Problems:
    source = _mask_source(script, mask)
    if source is None or not source.args:
        return
    viewer = source.argument(
        0 if script.key(source.callee) == "Duel.GetLinkedZone" else MASK_VIEWERS[source.name]
    )
    if viewer is not None:
        made_for = spell(script, viewer, {})
    else:
        made_for = "tp" if spell(script, source.args[0], {}) == HANDLER else ""
    used_for = spell(script, player, {})
    if {made_for, used_for} == set(_PLAYERS):
        message = gettext(
            "This mask shows the field as {made_for} sees it, but `{function}` reads it as {used_for} does. "
            "Pass {used_for} to `{source}`."
        ).format(
            made_for=_PLAYERS[made_for], function=call.name, used_for=_PLAYERS[used_for], source=source.name
        )
        yield Problem(mask, message)
