"""Turns Lua's report of a syntax error into a column and advice."""

import re

from ygodoc._checker.lua.encoding import decoded
from ygoengine.host.syntax import syntax_error

_NOT_LUA = {b"!=": "`~=`", b"&&": "`and`", b"||": "`or`", b"+=": "`x=x+1`", b"-=": "`x=x-1`", b"//": "`--`"}
_MOST_TRIES = 50
"""Each try parses the script again."""


def locate(before: bytes, line: bytes, near: str, problem: str) -> tuple[int, str]:
    """Where in its line the error is, and what to do. Lua gives only the line and the token."""
    if near == "<eof>":
        return len(line), "Something above is not closed: look for a missing `end`, bracket or quote."
    is_foreign_byte = near.startswith("'<\\")
    token = bytes([int(near[3:-2])]) if is_foreign_byte else near[1:-1].encode()
    places = [match.start() for match in re.finditer(re.escape(token), line)][:_MOST_TRIES] if token else []
    # The token that Lua means is the first at which the same message already appears.
    cuts = (at for at in places if syntax_error(before + line[: at + len(token)]) == problem)
    column = next(cuts, places[0] if places else len(line) - len(line.lstrip()))
    if is_foreign_byte:
        character = decoded(line[column:])[:1]
        return column, f"The character U+{ord(character or ' '):04X} is not Lua. Retype it in plain ASCII."
    if re.search(rb"[\x81-\xfe]\\", line) and ("escape" in problem or "unfinished string" in problem):
        return column, "A GBK or Shift-JIS character ends in a backslash byte. Save the file as UTF-8."
    for wrong, right in _NOT_LUA.items():
        if wrong in line[max(0, column - 1) : column + 2]:
            return column, f"Lua has no `{wrong.decode()}`. Write {right}."
    if token == b"=" and "'then' expected" in problem:
        return column, "To compare, write `==`."
    return column, "Correct it here or just before."
