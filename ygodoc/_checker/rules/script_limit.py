"""The file is too large, or nested too deeply, to be loaded.

YGOPro loads no script of 1 MB or more, and Lua none that is nested about 200 levels deep. A script that
passes one of the checker's own limits is reported too, because it was not fully checked.
"""

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua.parser import MAX_DEPTH
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("script-limit", "error", Topic.LOADING, __doc__)


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    source = file.source
    if source.is_too_large:
        yield Problem(None, gettext("YGOPro does not load a script of 1 MB or more. Make it smaller."))
    elif source.is_too_deep_for_lua:
        yield Problem(
            None, gettext("This is nested too deeply for Lua, which stops at about 200 levels. Split it up.")
        )
    elif source.too_deep:
        message = gettext(
            "This is nested over {depth} levels deep, which is too deep to check. Split it up."
        ).format(depth=MAX_DEPTH)
        yield Problem(source.too_deep, message)


def too_long_to_follow() -> Problem:
    return Problem(None, gettext("This has too long a chain of locals to check. Split it up."))


def unfinished(reason: str) -> Problem:
    """The problem of a script whose worker was stopped."""
    return Problem(None, sentences(gettext("The check of this script did not finish."), reason))
