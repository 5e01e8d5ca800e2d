"""Checks what needs the whole definition: types, defaults and clashes of names."""

from collections.abc import Iterator

from ygodoc._definition.constants import Call
from ygodoc._definition.definition import BASIC_TYPES, Definition
from ygodoc._definition.entries import Function, NamedType, Parameter, Value, Variable
from ygodoc._definition.places import fault_at, unknown_family
from ygodoc._faults import Fault, did_you_mean
from ygoengine.signatures import Kind


def check_types(definition: Definition) -> Iterator[Fault]:
    owners: list[tuple[str, Function | NamedType | Variable | Call]] = [
        *definition.functions.items(),
        *definition.types.items(),
        *definition.variables.items(),
    ]
    for name, constant in definition.constants.items():
        owners += ((name, call) for call in (constant.effect.calls if constant.effect else ()))
    for name, owner in owners:
        yield from _repeated_names(name, owner)
        for value in (*owner.params, *owner.returns):
            yield from _check_value(definition, value)
    for name, variable in definition.variables.items():
        yield from _check_value(definition, variable)
        if name in definition.functions or name in definition.constants:
            yield fault_at(
                variable, "name:", f"`{name}` is already a function or a constant. Override it as one."
            )
    for name, named_type in definition.types.items():
        if name in BASIC_TYPES:
            yield fault_at(named_type, "name:", f"`{name}` is a basic type. Choose another name.")
        if (family := named_type.family) and family not in definition.families:
            yield unknown_family(named_type, family, definition.families)


def _repeated_names(owner_name: str, owner: Function | NamedType | Variable | Call) -> Iterator[Fault]:
    names = [parameter.name for parameter in owner.params]
    for name in {name for name in names if names.count(name) > 1}:
        yield fault_at(owner, "params:", f"`{owner_name}` has two parameters named `{name}`. Rename one.")


def _check_value(definition: Definition, value: Value | Variable) -> Iterator[Fault]:
    for name in value.type_names:
        if name not in BASIC_TYPES and name not in definition.types:
            yield fault_at(value, "type:", f"Unknown type `{name}`.{_type_hint(definition, name)}")
            return
    if isinstance(value, Parameter) and value.default is not None:
        problem = _default_problem(definition, value)
        if problem:
            yield fault_at(value, "default:", f"Bad default `{value.default_code}`: {problem}")


def _type_hint(definition: Definition, name: str) -> str:
    if name == "nil":
        return " Write `nullable: true`."
    known = [*BASIC_TYPES, *definition.types]
    return did_you_mean(name, known) or f" Use {', '.join(BASIC_TYPES)}, or a name from `types:`."


def _default_problem(definition: Definition, parameter: Parameter) -> str | None:
    if parameter.default_text is not None:
        return "give `default` or `default_text`, not both."
    try:
        default = definition.default_value(parameter)
    except KeyError as error:
        hint = did_you_mean(error.args[0], definition.constants) or " For words, use `default_text:`."
        return f"`{error.args[0]}` is not a constant.{hint}"
    kind = Kind.BOOLEAN if isinstance(default, bool) else Kind.INTEGER
    if not {kind, Kind.ANY} & set(definition.kinds(parameter)):
        return f"it is not of type `{parameter.type}`. Change one of them, or use `default_text:`."
    return None
