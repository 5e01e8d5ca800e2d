"""Writes, from a signature, the Lua function that checks a call's arguments and hands them to Python."""

from collections.abc import Iterable

from ygoengine.signatures import Kind, Parameter, Signature

_OBJECT_TABLES = {Kind.CARD: "cards", Kind.GROUP: "groups", Kind.EFFECT: "effects"}
_PLAIN = {Kind.INTEGER, Kind.BOOLEAN}
_UPVALUES = (
    "bodies, cards, groups, effects, integers, plain, exposed, refuse, unless_freed, integer, rounded, "
    "unwrap, each, pcall, select, type, mathtype"
)


def _lua_string(text: str) -> str:
    return '"' + "".join(f"\\{byte:03}" for byte in text.encode()) + '"'


def _conversion(kinds: tuple[Kind, ...], value: str) -> str:
    """An expression for `value` as Python gets it, which is nil if it has none of the `kinds`."""
    if Kind.ANY in kinds:
        return f"unwrap({value}, NAME)"
    if kinds == (Kind.BOOLEAN,):
        return f"not not {value}"
    options = [f"{table}[{value}]" for kind, table in _OBJECT_TABLES.items() if kind in kinds]
    options += [
        f'type({value}) == "{kind.value}" and {value}'
        for kind in (Kind.FUNCTION, Kind.TABLE, Kind.STRING)
        if kind in kinds
    ]
    if Kind.STRING in kinds:
        options.append(f'mathtype({value}) and {value} .. ""')
    if Kind.NUMBER in kinds or Kind.BOOLEAN in kinds:
        options.append(f"rounded({value}, {str(Kind.BOOLEAN in kinds).lower()})")
    elif Kind.INTEGER in kinds:
        options.append(f"integers[{value}] or integer({value})")
    return " or ".join([*options, "nil"])


def _statement(parameter: Parameter, value: str, position: str, present: str) -> str:
    """Lua that converts the variable `value` in place. `present` tests whether the script passed it."""
    default = "nil" if parameter.default is None else str(parameter.default).lower()
    converted = _conversion(parameter.kinds, value)
    if {Kind.ANY, Kind.NUMBER, *_PLAIN} & set(parameter.kinds):
        body = f"{value} = {converted}"
    elif parameter.lenient:
        body = f"{value} = {converted} or unless_freed({value}, NAME) or {default}"
    else:
        names = " or ".join(f'"{kind.value.capitalize()}"' for kind in parameter.kinds)
        message = _lua_string(parameter.error or f"Parameter %d should be {names}.")
        body = f"{value} = {converted} or refuse({message}, {position}, {value}, NAME)"
    if parameter.nullable:
        return f"if {value} == nil then {value} = {default} else {body} end"
    if parameter.optional and not parameter.variadic:
        return f"if {present} then {body} else {value} = {default} end"
    return body


def _call(signature: Signature, arguments: list[str]) -> str:
    """Lua that calls the body, and returns what the script is to get."""
    call = f"NAME, pcall({', '.join(['bodies[NAME]', *arguments])})"
    if not signature.results:
        return f"plain({call}) return"
    only_plain = all(set(result.kinds) <= _PLAIN for result in signature.results)
    return f"return {'plain' if only_plain else 'exposed'}({call})"


def _wrapper(signature: Signature) -> str:
    fixed = [parameter for parameter in signature.parameters if not parameter.variadic]
    names = [f"a{position}" for position in range(1, len(fixed) + 1)]

    def is_passed(position: int) -> str:
        """Counting the arguments is slow, and needless for one that is not nil."""
        counted = f'select("#", ...) >= {position}'
        return f"(a{position} ~= nil or {counted})" if position <= len(fixed) else counted

    lines = [f'local NAME <const> = "{signature.name}"']
    rest = signature.parameters[-1] if len(fixed) < len(signature.parameters) else None
    if rest:
        convert = _statement(rest, "value", "position", "true")
        lines.append(f"local function convert(value, position) {convert} return value end")
    lines.append(f"function {signature.name}(...)")
    if names:
        lines.append(f"local {', '.join(names)} = ...")
    if needed := signature.min_args:
        lines.append(f'if not ({is_passed(needed)}) then refuse("%d Parameters are needed.", {needed}) end')
    for position, (name, parameter) in enumerate(zip(names, fixed, strict=True), 1):
        lines.append(_statement(parameter, name, str(position), is_passed(position)))
    if rest:
        first = len(fixed) + 1
        lines.append(f'if select("#", ...) < {first} then {_call(signature, names)} end')
        names.append(f"each(convert, {first}, select({first}, ...))")
    lines.append(_call(signature, names))
    return f"do {' '.join(lines)} end end"


def wrapper_source(signatures: Iterable[Signature]) -> bytes:
    """A chunk that defines every function, given the tools of `bridge.lua`."""
    return "\n".join([f"local {_UPVALUES} = ...", *map(_wrapper, signatures)]).encode()
