"""Finds comments that silence a rule: `-- ygodoc: ignore RULE, RULE` and `-- ygodoc: ignore-file RULE`."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from ygodoc._checker.lua.source import Source, Span

_MARK = re.compile(r"--\s*ygodoc:(.*)")
_DIRECTIVE = re.compile(r"\s*(ignore|ignore-file)\s+([\w-]+(?:\s*,\s*[\w-]+)*)(?:\s.*)?")


class Silencer(NamedTuple):
    span: Span
    line: int | None
    """The line that it silences. None for the whole file."""
    rules: list[str]
    """Empty if the comment is not well formed."""


def silencers(source: Source) -> Iterator[Silencer]:
    if source.chunk is None or b"ygodoc:" not in source.data:
        return
    for start, end in source.chunk.comments:
        mark = _MARK.search(source.text(start, end))
        if mark is None:
            continue
        directive = _DIRECTIVE.fullmatch(mark[1])
        if directive is None:
            yield Silencer(Span(start, end), None, [])
            continue
        is_alone = not source.data[source.data.rfind(b"\n", 0, start) + 1 : start].strip()
        line = None if directive[1] == "ignore-file" else source.line(start) + is_alone
        yield Silencer(Span(start, end), line, [name.strip() for name in directive[2].split(",")])
