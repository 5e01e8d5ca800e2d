"""Cuts a Lua script into its top-level statements, and tells what each defines and uses."""

import re
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise
from textwrap import dedent
from typing import NamedTuple

from ygodoc._definition import canonical_name
from ygodoc._lexer import NESTING, Tokens, blanked, is_name, is_number, is_string

_DEPTH = NESTING | dict.fromkeys("({[", 1) | dict.fromkeys(")}]", -1)
_FIRST_WORDS = frozenset({"local", "function", "if", "for", "while", "do", "repeat", "return"})
_LAST_WORDS = frozenset({"end", "true", "false", "nil", "...", ")", "}", "]", ";"})
_NAME = r"[A-Za-z_]\w*(?:\.\w+)*"
_FUNCTION = re.compile(rf"\bfunction\s+({_NAME}(?::\w+)?)")
_TARGETS = re.compile(rf"(?:local\s+)?({_NAME}(?:\s*,\s*{_NAME})*)\s*=(?!=)")
_ASSIGNED = re.compile(rf"(?<![\w.])({_NAME})\s*=(?!=)")
_USED = re.compile(rf"(?<![\w.])(?<!\w:){_NAME}|:\w+")
_FILLED_TABLE = re.compile(rf"(?<![\w.])({_NAME})\s*\[\w+\]\s*=(?!=)")
_EMPTY_TABLE = re.compile(r"(\w+)\s*=\s*(\1\s+or\s*)?\{\s*\}|Auxiliary\s*=\s*aux")


class Statement(NamedTuple):
    text: str
    """With the comment lines straight above it."""
    defines: frozenset[str]
    """A method is there twice: as `Class.method`, and as `:method`."""
    defines_inside: frozenset[str]
    """What it may define in a block, as a field of a table, or in a loop over names."""
    uses: tuple[str, ...]
    is_local: bool
    is_empty_table: bool
    """Whether it only makes a namespace, such as `aux={}`."""


@lru_cache(maxsize=200)
def statements_of(script: str) -> list[Statement]:
    """Those that share a line count as one. It takes any text, valid or not."""
    tokens, statements = Tokens(script), []
    for first, after in pairwise([*_first_words(tokens), len(tokens.ends)]):
        start, end = tokens.starts[first], tokens.ends[after - 1]
        above = script[tokens.ends[first - 1] if first else 0 : start].split("\n")[bool(first) : -1]
        comment: list[str] = []
        while above and above[-1].startswith("--"):
            comment.insert(0, above.pop())
        remark = re.match(r"[ \t]*--(?!\[=*\[).*", script[end : tokens.starts[after]])
        text = "\n".join([*comment, script[start:end] + (remark[0] if remark else "")])
        strings = [tokens.string(at) for at in range(first, after) if is_string(tokens.words[at])]
        statements.append(_statement(text, blanked(script[start:end])[0], strings))
    return statements


def part_defining(statement: Statement, name: str) -> Statement:
    """The function in a table or a block, if it starts a line. Otherwise the whole statement."""
    member = re.escape(name.rpartition(".")[2])
    header = rf"function\s+(?:[\w.]+[.:])?{member}\s*\(|(?:[\w.]+\.)?{member}\s*=\s*function\b"
    opening = rf"^(?:[ \t]*--.*\n)*[ \t]*(?:{header})"
    if not (found := re.search(opening, statement.text, re.MULTILINE)):
        return statement
    tokens, depth = Tokens(rest := statement.text[found.start() :]), 0
    for word, end in zip(tokens.words, tokens.ends, strict=False):
        depth += NESTING.get(word, 0)
        if word == "end" and not depth:
            return statements_of(dedent(rest[:end]))[0]
    return statement


def _first_words(tokens: Tokens) -> Iterator[int]:
    depth, last = 0, ";"
    for at, word in enumerate(tokens.words[:-1]):
        may_start = depth <= 0 and (word in _FIRST_WORDS or is_name(word)) and _may_end(last)
        if not at or (may_start and "\n" in tokens.text[tokens.ends[at - 1] : tokens.starts[at]]):
            yield at
        depth, last = depth + _DEPTH.get(word, 0), word


def _may_end(word: str) -> bool:
    return word in _LAST_WORDS or is_name(word) or is_number(word) or is_string(word)


def _statement(text: str, code: str, strings: list[str]) -> Statement:
    """`code` has its comments and strings blanked out."""
    if header := _FUNCTION.match(code.removeprefix("local").lstrip()):
        _, colon, method = header[1].partition(":")
        names = [header[1].replace(":", "."), *[colon + method] * bool(colon)]
    else:
        names = re.findall(_NAME, targets[1]) if (targets := _TARGETS.match(code)) else []
    inside = [name.replace(":", ".") for name in _FUNCTION.findall(code)] + _ASSIGNED.findall(code)
    inside += [f"{table}.{field}" for table in names[:1] for field in inside]
    inside += [f"{table}.{field}" for table in _FILLED_TABLE.findall(code) for field in strings]
    used = (name for found in _USED.findall(code) for name in (found, found.partition(".")[0]))
    return Statement(
        text,
        frozenset(map(canonical_name, names)),
        frozenset(map(canonical_name, inside)),
        tuple(dict.fromkeys(map(canonical_name, used))),
        code.startswith("local"),
        bool(_EMPTY_TABLE.fullmatch(code)),
    )
