"""Reads YAML into plain data that remembers its lines, and refuses YAML's silent traps.

Only `true`, `false`, `null` and whole numbers are special, so `no` and `1.0` stay text.
"""

import re
from pathlib import Path
from typing import Any

import yaml

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._files import read_bytes
from ygodoc._text import decode, line_of_kept_byte
from ygodoc._yaml.data import BlockText, HexNumber, LinedDict, LinedList
from ygodoc._yaml.syntax import split_lines, syntax_fault

MAX_BYTES = 16 * 1024 * 1024
MAX_DEPTH = 32

_LOADER = getattr(yaml, "CSafeLoader", yaml.SafeLoader)
_WORDS = {"true": True, "True": True, "false": False, "False": False, "null": None, "~": None, "": None}
_NUMBER = re.compile(r"-?(0[xX][0-9a-fA-F]{1,32}|[0-9]{1,32})")
_COMMENT = re.compile(r"([ \t]+)#(\S?)")


def read_yaml(path: Path) -> Any:
    """The data in a file, or None if it has none. Raises FaultyFileError."""
    return parse_yaml(read_text(path), path)


def parse_yaml(text: str, path: Path) -> Any:
    builder = _Builder(path, text)
    try:
        data = builder.build()
    except yaml.YAMLError as error:
        raise FaultyFileError([*builder.faults, syntax_fault(path, text, error)]) from None
    if builder.faults:
        raise FaultyFileError(builder.faults)
    return data


def read_text(path: Path) -> str:
    """With `\\n` for every line end. Raises FaultyFileError."""
    text = decode(read_bytes(path, MAX_BYTES)).replace("\r\n", "\n").replace("\r", "\n")
    if line := line_of_kept_byte(text):
        raise FaultyFileError([Fault(path, line, "This is not UTF-8. Save the file as UTF-8.")])
    return text


class _Builder:
    """Builds the data straight from the parser's events, which is far faster than `yaml.load`."""

    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.faults: list[Fault] = []
        self._lines = split_lines(text) if "#" in text else None
        self._text = text

    def build(self) -> Any:
        self._next = _LOADER(self._text).get_event
        self._next()  # The start of the stream.
        if isinstance(self._next(), yaml.StreamEndEvent):
            return None
        data = self._value(self._next(), 0)
        self._next()  # The end of the document.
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
        if self._lines and _is_cut(text, self._lines[event.end_mark.line], event.end_mark.column):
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


def _is_cut(text: str, line: str, end: int) -> bool:
    """Whether the comment after unquoted text looks like more of the text."""
    comment = _COMMENT.match(line, end)
    if not comment:
        return False
    gap, touching_the_hash = comment.groups()
    return bool(touching_the_hash) or (len(gap) == 1 and " " in text)
