"""The part of the API definition that the bindings are built from."""

from collections.abc import Mapping
from dataclasses import dataclass
from enum import Enum

from ygoengine.hosts import Host


class Kind(Enum):
    CARD = "Card"
    GROUP = "Group"
    EFFECT = "Effect"
    FUNCTION = "function"
    INTEGER = "integer"
    NUMBER = "number"
    """Like an integer, except that a fraction is cut off instead of making it 0."""
    BOOLEAN = "boolean"
    STRING = "string"
    TABLE = "table"
    ANY = "any"


@dataclass(frozen=True, slots=True)
class Parameter:
    name: str
    kinds: tuple[Kind, ...]
    optional: bool = False
    """It may be left out. The binding then gets `default`."""
    nullable: bool = False
    """An explicit nil counts as left out. Otherwise nil is 0, false, or an error for an object."""
    lenient: bool = False
    """A value of another type counts as left out, instead of being an error."""
    default: int | bool | None = None
    """None when there is no default, or when it depends on the duel."""
    variadic: bool = False
    error: str | None = None
    """The core's message for a wrong type, where it is not the usual one."""


@dataclass(frozen=True, slots=True)
class Result:
    kinds: tuple[Kind, ...]
    nullable: bool = False
    optional: bool = False
    """It may be missing altogether, which is not the same as nil."""
    variadic: bool = False


@dataclass(frozen=True, slots=True)
class Signature:
    name: str
    parameters: tuple[Parameter, ...]
    results: tuple[Result, ...]
    min_args: int
    needs_permission: bool
    """Whether the call is refused where actions are not allowed."""


@dataclass(frozen=True, slots=True, eq=False)
class Api:
    """The functions of the core (not the Lua helpers), and every constant."""

    signatures: tuple[Signature, ...]
    constants: Mapping[str, int]
    host: Host = "ygopro"
