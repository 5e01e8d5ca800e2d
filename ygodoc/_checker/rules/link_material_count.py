"""A Link procedure counts ratings as cards, or differs from the material line.

The `min` and `max` of `aux.AddLinkProcedure` count cards, and the procedure itself adds up the ratings. With
other numbers the monster is Summoned with the wrong materials, or never.
"""

import re

from ygodoc._cards.card import Card
from ygodoc._checker.analysis.card_text import card_text
from ygodoc._checker.analysis.card_text.reading import CardText
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.summons import link_summons
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.knowledge.rows import Rows
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine import constants as k

RULE = Rule("link-material-count", "warning", Topic.LINK, __doc__)

_SUMS = ("GetSum", "CheckWithSumEqual", "SelectWithSumEqual", "CheckWithSumGreater", "SelectWithSumGreater")
_MATERIALS_WIDTH = 40


@RULE.on_card_script
def check_counts(script: Analysis) -> Problems:
    for call in script.calls("AddLinkProcedure"):
        least, most = script.number(call.argument(2)), script.number(call.argument(3))
        if least is not None and most is not None and least > most:
            message = gettext(
                "At least {least} and at most {most} materials can never both hold. `min` comes first."
            ).format(least=least, most=most)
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
    text = card_text(script)
    written = text.link_line.search(text.first_line)
    demand = text.materials_together.search(written[0]) if written else None
    if demand and most > 1 and flow.is_left_out(call.argument(4)):
        message = gettext(
            'The text says "{words}", which is about the materials together, but `f` is asked about each '
            "card alone. Test the group in `gf`, the argument after `max`."
        ).format(words=demand[0])
        yield Problem(call, message)
    if problem := _count_problem(text, written, rating, least, most):
        yield Problem(call, sentences(problem, gettext("`min` and `max` count cards, not Link Ratings.")))


def _check_sums(script: Analysis, function: n.Function | None) -> Problems:
    for call in script.calls_from(function, *_SUMS):
        if flow.global_name(call.argument(2 if call.name.startswith("Select") else 1)) == "Card.GetLink":
            message = gettext(
                "As material a Link Monster counts as 1 or as its rating, and any other monster as 1, where "
                "`Card.GetLink` gives 0. Leave the sum to the procedure, or use `aux.GetLinkCount`."
            )
            yield Problem(call, message)


def _count_problem(
    text: CardText, written: re.Match[str] | None, rating: int, least: int, most: int
) -> str | None:
    if least > rating:
        return gettext("A Link-{rating} monster cannot use {least} materials.").format(
            rating=rating, least=least
        )
    if not written or not text.one_kind_of_monster.search(written[0]):
        return None
    said_least = int(written["count"])
    said_most = rating if written["more"] else said_least
    if (least, min(most, rating)) == (said_least, said_most):
        return None
    said = written[0][:_MATERIALS_WIDTH]
    return gettext(
        'The text says "{words}", which is `{said_least},{said_most}`, but this is `{least},{most}`.'
    ).format(words=said, said_least=said_least, said_most=said_most, least=least, most=most)
