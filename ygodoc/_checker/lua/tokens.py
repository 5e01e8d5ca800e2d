"""Cuts valid Lua into tokens."""

import re
from itertools import accumulate

# Only comments and strings can hold other bytes, and those may be in any encoding.
_ASCII = bytes(byte if 0 < byte < 128 else ord("?") for byte in range(256))
_STRING_OR_COMMENT = re.compile(
    r"""--\[(=*)\[.*?\]\1\]|--[^\n]*|\[(=*)\[.*?\]\2\]|"(?:[^"\\]|\\.)*+"|'(?:[^'\\]|\\.)*+'""", re.DOTALL
)
_TOKEN = re.compile(
    r"""([A-Za-z_]\w*+|[(),]|0[xX](?:[pP][+-]|[\w.])*+|\.?\d(?:[eE][+-]|[\w.])*+|"_*+"|[=~<>]=|"""
    r"\.{1,3}|::|<<|>>|//|\S)",
    re.ASCII,
)
_SIGN_BIT = 1 << 63
END = "<eof>"


class Tokens:
    """In `words` a string is `"___"`, whatever its quotes. `END` follows the last token."""

    def __init__(self, source: bytes) -> None:
        self.text = source.translate(_ASCII).decode("ascii")
        self.comments: list[tuple[int, int]] = []
        # Gaps and tokens alternate, so their lengths add up to the offsets.
        parts = _TOKEN.split(_STRING_OR_COMMENT.sub(self._blank, self.text))
        offsets = list(accumulate(map(len, parts)))
        self.words: list[str] = [*parts[1::2], END]
        self.starts = offsets[::2]
        self.ends = offsets[1::2]

    def _blank(self, match: re.Match[str]) -> str:
        if not match[0].startswith("--"):
            return f'"{"_" * (len(match[0]) - 2)}"'
        self.comments.append(match.span())
        return " " * len(match[0])

    def string(self, index: int) -> str:
        """What is between the quotes, with its escapes as they are written."""
        text = self.text[self.starts[index] : self.ends[index]]
        width = text.index("[", 1) + 1 if text[0] == "[" else 1
        return text[width:-width]


def number(word: str) -> int | float | None:
    """None for a hexadecimal fraction. As in Lua, a hexadecimal integer wraps around at 64 bits."""
    if word[:2] in ("0x", "0X"):
        try:
            return (int(word, 16) + _SIGN_BIT) % (2 * _SIGN_BIT) - _SIGN_BIT
        except ValueError:
            return None
    value = float(word)
    return int(word.lstrip("0") or 0) if word.isdigit() and value < _SIGN_BIT else value
