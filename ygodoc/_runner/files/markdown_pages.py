"""Reads a MyST page for its duels, and for what was meant to be one."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Any
from urllib.parse import unquote

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.colon_fence import colon_fence_plugin
from mdit_py_plugins.deflist import deflist_plugin
from mdit_py_plugins.footnote import footnote_plugin
from mdit_py_plugins.front_matter import front_matter_plugin
from mdit_py_plugins.myst_blocks import myst_block_plugin
from myst_parser.parsers.directives import parse_directive_text

from ygodoc._runner.example import split_lines
from ygodoc._runner.files import near_misses
from ygodoc._runner.files.duel_directive import DuelSyntax, read_duel
from ygodoc._runner.files.near_misses import ILLUSTRATION, PROMPT, not_run, resembles_duel
from ygodoc._runner.files.page_parts import NamedFile, NearMiss, PagePart
from ygodoc._runner.files.rst_pages import CODE_DIRECTIVES, UNREAD_DIRECTIVES, included_file, rst_parts

_OPENING = "```{duel}"
_MAX_NESTING = 16
_DIRECTIVE = re.compile(r"\{([\w:.-]+)\}")
_OPTIONS = re.compile(r"---\n.*?^---.*?$|(?:[ \t]*:[\w-]+:[^\n]*\n?)*", re.DOTALL | re.MULTILINE)
_MARKS_TAKEN_FOR_A_FENCE = "`~:'\"\u2018\u2019\u00b4\u00b7\uff1a\uff40"
# A line that opens a duel, and is not code in a sentence.
_MISPLACED = re.compile(
    rf"^[ \t]*(?:<[^<>\n]*>)*(?:[{_MARKS_TAKEN_FOR_A_FENCE}]{{2,}} *[{{\uff5b]?|\{{) *duel\b(?!.*``)"
    r"|^[ \t]*\.\. *duel *::",
    re.MULTILINE | re.IGNORECASE,
)
_BARE_PROMPT = re.compile(r">>>[ \t]*[^\s>]")
_HTML_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_LINK = re.compile(
    r"(?:\]\(<?|\{download\}`(?:[^`<\n]*<)?|href=\")([^()<>`\"\n]{1,300}?\.duel)\b", re.IGNORECASE
)


def markdown_parts(text: str, first_line: int = 1, depth: int = 0) -> Iterator[PagePart]:
    """In order, also from inside other directives. `first_line` is where `text` starts in its file."""
    if depth > _MAX_NESTING:
        yield NearMiss(
            first_line, f"Directives are nested over {_MAX_NESTING} levels deep here. Flatten them."
        )
        return
    lines, environment = split_lines(text), dict[str, Any]()
    reported_to = -1
    for token in _parser().parse(text, environment):
        if not token.map:
            continue
        line = first_line + token.map[0]
        if token.type in ("fence", "colon_fence"):
            yield from _fenced(token, line, depth)
        elif misses := list(_unfenced(token, line, lines[token.map[0]])):
            # The statements of one mistyped duel are blocks of their own, and need no report each.
            if token.map[0] > reported_to:
                yield from misses
            reported_to = max(reported_to, token.map[1] + 1)
        if token.type in ("inline", "html_block"):
            links = _LINK.findall(_HTML_COMMENT.sub("", token.content))
            yield from (NamedFile(line, unquote(name), is_duel=True) for name in links)
    for reference in environment.get("references", {}).values():
        if reference["href"].lower().endswith(".duel"):
            yield NamedFile(first_line, unquote(reference["href"]), is_duel=True)


@cache
def _parser() -> MarkdownIt:
    """MyST's blocks. What is inside a paragraph is left unparsed."""
    parser = MarkdownIt("commonmark", {"maxNesting": 100}).enable("table").disable(["inline", "text_join"])
    for plugin in (front_matter_plugin, myst_block_plugin, colon_fence_plugin, deflist_plugin):
        parser.use(plugin)
    return parser.use(footnote_plugin, inline=False, move_to_end=False)


def _fenced(token: Token, line: int, depth: int) -> Iterator[PagePart]:
    first_word, argument = [*token.info.split(maxsplit=1), "", ""][:2]
    directive = _DIRECTIVE.fullmatch(first_word)
    name = directive[1].lower() if directive else ""
    options = match[0] if directive and (match := _OPTIONS.match(token.content)) else ""
    if name == "duel":
        yield _duel(line, argument.strip(), token.content)
    elif resembles_duel(first_word) or (first_word == "{" and resembles_duel(argument.partition("}")[0])):
        yield not_run(line, f"Write {token.markup}{{duel}}, in just that way, with a space before any title.")
    elif name == "eval-rst":
        yield from rst_parts(token.content, line + 1)
    elif name in ("include", "literalinclude"):
        yield from included_file(line, name, argument.strip(), options)
    elif name in UNREAD_DIRECTIVES or (name in CODE_DIRECTIVES and ILLUSTRATION in options):
        yield from _swallowed(token, line)
    elif name in CODE_DIRECTIVES or (not directive and token.type == "fence"):
        language = argument.strip() if directive else first_word
        yield from list(_swallowed(token, line)) or near_misses.in_code_block(
            line, language, token.content, _OPENING
        )
    else:
        yield from markdown_parts(token.content, line + 1, depth + 1)


def _swallowed(token: Token, line: int) -> Iterator[NearMiss]:
    """A duel inside code whose fence is no longer than its own, and so was never closed."""
    fence = rf"^ {{0,3}}{re.escape(token.markup)}{re.escape(token.markup[0])}*[ \t]*\{{duel\}}"
    if match := re.search(fence, token.content, re.MULTILINE | re.IGNORECASE):
        at = line + 1 + token.content.count("\n", 0, match.start())
        yield not_run(at, f"Close the block that starts on line {line}, or give that one a longer fence.")


def _unfenced(token: Token, line: int, first_line_text: str) -> Iterator[NearMiss]:
    if token.type == "blockquote_open" and _BARE_PROMPT.search(first_line_text):
        yield not_run(line, f"Put it between {_OPENING} and ```, each on a line of its own.")
    elif token.type == "code_block" and _MISPLACED.search(token.content):
        yield not_run(line, "Four spaces make it plain code: indent it less.")
    elif token.type == "code_block":
        yield from near_misses.in_code_block(line, "", token.content, f"{_OPENING}, and do not indent it")
    elif token.type in ("html_block", "inline"):
        shown = _HTML_COMMENT.sub(lambda comment: "\n" * comment[0].count("\n"), token.content)
        if match := _MISPLACED.search(shown) or PROMPT.search(shown):
            after = "a blank line, which ends the HTML" if token.type == "html_block" else "a blank line"
            way_out = f"Start it with {_OPENING}, in three backticks and not indented, after {after}."
            yield not_run(line + shown.count("\n", 0, match.start()), way_out)


def _duel(line: int, argument: str, content: str) -> PagePart:
    content = content.rstrip()
    parsed = parse_directive_text(DuelSyntax, argument, content)
    if parsed.warnings:
        return NearMiss(line, f"The options of this duel cannot be read. {parsed.warnings[0].msg}")
    # MyST also ends a line at characters that an editor and Lua do not, so take only its count.
    option_lines = len(content.splitlines()) - len(parsed.body)
    text = "\n".join(content.split("\n")[option_lines:])
    return read_duel(line, argument, parsed.options, line + 1 + option_lines, text)
