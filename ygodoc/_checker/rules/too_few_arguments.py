"""A call has fewer arguments than the function needs, or a dot in place of a colon.

The core counts its arguments, and raises "Parameters are needed". A method that is called with a dot does not
get its object, which comes to the same.
"""

from ygodoc._checker.analysis.calls import OBJECTS, ShortCall, api_calls, needed_count
from ygodoc._checker.analysis.inference import Analysis
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.knowledge.vocabulary import CLASSES
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext, ngettext, pgettext

RULE = Rule("too-few-arguments", "error", Topic.CALLS, __doc__)


@RULE.on_any_script
def check_counts(script: Analysis) -> Problems:
    for call in api_calls(script).short:
        yield _missing(script, call)


@RULE.on_any_script
def check_dots(script: Analysis) -> Problems:
    for call in api_calls(script).unknown:
        if isinstance(call.callee, n.Field):
            table = call.callee.table
            if script.type_of(table) in CLASSES or (not call.args and flow.variable_of(table)):
                yield from _check_dot(script, call, call.callee)
    for field in script.chunk.fields:
        if field.key in script.vocabulary.methods and script.type_of(field.table) in CLASSES:
            yield from _check_uncalled(script, field)


def _missing(script: Analysis, call: ShortCall) -> Problem:
    node, signature, given, is_filter = call
    needed = needed_count(signature)
    names = [each.name for each in signature.params[:needed]]
    if is_filter:
        message = ngettext(
            "As a filter here, `{call}` needs {needed} argument and gets {given}.",
            "As a filter here, `{call}` needs {needed} arguments and gets {given}.",
            needed,
        )
    else:
        message = ngettext(
            "`{call}` needs {needed} argument and gets {given}.",
            "`{call}` needs {needed} arguments and gets {given}.",
            needed,
        )
    message = message.format(call=f"{signature.name}({', '.join(names)})", needed=needed, given=given)
    # A Lua helper fails for certain only when it lacks an object.
    missing = signature.params[given:needed]
    lacks_object = any(script.vocabulary.base(each.types[0]) in OBJECTS for each in missing)
    is_certain = signature.is_core or not signature.is_described or lacks_object
    return Problem(node, sentences(message, _advice(names[given:])), "error" if is_certain else "warning")


def _advice(missing: list[str]) -> str:
    if not missing:
        return gettext("Add the rest.")
    if missing == ["ex"]:
        return gettext("Add `ex`, which may be nil.")
    parameters = pgettext("between the items of a list", ", ").join(f"`{name}`" for name in missing)
    return gettext("Add {parameters}.").format(parameters=parameters)


def _check_dot(script: Analysis, call: n.Call, callee: n.Field) -> Problems:
    kind = script.type_of(callee.table)
    if callee.key not in script.vocabulary.methods or script.is_own_table(callee.table):
        return
    first = call.argument(0)
    if first and script.type_of(first) == kind and script.excerpt(first) == script.excerpt(callee.table):
        return  # `c.IsFaceup(c)` works.
    table = script.excerpt(callee.table)
    message = gettext(
        "With a dot, `{table}` is not passed to the method. Write `{table}:{method}(...)`."
    ).format(table=table, method=callee.key)
    yield Problem(call, message)


def _check_uncalled(script: Analysis, field: n.Field) -> Problems:
    if field not in script.chunk.stores and isinstance(field.parent, n.Binary | n.Unary | n.Return):
        table = script.excerpt(field.table)
        message = gettext(
            "{code} is the method itself, and is not called. Write `{table}:{method}()`."
        ).format(code=script.show(field), table=table, method=field.key)
        yield Problem(field, message, "warning")
