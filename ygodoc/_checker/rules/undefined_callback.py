"""A callback or filter is used under a name that the script never defines.

The name is nil. The core takes nil for "no callback" or "no filter", so the effect does nothing, or accepts
every card.
"""

from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.unknown import (
    function_hint,
    is_defined_elsewhere,
    is_guarded,
    is_used_as_function,
    own_fields,
    unknown_globals,
)
from ygodoc._checker.analysis.wording import did_you_mean, sentences
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext

RULE = Rule("undefined-callback", "error", Topic.NAMES, __doc__)


@RULE.on_any_script
def check(script: Analysis) -> Problems:
    for node, guess, _, _ in unknown_globals(script):
        if guess == "callback":
            message = gettext("`{name}` is not defined at this point.").format(name=node.name)
            yield Problem(node, sentences(message, function_hint(script, node.name)))
    for field, key in own_fields(script):
        if key not in script.stored:
            yield from _check_own_field(script, field, key)
        elif field.function is script.chunk.main:
            yield from _check_order(script, field, script.stored[key])


def _check_order(script: Analysis, field: n.Field, places: list[n.Node]) -> Problems:
    main = script.chunk.main
    if all(each.function is main and each.start > field.start for each in places):
        message = gettext(
            "{code} is still nil here: it is defined on line {line}. Move this line below it."
        ).format(code=script.show(field), line=script.line(places[0]))
        yield Problem(field, message)


def _check_own_field(script: Analysis, field: n.Field, key: str) -> Problems:
    parent = field.parent
    is_value = isinstance(parent, n.Call) and parent.name == "SetValue"
    is_listed = isinstance(parent, n.Table) and any(map(script.function, parent.children))
    if not (is_value or is_listed or is_used_as_function(script, field)) or is_guarded(script, field):
        return
    if f"Card{key}" not in script.vocabulary.functions and not is_defined_elsewhere(script, field.key):
        message = gettext("The script never defines {code}.").format(code=script.show(field))
        yield Problem(field, sentences(message, _own_function_hint(script, field)))


def _own_function_hint(script: Analysis, field: n.Field) -> str:
    """A function that nothing uses is the likeliest to have been meant."""
    table = script.excerpt(field.table)
    functions = [table + key for key, at in script.stored.items() if key[0] == "." and script.function(at[0])]
    used = {f"{table}.{each.key}" for each in script.chunk.fields if each not in script.chunk.stores}
    unused = [each for each in functions if each not in used and not each.endswith(".initial_effect")]
    name = f"{table}.{field.key}"
    return did_you_mean(name, unused) or did_you_mean(name, functions) or gettext("Define it.")
