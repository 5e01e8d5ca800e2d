"""A constant does not exist, so it is nil and counts as 0.

Lua gives nil for a global that does not exist, and most functions of the core read nil as 0. The line runs,
and does something else than was meant.
"""

from ygodoc._checker.analysis.history import succession
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import unknown_globals
from ygodoc._checker.analysis.wording import did_you_mean, koishipro_advice, sentences
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("unknown-constant", "error", Topic.NAMES, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for unknown in unknown_globals(script):
        if unknown.guess == "constant":
            name = unknown.node.name
            if old := succession(script, name, unknown.node):
                yield Problem(unknown.node, old.message, fix=old.fix)
                continue
            hint = (
                koishipro_advice(name)
                or did_you_mean(name, script.vocabulary.constants)
                or gettext("Define it, or give its folder with --scripts.")
            )
            message = gettext("There is no constant `{name}`, so it is nil here.").format(name=name)
            yield Problem(unknown.node, sentences(message, hint))
