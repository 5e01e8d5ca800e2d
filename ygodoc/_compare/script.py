"""The Lua of a duel that is being compared, and the example that it makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path

from ygodoc._runner.example import WILDCARD, Example, Statement, is_comment

SHOW = "show_decisions()"
_CARD_LINE = re.compile(r"local (c\d+) = ")


@dataclass(frozen=True, slots=True)
class Script:
    setup: tuple[str, ...]
    statements: tuple[str, ...]

    def example(self) -> Example:
        """It expects anything, because the two backends are compared with each other."""
        first = len(self.setup) + 2
        statements = tuple(Statement(text, first + i, (WILDCARD,)) for i, text in enumerate(self.statements))
        return Example(Path("compare"), 1, self.text(), "\n".join(self.setup), statements)

    def text(self, outputs: Sequence[Sequence[str]] = ()) -> str:
        lines = [*self.setup, ""]
        for statement, output in zip_longest(self.statements, outputs[: len(self.statements)], fillvalue=()):
            lines += [f">>> {statement}", *(line for line in output if not is_comment(line))]
        return "\n".join(lines) + "\n"

    def ending_at(self, index: int) -> "Script":
        """Up to that statement, which is the only one that shows its decisions."""
        *before, last = self.statements[: index + 1]
        if not before or SHOW not in self.setup:
            return replace(self, statements=(*before, last))
        return Script(tuple(line for line in self.setup if line != SHOW), (*before, f"{SHOW} {last}"))

    def parts(self) -> list[tuple[bool, int]]:
        """What might be left out, last first: whether it is a statement, and its index."""
        statements = [(True, index) for index in reversed(range(len(self.statements) - 1))]
        return statements + [(False, index) for index in reversed(self._unused_cards())]

    def without(self, parts: Sequence[tuple[bool, int]]) -> "Script":
        return Script(
            tuple(line for index, line in enumerate(self.setup) if (False, index) not in parts),
            tuple(line for index, line in enumerate(self.statements) if (True, index) not in parts),
        )

    def _unused_cards(self) -> list[int]:
        used = set(re.findall(r"\bc\d+\b", " ".join(self.statements)))
        matches = map(_CARD_LINE.match, self.setup)
        return [index for index, match in enumerate(matches) if match and match[1] not in used]


def smaller_scripts(script: Script) -> Iterator[Script]:
    """Big cuts first."""
    parts = script.parts()
    size = len(parts)
    while size:
        yield from (script.without(parts[start : start + size]) for start in range(0, len(parts), size))
        size //= 2
