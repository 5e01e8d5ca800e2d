"""Reads YAML into plain data that remembers its lines, and refuses YAML's silent traps.

Only `true`, `false`, `null` and whole numbers are special, so `no` and `1.0` stay text.
"""

import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import BaseModel, ValidationError
from pydantic_core import ErrorDetails

from ygodoc._faults import Fault, FaultyFileError, did_you_mean

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 32

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0[xX][0-9a-fA-F]{1,32}|[0-9]{1,32})")
_COMMENT = re.compile(r"([ \t]+)#(\S?)")
_LINE_BREAK = re.compile("[\n\x85\u2028\u2029]")
_ODD_SPACE = " *(?:-|(?:- )?[\\w-]+:)?[\xa0\u3000]"
_SLIPS = {
    " *\t": "this line is indented with a tab. Indent with spaces.",
    _ODD_SPACE: "this line has a no-break or full-width space. Type a plain space.",
    "```": "this is a Markdown fence. Remove the ``` lines.",
}
_SLIP_LINES = 10

ModelT = TypeVar("ModelT", bound=BaseModel)


class LinedDict(dict[str, Any]):
    """A mapping. `line` is where it starts, and `lines` holds the line of each key."""

    __slots__ = ("line", "lines")
    line: int
    lines: dict[str, int]


class LinedList(list[Any]):
    __slots__ = ("line", "lines")
    line: int
    lines: list[int]


class BlockText(str):
    """Text written under `|`. `line` is that of its first line."""

    line: int


class HexNumber(int):
    """A number written in hexadecimal."""

    text: str


def read_yaml(path: Path) -> Any:
    """The data in a file, or None if it has none. Raises FaultyFileError."""
    text = _read_text(path)
    builder = _Builder(path, text)
    try:
        data = builder.build()
    except yaml.YAMLError as error:
        raise FaultyFileError([*builder.faults, _syntax_fault(path, text, error)]) from None
    if builder.faults:
        raise FaultyFileError(builder.faults)
    return data


def line_of(data: Any, location: Iterable[str | int]) -> int:
    """The line of the item that keys and indexes lead to. Steps that lead nowhere are skipped."""
    line: int = getattr(data, "line", 1)
    for step in location:
        if isinstance(data, LinedDict) and isinstance(step, str) and step in data:  # noqa: SIM114
            line, data = data.lines[step], data[step]
        elif isinstance(data, LinedList) and isinstance(step, int) and step < len(data):
            line, data = data.lines[step], data[step]
    return line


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
        case "tuple_type" | "list_type":
            return f"`{key}` must be a list: write [a, b], or one `- item` a line."
        case "model_type" | "dict_type":
            return f"Expected `key: value` pairs in `{key}`."
    return f"`{key}`: {error['msg']}."


def _read_text(path: Path) -> str:
    try:
        with path.open("rb") as file:
            raw = file.read(MAX_BYTES + 1)
    except OSError as error:
        raise FaultyFileError([Fault(path, 1, f"Cannot read the file: {error.strerror}.")]) from None
    if len(raw) > MAX_BYTES:
        raise FaultyFileError([Fault(path, 1, f"The file is over {MAX_BYTES >> 20} MB. Split it.")])
    try:
        text = raw.decode("utf-16" if raw[:2] in (b"\xff\xfe", b"\xfe\xff") else "utf-8-sig")
    except UnicodeDecodeError as error:
        line = raw.count(b"\n", 0, error.start) + 1
        raise FaultyFileError([Fault(path, line, "This is not UTF-8. Save the file as UTF-8.")]) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def _syntax_fault(path: Path, text: str, error: yaml.YAMLError) -> Fault:
    if not isinstance(error, yaml.MarkedYAMLError):
        line = text.encode().count(b"\n", 0, getattr(error, "position", 0)) + 1
        return Fault(path, line, "This line holds a control character. Remove it.")
    mark = error.problem_mark or error.context_mark
    if mark and (slip := _slip_near(_LINE_BREAK.split(text), mark.line)):
        return Fault(path, *slip)
    return Fault(
        path,
        mark.line + 1 if mark else 1,
        f"Not valid YAML: {error.problem}. Indent with spaces, and quote text that starts with ` [ {{ * & "
        'or ", that holds `: `, or that holds [ ] { } or ? inside { }.',
    )


