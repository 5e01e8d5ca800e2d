"""The script does not define `initial_effect` in its own card's table.

The core calls `initial_effect` to give a card its effects. Without it the core reports an error, and the card
has none.
"""

from ygodoc._checker.analysis.card_tables import other_card_tables
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygodoc._faults import closest

RULE = Rule("no-initial-effect", "error", Topic.LOADING, __doc__)


@RULE.on_card_script
def check(script: Analysis) -> Problems:
    if ".initial_effect" in script.stored or script.code is None:
        return
    for table in other_card_tables(script):
        if table.parent in script.chunk.stores and f"{table.name}.initial_effect" in script.stored:
            return  # It is there, in the wrong table.
    close = [
        target
        for target, value in script.chunk.stores.items()
        if isinstance(value, n.Function) and closest(n.last_word(target), ["initial_effect"])
    ]
    if close:
        advice = gettext(
            "Rename {code} to `function s.initial_effect(c)`, with `local s,id,o=GetID()` above it."
        ).format(code=script.show(close[0]))
    else:
        advice = gettext("Add `function s.initial_effect(c)`, with `local s,id,o=GetID()` above it.")
    message = gettext(
        "The script has no `initial_effect`, so the core reports an error and the card has no effects."
    )
    yield Problem(close[0] if close else None, sentences(message, advice))
