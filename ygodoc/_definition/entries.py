"""The entries of the definition. Docstrings here become the help in `apidef/schema.json`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Field,
    InstanceOf,
    StrictBool,
    StrictInt,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from ygodoc._definition.names import CONSTANT_NAME, FUNCTION_NAME, PARAMETER_NAME, SLUG, TYPE_NAME, spelled
from ygodoc._yaml import BlockText, HexNumber, LinedDict

Prose = Annotated[str, AfterValidator(str.strip)]
"""Markdown."""
Source = Literal["core", "utility", "procedure", "project"]
Slug = Annotated[str, spelled(SLUG, "lower-case words joined by hyphens")]
ParameterName = Annotated[str, spelled(PARAMETER_NAME, 'a Lua name, or "..."')]


@dataclass(frozen=True, slots=True)
class Origin:
    path: Path
    line: int


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", use_attribute_docstrings=True, defer_build=True)


class Placed(Model):
    """Something that knows where it was written."""

    origin: SkipJsonSchema[InstanceOf[Origin]] = Field(exclude=True, repr=False)

    @model_validator(mode="before")
    @classmethod
    def _place(cls, data: Any, info: ValidationInfo) -> Any:
        if not isinstance(data, LinedDict):
            return data
        assert isinstance(info.context, Path)
        duel = data.get("duel")
        line = duel.line if isinstance(duel, BlockText) else data.line
        return {"origin": Origin(info.context, line), **data, **cls._derived(data)}

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        return {}


def _as_written(value: object) -> str:
    if isinstance(value, bool):
        return str(value).lower()
    return value.text if isinstance(value, HexNumber) else str(value)


class Example(Placed):
    """A runnable example. Its origin is the first line of the duel's text."""

    title: Prose
    """A sentence saying what the example shows."""
    duel: str
    core_skip: Prose | None = None
    """Why the real core cannot run it."""

    @field_validator("duel", mode="before")
    @classmethod
    def _is_a_block(cls, duel: object) -> object:
        if not isinstance(duel, BlockText):
            raise ValueError(
                "Write `duel: |` with the example indented below it, so that its lines are kept."
            )
        return duel


class Value(Placed):
    """What parameters and results have in common."""

    name: ParameterName
    type: str
    """A basic or named type, or several joined by |."""
    description: Prose
    nullable: StrictBool = False
    """A parameter: an explicit nil counts as left out. A result: it may be nil."""
    optional: StrictBool = False
    """A parameter: it may be left out (a default implies this). A result: it may be no value at all."""

    @property
    def type_names(self) -> tuple[str, ...]:
        return tuple(name.strip() for name in self.type.split("|"))

    @property
    def variadic(self) -> bool:
        return self.name == "..."


class Result(Value):
    """A value that a function or callback returns."""


class Parameter(Value):
    """A value that a function or callback receives."""

    default: Annotated[Any, WithJsonSchema({"type": ["integer", "boolean", "string"]})] = None
    """A number, a boolean, or constants joined by +."""
    default_text: Prose | None = None
    """The default in words, when it depends on the duel."""
    default_code: SkipJsonSchema[str | None] = None
    """`default` as Lua, spelled as in the file."""
    lenient: StrictBool = False
    """A value of any other type counts as left out."""
    error: str | None = None
    """The core's message for a wrong type, where it is not the usual one."""

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        if "default" in data:
            return {"optional": True, "default_code": _as_written(data["default"])}
        return {"optional": True} if "default_text" in data else {}

    @field_validator("default")
    @classmethod
    def _plain_default(cls, default: object) -> object:
        if not isinstance(default, int | str) or default == "nil":
            raise ValueError(
                "A default is a number, a boolean, or constants joined by +. "
                "Otherwise write `default_text:`, or just `optional: true`."
            )
        return int(default) if isinstance(default, HexNumber) else default


class Entry(Placed):
    """Something with a name and a place in the reference."""

    name: str
    summary: Prose
    """One line."""
    description: Prose | None = None
    """What the name does not say."""
    mistake: Prose | None = None
    """The mistake that people make with it."""
    related: tuple[str, ...] = ()
    """Names of functions, constants or types."""
    examples: tuple[Example, ...] = ()


class FunctionFields(Entry):
    name: Annotated[str, spelled(FUNCTION_NAME, "a name such as Duel.Draw, aux.Stringid or GetID")]
    source: Source = "core"
    """Where it is defined: the core, a file of the helper library, or the project's own Lua."""
    internal: StrictBool = False
    """A part of the helper library that card scripts are not meant to call."""
    acts: Annotated[
        Literal[True, False, "unchecked"], WithJsonSchema({"enum": [True, False, "unchecked"]})
    ] = False
    """true: refused where actions are not allowed. unchecked: it acts, but the core does not test."""
    returns: tuple[Result, ...] = ()

    @property
    def namespace(self) -> str:
        """`Duel` for `Duel.Draw`; empty for a global such as `GetID`."""
        return self.name.rpartition(".")[0]


