"""Splits Lua into tokens, and tells which of them name something in the API."""

import re
from collections.abc import Iterator
from typing import Literal, NamedTuple, cast

from ygodoc._definition import Definition, Function, api_names_in_code, canonical_name

TokenKind = Literal["comment", "string", "number", "keyword", "method", "name", "other"]

_KEYWORDS = (
    "and|break|do|else|elseif|end|false|for|function|goto|if|in|local|nil|not|or|repeat|return|then|true|"
    "until|while"
)
_TOKEN = re.compile(
    r"(?P<comment>--\[(?P<c>=*)\[.*?\](?P=c)\]|--[^\n]*)"
    r"""|(?P<string>"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\[(?P<s>=*)\[.*?\](?P=s)\])"""
    r"|(?P<number>0[xX][0-9a-fA-F]+|\d+(?:\.\d+)?)"
    rf"|(?P<keyword>(?:{_KEYWORDS})\b)"
    r"|(?P<method>(?<=:)[A-Za-z_]\w*)"
    r"|(?P<name>[A-Za-z_]\w*(?:\.[A-Za-z_]\w*)?)"
    r"|(?P<other>\s+|.)",
    re.DOTALL | re.ASCII,
)
_CLASSES = ("Card", "Effect", "Group")
_USUAL_NAMES = {
    "Effect": re.compile(r"[a-z]?e\d*|\w*effect\d*"),
    "Group": re.compile(r"[a-z]{0,2}g\d*|\w*(group|cards|targets|materials|mat)\d*"),
}


class Token(NamedTuple):
    kind: TokenKind
    text: str
    api_name: str | None = None
    """What it names in the API, or looks as if it did."""


def tokens(code: str) -> Iterator[Token]:
    return (Token(cast(TokenKind, match.lastgroup), match[0]) for match in _TOKEN.finditer(code))


def named_tokens(code: str, definition: Definition) -> Iterator[Token]:
    """The class of a method's object is inferred from the call that made it, or else from its name."""
    classes: dict[str, str | None] = {}
    open_calls: list[str | None] = []
    assigned: str | None = None
    last_text, last_class, result_class = "", None, None
    for token in tokens(code):
        name = None
        if token.kind == "method":
            name = _method(definition, token.text, last_class)
        elif token.kind == "name" and (api_names_in_code(token.text) or token.text in definition.functions):
            name = canonical_name(token.text)
        yield Token(token.kind, token.text, name) if name else token

        if token.kind in ("name", "method"):
            last_class = classes.get(token.text) or _class_by_name(token.text)
            result_class = _result_class(definition.functions.get(name or ""))
        elif token.text == "(":
            open_calls.append(result_class)
            result_class = None
        elif token.text == ")" and open_calls:
            last_class = open_calls.pop()
            if assigned and not open_calls:
                classes[assigned] = last_class
        elif token.text == "=" and not open_calls:
            assigned = last_text
        elif "\n" in token.text and not open_calls:
            assigned = None
        last_text = token.text.strip() or last_text


def _class_by_name(variable: str) -> str:
    return next((name for name, usual in _USUAL_NAMES.items() if usual.fullmatch(variable)), "Card")


def _result_class(function: Function | None) -> str | None:
    first = function.returns[0].type if function and function.returns else None
    return first if first in _CLASSES else None


def _method(definition: Definition, method: str, likely: str | None) -> str | None:
    candidates = [f"{owner}.{method}" for owner in (likely or "Card", *_CLASSES)]
    # The API's methods start with a capital, and those of Lua's strings do not.
    unknown = candidates[0] if method[0].isupper() else None
    return next((name for name in candidates if name in definition.functions), unknown)
