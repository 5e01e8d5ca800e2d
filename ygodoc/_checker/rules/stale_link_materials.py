"""`Duel.LinkSummon` is given a group that was kept from the activation.

Cards can move between an activation and its resolution, so a kept group may hold cards that are no longer fit
to be materials.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import link_summons
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("stale-link-materials", "warning", Topic.LINK, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    for call in link_summons(script):
        materials = call.args[2]
        source = flow.origin(materials)
        if isinstance(source, n.Field) or (isinstance(source, n.Call) and source.name == "GetLabelObject"):
            message = gettext(
                "{code} was gathered earlier, and its cards may have moved since. Gather the materials again "
                "on resolution, and test them again."
            ).format(code=script.show(materials))
            yield Problem(materials, message)
