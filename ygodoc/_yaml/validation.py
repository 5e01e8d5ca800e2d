"""Checks a file's data against its format number and its model, and says what is wrong in plain words."""

from collections.abc import Iterator
from pathlib import Path
from typing import Any, TypeVar

from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._yaml.data import line_of

ModelT = TypeVar("ModelT", bound=BaseModel)


def check_format(data: Any, path: Path, expected: int) -> None:
    """Raises FaultyFileError unless `data` is a mapping with that `format`."""
    if not isinstance(data, dict) or data.get("format") is None:
        message = f"This file must start with `format: {expected}`. Add it."
    elif data["format"] == str(expected):
        message = f"`format` is text here. Write `format: {expected}`, without quotes."
    elif type(data["format"]) is not int or data["format"] != expected:
        message = (
            f"Unknown format {data['format']!r}: this ygodoc reads `format: {expected}`. "
            "Correct the number, or upgrade ygodoc."
        )
    else:
        return
    raise FaultyFileError([Fault(path, line_of(data, ["format"]), message)])


def validate(model: type[ModelT], data: Any, path: Path) -> ModelT:
    """`data` from `read_yaml` as a model, whose validators get `path` as their context."""
    try:
        return model.model_validate(data, context=path)
    except ValidationError as error:
        keys = set(_keys_in(model.model_json_schema()))
        faults = [Fault(path, line_of(data, e["loc"]), _explain(e, keys)) for e in error.errors()]
        raise FaultyFileError(faults) from None


def _keys_in(schema: dict[str, Any]) -> Iterator[str]:
    for part in (schema, *schema.get("$defs", {}).values()):
        yield from part.get("properties", ())


def _explain(error: ErrorDetails, known_keys: set[str]) -> str:
    key = next((step for step in reversed(error["loc"]) if isinstance(step, str)), "the file")
    match error["type"]:
        case "extra_forbidden" if error["input"] is None:
            return f"Unknown key `{key}`. Inside {{ }} a comma ends the text: put the whole text in quotes."
        case "extra_forbidden" if key in known_keys:
            return f"The key `{key}` does not belong here. Check its indentation, or remove it."
        case "extra_forbidden":
            return f"Unknown key `{key}`.{did_you_mean(key, known_keys) or ' Remove it.'}"
        case "missing":
            return f"The key `{key}` is missing. Add it to this entry."
        case "value_error":
            return str(error["ctx"]["error"])
        case "string_type" if error["input"] is None:
            return f"`{key}` is empty. Fill it in, or remove it."
        case "string_type":
            return f"`{key}` must be text. Put it in quotes."
        case "int_type" | "literal_error" if isinstance(error["input"], str) and error["input"].isdecimal():
            return f"`{key}` is text here. Write the number in plain digits, without quotes."
        case "int_type":
            return f"`{key}` must be a whole number, written like 1500 or 0x1f."
        case "tuple_type" | "list_type":
            return f"`{key}` must be a list: write [a, b], or one `- item` a line."
        case "model_type" | "dict_type":
            return f"Expected `key: value` pairs in `{key}`."
    return f"`{key}`: {error['msg']}."
