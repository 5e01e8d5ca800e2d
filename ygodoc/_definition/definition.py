"""The loaded definition, and the engine's view of it."""

from collections.abc import Mapping
from dataclasses import dataclass

from ygodoc._definition.constants import Constant, Family
from ygodoc._definition.entries import ForeignName, Function, NamedType, Parameter, Topic, Value, Variable
from ygodoc._definition.names import canonical_name
from ygoengine import signatures
from ygoengine.hosts import Host
from ygoengine.signatures import Kind

AnyEntry = Function | Constant | NamedType | Variable
BASIC_TYPES = {kind.value: kind for kind in Kind}


@dataclass(frozen=True, eq=False)
class Definition:
    """Each mapping is by name (families by slug), in the order of the files."""

    functions: Mapping[str, Function]
    constants: Mapping[str, Constant]
    types: Mapping[str, NamedType]
    variables: Mapping[str, Variable]
    families: Mapping[str, Family]
    topics: tuple[Topic, ...]
    foreign: Mapping[str, ForeignName]
    upstream: "Definition | None" = None
    """That of the first folder alone, if there are more."""

    @property
    def host(self) -> Host:
        return "koishipro" if any(f.source == "koishipro" for f in self.functions.values()) else "ygopro"

    def find(self, name: str) -> AnyEntry | None:
        name = canonical_name(name)
        return (
            self.functions.get(name)
            or self.constants.get(name)
            or self.types.get(name)
            or self.variables.get(name)
        )

    def kinds(self, value: Value) -> tuple[Kind, ...]:
        """The Lua types that a parameter or result may have."""
        basic_names = (self.types[name].base if name in self.types else name for name in value.type_names)
        return tuple(dict.fromkeys(BASIC_TYPES[name] for name in basic_names))

    def default_value(self, parameter: Parameter) -> int | bool | None:
        """The default, with its constants added up. Raises KeyError for an unknown constant."""
        default: int | bool | str | None = parameter.default
        if not isinstance(default, str):
            return default
        return sum(self.constants[term.strip()].value for term in default.split("+"))

    def engine_api(self) -> signatures.Api:
        return signatures.Api(
            signatures=tuple(self._signature(f) for f in self.functions.values() if f.is_built_in),
            constants={name: c.value for name, c in self.constants.items() if c.source == "constant"},
            host=self.host,
        )

    def _signature(self, function: Function) -> signatures.Signature:
        parameters = tuple(
            signatures.Parameter(
                name=parameter.name,
                kinds=self.kinds(parameter),
                optional=parameter.optional,
                nullable=parameter.nullable,
                lenient=parameter.lenient,
                default=self.default_value(parameter),
                variadic=parameter.variadic,
                error=parameter.error,
            )
            for parameter in function.params
        )
        results = tuple(
            signatures.Result(self.kinds(result), result.nullable, result.optional, result.variadic)
            for result in function.returns
        )
        return signatures.Signature(
            function.name, parameters, results, function.min_args, needs_permission=function.acts is True
        )
