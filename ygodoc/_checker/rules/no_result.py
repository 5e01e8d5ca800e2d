"""The result of a function that returns nothing, such as `Duel.LinkSummon`, is used.

The missing result is nil, so a test of it always comes out the same way, and comparing its size is an error.
"""

from ygodoc._checker.analysis.calls import api_calls
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.findings import Severity
from ygodoc._checker.knowledge.vocabulary import Signature
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("no-result", "error", Topic.CALLS, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for call, signature in api_calls(script).whole:
        if not signature.returns and not isinstance(call.parent, (n.Block, n.Return)):
            yield _problem(call, signature)


def _problem(call: n.Call, signature: Signature) -> Problem:
    message = gettext("`{function}` returns nothing, so this is always nil.").format(function=signature.name)
    if signature.name.endswith("Summon"):
        message = sentences(
            message, gettext("It only books the Summon, which happens after the effect has resolved.")
        )
    parent = call.parent
    is_unused = isinstance(parent, n.Assign) and not flow.appearances(call)
    is_always_true = isinstance(parent, n.Binary) and parent.operator == "~=" and "Summon" not in call.name
    severity: Severity = "warning" if is_unused or is_always_true else "error"
    return Problem(call, sentences(message, gettext("Call it as a statement of its own.")), severity)