class Function(FunctionFields):
    """A function, with its shared parameters filled in."""

    params: tuple[Parameter, ...] = ()
    min_args: int = 0


class NamedType(Entry):
    """An integer with a meaning, or a kind of callback."""

    name: Annotated[str, spelled(TYPE_NAME, "a lower-case name such as zone_mask")]
    base: Literal["integer", "function"]
    family: Slug | None = None
    """The family of constants that its values come from."""
    params: tuple[Parameter, ...] = ()
    """What a callback receives."""
    returns: tuple[Result, ...] = ()


class Variable(Entry):
    """A global or a field that scripts read or set, and that is neither a function nor a constant."""

    name: Annotated[str, spelled(FUNCTION_NAME, "a name such as aux.xyz_number or NULL_VALUE")]
    source: Source = "core"
    """Where it is defined: the core, a file of the helper library, or the project's own Lua."""
    internal: StrictBool = False
    """A part of the helper library that card scripts are not meant to use."""
    type: str
    """A basic or named type, or several joined by |."""
    nullable: StrictBool = False
    """It is nil at times."""
    params: tuple[Parameter, ...] = ()
    """What a function that it holds receives."""
    returns: tuple[Result, ...] = ()
    old_name_of: str | None = None
    """The constant that it is an old spelling of."""

    @property
    def namespace(self) -> str:
        return self.name.rpartition(".")[0]

    @property
    def type_names(self) -> tuple[str, ...]:
        return tuple(name.strip() for name in self.type.split("|"))


class EventDetails(Model):
    """What the callbacks of an effect receive from this event, and when each is nil."""

    heard_by: tuple[Literal["single", "field"], ...]
    """single: effects of the card that it happens to. field: effects that watch the whole duel."""
    eg: Prose
    ep: Prose
    ev: Prose
    re: Prose
    r: Prose
    rp: Prose

    @property
    def parameters(self) -> dict[str, str]:
        return {"eg": self.eg, "ep": self.ep, "ev": self.ev, "re": self.re, "r": self.r, "rp": self.rp}


class EffectDetails(Model):
    """How an effect with this code is set up. A callback that is left out is not used by the code."""

    types: tuple[str, ...]
    """The effect types that it works with, such as EFFECT_TYPE_SINGLE. Empty if nothing reads the code."""
    affects: Literal["cards", "players", "cards or players", "duel"] = "cards"
    """players: it needs EFFECT_FLAG_PLAYER_TARGET. duel: it applies once registered, whatever its range."""
    value: Prose | None = None
    target: Prose | None = None
    operation: Prose | None = None
    condition: Prose | None = None
    cost: Prose | None = None

    @property
    def callbacks(self) -> dict[str, str]:
        """The text of each callback that the code uses, by name."""
        names = ("condition", "cost", "target", "value", "operation")
        return {name: text for name in names if (text := getattr(self, name))}


class ConstantFields(Entry):
    name: Annotated[str, spelled(CONSTANT_NAME, "a name in capitals, such as LOCATION_HAND")]
    value: Annotated[StrictInt, Field(ge=-(2**63), lt=2**63), AfterValidator(int)]
    value_code: SkipJsonSchema[str]
    """`value` as Lua, spelled as in the file: hexadecimal for flags."""
    source: Literal["constant", "project"] = "constant"
    """Where it is defined: `constant.lua`, or the project's own Lua."""
    event: EventDetails | None = None
    effect: EffectDetails | None = None

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        return {"value_code": _as_written(data.get("value"))}


class Constant(ConstantFields):
    """A constant, with its place in a family."""

    family: str
    """The family's slug."""
    topic: str | None = None
    """Its heading on the family's page, if the family has several."""


AnyEntry = Function | Constant | NamedType | Variable


class FamilyFields(Placed):
    slug: Slug
    """The name of its page."""
    title: str
    summary: Prose
    introduction: Prose = ""


class Family(FamilyFields):
    """Constants that share a page."""

    constants: tuple[Constant, ...] = ()


class ForeignName(Placed):
    """A name or form of EDOPro's dialect, and what to write here."""

    name: str
    """EDOPro's name, or for a form a short piece of its Lua."""
    kind: Literal["function", "constant", "form"]
    equivalent: str | None = None
    """Our name, or a short piece of Lua. Left out when there is none."""
    note: Prose
    related: tuple[str, ...] = ()
    examples: tuple[Example, ...] = ()


class Topic(Placed):
    """The functions of one file."""

    namespace: str
    """Card, Duel, Effect, Group, Debug or aux, by the file's folder; elsewhere that of its first function."""
    slug: str
    title: str
    summary: str
    functions: tuple[Function, ...]
