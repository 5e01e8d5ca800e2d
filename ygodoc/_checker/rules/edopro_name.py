"""A function or constant exists in EDOPro, but not in YGOPro.

The two simulators have different APIs, and scripts or tutorials for one are often copied to the other. In
YGOPro the name is nil.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import unknown_fields, unknown_globals, unknown_methods
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("edopro-name", "error", Topic.NAMES, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for found in (unknown_globals(script), unknown_fields(script), unknown_methods(script)):
        for unknown in found:
            if unknown.foreign:
                name, advice = unknown.foreign
                yield Problem(unknown.node, f"`{name}` is EDOPro's, and does not exist in YGOPro. {advice}")
