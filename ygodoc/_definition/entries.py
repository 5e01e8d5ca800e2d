"""Every kind of entry but constants. Docstrings here become the help in `apidef/schema.json`."""

from dataclasses import dataclass
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import (
    AfterValidator,
    BaseModel,
    ConfigDict,
    Discriminator,
    Field,
    InstanceOf,
    StrictBool,
    Tag,
    ValidationInfo,
    WithJsonSchema,
    field_validator,
    model_validator,
)
from pydantic.json_schema import SkipJsonSchema

from ygodoc._definition.names import FUNCTION_NAME, PARAMETER_NAME, SLUG, TYPE_NAME, spelled
from ygodoc._yaml import BlockText, HexNumber, LinedDict

Prose = Annotated[str, AfterValidator(str.strip)]
"""Markdown."""
Source = Literal["core", "utility", "procedure", "project", "koishipro"]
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
        return {"origin": Origin(info.context, cls._line(data)), **data, **cls._derived(data)}

    @classmethod
    def _line(cls, data: LinedDict) -> int:
        return data.line

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        """The fields that follow from those written."""
        return {}


def as_written(value: object) -> str:
    """A value as Lua, spelled as in the file."""
    if isinstance(value, bool):
        return str(value).lower()
    return value.text if isinstance(value, HexNumber) else str(value)


def _alternatives(written_type: str) -> tuple[str, ...]:
    return tuple(name.strip() for name in written_type.split("|"))


class Example(Placed):
    """A runnable example. Its origin is the first line of the duel's text."""

    title: Prose
    """A sentence saying what the example shows."""
    duel: str
    core_skip: Prose | None = None
    """Why the real core cannot run it."""

    @classmethod
    def _line(cls, data: LinedDict) -> int:
        duel = data.get("duel")
        return duel.line if isinstance(duel, BlockText) else data.line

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
        return _alternatives(self.type)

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
            return {"optional": True, "default_code": as_written(data["default"])}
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


class Use(Placed):
    """Stands for a run of parameters from `shared:` in any file."""

    use: str


def _parameter_form(data: Any) -> str:
    return "<use>" if isinstance(data, dict) and "use" in data else "<parameter>"


ParameterOrUse = Annotated[
    Annotated[Parameter, Tag("<parameter>")] | Annotated[Use, Tag("<use>")], Discriminator(_parameter_form)
]


class OldName(Model):
    """A name that upstream has dropped, and that older scripts use where they now need this entry."""

    name: str
    note: Prose | None = None
    """What else has to change. Leave it out if only the name changed: `check --fix` then renames it."""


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
    old_names: tuple[OldName, ...] = ()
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
    """true: refused where actions are not allowed. unchecked: not refused, but cannot pause there."""
    returns: tuple[Result, ...] = ()
    old_params: tuple[tuple[ParameterName, ...], ...] = ()
    """Each list of parameters that it took in an earlier version, and that no longer works."""

    @property
    def namespace(self) -> str:
        """`Duel` for `Duel.Draw`; empty for a global such as `GetID`."""
        return self.name.rpartition(".")[0]

    @property
    def is_built_in(self) -> bool:
        """Whether a core defines it, and no script."""
        return self.source in ("core", "koishipro")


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
        return _alternatives(self.type)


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
