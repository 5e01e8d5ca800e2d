"""An Xyz or Synchro procedure has another Level or number of materials than the material line.

The monster is then Summoned with the wrong materials, or never. Only English text is compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import english, quote
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.rule import Problem, Problems, Rule, Topic

RULE = Rule("text-materials", "warning", Topic.TEXT, __doc__)

_XYZ = re.compile(
    r"^(?P<count>\d)(?P<more>\+| or more)?(?P<most> \(max\. \d\))? Level (?P<level>\d\d?) [^.:;+\r\n]*$",
    re.MULTILINE,
)
_SYNCHRO = re.compile(
    r"^[^.:;+\r\n]+ \+ (?P<count>\d)(?P<more>\+| or more)? [^.:;+\r\n]*non-Tuner[^.:;+\r\n]*$", re.MULTILINE
)


def _line(script: Analysis, pattern: re.Pattern[str]) -> re.Match[str] | None:
    return pattern.search(english(script).replace("\r", "\n"))


@RULE.on_row
def check_xyz(script: Analysis, card: Card, rows: Rows) -> Problems:
    calls = script.calls("AddXyzProcedure")
    if len(calls) != 1 or not (said := _line(script, _XYZ)):
        return
    call, words = calls[0], quote(script, said[0])
    level, count, last = script.number(call.argument(2)), script.number(call.argument(3)), call.argument(6)
    most = count if flow.is_left_out(last) else script.number(last)
    if level is None or count is None or most is None:
        return
    if (level, count) != (int(said["level"]), int(said["count"])):
        message = (
            f"The text says {words}, but this asks for {count} of Level {level}. "
            f"Write the Level and then the number: `{said['level']},{said['count']}`."
        )
        yield Problem(call, message)
    elif bool(said["more"]) != (most > count):
        yield Problem(
            call,
            f"The text says {words}, but this takes at most {most}. Correct `maxct`, the seventh argument.",
        )


@RULE.on_row
def check_synchro(script: Analysis, card: Card, rows: Rows) -> Problems:
    calls = script.calls("AddSynchroProcedure")
    if len(calls) != 1 or not (said := _line(script, _SYNCHRO)):
        return
    call, words = calls[0], quote(script, said[0])
    least, last = script.number(call.argument(3)), call.argument(4)
    if least is not None and least != int(said["count"]):
        yield Problem(
            call,
            f"The text says {words}, but this asks for at least {least} besides the Tuner. Correct `minc`.",
        )
    elif least is not None and said["more"] and script.number(last) == least:
        yield Problem(
            call,
            f"The text says {words}, but this takes at most {least} besides the Tuner. Leave out `maxc`.",
        )
