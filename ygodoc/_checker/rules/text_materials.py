"""An Xyz or Synchro procedure has another Level or number of materials than the material line.

The monster is then Summoned with the wrong materials, or never. English and Chinese text are compared.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import Wording
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("text-materials", "warning", Topic.TEXT, __doc__)


def _line(script: Analysis, line: Wording) -> re.Match[str] | None:
    return line.search(card_text(script).words.replace("\r", "\n"))


@RULE.on_row
def check_xyz(script: Analysis, card: Card, rows: Rows) -> Problems:
    calls = script.calls("AddXyzProcedure")
    if len(calls) != 1 or not (said := _line(script, card_text(script).xyz_line)):
        return
    call, words = calls[0], card_text(script).quote(said[0])
    level, count, last = script.number(call.argument(2)), script.number(call.argument(3)), call.argument(6)
    most = count if flow.is_left_out(last) else script.number(last)
    if level is None or count is None or most is None:
        return
    if (level, count) != (int(said["level"]), int(said["count"])):
        message = gettext(
            'The text says "{words}", but this asks for {count} of Level {level}. Write the Level and then '
            "the number: `{right_level},{right_count}`."
        ).format(words=words, count=count, level=level, right_level=said["level"], right_count=said["count"])
        yield Problem(call, message)
    elif bool(said["more"]) != (most > count):
        yield Problem(
            call,
            gettext(
                'The text says "{words}", but this takes at most {most}. Correct `maxct`, the seventh '
                "argument."
            ).format(words=words, most=most),
        )


@RULE.on_row
def check_synchro(script: Analysis, card: Card, rows: Rows) -> Problems:
    calls = script.calls("AddSynchroProcedure")
    if len(calls) != 1 or not (said := _line(script, card_text(script).synchro_line)):
        return
    call, words = calls[0], card_text(script).quote(said[0])
    least, last = script.number(call.argument(3)), call.argument(4)
    if least is not None and least != int(said["count"]):
        yield Problem(
            call,
            gettext(
                'The text says "{words}", but this asks for at least {least} besides the Tuner. Correct '
                "`minc`."
            ).format(words=words, least=least),
        )
    elif least is not None and said["more"] and script.number(last) == least:
        yield Problem(
            call,
            gettext(
                'The text says "{words}", but this takes at most {least} besides the Tuner. Leave out `maxc`.'
            ).format(words=words, least=least),
        )
