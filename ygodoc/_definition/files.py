"""One file of the definition, as it is written."""

import json
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Annotated, Any, Literal

from pydantic import Field, StrictInt

from ygodoc._definition.changes import Change
from ygodoc._definition.constants import FamilyFields, WrittenConstant
from ygodoc._definition.entries import (
    Entry,
    ForeignName,
    FunctionFields,
    NamedType,
    ParameterOrUse,
    Placed,
    Prose,
    Slug,
    Variable,
)
from ygodoc._yaml import check_format, parse_yaml, read_text, validate

FORMAT = 1
_FILES_REMEMBERED = 512
SECTIONS = ("functions", "shared", "types", "variables", "families", "constants", "edopro", "changes")


class WrittenFunction(FunctionFields):
    """A function of the core, or a Lua helper."""

    params: tuple[ParameterOrUse, ...] = ()
    min_args: Annotated[StrictInt, Field(ge=0)] | None = None
    """The core's count check, if it differs from the number of parameters that are not optional."""


class DefinitionFile(Placed):
    """A file of ygodoc's API definition."""

    format: Literal[1]
    topic: str | None = None
    """The heading above this file's functions or constants."""
    summary: Prose = ""
    """One sentence on the topic."""
    family: Slug | None = None
    """The slug of the family that this file's constants belong to."""
    functions: tuple[WrittenFunction, ...] = ()
    shared: dict[str, tuple[ParameterOrUse, ...]] = Field(default_factory=dict)
    """Runs of parameters that several functions share. The names are global."""
    types: tuple[NamedType, ...] = ()
    variables: tuple[Variable, ...] = ()
    families: tuple[FamilyFields, ...] = ()
    constants: tuple[WrittenConstant, ...] = ()
    edopro: tuple[ForeignName, ...] = ()
    changes: tuple[Change, ...] = ()


@dataclass(frozen=True, slots=True)
class OwnedExample:
    path: Path
    line: int
    """The line in the file of the first line of `text`."""
    text: str
    title: str
    core_skip: str | None
    owner: str
    owner_is_function: bool


def read_file(path: Path) -> DefinitionFile:
    """Raises FaultyFileError for what can be seen in this file alone."""
    return _parsed(read_text(path), path)


@lru_cache(maxsize=_FILES_REMEMBERED)
def _parsed(text: str, path: Path) -> DefinitionFile:
    """Remembered, so that after a save `serve` parses only that file again."""
    return _checked(parse_yaml(text, path), path)


def examples_in(data: Any, path: Path, *, is_definition: bool = False) -> list[OwnedExample]:
    """The examples of one file's YAML, in order. Raises FaultyFileError.

    YAML with no section of a definition has none, unless the caller knows that it `is_definition`.
    """
    if not (is_definition or (isinstance(data, dict) and any(section in data for section in SECTIONS))):
        return []
    file = _checked(data, path)
    owners: list[Entry | ForeignName | Change] = [
        *file.functions,
        *file.types,
        *file.variables,
        *file.constants,
        *file.edopro,
        *file.changes,
    ]
    examples = [
        OwnedExample(
            path=path,
            line=example.origin.line,
            text=example.duel,
            title=example.title,
            core_skip=example.core_skip,
            owner=owner.name,
            owner_is_function=isinstance(owner, WrittenFunction),
        )
        for owner in owners
        for example in owner.examples
    ]
    return sorted(examples, key=lambda example: example.line)


def schema_text() -> str:
    """The contents of `apidef/schema.json`."""
    schema = {"$schema": "https://json-schema.org/draft/2020-12/schema", **DefinitionFile.model_json_schema()}
    return json.dumps(schema, indent=2) + "\n"


def _checked(data: Any, path: Path) -> DefinitionFile:
    check_format(data, path, FORMAT)
    return validate(DefinitionFile, data, path)
