"""The arguments of calls to the API: their number, their types and their constants."""

from collections.abc import Iterator, Sequence

from ygodoc._checker.analysis import Analysis
from ygodoc._checker.library import global_name
from ygodoc._checker.lua import flow
from ygodoc._checker.lua import nodes as n
from ygodoc._checker.rules import Severity
from ygodoc._checker.uses import Use, is_open
from ygodoc._checker.vocabulary import CLASSES, Signature, Value
from ygodoc._faults import did_you_mean

_OBJECTS = {*CLASSES, "function"}
_WORDS = {"integer": "a number", "Effect": "an Effect", "nil": "nil", "boolean": "true or false"}
_ALSO_TAKES = {"event": {"phases"}, "reset": {"phases"}}
_OPEN_TYPES = ("description", "counter")
"""Their values come from anywhere."""


def check(script: Analysis) -> None:
    for call in script.chunk.calls:
        if call.callee is None and _is_namespace(script, call.args[0]):
            continue
        if signature := script.signatures.get(call) or script.signature(call):
            _check_call(script, call, signature)
        elif isinstance(call.callee, n.Field):
            table = call.callee.table
            if script.type_of(table) in CLASSES or (not call.args and flow.variable_of(table)):
                _check_dot(script, call, call.callee)
    for use in script.uses:
        if use.role == "filter" and (signature := script.api(script.unwrapped(use.site))):
            _check_filter(script, use, signature)
    for field in script.chunk.fields:
        if field.key in script.vocabulary.methods and script.type_of(field.table) in CLASSES:
            _check_uncalled(script, field)


def _is_namespace(script: Analysis, node: n.Node) -> bool:
    return type(node) is n.Name and not node.variable and global_name(node) in script.vocabulary.namespaces


def _article(noun: str) -> str:
    return "an" if noun[0] in "aeiou" else "a"


def in_words(types: Sequence[str]) -> str:
    return " or ".join(dict.fromkeys(_WORDS.get(name, f"a {name}") for name in types))


def _check_call(script: Analysis, call: n.Call, signature: Signature) -> None:
    given, params = len(call.args), signature.params
    if given < signature.min_args and given < _needed(signature) and not is_open(script, call):
        _report_missing(script, call, signature, given)
        return
    if not signature.is_described:
        return
    if call.callee:
        _check_values(script, signature, call.args, 0)
    elif given > 1:
        _check_values(script, signature, call.args[1:], 1)
    if given > len(params) and signature.rest is None and signature.is_core:
        _check_surplus(script, call, signature)
    if not signature.returns and not isinstance(call.parent, (n.Block, n.Return)):
        message = f"`{signature.name}` returns nothing, so this is always nil."
        if signature.name.endswith("Summon"):
            message += " It only books the Summon, which happens after the effect has resolved."
        advice = "Call it as a statement of its own."
        parent = call.parent
        is_unused = isinstance(parent, n.Assign) and not flow.appearances(call)
        is_always_true = (
            isinstance(parent, n.Binary) and parent.operator == "~=" and "Summon" not in call.name
        )
        severity: Severity = "warning" if is_unused or is_always_true else "error"
        script.report(call, "no-result", f"{message} {advice}", severity)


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
    message = f"{lead}`{signature.name}({', '.join(names)})` needs {needed} arguments and gets {given}."
    advice = f"Add {', '.join(f'`{name}`' for name in names[given:]) or 'the rest'}"
    advice += ", which may be nil." if names[given:] == ["ex"] else "."
    message = message.replace(" 1 arguments", " 1 argument")
    # A Lua helper fails for certain only when it lacks an object.
    missing = signature.params[given:needed]
    lacks_object = any(script.vocabulary.base(each.types[0]) in _OBJECTS for each in missing)
    is_certain = signature.is_core or not signature.is_described or lacks_object
    script.report(node, "too-few-arguments", f"{message} {advice}", "error" if is_certain else "warning")


def _check_dot(script: Analysis, call: n.Call, callee: n.Field) -> None:
    kind = script.type_of(callee.table)
    if callee.key not in script.vocabulary.methods or script.is_own_table(callee.table):
        return
    if (
        call.args
        and script.type_of(call.args[0]) == kind
        and script.show(call.args[0]) == script.show(callee.table)
    ):
        return
    table = script.show(callee.table).strip("`")
    message = f"With a dot, `{table}` is not passed to the method. Write `{table}:{callee.key}(...)`."
    script.report(call, "too-few-arguments", message)


def _check_uncalled(script: Analysis, field: n.Field) -> None:
    if field not in script.chunk.stores and isinstance(field.parent, n.Binary | n.Unary | n.Return):
        table = script.show(field.table).strip("`")
        message = (
            f"{script.show(field)} is the method itself, and is not called. Write `{table}:{field.key}()`."
        )
        script.report(field, "too-few-arguments", message, "warning")


def _check_surplus(script: Analysis, call: n.Call, signature: Signature) -> None:
    """Only a surplus that was surely meant to count: the core ignores the others without harm."""
    surplus = call.args[len(signature.params)]
    family = script.vocabulary.type_families.get(signature.params[-1].types[0]) if signature.params else None
    if family and script.vocabulary.families.get(global_name(surplus) or "") == family:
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
        _check_values(script, signature, use.args, 1)


