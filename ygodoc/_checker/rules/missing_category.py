"""An effect searches, Special Summons or the like, and its category does not say so.

Other cards answer an effect by its category. One that negates searches can never be chained to a search that
lacks `CATEGORY_SEARCH`.
"""

from collections.abc import Iterator

from ygodoc._checker.analysis.effects import Effect
from ygodoc._checker.analysis.fixes import with_setting
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.registration import registrations
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("missing-category", "warning", Topic.EFFECTS, __doc__)

_ALWAYS = {
    "SpecialSummon": "CATEGORY_SPECIAL_SUMMON",
    "SpecialSummonStep": "CATEGORY_SPECIAL_SUMMON",
    "Draw": "CATEGORY_DRAW",
    "NegateActivation": "CATEGORY_NEGATE",
}
_IF_ANNOUNCED = {"DiscardDeck": "CATEGORY_DECKDES", "NegateEffect": "CATEGORY_DISABLE"}
"""Whether these count depends on rulings, so they are asked for only if `Duel.SetOperationInfo` names them.

Destruction, damage and the like are left out: cards answer those by the operation info, not by the category.
"""
_SEARCHES = ("SelectMatchingCard", "GetMatchingGroup", "GetFirstMatchingCard")
_PICKS = ("GetFirst", "Select", "FilterSelect", "SelectSubGroup", "RandomSelect", "Filter")
_MOST_PICKS = 8


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for effect in script.activated_effects:
        given, operation = effect.number("category"), effect.callback("operation")
        if given is None or operation is None or effect not in registrations(script):
            continue
        if effect.original and not effect.own("SetOperation") and not effect.own("SetCategory"):
            continue
        constants = script.vocabulary.constants
        lacking = [
            name
            for name in dict.fromkeys(_called_for(script, effect, operation))
            if not given & constants[name]
        ]
        if lacking and not any(
            script.calls_from(effect.callback(role), "SetCategory") for role in ("cost", "target")
        ):
            flags = "+".join(lacking)
            message = gettext(
                "This effect's category lacks `{flags}`, though its operation does that, so cards that "
                "answer such effects cannot answer it. Add it to `SetCategory`."
            ).format(flags=flags)
            place = effect.own("SetCategory") or effect.place
            yield Problem(place, message, fix=with_setting(effect, "category", flags))


def _called_for(script: Analysis, effect: Effect, operation: n.Function) -> Iterator[str]:
    infos = script.calls_from(effect.callback("target"), "SetOperationInfo")
    announced = {flow.global_name(call.argument(1)) for call in infos}
    for call in script.calls_from(operation, *_ALWAYS, *_IF_ANNOUNCED, "SendtoHand"):
        if flow.global_name(call.callee) != f"Duel.{call.name}":
            continue
        if call.name in _ALWAYS and not _is_lent(call):
            yield _ALWAYS[call.name]
        elif call.name in _IF_ANNOUNCED and _IF_ANNOUNCED[call.name] in announced:
            yield _IF_ANNOUNCED[call.name]
        if call.name == "SendtoHand" and call.args and _is_from_deck(script, call.args[0]):
            yield "CATEGORY_SEARCH"


def _is_lent(call: n.Call) -> bool:
    """Whether the script does it only on behalf of another card's effect."""
    return any(
        holds and flow.origin_name(test) == "IsPlayerAffectedByEffect" for test, holds in flow.facts(call)
    )


def _is_from_deck(script: Analysis, cards: n.Node) -> bool:
    """Whether they were found by looking through the Deck."""
    source = flow.origin(cards)
    for _ in range(_MOST_PICKS):
        if isinstance(source, n.Call) and source.name in _PICKS and source.args:
            source = flow.origin(source.args[0])
    if not isinstance(source, n.Call) or source.name not in _SEARCHES or source not in script.signatures:
        return False
    own = script.signatures[source].position("s")
    return own is not None and bool((script.number(source.argument(own)) or 0) & k.LOCATION_DECK)
