"""The API definition: its models, its loader and its checks. The format is in docs/manual/definition.md."""

from ygodoc._definition.cache import load_engine_api
from ygodoc._definition.definition import BASIC_TYPES, Definition
from ygodoc._definition.entries import (
    AnyEntry,
    Constant,
    EffectDetails,
    Entry,
    EventDetails,
    Example,
    Family,
    ForeignName,
    Function,
    NamedType,
    Origin,
    Parameter,
    Result,
    Topic,
    Variable,
)
from ygodoc._definition.files import FORMAT, OwnedExample, read_examples
from ygodoc._definition.loader import definition_files, load_definition
from ygodoc._definition.names import api_names_in_code, api_names_in_prose, canonical_name
from ygodoc._definition.references import check_references
from ygodoc._faults import Fault, FaultyFileError

__all__ = [
    "BASIC_TYPES",
    "FORMAT",
    "AnyEntry",
    "Constant",
    "Definition",
    "EffectDetails",
    "Entry",
    "EventDetails",
    "Example",
    "Family",
    "Fault",
    "FaultyFileError",
    "ForeignName",
    "Function",
    "NamedType",
    "Origin",
    "OwnedExample",
    "Parameter",
    "Result",
    "Topic",
    "Variable",
    "api_names_in_code",
    "api_names_in_prose",
    "canonical_name",
    "check_references",
    "definition_files",
    "load_definition",
    "load_engine_api",
    "read_examples",
]
