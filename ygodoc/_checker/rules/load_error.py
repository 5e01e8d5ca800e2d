"""Loading the card in the engine raised an error.

A script that has a row and no other error is run in the embedded engine, with its `initial_effect`. In the
game, the effects after the failing line would be missing.
"""

import re

from ygodoc._checker.lua.source import Source
from ygodoc._checker.rule import Problem, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine.errors import DuelError, UnsupportedError

RULE = Rule("load-error", "error", Topic.LOADING, __doc__)

_PLACED = re.compile(r'(?:\[string ")?(?:\./script/)?(?P<file>[^:"\s]+)(?:"\])?:\d+: (?P<said>.*)', re.DOTALL)


def failure(source: Source, name: str, error: DuelError) -> Problem:
    """The problem of a script that the engine knows as `name`, at the line that its error gives."""
    if isinstance(error, UnsupportedError):
        return Problem(
            None, gettext("The embedded engine cannot load this card: {error}").format(error=error), "warning"
        )
    message = str(error.args[0])
    line = re.search(rf'{re.escape(name)}(?:"\])?:(\d+)', "\n".join(map(str, error.args)))
    placed = _PLACED.fullmatch(message)
    said = placed["said"] if placed and placed["file"] == name else message
    # Translators: {error} is Lua's or the core's own message, in English.
    message = gettext("Loading the card fails: {error}.").format(error=said.rstrip("."))
    return Problem(source.code_of_line(int(line[1])) if line else None, message)
