"""What the checker knows of the API."""

from collections.abc import Sequence
from dataclasses import dataclass, field, fields
from functools import cached_property
from typing import Any, NamedTuple

from ygoengine import signatures
from ygoengine.hosts import Host

CLASSES = ("Card", "Group", "Effect")


class Value(NamedTuple):
    """A parameter or a result."""

    name: str
    types: Sequence[str]
    optional: bool = False
    nullable: bool = False
    lenient: bool = False

    @property
    def refuses_nil(self) -> bool:
        return set(self.types) <= set(CLASSES) and not (self.nullable or self.lenient)


class Signature(NamedTuple):
    name: str
    params: Sequence[Value]
    """Without the `...`."""
    rest: Value | None
    returns: Sequence[Value]
    min_args: int
    acts: bool | str
    is_core: bool
    is_described: bool
    """False for a helper of which only the name is known."""

    def parameter(self, index: int) -> Value | None:
        return self.params[index] if index < len(self.params) else self.rest

    def position(self, *names: str) -> int | None:
        for index, each in enumerate(self.params):
            if each.name in names:
                return index
        return None


def undescribed(name: str) -> Signature:
    return Signature(name, (), Value("...", ["any"]), (), 0, acts=False, is_core=False, is_described=False)


class EffectPart(NamedTuple):
    """What the definition says of an effect type, code or flag, or of an event."""

    needs: Sequence[str] = ()
    waives: Sequence[str] = ()
    types: Sequence[str] = ()
    """The effect types that a code works with, or that hear an event."""
    affects: str = ""


class Successor(NamedTuple):
    """What has taken the place of a name that upstream dropped."""

    name: str
    note: str
    """Empty if only the name changed."""


class Counterpart(NamedTuple):
    """What YGOPro has in place of a name of EDOPro's."""

    equivalent: str
    """Empty if no code does the same."""
    note: str
    """What to do if there is no equivalent."""


@dataclass
class Vocabulary:
    functions: dict[str, Signature]
    constants: dict[str, int]
    families: dict[str, str]
    """The slug of each constant's family."""
    bases: dict[str, str]
    """`integer` or `function`, for each named type."""
    type_families: dict[str, str]
    callback_parameters: dict[str, list[str]]
    """By effect code and callback, such as `EFFECT_IMMUNE_EFFECT value`."""
    foreign: dict[str, Counterpart]
    """For each of EDOPro's names. A key such as `SET_*` covers a prefix."""
    engine: list[Any]
    """The engine's signatures as plain lists, so that loading a card need not read the definition."""
    effect_parts: dict[str, EffectPart]
    successors: dict[str, Successor]
    """By the old name."""
    old_params: dict[str, list[list[str]]]
    """The earlier parameter lists of each function that had any."""
    variables: set[str] = field(default_factory=set)
    """Globals and fields of the helper library and the user's helpers that are not known functions."""
    host: Host = "ygopro"
    libraries: list[str] = field(default_factory=list)
    """The file names of the scripts that others load."""
    unloaded: dict[str, str] = field(default_factory=dict)
    """Each name that only a library defines which the players' client does not load, with that file."""

    def to_json(self) -> dict[str, Any]:
        """The vocabulary as data that `json.dumps` takes, for a cache or another runtime."""
        return {each.name: getattr(self, each.name) for each in fields(self)} | {
            "variables": sorted(self.variables)
        }

    @classmethod
    def from_json(cls, stored: dict[str, Any]) -> "Vocabulary":
        functions = {
            name: Signature(
                name,
                [Value(*p) for p in params],
                rest and Value(*rest),
                [Value(*r) for r in returns],
                *others,
            )
            for name, params, rest, returns, *others in stored["functions"].values()
        }
        restored = {
            "functions": functions,
            "variables": set(stored["variables"]),
            "foreign": {name: Counterpart(*each) for name, each in stored["foreign"].items()},
            "effect_parts": {name: EffectPart(*each) for name, each in stored["effect_parts"].items()},
            "successors": {name: Successor(*each) for name, each in stored["successors"].items()},
        }
        return cls(**{**stored, **restored})

    def base(self, type_name: str) -> str:
        return self.bases.get(type_name, type_name)

    def bases_of(self, value: Value) -> list[str]:
        return [self.base(name) for name in value.types]

    def engine_api(self) -> signatures.Api:
        def kinds(names: list[str]) -> tuple[signatures.Kind, ...]:
            return tuple(map(signatures.Kind, names))

        described = tuple(
            signatures.Signature(
                name,
                tuple(signatures.Parameter(each[0], kinds(each[1]), *each[2:]) for each in parameters),
                tuple(signatures.Result(kinds(each[0]), *each[1:]) for each in results),
                *others,
            )
            for name, parameters, results, *others in self.engine
        )
        return signatures.Api(described, {name: self.constants[name] for name in self.families}, self.host)

    @cached_property
    def methods(self) -> dict[str, dict[str, Signature]]:
        """The methods by name, and then by class."""
        methods: dict[str, dict[str, Signature]] = {}
        for name, signature in self.functions.items():
            owner, _, method = name.partition(".")
            if owner in CLASSES:
                methods.setdefault(method, {})[owner] = signature
        return methods

    @cached_property
    def unique_methods(self) -> dict[str, Signature]:
        """The methods that only one class has."""
        return {name: next(iter(each.values())) for name, each in self.methods.items() if len(each) == 1}

    @cached_property
    def demanding_bits(self) -> dict[str, dict[str, int]]:
        """For `type` and `property`, the values of the constants that need or waive a setting."""
        return {
            setting: {name: self.constants[name] for name in self.effect_parts if self.families[name] == slug}
            for setting, slug in (("type", "effect-types"), ("property", "effect-flags"))
        }

    @cached_property
    def zone_takers(self) -> set[str]:
        return {name for name, each in self.functions.items() if each.position("zone") is not None}

    @cached_property
    def function_takers(self) -> set[str]:
        return {
            name
            for name, each in self.functions.items()
            if any(self.base(parameter.types[0]) == "function" for parameter in each.params)
        }

    @cached_property
    def namespaces(self) -> set[str]:
        return {name.partition(".")[0] for name in self.functions if "." in name}
