"""Annotations for the Lua language server (LuaLS)."""

from collections.abc import Iterable, Iterator

from ygodoc._definition import AnyEntry, Definition, Function, NamedType, Parameter, Result, Variable
from ygodoc._export.prose import MARK, about_value, paragraphs

# The server skips a file of over 500 kB. The names are fixed, so that no old file outlives a new export.
_FILES = {"Card": "card", "Duel": "duel", "Effect": "effect", "Group": "group", "aux": "auxiliary"}
_CLASSES = ("Card", "Effect", "Group")
_SCRIPT = "ygo.script"
_KEYWORDS = frozenset(
    "and break do else elseif end false for function goto if in local nil not or repeat return then true "  # noqa: SIM905
    "until while".split()
)


def luals_files(definition: Definition) -> dict[str, str]:
    writer = _Writer(definition)
    blocks: dict[str, list[Iterable[str]]] = {name: [] for name in (*_FILES.values(), "other")}
    members: list[Function | Variable] = [*definition.functions.values(), *definition.variables.values()]
    for namespace in dict.fromkeys(member.namespace for member in members if member.namespace):
        blocks[_FILES.get(namespace, "other")].append(writer.namespace(namespace))
    for member in members:
        lines = writer.function(member) if isinstance(member, Function) else writer.variable(member)
        blocks[_FILES.get(member.namespace, "other")].append(lines)
    blocks["types"] = [_script_class(), *map(writer.alias, definition.types.values())]
    blocks["constants"] = [
        [*_comment(constant), f"{name} = {constant.value_code}"]
        for name, constant in definition.constants.items()
    ]
    header = f"-- {MARK} Do not load it in a duel.\n---@meta _"
    return {
        f"{name}.lua": "\n\n".join([header, *map("\n".join, parts)]) + "\n" for name, parts in blocks.items()
    }


def _script_class() -> list[str]:
    return [
        "---The table of one card's script.",
        f"---@class {_SCRIPT}",
        "---@field initial_effect fun(c: Card)",
        "---@field [any] any",
    ]


def _comment(entry: AnyEntry) -> Iterator[str]:
    for line in "\n\n".join(paragraphs(entry)).splitlines():
        # The server would read these as the start of an annotation.
        yield "---" + ("\\" + line.lstrip() if line.lstrip().startswith("@") else line)


def _name(value: Parameter | Result) -> str:
    return value.name + "_" * (value.name in _KEYWORDS)


def _declared(parameter: Parameter) -> str:
    return _name(parameter) + "?" * (parameter.optional and not parameter.variadic)


class _Writer:
    def __init__(self, definition: Definition) -> None:
        self._definition = definition

    def namespace(self, name: str) -> Iterator[str]:
        # As a class, a table gets a warning for each field that it lacks.
        yield f"---@class {name if name in _CLASSES else f'ygo.{name}Library'}"
        for function in self._definition.functions.values():
            operator = function.name.removeprefix(f"{name}.__")
            if operator != function.name and name in _CLASSES and function.returns:
                operands = "".join(f"({self._type(parameter)})" for parameter in function.params[1:2])
                yield f"---@operator {operator}{operands}: {self._type(function.returns[0])}"
        yield f"{name} = {{}}"
        if name == "aux":
            yield "Auxiliary = aux"

    def function(self, function: Function) -> Iterator[str]:
        yield from _comment(function)
        if function.internal and not (function.params or function.returns):
            yield from ("---@param ... any", "---@return any ...", f"function {function.name}(...) end")
            return
        for parameter in function.params:
            yield f"---@param {_declared(parameter)} {self._type(parameter)} # {about_value(parameter)}"
        for position, result in enumerate(function.returns):
            is_script_table = function.name == "GetID" and position == 0
            kind = _SCRIPT if is_script_table else self._result_type(result)
            yield f"---@return {kind} {_name(result)} # {about_value(result)}"
        # A description may put `...` before a last parameter, which Lua's grammar does not allow.
        names = [_name(parameter) for parameter in function.params]
        names = names[: names.index("...") + 1] if "..." in names else names
        yield f"function {function.name}({', '.join(names)}) end"

    def variable(self, variable: Variable) -> Iterator[str]:
        yield from _comment(variable)
        if variable.old_name_of:
            yield "---@deprecated"
        kind = f"({self._callback(variable)})" if variable.params else self._names(variable.type_names)
        yield f"---@type {kind}{'|nil' * variable.nullable}"
        yield f"{variable.name} = {variable.old_name_of or 'nil'}"

    def alias(self, named: NamedType) -> Iterator[str]:
        yield from _comment(named)
        if named.base == "function":
            yield f"---@alias ygo.{named.name} {self._callback(named) if named.params else 'function'}"
            return
        yield f"---@alias ygo.{named.name} integer"
        # The server offers these as completions for an argument of the type.
        family = self._definition.families[named.family].constants if named.family else ()
        yield from (f"---| `{constant.name}`" for constant in family)

    def _callback(self, entry: NamedType | Variable) -> str:
        params = ", ".join(f"{_declared(each)}: {self._type(each)}" for each in entry.params)
        results = ", ".join(map(self._type, entry.returns))
        return f"fun({params})" + f": {results}" * bool(results)

    def _type(self, value: Parameter | Result) -> str:
        may_be_nil = value.nullable or (isinstance(value, Result) and value.optional)
        return self._names(value.type_names) + "|nil" * may_be_nil

    def _result_type(self, result: Result) -> str:
        """What a callback that is read back from an effect takes depends on the effect's code."""
        types = self._definition.types
        names = ("function" if n in types and types[n].base == "function" else n for n in result.type_names)
        return self._type(result.model_copy(update={"type": "|".join(names)}))

    def _names(self, names: Iterable[str]) -> str:
        return "|".join(f"ygo.{name}" if name in self._definition.types else name for name in names)
