"""A function or constant exists in EDOPro, but not in YGOPro.

The two simulators have different APIs, and scripts or tutorials for one are often copied to the other. In
YGOPro the name is nil.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import Foreign, unknown_fields, unknown_globals, unknown_methods
from ygodoc._checker.analysis.wording import koishipro_advice, sentences
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("edopro-name", "error", Topic.NAMES, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for found in (unknown_globals(script), unknown_fields(script), unknown_methods(script)):
        for unknown in found:
            if unknown.foreign:
                yield Problem(unknown.node, _message(unknown.foreign))


def _message(foreign: Foreign) -> str:
    name, (equivalent, note) = foreign
    if advice := koishipro_advice(name):
        return sentences(
            gettext("The plain YGOPro client has no `{name}`, though EDOPro does.").format(name=name), advice
        )
    advice = gettext("Write `{code}`.").format(code=equivalent) if equivalent else note
    return sentences(gettext("`{name}` is EDOPro's, and does not exist in YGOPro.").format(name=name), advice)
