"""A function is called with the parameters that it took in an earlier version of the core.

The arguments land in the wrong parameters. The call raises an error, or it looks at the wrong cards.
"""

from ygodoc._checker.analysis.history import old_form
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("old-signature", "error", Topic.CALLS, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    names = (name.rpartition(".")[2] for name in script.vocabulary.old_params)
    for call in script.calls(*names):
        if old := old_form(script, call):
            signature = script.signatures[call]
            now = [each.name for each in (*signature.params, signature.rest) if each]
            message = gettext(
                "`{function}` no longer takes `({old})`. It now takes `({new})`, so change the arguments to "
                "that."
            ).format(function=signature.name, old=",".join(old), new=",".join(now))
            yield Problem(call, message)