def _check_values(script: Analysis, signature: Signature, args: Sequence[n.Node], start: int) -> None:
    params, bases, families = signature.params, script.vocabulary.bases, script.vocabulary.type_families
    for index, argument in enumerate(args, start):
        parameter = params[index] if index < len(params) else signature.rest
        if parameter is None or "any" in parameter.types:
            continue
        actual, wanted = script.type_of(argument), parameter.types[0]
        if actual in parameter.types:
            continue
        if actual is not None and actual != bases.get(wanted):
            _check_type(script, signature, parameter, argument)
        if wanted in families and type(argument) is not n.Literal:
            _check_family(script, signature, parameter, argument)


def _check_type(script: Analysis, signature: Signature, parameter: Value, argument: n.Node) -> None:
    actual = script.base_of(argument)
    wanted = [script.vocabulary.base(name) for name in parameter.types]
    if actual is None or actual in wanted:
        return
    takes_object = _OBJECTS.issuperset(wanted)
    if actual == "nil" and (parameter.nullable or parameter.lenient or not takes_object):
        return
    if actual == "table" and wanted == ["integer"]:
        return  # EDOPro's form.
    what = f"`{parameter.name}` of `{signature.name}`" if parameter.name != "..." else f"`{signature.name}`"
    is_refused = takes_object and signature.is_core and not parameter.lenient
    if script.type_of(argument) == "zone_mask" and takes_object:
        message = f"{script.show(argument)} is a zone mask, but {what} takes cards. Use the `...Group` twin."
        script.report(argument, "mask-as-cards", message)
    elif actual in ("Card", "Group") and "zone_mask" in parameter.types:
        message = (
            f"{script.show(argument)} is a {actual}, but {what} takes a zone mask. Use the `...Zone` twin."
        )
        script.report(argument, "mask-as-cards", message)
    elif is_refused or not _is_harmless(script, argument, parameter, wanted):
        found = "a boolean" if actual == "boolean" else in_words([actual])
        message = f"{what} takes {in_words(wanted)}, but {script.show(argument)} is {found}."
        advice = {("Group", "Card"): "Use `GetFirst()`.", ("Card", "Group"): "Use `Group.FromCards`."}.get(
            (actual, wanted[0]), "Check the order of the arguments, and whether one is missing."
        )
        script.report(argument, "argument-type", f"{message} {advice}", "error" if is_refused else "warning")


def _is_harmless(script: Analysis, argument: n.Node, parameter: Value, wanted: list[str]) -> bool:
    """A stand-in that the core reads as the writer meant it."""
    value = argument.value if isinstance(argument, n.Literal) else None
    if wanted == ["boolean"]:
        return value == 1
    call = argument.parent
    if (
        parameter.lenient
        and isinstance(value, int)
        and isinstance(call, n.Call)
        and flow.is_nil(call.args[-1])
    ):
        return call.args[-2] is argument
    return (
        value is False or (value == 0 and parameter.lenient) or (isinstance(value, str) and value.isdigit())
    )


def _terms(node: n.Node) -> Iterator[n.Node]:
    node = flow.origin(node)
    if isinstance(node, n.Binary) and node.operator in ("+", "|"):
        for side in node.children:
            yield from [side] if flow.variable_of(side) else _terms(side)
    else:
        yield node


def _check_family(script: Analysis, signature: Signature, parameter: Value, argument: n.Node) -> None:
    vocabulary = script.vocabulary
    kind = parameter.types[0]
    if type(argument) is n.Name and vocabulary.families.get(argument.name) == vocabulary.type_families[kind]:
        return
    families = {vocabulary.type_families.get(name) for name in parameter.types}
    if None in families or kind in _OPEN_TYPES:
        return
    families.update(*(_ALSO_TAKES.get(name, ()) for name in parameter.types))
    if signature.name == "Effect.SetTargetRange":
        families.add("positions")  # With EFFECT_FLAG_SPSUM_PARAM.
    seen: set[str] = set()
    for term in _terms(argument):
        name = term.name if isinstance(term, n.Name) and term.variable is None else ""
        family = vocabulary.families.get(name) or vocabulary.type_families.get(script.type_of(term) or "")
        if family and family not in families and family not in ("identifiers", "hint-messages"):
            right = [each for each, slug in vocabulary.families.items() if slug in families]
            prefix = "_".join(
                right[0].split("_")[: 2 if kind in ("effect_flag", "effect_type", "summon_type") else 1]
            )
            hint = did_you_mean(name, right) if name else ""
            message = (
                f"`{signature.name}` takes {_article(kind)} {kind.replace('_', ' ')} "
                f"here, and {script.show(term)} is not one."
            )
            script.report(term, "wrong-constant", message + (hint or f" Use a `{prefix}_*` constant."))
        elif name in seen and isinstance(term.parent, n.Binary) and term.parent.operator == "+":
            message = (
                f"`{name}` is added twice, which makes it another flag. Remove one, or join flags with `|`."
            )
            script.report(term, "wrong-constant", message)
        elif isinstance(term, n.Binary) and term.operator in ("and", "or") and script.number(term.left):
            message = f"`{term.operator}` picks one of the two constants. Join them with `+`."
            script.report(term, "wrong-constant", message)
        if name:
            seen.add(name)
