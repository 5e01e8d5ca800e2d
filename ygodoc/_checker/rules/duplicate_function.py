"""A function is defined twice, so the first one is lost.

Lua runs the whole file before `initial_effect`, so every effect that names the function gets the later one.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("duplicate-function", "warning", Topic.NAMES, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    top = script.chunk.main.body
    for places in script.stored.values():
        if len(places) == 1:
            continue
        definitions = [
            place
            for place in places
            if isinstance(script.chunk.stores[place], n.Function)
            and place.parent
            and place.parent.parent is top
        ]
        for later in definitions[1:]:
            message = gettext("{code} replaces the one on line {line}. Rename or remove one.").format(
                code=script.show(later), line=script.line(definitions[0])
            )
            yield Problem(later, message)
