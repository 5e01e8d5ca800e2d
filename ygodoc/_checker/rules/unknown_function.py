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
from ygodoc._checker.analysis.wording import GIVE_HELPERS, with_article
from ygodoc._checker.knowledge.vocabulary import CLASSES
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._faults import did_you_mean
from ygodoc._koishipro.names import advice_on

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
            advice = advice_on(node.name) or " Do without it."
            yield Problem(node, f"The core does not give scripts `{node.name}`.{advice}")
        elif guess == "table":
            hint = did_you_mean(dotted, script.vocabulary.functions) or GIVE_HELPERS
            yield Problem(node, f"There is no table `{node.name}`.{hint}")
        elif guess == "function":
            yield Problem(node, f"There is no function `{node.name}`.{function_hint(script, node.name)}")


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
            what = "a number" if script.base_of(receiver) == "integer" else with_article(kind)
            message = f"{script.show(receiver)} is {what}, which has no method `{call.name}`."
            yield Problem(call, f"{message} Call it on a card, group or effect.")
        elif not foreign:
            yield from _check_method(script, call, kind)


def _check_lua_field(script: Analysis, field: n.Field, table: str) -> Problems:
    key, known = script.key(field), _LUA_LIBRARIES[table].split()
    if field.key not in known:
        hint = " Write `x^y`." if key == "math.pow" else did_you_mean(field.key, known) or " Do without it."
        yield Problem(field, f"Lua 5.4 has no `{key}`.{hint}")


def _check_api_field(script: Analysis, field: n.Field, table: str, key: str) -> Problems:
    if old := succession(script, key, field):
        yield Problem(field, old.message, fix=old.fix)
        return
    functions = script.vocabulary.functions
    namesakes = [each for each in functions if each.endswith(f".{field.key}")]
    if namesakes:
        hint = did_you_mean(key, namesakes) or f" Did you mean `{namesakes[0]}`?"
    else:
        hint = did_you_mean(key, [each for each in functions if each.startswith(table)]) or GIVE_HELPERS
    # Other scripts may add data to `aux`, but hardly a function that this one relies on.
    is_certain = table != "aux" or is_used_as_function(script, field)
    message = f"There is no `{key}`.{advice_on(key) or hint}"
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
    subject = f"{script.show(call.args[0])} is {with_article(kind)}, which has" if kind else "There is"
    advice = advice_on(*(f"{owner}.{call.name}" for owner in ([kind] if kind else CLASSES)))
    yield Problem(call, f"{subject} no method `{call.name}`.{advice or _hint(script, call.name, candidates)}")


def _hint(script: Analysis, name: str, candidates: list[str]) -> str:
    if classes := script.vocabulary.methods.get(name):
        return f" It is a method of {' and '.join(classes)}."
    if f"Duel.{name}" in script.vocabulary.functions:
        return f" Did you mean `Duel.{name}`?"
    return did_you_mean(name, candidates) or GIVE_HELPERS
