"""A function or method does not exist, or belongs to another class.

Calling it raises an error, which ends the callback there. Lua notices only when the line runs, so the card
may seem to work for a long time.
"""

from difflib import get_close_matches

from ygodoc._checker.analysis.history import succession
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import (
    function_hint,
    is_used_as_function,
    unknown_fields,
    unknown_globals,
    unknown_methods,
)
from ygodoc._checker.analysis.wording import (
    a_value_of,
    all_of,
    did_you_mean,
    give_helpers,
    koishipro_advice,
    sentences,
    suggestion,
)
from ygodoc._checker.knowledge.vocabulary import CLASSES
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("unknown-function", "error", Topic.NAMES, __doc__)

_LUA_LIBRARIES = {
    "math": "abs acos asin atan ceil cos deg exp floor fmod huge log max maxinteger min mininteger modf pi "
    "rad random randomseed sin sqrt tan tointeger type ult",
    "table": "concat insert move pack remove sort unpack",
}
_TYPO_LIKENESS = 0.92


@RULE.on_any_script
def check_globals(script: Analysis) -> Problems:
    for node, guess, dotted, _ in unknown_globals(script):
        if guess == "closed":
            advice = koishipro_advice(node.name) or gettext("Do without it.")
            message = gettext("The core does not give scripts `{name}`.").format(name=node.name)
            yield Problem(node, sentences(message, advice))
        elif guess == "table":
            hint = did_you_mean(dotted, script.vocabulary.functions) or give_helpers()
            yield Problem(
                node, sentences(gettext("There is no table `{name}`.").format(name=node.name), hint)
            )
        elif guess == "function":
            message = gettext("There is no function `{name}`.").format(name=node.name)
            yield Problem(node, sentences(message, function_hint(script, node.name)))


@RULE.on_any_script
def check_fields(script: Analysis) -> Problems:
    for field, table, key, foreign in unknown_fields(script):
        if table in _LUA_LIBRARIES:
            yield from _check_lua_field(script, field, table)
        elif not foreign:
            yield from _check_api_field(script, field, table, key)


@RULE.on_any_script
def check_methods(script: Analysis) -> Problems:
    for call, kind, foreign in unknown_methods(script):
        if kind and kind not in CLASSES:
            receiver = call.args[0]
            kind = "number" if script.base_of(receiver) == "integer" else kind
            advice = gettext("Call it on a card, group or effect.")
            yield Problem(call, sentences(_lacks_method(script, call, kind), advice))
        elif not foreign:
            yield from _check_method(script, call, kind)


def _check_lua_field(script: Analysis, field: n.Field, table: str) -> Problems:
    key, known = script.key(field), _LUA_LIBRARIES[table].split()
    if field.key not in known:
        hint = gettext("Write `x^y`.") if key == "math.pow" else did_you_mean(field.key, known)
        hint = hint or gettext("Do without it.")
        yield Problem(field, sentences(gettext("Lua 5.4 has no `{name}`.").format(name=key), hint))


def _check_api_field(script: Analysis, field: n.Field, table: str, key: str) -> Problems:
    if old := succession(script, key, field):
        yield Problem(field, old.message, fix=old.fix)
        return
    functions = script.vocabulary.functions
    namesakes = [each for each in functions if each.endswith(f".{field.key}")]
    if namesakes:
        hint = did_you_mean(key, namesakes) or suggestion(namesakes[0])
    else:
        hint = did_you_mean(key, [each for each in functions if each.startswith(table)]) or give_helpers()
    # Other scripts may add data to `aux`, but hardly a function that this one relies on.
    is_certain = table != "aux" or is_used_as_function(script, field)
    message = sentences(gettext("There is no `{name}`.").format(name=key), koishipro_advice(key) or hint)
    yield Problem(field, message, "error" if is_certain else "warning")


def _check_method(script: Analysis, call: n.Call, kind: str | None) -> Problems:
    for owner in [kind] if kind else CLASSES:
        if old := succession(script, f"{owner}.{call.name}", call):
            yield Problem(call, old.message, fix=old.fix)
            return
    candidates = [
        name for name, having in script.vocabulary.methods.items() if kind is None or kind in having
    ]
    # A card also has the functions of its own script as methods, and by custom those are in lower case.
    may_be_own = call.name[0].islower() and kind in (None, "Card")
    if may_be_own and not get_close_matches(call.name.lower(), map(str.lower, candidates), 1, _TYPO_LIKENESS):
        return
    advice = koishipro_advice(*(f"{owner}.{call.name}" for owner in ([kind] if kind else CLASSES)))
    advice = advice or _hint(script, call.name, candidates)
    yield Problem(call, sentences(_lacks_method(script, call, kind), advice))


def _lacks_method(script: Analysis, call: n.Call, kind: str | None) -> str:
    if not kind:
        return gettext("There is no method `{method}`.").format(method=call.name)
    return gettext("{code} is {value}, which has no method `{method}`.").format(
        code=script.show(call.args[0]), value=a_value_of(kind), method=call.name
    )


def _hint(script: Analysis, name: str, candidates: list[str]) -> str:
    if classes := script.vocabulary.methods.get(name):
        return gettext("It is a method of {classes}.").format(classes=all_of(classes))
    if f"Duel.{name}" in script.vocabulary.functions:
        return suggestion(f"Duel.{name}")
    return did_you_mean(name, candidates) or give_helpers()
