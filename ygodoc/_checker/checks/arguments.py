"""Whether each call to the API fits its signature."""

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.checks.values import OBJECTS, check_values
from ygodoc._checker.checks.wording import in_words
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rules import Severity
from ygodoc._checker.uses import Use, may_pass_more
from ygodoc._checker.vocabulary import CLASSES, Signature


def check(script: Analysis) -> None:
    for call in script.chunk.calls:
        if call.callee is None and _is_namespace(script, call.args[0]):
            continue
        if signature := script.signature(call):
            _check_call(script, call, signature)
        elif isinstance(call.callee, n.Field):
            table = call.callee.table
            if script.type_of(table) in CLASSES or (not call.args and flow.variable_of(table)):
                _check_dot(script, call, call.callee)
    for use, signature in script.api_filters():
        _check_filter(script, use, signature)
    for field in script.chunk.fields:
        if field.key in script.vocabulary.methods and script.type_of(field.table) in CLASSES:
            _check_uncalled(script, field)


def _is_namespace(script: Analysis, node: n.Node) -> bool:
    return (
        type(node) is n.Name and not node.variable and flow.global_name(node) in script.vocabulary.namespaces
    )


def _check_call(script: Analysis, call: n.Call, signature: Signature) -> None:
    given, params = len(call.args), signature.params
    if given < signature.min_args and given < _needed(signature) and not may_pass_more(script, call):
        _report_missing(script, call, signature, given)
        return
    if not signature.is_described:
        return
    if call.callee:
        check_values(script, signature, call.args, 0)
    elif given > 1:
        check_values(script, signature, call.args[1:], 1)
    if given > len(params) and signature.rest is None and signature.is_core:
        _check_surplus(script, call, signature)
    if not signature.returns and not isinstance(call.parent, (n.Block, n.Return)):
        _report_no_result(script, call, signature)


def _report_no_result(script: Analysis, call: n.Call, signature: Signature) -> None:
    message = f"`{signature.name}` returns nothing, so this is always nil."
    if signature.name.endswith("Summon"):
        message += " It only books the Summon, which happens after the effect has resolved."
    parent = call.parent
    is_unused = isinstance(parent, n.Assign) and not flow.appearances(call)
    is_always_true = isinstance(parent, n.Binary) and parent.operator == "~=" and "Summon" not in call.name
    severity: Severity = "warning" if is_unused or is_always_true else "error"
    script.report(call, "no-result", f"{message} Call it as a statement of its own.", severity)


def _needed(signature: Signature) -> int:
    """A Lua helper cannot tell a missing argument from nil."""
    if signature.is_core or not signature.is_described:
        return signature.min_args
    required = signature.params[: signature.min_args]
    return max(
        (i + 1 for i, p in enumerate(required) if not p.nullable and p.types[0] not in ("boolean", "any")),
        default=0,
    )


def _report_missing(script: Analysis, node: n.Node, signature: Signature, given: int, lead: str = "") -> None:
    needed = _needed(signature)
    names = [each.name for each in signature.params[:needed]]
    count = "1 argument" if needed == 1 else f"{needed} arguments"
    message = f"{lead}`{signature.name}({', '.join(names)})` needs {count} and gets {given}."
    advice = f"Add {', '.join(f'`{name}`' for name in names[given:]) or 'the rest'}"
    advice += ", which may be nil." if names[given:] == ["ex"] else "."
    # A Lua helper fails for certain only when it lacks an object.
    missing = signature.params[given:needed]
    lacks_object = any(script.vocabulary.base(each.types[0]) in OBJECTS for each in missing)
    is_certain = signature.is_core or not signature.is_described or lacks_object
    script.report(node, "too-few-arguments", f"{message} {advice}", "error" if is_certain else "warning")


def _check_dot(script: Analysis, call: n.Call, callee: n.Field) -> None:
    kind = script.type_of(callee.table)
    if callee.key not in script.vocabulary.methods or script.is_own_table(callee.table):
        return
    first = call.argument(0)
    if first and script.type_of(first) == kind and script.excerpt(first) == script.excerpt(callee.table):
        return  # `c.IsFaceup(c)` works.
    table = script.excerpt(callee.table)
    message = f"With a dot, `{table}` is not passed to the method. Write `{table}:{callee.key}(...)`."
    script.report(call, "too-few-arguments", message)


def _check_uncalled(script: Analysis, field: n.Field) -> None:
    if field not in script.chunk.stores and isinstance(field.parent, n.Binary | n.Unary | n.Return):
        table = script.excerpt(field.table)
        message = (
            f"{script.show(field)} is the method itself, and is not called. Write `{table}:{field.key}()`."
        )
        script.report(field, "too-few-arguments", message, "warning")


def _check_surplus(script: Analysis, call: n.Call, signature: Signature) -> None:
    """Only a surplus that was surely meant to count: the core ignores the others without harm."""
    surplus = call.args[len(signature.params)]
    family = script.vocabulary.type_families.get(signature.params[-1].types[0]) if signature.params else None
    if family and script.vocabulary.families.get(flow.global_name(surplus) or "") == family:
        message = f"`{signature.name}` ignores {script.show(surplus)}. Join it to the one before with `+`."
        script.report(surplus, "argument-type", message, "warning")


def _check_filter(script: Analysis, use: Use, signature: Signature) -> None:
    given = 1 + len(use.args)
    first = signature.params[0].types if signature.params and signature.is_described else ["any"]
    if use.supplied_type(0) and not {"any", use.supplied_type(0)}.intersection(first):
        message = f"`{signature.name}` takes {in_words(first)}, but is given a {use.supplied_type(0)} here."
        script.report(use.site, "argument-type", f"{message} Use a function of that class.")
    elif given < _needed(signature) and not use.is_open:
        _report_missing(script, use.site, signature, given, "As a filter here, ")
    elif signature.is_described:
        check_values(script, signature, use.args, 1)
