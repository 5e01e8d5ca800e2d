"""What a message in Markdown is made of, and how to spell a translation so that it is read as meant."""

import re
import unicodedata
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from markdown_it import MarkdownIt
from markdown_it.token import Token
from mdit_py_plugins.myst_role import myst_role_plugin

CODE_SPAN = re.compile(r"(?<![`\\])(`+)(?!`)(.+?)(?<!`)\1(?!`)", re.DOTALL)
API_NAME = re.compile(
    r"(?<![A-Za-z0-9_])(?:"
    r"(?:Card|Duel|Effect|Group|Debug|aux|Auxiliary|bit)\.[A-Za-z_]\w*"
    r"|[A-Za-z][A-Za-z0-9]*(?:_[A-Za-z0-9]+)+"
    r"|(?:[A-Z][a-z]+){2}[A-Za-z0-9]*)",
    re.ASCII,
)
_WORD = re.compile(r"[A-Za-z]{2}|(?![\x00-\x7f])[^\W\d]")
_STARTS_WITH_A_WORD = re.compile(r"(?:[A-Za-z][a-z]* )?[A-Za-z][a-z]+[ ,:]")
_HEXADECIMAL = re.compile(r"\b0x[0-9a-fA-F]+")
_MARKUP = re.compile(r"[\n\\`*_\[<&]|^\s*[-+>#~|\d]")
_BLOCK_START = re.compile(r"[-+>#%:(~=|\d]|\[[^]]*\]:", re.ASCII)
_ASTERISKS = re.compile(rf"{CODE_SPAN.pattern}|\\.|(?P<run>\*+)", re.DOTALL)
_LINE_BREAK = re.compile(r"\s*\n\s*")
_ROLES_OF_WORDS = {"abbr", "dfn", "emphasis", "guilabel", "menuselection", "strong", "sub", "sup"}
_ROLES_OF_CODE = {"absent", "code", "file", "kbd", "literal", "math", "samp"}
_TARGET = re.compile(r".+<([^<>]+)>", re.DOTALL)


class Parts(NamedTuple):
    words: str
    """All that is neither code nor markup."""
    code: tuple[str, ...] = ()
    links: tuple[str, ...] = ()
    roles: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    blocks: tuple[str, ...] = ("paragraph",)


def parts_of(text: str, *, is_page: bool) -> Parts:
    """A page's message is one paragraph of MyST. The definition's is CommonMark, in which HTML is text."""
    if not _MARKUP.search(text):
        return Parts(text)
    parser = _parser(is_page)
    tokens = list(_flattened(parser.parseInline(text) if is_page else parser.parse(text)))

    def contents(*types: str) -> tuple[str, ...]:
        return tuple(token.content for token in tokens if token.type in types)

    blocks = (token for token in tokens if token.block and token.nesting >= 0 and token.type != "inline")
    return Parts(
        " ".join(contents("text", "text_special")),
        contents("code_inline", "fence", "code_block"),
        tuple(str(token.attrs[key]) for token in tokens for key in ("href", "src") if key in token.attrs),
        tuple(role(token.meta["name"], token.content) for token in tokens if token.type == "myst_role"),
        contents("html_inline"),
        ("paragraph",) if is_page else tuple(token.type.removesuffix("_open") for token in blocks),
    )


def has_words(text: str) -> bool:
    """A message that is only code, API names, numbers and links has nothing to translate."""
    if _STARTS_WITH_A_WORD.match(text):  # Most do, and need not be parsed.
        return True
    parts = parts_of(text, is_page=True)
    words = _HEXADECIMAL.sub("", API_NAME.sub("", parts.words))
    # A role that is not given as it was written has words of its own.
    return bool(_WORD.search(words)) or any("`" not in each or each not in text for each in parts.roles)


def role(name: str, content: str) -> str:
    """A role without the words of it that may be translated."""
    if name in _ROLES_OF_WORDS:
        return f"{{{name}}}"
    target = None if name in _ROLES_OF_CODE else _TARGET.fullmatch(content)
    return f"{{{name}}}`{target[1] if target else content}`"


def one_line(text: str) -> str:
    """Chinese and Japanese have no space where a line was broken."""

    def gap(match: re.Match[str]) -> str:
        sides = match.string[match.start() - 1], match.string[match.end()]
        return "" if all(unicodedata.east_asian_width(side) in "WF" for side in sides) else " "

    return _LINE_BREAK.sub(gap, text.strip())


def as_paragraph(text: str) -> str:
    """The translation of a page's message, spelled so that MyST reads it as the text of one paragraph.

    A character reference shows as its character, but counts as punctuation. So it keeps `1. ` from starting
    a list, and lets `**` end after a full stop although no space follows.
    """
    text = one_line(text)
    hidden = {0} if _BLOCK_START.match(text) else set()
    if "*" in text and "*" in parts_of(text, is_page=True).words:
        hidden.update(_letters_that_spoil_emphasis(text))
    return "".join(f"&#{ord(sign)};" if at in hidden else sign for at, sign in enumerate(text))


def _letters_that_spoil_emphasis(text: str) -> Iterator[int]:
    for match in _ASTERISKS.finditer(text):
        before, after = match.start() - 1, match.end()
        if match["run"] and before >= 0 and after < len(text):
            for letter, other in ((before, after), (after, before)):
                if text[letter].isalnum() and unicodedata.category(text[other])[0] in "PS":
                    yield letter


def _flattened(tokens: list[Token]) -> Iterator[Token]:
    for token in tokens:
        yield token
        yield from _flattened(token.children or [])


@cache
def _parser(is_page: bool) -> MarkdownIt:
    if is_page:
        return MarkdownIt("commonmark").use(myst_role_plugin)
    return MarkdownIt("commonmark", {"html": False}).enable("table").disable("image")
