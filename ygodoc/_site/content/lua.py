"""Sorts Lua's tokens into the kinds that a page shows, and tells which of them name something in the API."""

import re
from collections.abc import Iterator
from functools import lru_cache
from typing import Literal, NamedTuple

from ygodoc._definition import Definition, Function, api_names_in_code, canonical_name
from ygodoc._lexer import KEYWORDS, Tokens, is_name, is_number, is_string

TokenKind = Literal["comment", "string", "number", "keyword", "method", "name", "other"]

_COMPARISONS = ("==", "~=", "<=", ">=")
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
    """All of the code, with its spaces and comments. A name keeps its first field, as in `Duel.Draw`."""
    lexed = Tokens(code)
    words, starts, ends = lexed.words, lexed.starts, lexed.ends
    comments = lexed.comments[::-1]
    position = 0
    for index, start in enumerate(starts):
        if start < position:
            continue
        while comments and comments[-1][0] < start:
            first, last = comments.pop()
            if position < first:
                yield Token("other", code[position:first])
            yield Token("comment", code[first:last])
            position = last
        if position < start:
            yield Token("other", code[position:start])
        if index == len(ends):
            return
        position = ends[index]
        token = _token(words[index])
        if token.kind == "string":
            token = Token("string", code[start:position])
        elif token.kind == "name":
            if code[start - 1 : start] == ":":
                token = Token("method", token.text)
            elif words[index + 1] == "." and starts[index + 2] == position + 1 and _is_word(words[index + 2]):
                position = ends[index + 2]
                token = Token("name", code[start:position])
        yield token


@lru_cache(maxsize=5000)
def _token(word: str) -> Token:
    if _is_word(word):
        return Token("keyword" if word in KEYWORDS else "name", word)
    return Token("string" if is_string(word) else "number" if is_number(word) else "other", word)


def _is_word(word: str) -> bool:
    return is_name(word) or word in KEYWORDS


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
        elif ("\n" in token.text or token.text in _COMPARISONS) and not open_calls:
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
