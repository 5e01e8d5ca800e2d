"""Changes some keys of an entry, and keeps the rest. Docstrings here become the help in the schema."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeVar

from pydantic import ConfigDict, Field, InstanceOf
from pydantic.json_schema import SkipJsonSchema

from ygodoc._definition.entries import Example, Model, Parameter, Placed, Result, Value
from ygodoc._faults import Fault, FaultyFileError, did_you_mean
from ygodoc._yaml import LinedDict, line_of, validate

ModelT = TypeVar("ModelT", bound=Model)

_ROWS: dict[str, type[Value]] = {"params": Parameter, "returns": Result}
_FOLLOWS = {"value": ("value_code",), "default": ("default_code", "default_text", "optional")}
_FOLLOWS |= {"default_text": ("default", "default_code", "optional")}
"""The fields that a key decides, besides its own."""
_DEFAULTS = ("default", "default_text", "default_code")


class Change(Placed):
    """The name of an existing entry, and only those of its keys that are to differ."""

    model_config = ConfigDict(extra="allow")

    name: str
    examples: tuple[Example, ...] = ()
    """They take the place of all the entry's examples."""
    written: SkipJsonSchema[InstanceOf[LinedDict]] = Field(exclude=True, repr=False)

    @classmethod
    def _derived(cls, data: LinedDict) -> dict[str, Any]:
        return {"written": data}


def changed(entry: ModelT, change: Change) -> ModelT:
    """`entry`, whose shared parameters must have been filled in, with the change. Raises FaultyFileError."""
    return _merged(entry, change.written, change)


def _merged(old: ModelT, written: LinedDict, change: Change) -> ModelT:
    """The new keys are checked together with the kept ones, as if the whole had been written out."""
    new = dict(written)
    for key, value in written.items():
        kept = getattr(old, key, None) if key in type(old).model_fields else None
        if key in _ROWS and isinstance(kept, tuple) and isinstance(value, list):
            new[key] = _merged_rows(kept, written, key, change)
        elif isinstance(kept, Model) and isinstance(value, LinedDict):
            new[key] = _merged(kept, value, change)
    dropped = {"origin", *(field for key in written for field in _FOLLOWS.get(key, ()))}
    if written.get("optional") is False:
        dropped.update(_DEFAULTS)
    keys = [key for key in old.model_fields_set - dropped if getattr(old, key) is not None]
    whole = _lined({key: getattr(old, key) for key in keys} | new, written)
    checked = validate(type(old), whole, change.origin.path)
    taken = (dropped | written.keys()) & type(old).model_fields.keys()
    return old.model_copy(update={key: getattr(checked, key) for key in taken})


def _merged_rows(old: Sequence[Value], written: LinedDict, key: str, change: Change) -> list[Value]:
    """Rows are found by name. One with a new name comes last, or just before the `...`."""
    rows = list(old)
    for index, row in enumerate(written[key]):
        line = line_of(written, [key, index])
        if not isinstance(row, LinedDict) or "name" not in row:
            raise _fault(change, line, "Each row of a change needs the `name` of the row that it changes.")
        names = [each.name for each in rows]
        fields = {each: value for each, value in row.items() if each not in ("rename", "remove")}
        if row["name"] not in names:
            if not {"type", "description"} <= row.keys():
                hint = did_you_mean(str(row["name"]), names)
                advice = hint or " To add it, give its `type` and `description`."
                raise _fault(change, line, f"`{change.name}` has no `{row['name']}` under `{key}`.{advice}")
            rows.insert(len(rows) - (names[-1:] == ["..."]), validate(_ROWS[key], row, change.origin.path))
        elif "remove" in row:
            if row["remove"] is not True:
                raise _fault(change, line, "Write `remove: true`, or leave the key out.")
            del rows[names.index(row["name"])]
        else:
            fields["name"] = row.get("rename", row["name"])
            position = names.index(row["name"])
            rows[position] = _merged(rows[position], _lined(fields, row), change)
    return rows


def _lined(fields: Mapping[str, Any], source: LinedDict) -> LinedDict:
    lined = LinedDict(fields)
    lined.line, lined.lines = source.line, dict.fromkeys(fields, source.line) | source.lines
    return lined


def _fault(change: Change, line: int, message: str) -> FaultyFileError:
    return FaultyFileError([Fault(change.origin.path, line, message)])