def _slip_near(lines: list[str], index: int) -> tuple[int, str] | None:
    """A line and a cause that an editor hides. The parser may stop some way after it."""
    for number, line in reversed(list(enumerate(lines[: index + 1], 1))[-_SLIP_LINES:]):
        for pattern, message in _SLIPS.items():
            if re.match(pattern, line) and (number == index + 1 or pattern is _ODD_SPACE):
                return number, f"Not valid YAML: {message}"
    return None


class _Builder:
    """Builds the data straight from the parser's events, which is far faster than `yaml.load`."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.faults: list[Fault] = []
        self._lines = _LINE_BREAK.split(text) if "#" in text else None
        self._text = text

    def build(self) -> Any:
        self._next = _LOADER(self._text).get_event
        self._next()
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), 0)
        self._next()
        if not isinstance(event := self._next(), yaml.StreamEndEvent):
            self._report(event, "A file holds one document. Remove this `---`.")
        return data

    def _report(self, event: Any, message: str) -> None:
        self.faults.append(Fault(self.path, event.start_mark.line + 1, message))

    def _value(self, event: Any, depth: int) -> Any:
        kind = type(event)
        if event.anchor is not None or event.tag is not None:
            self._report(
                event, "Anchors, aliases and tags are not read. Quote text that starts with & * or !"
            )
            if kind is yaml.AliasEvent:
                return None
        if kind is yaml.ScalarEvent:
            return self._scalar(event)
        if depth >= MAX_DEPTH:
            self._report(event, f"This is nested over {MAX_DEPTH} levels deep. Flatten it.")
            raise FaultyFileError(self.faults)
        collection = self._mapping(depth + 1) if kind is yaml.MappingStartEvent else self._list(depth + 1)
        collection.line = event.start_mark.line + 1
        return collection

    def _mapping(self, depth: int) -> LinedDict:
        mapping = LinedDict()
        lines = mapping.lines = {}
        while type(event := self._next()) is not yaml.MappingEndEvent:
            if type(event) is not yaml.ScalarEvent:
                self._report(event, "A key must be a plain word. Quote text that starts with [ { or *")
                raise FaultyFileError(self.faults)
            key = event.value
            if key in lines:
                self._report(event, f"The key `{key}` is already given on line {lines[key]}. Remove one.")
            lines[key] = event.start_mark.line + 1  # type: ignore[union-attr]
            mapping[key] = self._value(self._next(), depth)
        return mapping

    def _list(self, depth: int) -> LinedList:
        items = LinedList()
        items.lines = []
        while type(event := self._next()) is not yaml.SequenceEndEvent:
            items.lines.append(event.start_mark.line + 1)
            items.append(self._value(event, depth))
        return items

    def _scalar(self, event: Any) -> Any:
        text: str = event.value
        if event.style == "|":
            block = BlockText(text)
            block.line = event.start_mark.line + 2
            return block
        if event.style:
            return text
        if text in _WORDS:
            return _WORDS[text]
        if _NUMBER.fullmatch(text):
            return self._number(event, text)
        if self._lines and "#" in (line := self._lines[event.end_mark.line]):
            comment = _COMMENT.match(line, event.end_mark.column)
            if comment and (comment[2] or (len(comment[1]) == 1 and " " in text)):
                self._report(
                    event,
                    "YAML cuts this text at ` #`. Put it in quotes; "
                    "or, if that is a comment, put two spaces before the # and one after.",
                )
        return text

    def _number(self, event: Any, text: str) -> int:
        if "x" in text.lower():
            number = HexNumber(text, 16)
            number.text = text
            return number
        if len(digits := text.lstrip("-")) > 1 and digits[0] == "0":
            self._report(event, f"YAML reads {text} as octal. Write {int(text)}, or quote it if it is text.")
        return int(text)
