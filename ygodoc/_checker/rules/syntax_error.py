"""The file is not valid Lua.

Lua refuses the whole file for one such mistake, so the card has no effects. The checker cannot look for other
faults until it is mended.
"""

import re

from ygodoc._checker.analysis.script_file import ScriptFile
from ygodoc._checker.analysis.wording import sentences
from ygodoc._checker.lua.source import Source, Span, SyntaxFault
from ygodoc._checker.rule import Problem, Problems, Rule, Topic
from ygodoc._deferred import gettext
from ygoengine.host.syntax import syntax_error

RULE = Rule("syntax-error", "error", Topic.LOADING, __doc__)

_NOT_LUA = {b"!=": "`~=`", b"&&": "`and`", b"||": "`or`", b"+=": "`x=x+1`", b"-=": "`x=x-1`", b"//": "`--`"}
_MOST_TRIES = 50
"""Each try parses the script again."""
_NEAR_WIDTH = 40
_LONGEST_CHARACTER = 4


@RULE.on_file
def check(file: ScriptFile) -> Problems:
    source = file.source
    if source.is_compiled:
        yield Problem(None, gettext("This is compiled Lua, which the core refuses. Use the source."))
    elif fault := source.syntax_fault:
        start, end = source.whole_line(fault.line)
        (first, last), advice = _locate(source, start, source.data[start:end], fault)
        said = f"{fault.said} near {fault.near[:_NEAR_WIDTH]}" if fault.near else fault.said
        # Translators: {error} is Lua's own message, in English.
        message = gettext("Lua cannot load this: {error}.").format(error=said)
        yield Problem(Span(start + first, start + last), sentences(message, advice))


def _locate(source: Source, start: int, line: bytes, fault: SyntaxFault) -> tuple[Span, str]:
    """Where in its line the error is, and what to do. Lua gives only the line and the token."""
    near, problem = fault.near, fault.message
    if near == "<eof>":
        advice = gettext("Something above is not closed: look for a missing `end`, bracket or quote.")
        return Span(len(line), len(line)), advice
    is_foreign_byte = near.startswith("'<\\")
    token = bytes([int(near[3:-2])]) if is_foreign_byte else near[1:-1].encode()
    places = [match.start() for match in re.finditer(re.escape(token), line)][:_MOST_TRIES] if token else []
    # The token that Lua means is the first at which the same message already appears.
    cuts = (at for at in places if syntax_error(source.data[: start + at + len(token)]) == problem)
    column = next(cuts, places[0] if places else len(line) - len(line.lstrip()))
    span = Span(column, column + len(token) if places else len(line))
    if is_foreign_byte:
        character = source.text(start + column, start + column + _LONGEST_CHARACTER)[:1] or " "
        if character == "\ufffd":
            return span, gettext("This character is not Lua. Retype it in plain ASCII.")
        span = Span(column, column + len(character.encode()))
        return span, gettext("The character U+{number} is not Lua. Retype it in plain ASCII.").format(
            number=f"{ord(character):04X}"
        )
    if re.search(rb"[\x81-\xfe]\\", line) and ("escape" in problem or "unfinished string" in problem):
        return span, gettext("A GBK or Shift-JIS character ends in a backslash byte. Save the file as UTF-8.")
    for wrong, right in _NOT_LUA.items():
        if (at := line.find(wrong, max(0, column - 1), column + 2)) >= 0:
            span = Span(column, max(span.end, at + len(wrong)))
            return span, gettext("Lua has no `{wrong}`. Write {right}.").format(
                wrong=wrong.decode(), right=right
            )
    if token == b"=" and "'then' expected" in problem:
        return span, gettext("To compare, write `==`.")
    return span, gettext("Correct it here or just before.")
