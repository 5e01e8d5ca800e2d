"""The API definition: its models, its loader and its checks. The format is in docs/manual/definition.md."""

from ygodoc._definition.cache import load_engine_api
from ygodoc._definition.constants import Constant, EffectDetails, EventDetails, Family
from ygodoc._definition.definition import BASIC_TYPES, AnyEntry, Definition
from ygodoc._definition.entries import (
    Entry,
    Example,
    ForeignName,
    Function,
    NamedType,
    Origin,
    Parameter,
    Placed,
    Result,
    Topic,
    Value,
    Variable,
)
from ygodoc._definition.files import OwnedExample, examples_in
from ygodoc._definition.loader import definition_files, load_definition
from ygodoc._definition.names import api_names_in_code, api_names_in_prose, canonical_name
from ygodoc._definition.references import check_references
from ygodoc._faults import Fault

__all__ = [
    "BASIC_TYPES",
    "AnyEntry",
    "Constant",
    "Definition",
    "EffectDetails",
    "Entry",
    "EventDetails",
    "Example",
    "Family",
    "Fault",
    "ForeignName",
    "Function",
    "NamedType",
    "Origin",
    "OwnedExample",
    "Parameter",
    "Placed",
    "Result",
    "Topic",
    "Value",
    "Variable",
    "api_names_in_code",
    "api_names_in_prose",
    "canonical_name",
    "check_references",
    "definition_files",
    "examples_in",
    "load_definition",
    "load_engine_api",
]
