"""A Link procedure counts ratings as cards, or differs from the material line.

The `min` and `max` of `aux.AddLinkProcedure` count cards, and the procedure itself adds up the ratings. With
other numbers the monster is Summoned with the wrong materials, or never.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import link_summons
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygoengine import constants as k

RULE = Rule("link-material-count", "warning", Topic.LINK, __doc__)

_SUMS = ("GetSum", "CheckWithSumEqual", "SelectWithSumEqual", "CheckWithSumGreater", "SelectWithSumGreater")
_MATERIALS = re.compile(r"(?P<count>[1-8])(?P<or_more>\+| or more)? [^.:;\n]*")
_OF_THE_GROUP = re.compile(r"including|with different|with the same (?:Type|Attribute|Level|name)")
_MATERIALS_WIDTH = 40


@RULE.on_card_script
def check_counts(script: Analysis) -> Problems:
    for call in script.calls("AddLinkProcedure"):
        least, most = script.number(call.argument(2)), script.number(call.argument(3))
        if least is not None and most is not None and least > most:
            message = f"At least {least} and at most {most} materials can never both hold. `min` comes first."
            yield Problem(call, message)
        yield from _check_sums(script, script.function(call.argument(4)))
    for call in link_summons(script):
        yield from _check_sums(script, call.function)


@RULE.on_row
def check_text(script: Analysis, card: Card, rows: Rows) -> Problems:
    calls = script.calls("AddLinkProcedure")
    if len(calls) != 1 or not card.data.type & k.TYPE_LINK:
        return
    call, rating = calls[0], card.data.level
    least, last = script.number(call.argument(2)), call.argument(3)
    most = rating if flow.is_left_out(last) else script.number(last)
    if least is None or most is None or (last and least > most):
        return
    written = _MATERIALS.fullmatch(card.text.strip().partition("\n")[0].strip())
    demand = _OF_THE_GROUP.search(written[0]) if written else None
    if demand and most > 1 and flow.is_left_out(call.argument(4)):
        message = (
            f'The text says "{demand[0]}", which is about the materials together, but `f` is asked about '
            "each card alone. Test the group in `gf`, the argument after `max`."
        )
        yield Problem(call, message)
    if problem := _count_problem(written, rating, least, most):
        yield Problem(call, f"{problem} `min` and `max` count cards, not Link Ratings.")


def _check_sums(script: Analysis, function: n.Function | None) -> Problems:
    for call in script.calls_from(function, *_SUMS):
        if flow.global_name(call.argument(2 if call.name.startswith("Select") else 1)) == "Card.GetLink":
            message = (
                "As material a Link Monster counts as 1 or as its rating, and any other monster as 1, where "
                "`Card.GetLink` gives 0. Leave the sum to the procedure, or use `aux.GetLinkCount`."
            )
            yield Problem(call, message)


def _count_problem(written: re.Match[str] | None, rating: int, least: int, most: int) -> str | None:
    if least > rating:
        return f"A Link-{rating} monster cannot use {least} materials."
    if not written or " + " in written[0] or "onster" not in written[0]:
        return None
    said_least = int(written["count"])
    said_most = rating if written["or_more"] else said_least
    if (least, min(most, rating)) == (said_least, said_most):
        return None
    said = written[0][:_MATERIALS_WIDTH]
    return f'The text says "{said}", which is `{said_least},{said_most}`, but this is `{least},{most}`.'
