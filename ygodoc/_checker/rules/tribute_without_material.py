"""`Duel.Release` is given `REASON_SUMMON` with no `Card.SetMaterial` before it, which crashes the game.

With that reason the core asks the monster being Summoned about each Tribute. Only `Card.SetMaterial` tells it
which monster that is.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("tribute-without-material", "warning", Topic.CALLS, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in script.calls("Release"):
        if (script.number(call.argument(1)) or 0) & k.REASON_SUMMON and not _has_material(script, call):
            message = gettext(
                "With `REASON_SUMMON` this crashes the game, because the cards are not yet the material of "
                "any monster. Call `c:SetMaterial(g)` first, or use `REASON_SPSUMMON` for a Special Summon."
            )
            yield Problem(call, message)


def _has_material(script: Analysis, release: n.Call) -> bool:
    """A `SetMaterial` in another function counts if the two may belong to one Summon."""
    together = {release.function}
    for use in script.uses_of.get(release.function, ()):
        target = use.effect.callback("target") if use.effect else use.site.function
        together.update(script.reached(target) if target else ())
    together.update(script.reached(release.function))
    return any(
        call.function is not release.function
        or (call.start < release.start and not flow.excludes(call, release))
        for call in script.calls("SetMaterial")
        if call.function in together
    )
