"""Loading the card in the engine raised an error.

A script that has a row and no other error is run in the embedded engine, with its `initial_effect`. In the
game, the effects after the failing line would be missing.
"""

import re

from ygodoc._checker.lua.source import Source
from ygodoc._checker.rule import Problem, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine.crashes import CrashError
from ygoengine.errors import DuelError, OvertimeError, UnsupportedError

RULE = Rule("load-error", "error", Topic.LOADING, __doc__)

_PLACED = re.compile(r'(?:\[string ")?(?:\./script/)?(?P<file>[^:"\s]+)(?:"\])?:\d+: (?P<said>.*)', re.DOTALL)


def failure(source: Source, name: str, error: DuelError) -> Problem:
    """The problem of a script that the engine knows as `name`, at the line that its error gives."""
    if isinstance(error, UnsupportedError):
        message = gettext("The embedded engine cannot load this card: {error}")
        return Problem(None, message.format(error=_engines_words(error)), "warning")
    line = re.search(rf'{re.escape(name)}(?:"\])?:(\d+)', "\n".join(map(str, error.args)))
    return Problem(source.code_of_line(int(line[1])) if line else None, _message(name, error))


def _message(name: str, error: DuelError) -> str:
    """It leaves out a place in the script itself, which the finding gives."""
    is_from_lua = type(error) is DuelError
    said = str(error.args[0] if is_from_lua else error)
    placed = _PLACED.fullmatch(said)
    if placed and placed["file"] == name:
        said = placed["said"]
        if isinstance(error, OvertimeError):
            message = gettext("Loading the card fails: still running after {seconds} s.")
            return message.format(seconds=error.seconds)
        if isinstance(error, CrashError):
            error = CrashError(error.crash, error.function)
    if not is_from_lua and said == str(error) and said.endswith("."):
        # Translators: {sentences} ends with a full stop.
        return gettext("Loading the card fails: {sentences}").format(sentences=_engines_words(error))
    # Translators: {error} is Lua's or the core's own message, in English.
    return gettext("Loading the card fails: {error}.").format(error=said.rstrip("."))


def _engines_words(error: DuelError) -> str:
    from ygodoc._runner.results import message_of  # The runner is slow to import, and few cards fail.

    return message_of(error)
