"""Cuts Lua into tokens, for the checker, the site and the runner.

It takes any text. As in Lua, a quoted string that is never closed runs to the end of its line, and a long
string or comment to the end of the text.
"""

import re
from itertools import accumulate

END = "<eof>"
KEYWORDS = frozenset(
    {"and", "break", "do", "else", "elseif", "end", "false", "for", "function", "goto", "if", "in"}
    | {"local", "nil", "not", "or", "repeat", "return", "then", "true", "until", "while"}
)
NESTING = {"function": 1, "do": 1, "if": 1, "repeat": 1, "end": -1, "until": -1}
"""How each keyword that opens or closes a block changes the depth."""

_STRING_OR_COMMENT = re.compile(
    r"--\[(=*)\[.*?(?:\]\1\]|\Z)|--[^\n]*|\[(=*)\[.*?(?:\]\2\]|\Z)"
    r"""|"(?:[^"\\\n]++|\\z\s*|\\.)*+"?|'(?:[^'\\\n]++|\\z\s*|\\.)*+'?""",
    re.DOTALL | re.ASCII,
)
_TOKEN = re.compile(
    r"([A-Za-z_]\w*+|[(),]|\.(?![.\d])|"
    r"0[xX](?=\.?[0-9a-fA-F])[0-9a-fA-F]*+(?:\.[0-9a-fA-F]*+)?(?:[pP][+-]?\d++)?|"
    r"(?:\d++(?:\.(?!\.)\d*+)?|\.\d++)(?:[eE][+-]?\d++)?|"
    r'"_*+"?|[=~<>]=|\.{1,3}|::|<<|>>|//|\S)',
    re.ASCII,
)


class Tokens:
    """The words of a text, each with the offsets at which it starts and ends.

    They are parallel lists, because an object for each token would cost as much as parsing it. The word for a
    string is `"___"`, whatever its quotes and contents. `END` follows the last word, and starts where the
    text ends. Comments are not words.
    """

    def __init__(self, text: str) -> None:
        self.text = text
        code, self.comments = blanked(text)
        # Gaps and tokens alternate, so their lengths add up to the offsets.
        parts = _TOKEN.split(code)
        offsets = list(accumulate(map(len, parts)))
        self.words: list[str] = [*parts[1::2], END]
        self.starts = offsets[::2]
        self.ends = offsets[1::2]

    def string(self, index: int) -> str:
        """What is between the quotes of a string, with its escapes as they are written."""
        text = self.text[self.starts[index] : self.ends[index]]
        width = text.index("[", 1) + 1 if text[0] == "[" else 1
        return text[width:-width]


def blanked(text: str) -> tuple[str, list[tuple[int, int]]]:
    """The text with its comments and strings blanked out at the same length, and the comments' spans."""
    comments = []

    def blank(match: re.Match[str]) -> str:
        found = match[0]
        if found[0] != "-":
            return f'"{"_" * (len(found) - 2)}"'[: len(found)]
        comments.append(match.span())
        return " " * len(found)

    return _STRING_OR_COMMENT.sub(blank, text), comments


def is_name(word: str) -> bool:
    return word.isidentifier() and word.isascii() and word not in KEYWORDS


def is_number(word: str) -> bool:
    return "0" <= word.removeprefix(".")[:1] <= "9"


def is_string(word: str) -> bool:
    return word[0] == '"'
