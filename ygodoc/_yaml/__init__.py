"""The one reader of YAML. Every fault that it finds has a line and a way out."""

from ygodoc._yaml.data import BlockText, HexNumber, LinedDict, line_of
from ygodoc._yaml.reading import MAX_BYTES, parse_yaml, read_text, read_yaml
from ygodoc._yaml.validation import check_format, validate

__all__ = [
    "MAX_BYTES",
    "BlockText",
    "HexNumber",
    "LinedDict",
    "check_format",
    "line_of",
    "parse_yaml",
    "read_text",
    "read_yaml",
    "validate",
]
