"""Finds the `{duel}` blocks of a MyST page."""

import re
from collections.abc import Iterator
from pathlib import Path

from markdown_it import MarkdownIt
from mdit_py_plugins.colon_fence import colon_fence_plugin

from ygodoc._faults import Fault, FaultyFileError
from ygodoc._runner.example import Example, parse_example

_DIRECTIVE = re.compile(r"\s*\{([\w:-]+)\}(.*)")
_OPTION = re.compile(r":([\w-]+):(.*)\n?")
_OPTION_BLOCK = re.compile(r"---\n(.*?\n)---(?:\n|\Z)", re.DOTALL)
_LITERAL_DIRECTIVES = ("code", "code-block", "code-cell", "sourcecode", "raw", "eval-rst", "math")
_MAX_NESTING = 16


def duel_blocks(text: str, path: Path, first_line: int = 1, depth: int = 0) -> Iterator[tuple[str, int, str]]:
    """The argument, the first line and the body of each block, also inside other directives."""
    if "{duel}" not in text:
        return
    if depth > _MAX_NESTING:
        message = f"Directives are nested over {_MAX_NESTING} levels deep here. Flatten them."
        raise FaultyFileError([Fault(path, first_line, message)])
    for token in MarkdownIt("commonmark").use(colon_fence_plugin).parse(text):
        directive = _DIRECTIVE.fullmatch(token.info) if token.type in ("fence", "colon_fence") else None
        if not directive or not token.map:
            continue
        line = first_line + token.map[0] + 1
        if directive[1] == "duel":
            yield directive[2].strip(), line, token.content
        elif directive[1] not in _LITERAL_DIRECTIVES:
            yield from duel_blocks(token.content, path, line, depth + 1)


def parse_block(argument: str, line: int, body: str, path: Path) -> Example | None:
    """None for a block that only names a `.duel` file, which is an example of its own."""
    options = {}
    if front := _OPTION_BLOCK.match(body):  # MyST's other way to write options.
        as_fields = "".join(f":{each.strip()}\n" for each in front[1].splitlines() if ":" in each)
        line += front[0].count("\n") - as_fields.count("\n")
        body = as_fields + body[front.end() :]
    while option := _OPTION.match(body):
        options[option[1].replace("-", "_")] = option[2].strip()
        body, line = body[option.end() :], line + 1
    text = body.lstrip("\n")
    if not text.strip() and "file" in options:
        return None
    line += len(body) - len(text)
    title = options.get("title", argument)
    return parse_example(text, path, line, title=title, core_skip=options.get("core_skip", ""))
