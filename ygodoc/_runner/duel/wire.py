"""The form of values that cross the bridge: Lua source one way, and words the other."""

import re
from collections.abc import Mapping, Sequence
from typing import Any, TypeAlias
from urllib.parse import unquote_to_bytes

Value: TypeAlias = "bool | int | str | Sequence[Value] | Mapping[str, Value] | None"

_UNSAFE = re.compile(rb'[^ -~]|["\\]')
_WORDS = {b"t": True, b"f": False, b"n": None}


def lua_call(function: str, arguments: Sequence[Value]) -> bytes:
    return f"{function}({','.join(map(_literal, arguments))})".encode()


def lua_string(text: str) -> str:
    """A string as a person would write it, for a duel that is saved."""
    escaped = (
        each
        if each.isprintable()
        else "".join(f"\\{byte:03}" for byte in each.encode("utf-8", "surrogateescape"))
        for each in text.replace("\\", "\\\\").replace('"', '\\"')
    )
    return f'"{"".join(escaped)}"'


def _literal(value: Value) -> str:
    if value is None:
        return "nil"
    if isinstance(value, int):
        return str(value).lower()
    if isinstance(value, str):
        escaped = _UNSAFE.sub(lambda match: b"\\%03d" % match[0][0], value.encode("utf-8", "surrogateescape"))
        return f'"{escaped.decode()}"'
    if isinstance(value, Mapping):
        return "{" + ",".join(f"{key}={_literal(item)}" for key, item in value.items()) + "}"
    return "{" + ",".join(map(_literal, value)) + "}"


def decode(payload: bytes) -> list[Any]:
    """Words with a space between: integers, t, f, n, `'` before an escaped string, and [ ] around a list."""
    stack: list[list[Any]] = [[]]
    for word in payload.split(b" "):
        if word.isdigit():
            stack[-1].append(int(word))
        elif word == b"[":
            stack.append([])
        elif word == b"]":
            finished = stack.pop()
            stack[-1].append(finished)
        elif word.startswith(b"'"):
            stack[-1].append(unquote_to_bytes(word[1:]).decode("utf-8", "replace"))
        else:
            stack[-1].append(_WORDS[word] if word in _WORDS else int(word))
    return stack[0]
