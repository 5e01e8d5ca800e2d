"""Takes chosen functions out of a card script."""

import re
from collections.abc import Sequence
from functools import lru_cache

from ygodoc._faults import did_you_mean
from ygodoc._site import lua
from ygodoc._text import decode, readable

_OPENERS = {"function", "if", "do", "repeat"}
_CLOSERS = {"end", "until"}
_HEADER = re.compile(r"\s*(?:local\s+)?function\s+([\w.:]+)")


def script_text(source: bytes) -> str:
    return readable(decode(source)).replace("\r\n", "\n").rstrip()


@lru_cache(maxsize=1000)
def functions_of(script: str) -> dict[str, str]:
    """The text of each top-level function, with the comment lines straight above it."""
    lines = script.split("\n")
    found = {}
    line = depth = start = 0
    for token in lua.tokens(script):
        if token.kind == "keyword" and token.text in _OPENERS:
            start = start if depth else line
            depth += 1
        elif token.kind == "keyword" and token.text in _CLOSERS and depth:
            depth -= 1
            if not depth and (header := _HEADER.match(lines[start])):
                while start and lines[start - 1].startswith("--"):
                    start -= 1
                found[header[1]] = "\n".join(lines[start : line + 1])
        line += token.text.count("\n")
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
