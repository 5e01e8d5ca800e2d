"""A function that both have is called in the way that only EDOPro understands.

YGOPro reads a table as 0 and ignores a surplus argument, so the call raises no error and does something else.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.knowledge.vocabulary import Signature, Value
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("edopro-form", "error", Topic.NAMES, __doc__)

_LISTS = {"listed_names": "aux.AddCodeList(c, ...)", "listed_series": "aux.AddSetNameMonsterList(c, ...)"}
_TAKE_MUST_FIRST = {
    "Card.IsLinkSummonable": 1,
    "Duel.LinkSummon": 2,
    "Card.IsXyzSummonable": 1,
    "Duel.XyzSummon": 2,
}
"""In EDOPro, the cards that must be used stand at this position, and the materials after them."""
_DIFFERENT = {"SetCountLimit", *(name.partition(".")[2] for name in _TAKE_MUST_FIRST)}


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for call, signature in script.signatures.items():
        if signature.is_core and (script.chunk.has_tables or call.name in _DIFFERENT):
            yield from _check_call(script, call, signature)
    for use, test in script.api_filters() if script.chunk.has_tables else ():
        if test.is_core:
            for index, argument in enumerate(use.args, 1):
                yield from _check_table(script, argument, test.parameter(index), test)
    for name, instead in _LISTS.items():
        for place in script.stored.get(f".{name}", ()):
            message = gettext("Only EDOPro reads `{name}`. Call `{call}` in `initial_effect`.").format(
                name=name, call=instead
            )
            yield Problem(place, message, "warning")


def _check_call(script: Analysis, call: n.Call, signature: Signature) -> Problems:
    for argument in call.args:
        if script.type_of(argument) == "table":
            yield from _check_table(script, argument, script.parameter_for(argument), signature)
    if call.name == "SetCountLimit" and len(call.args) > 3:
        message = gettext(
            "Only EDOPro reads this argument. Add it to the code: "
            "`SetCountLimit(1,id+EFFECT_COUNT_CODE_OATH)`."
        )
        yield Problem(call.args[3], message)
    index = _TAKE_MUST_FIRST.get(signature.name)
    if index and len(call.args) > index + 1 and script.type_of(call.args[index + 1]) == "Group":
        message = gettext(
            "In YGOPro, `{function}` takes the group of materials first. Move it one place to the left."
        ).format(function=signature.name)
        yield Problem(call, message)


def _check_table(script: Analysis, table: n.Node, parameter: Value | None, signature: Signature) -> Problems:
    if parameter is None or script.type_of(table) != "table":
        return
    if set(script.vocabulary.bases_of(parameter)) != {"integer"}:
        return
    if signature.name == "Effect.SetCountLimit":
        advice = gettext("Give each effect a number of its own: `id`, `id+o`, `id+o*2`.")
    else:
        advice = (
            gettext("Pass the values as separate arguments.") if signature.rest else gettext("Pass a number.")
        )
    message = gettext("Only EDOPro takes a table here. `{function}` reads it as 0.").format(
        function=signature.name
    )
    yield Problem(table, sentences(message, advice))
