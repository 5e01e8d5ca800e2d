"""No database has a row for the script's passcode.

Only the passcode ties a script to its card. A script whose passcode has no row is never loaded.
"""

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("missing-row", "warning", Topic.ROW, __doc__, when_many="scripts have no row")


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    if file.code and file.rows and file.card is None:
        yield Problem(
            None, f"No database has a card with the passcode {file.code}. Add its row, or rename the script."
        )
