"""No database has a row for the script's passcode.

Only the passcode ties a script to its card. A script whose passcode has no row is never loaded.
"""

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext, ngettext


def _more(count: int) -> str:
    return ngettext(
        "{count} more script has no row either.", "{count} more scripts have no row either.", count
    ).format(count=count)


RULE = Rule("missing-row", "warning", Topic.ROW, __doc__, when_many=_more)


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    if file.code and file.rows and file.card is None:
        yield Problem(
            None,
            gettext(
                "No database has a card with the passcode {passcode}. Add its row, or rename the script."
            ).format(passcode=file.code),
        )
