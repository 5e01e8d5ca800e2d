"""A function is called with the parameters that it took in an earlier version of the core.

The arguments land in the wrong parameters. The call raises an error, or it looks at the wrong cards.
"""

from ygodoc._checker.analysis.history import old_form
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("old-signature", "error", Topic.CALLS, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    names = (name.rpartition(".")[2] for name in script.vocabulary.old_params)
    for call in script.calls(*names):
        if old := old_form(script, call):
            signature = script.signatures[call]
            now = [each.name for each in (*signature.params, signature.rest) if each]
            message = (
                f"`{signature.name}` no longer takes `({','.join(old)})`. It now takes `({','.join(now)})`, "
                "so change the arguments to that."
            )
            yield Problem(call, message)
