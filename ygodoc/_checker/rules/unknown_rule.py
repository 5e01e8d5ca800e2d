"""A `ygodoc:` comment names a rule that does not exist.

Such a comment silences nothing, and neither does one that is not written as `ignore` or `ignore-file` with
the names of rules.
"""

from ygodoc._checker.analysis.comments import silencers
from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.analysis.wording import did_you_mean, sentences
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._checker.rules import all_rules
from ygodoc._deferred import gettext

RULE = Rule("unknown-rule", "warning", Topic.COMMENTS, __doc__)


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    for comment in silencers(file.source):
        if not comment.rules:
            message = gettext(
                "This comment silences nothing. Write `-- ygodoc: ignore RULE` or "
                "`-- ygodoc: ignore-file RULE`."
            )
            yield Problem(comment.span, message)
        for name in comment.rules:
            if name not in all_rules():
                hint = did_you_mean(name, all_rules()) or gettext("Copy the name from the finding.")
                yield Problem(
                    comment.span, sentences(gettext("There is no rule `{name}`.").format(name=name), hint)
                )
