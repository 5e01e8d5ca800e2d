"""Takes chosen functions out of a card script."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ygodoc._faults import did_you_mean
from ygodoc._lexer import NESTING, Tokens
from ygodoc._text import decode, readable

_HEADER = re.compile(r"\s*(?:local\s+)?function\s+([\w.:]+)")


def script_text(source: bytes) -> str:
    return readable(decode(source)).replace("\r\n", "\n").rstrip()


@lru_cache(maxsize=1000)
def functions_of(script: str) -> dict[str, str]:
    """The text of each top-level function, with the comment lines straight above it."""
    lines = script.split("\n")
    found = {}
    tokens = Tokens(script)
    depth = start = 0
    for word, offset in zip(tokens.words, tokens.starts, strict=True):
        change = NESTING.get(word, 0)
        if change > 0 and not depth:
            start = script.count("\n", 0, offset)
        elif change < 0 and depth == 1 and (header := _HEADER.match(lines[start])):
            while start and lines[start - 1].startswith("--"):
                start -= 1
            found[header[1]] = "\n".join(lines[start : script.count("\n", 0, offset) + 1])
        depth = max(0, depth + change)
    return found


def excerpt(script: str, names: Sequence[str]) -> str:
    """`target` stands for `s.target`. Raises LookupError with a message for the author."""
    functions = functions_of(script)
    known = {name.rpartition(".")[2]: text for name, text in functions.items()} | functions
    for name in names:
        if name not in known:
            hint = did_you_mean(name, known) or f" It has: {', '.join(functions) or 'none'}."
            raise LookupError(f"The script has no function `{name}`.{hint}")
    return "\n".join(known[name] for name in names)


def contains(script: str, block: str) -> bool:
    """Whether the block is a run of whole lines of the script, apart from indentation and blank lines."""
    return _bare(block) in _bare(script)


@lru_cache(maxsize=2000)
def _bare(text: str) -> str:
    return "\n" + "".join(f"{line.strip()}\n" for line in text.split("\n") if line.strip())
