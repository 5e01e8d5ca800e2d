"""A function or constant exists in EDOPro, but not in YGOPro.

The two simulators have different APIs, and scripts or tutorials for one are often copied to the other. In
YGOPro the name is nil.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import unknown_fields, unknown_globals, unknown_methods
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._koishipro.names import advice_on

RULE = Rule("edopro-name", "error", Topic.NAMES, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for found in (unknown_globals(script), unknown_fields(script), unknown_methods(script)):
        for unknown in found:
            if unknown.foreign:
                name, advice = unknown.foreign
                if koishipro := advice_on(name):
                    message = f"The plain YGOPro client has no `{name}`, though EDOPro does.{koishipro}"
                else:
                    message = f"`{name}` is EDOPro's, and does not exist in YGOPro. {advice}"
                yield Problem(unknown.node, message)
