"""Finds a card's Summon procedures, and the places where it Link Summons."""

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis, shared
from ygodoc._checker.lua import nodes as n
from ygoengine import constants as k

_PROCEDURES = {
    "AddLinkProcedure": "Link",
    "AddSynchro": "Synchro",
    "AddXyzProcedure": "Xyz",
    "AddFusionProc": "Fusion",
}
"""By the start of the helper's name."""
REVIVE_LIMITS = ("EnableReviveLimit", "EnableReviveLimitPendulumSummonable", "EFFECT_REVIVE_LIMIT")
_PROCEDURE_STARTS = tuple(_PROCEDURES)


@shared
def procedures(script: Analysis) -> list[tuple[n.Call, str]]:
    """The Summon procedures that the card gives itself, each with its kind, such as `Link`."""
    calls = script.initial_effect.calls if script.initial_effect else []
    return [
        (call, kind)
        for call in calls
        if call.name.startswith(_PROCEDURE_STARTS)
        for start, kind in _PROCEDURES.items()
        if call.name.startswith(start)
    ]


def lacks_link_procedure(script: Analysis, card: Card) -> bool:
    """Whether the card is a Link Monster that surely gets no procedure from a helper."""
    if not card.data.type & k.TYPE_LINK or script.initial_effect is None:
        return False
    return not procedures(script) and not script.is_opaque(script.initial_effect)


def link_summons(script: Analysis) -> list[n.Call]:
    """The calls to `Duel.LinkSummon` that have a player, a monster and materials."""
    return [call for call in script.calls("LinkSummon") if call in script.signatures and len(call.args) > 2]
