"""Reads reStructuredText for its duels, and for what was meant to be one."""

import re
from collections.abc import Iterator
from itertools import takewhile
from textwrap import dedent

from ygodoc._runner.example import split_lines
from ygodoc._runner.files import near_misses
from ygodoc._runner.files.duel_directive import DuelSyntax, read_duel
from ygodoc._runner.files.near_misses import ILLUSTRATION, not_run, reads_as_duel, resembles_duel
from ygodoc._runner.files.page_parts import NamedFile, NearMiss, PagePart

CODE_DIRECTIVES = ("code", "code-block", "code-cell", "sourcecode", "parsed-literal", "raw")
UNREAD_DIRECTIVES = (ILLUSTRATION, "math", "doctest", "testcode", "testsetup", "testoutput", "ipython")
"""What these hold is neither markup nor a duel."""
_OPENING = "`.. duel::` and a blank line"
_DIRECTIVE = re.compile(r"\.\. +([\w:.-]+?) ?::(?: +(.*))?")
_MISTYPED = re.compile(r"\.{1,3} *([a-zA-Z][\w-]*) *:{1,3}.*|[`:~]{3,} *\{?(\w+).*")
_OPTION = re.compile(r"^:([\w-]+):(.*(?:\n +.*)*)", re.MULTILINE)
_DOWNLOAD = re.compile(r":download:`(?:[^`<\n]*<)?([^<>`\n]{1,300}?\.duel)>?`", re.IGNORECASE)


def rst_parts(text: str, first_line: int = 1) -> Iterator[PagePart]:
    """In order, also from inside other directives. `first_line` is where `text` starts in its file."""
    lines = [line.expandtabs().rstrip() for line in split_lines(text)]
    at = 0
    while at < len(lines):
        line, words = first_line + at, lines[at].strip()
        directive, mistyped = _DIRECTIVE.fullmatch(words), _MISTYPED.fullmatch(words)
        name = directive[1].lower() if directive else ""
        is_comment = not directive and (words == ".." or words.startswith(".. "))
        block: list[str] = []
        if name == "duel" and directive:
            block = _indented_below(lines, at)
            yield _duel(line, directive[2] or "", block)
        elif mistyped and resembles_duel(mistyped[1] or mistyped[2]):
            block = _indented_below(lines, at)
            yield not_run(line, f"Start it with {_OPENING}.")
        elif directive and name in (*CODE_DIRECTIVES, *UNREAD_DIRECTIVES, "include", "literalinclude"):
            block = _indented_below(lines, at)
            yield from _other_directive(line, name, directive[2] or "", block)
        elif is_comment:
            block = _indented_below(lines, at)
        elif words.startswith(">>>") or (words.endswith("::") and not directive):
            # Here both are Python unless they say otherwise.
            is_doctest = words.startswith(">>>")
            block = _paragraph_below(lines, at) if is_doctest else _indented_below(lines, at)
            if reads_as_duel(code := "\n".join([words, *block])) and "duel::" not in code:
                yield not_run(line, f"Start it with {_OPENING}.")
        else:
            yield from (NamedFile(line, name, is_duel=True) for name in _DOWNLOAD.findall(words))
        at += 1 + len(block)


def included_file(line: int, directive: str, name: str, options: str) -> Iterator[NamedFile]:
    """The file of an `include` or a `literalinclude`, if it may hold examples."""
    if name.lower().endswith(".duel") and ILLUSTRATION not in options:
        yield NamedFile(line, name, is_duel=True)
    elif directive == "include" and not re.search(r"\b(?:literal|code):", options):
        yield NamedFile(line, name, is_duel=False)


def _other_directive(line: int, name: str, argument: str, block: list[str]) -> Iterator[PagePart]:
    options = "\n".join(takewhile(bool, block))
    if name.endswith("include"):
        yield from included_file(line, name, argument, options)
    elif name in CODE_DIRECTIVES and ILLUSTRATION not in options:
        yield from near_misses.in_code_block(line, argument or "text", dedent("\n".join(block)), _OPENING)


def _indented_below(lines: list[str], at: int) -> list[str]:
    indent = " " * (len(lines[at]) - len(lines[at].lstrip()) + 1)
    below = (lines[index] for index in range(at + 1, len(lines)))
    return list(takewhile(lambda line: not line or line.startswith(indent), below))


def _paragraph_below(lines: list[str], at: int) -> list[str]:
    return list(takewhile(bool, (lines[index] for index in range(at + 1, len(lines)))))


def _duel(line: int, argument: str, block: list[str]) -> PagePart:
    """Up to the first blank line stand the rest of the title and then the options."""
    lines = dedent("\n".join(block)).split("\n")
    head = list(takewhile(bool, lines))
    title = list(takewhile(lambda each: not each.startswith(":"), head))
    options = {key: " ".join(value.split()) for key, value in _OPTION.findall("\n".join(head[len(title) :]))}
    if unknown := sorted(options.keys() - DuelSyntax.option_spec.keys()):
        return NearMiss(
            line, f"A duel has no option `{unknown[0]}`. Use {', '.join(DuelSyntax.option_spec)}."
        )
    text = "\n".join(lines[len(head) :])
    return read_duel(line, " ".join([argument, *title]).strip(), options, line + 1 + len(head), text)
