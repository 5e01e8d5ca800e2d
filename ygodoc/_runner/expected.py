"""Writes down what a statement showed, as the lines that expect it."""

import re
from collections.abc import Iterable

from ygodoc._runner.example import WILDCARD, is_comment

_CONTROL = "\x00-\x08\x0a-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufeff\ufffd-\uffff"
_UNWRITABLE = re.compile(rf"\.*(?:[{_CONTROL}]\.*)+")
_NOT_ASCII = re.compile(r"\.*(?:[^\t -~]\.*)+")
# A statement, its continuation, or the end of a Markdown block.
_MISREAD_START = re.compile(r"\A(?:>>>|\.\.\. |\s*(?:`{3,}|~{3,}|:{3,}))\s*")


def as_expected(output: Iterable[str], *, ascii_only: bool = False) -> list[str]:
    """Lines that match `output`. A wildcard stands for what a file cannot hold or a reader would misread."""
    unwritable = _NOT_ASCII if ascii_only else _UNWRITABLE
    lines = (unwritable.sub(WILDCARD, line) for line in output if not is_comment(line))
    return [_MISREAD_START.sub(WILDCARD, line) for line in lines]
