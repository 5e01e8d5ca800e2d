"""The Lua of a random duel, and the example that it makes."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import zip_longest
from pathlib import Path
from typing import Literal, TypeAlias

from ygodoc._runner.example import Example, Statement, is_comment

SHOW_DECISIONS = "show_decisions()"
_CARD_LINE = re.compile(r"local (c\d+) = \w+\.\w+\((\d+)")
_CARD = re.compile(r"\bc\d+\b")
_LAST_ANSWER = re.compile(r", (\{[^{}]*\}|\w+\([^()]*\)|-?\w+)\)$")

_Part: TypeAlias = tuple[Literal["setup", "statement"], int]
"""A line, by its index."""


@dataclass(frozen=True, slots=True)
class Scenario:
    setup: tuple[str, ...]
    statements: tuple[str, ...]

    def example(self) -> Example:
        """It expects nothing, so it is not to be judged."""
        first = len(self.setup) + 2
        statements = tuple(Statement(text, first + i, ()) for i, text in enumerate(self.statements))
        return Example(Path("compare"), 1, self.text(), "\n".join(self.setup), statements)

    def text(self, outputs: Sequence[Sequence[str]] = ()) -> str:
        lines = [*self.setup, ""]
        for statement, output in zip_longest(self.statements, outputs[: len(self.statements)], fillvalue=()):
            lines += [f">>> {statement}", *(line for line in output if not is_comment(line))]
        return "\n".join(lines) + "\n"

    def ending_at(self, index: int) -> "Scenario":
        """Up to that statement, which is the only one that shows its decisions."""
        *before, last = self.statements[: index + 1]
        if not before or SHOW_DECISIONS not in self.setup:
            return replace(self, statements=(*before, last))
        return Scenario(
            tuple(line for line in self.setup if line != SHOW_DECISIONS),
            (*before, f"{SHOW_DECISIONS} {last}"),
        )

    def showing_decisions(self) -> "Scenario":
        return Scenario((*self.setup, SHOW_DECISIONS), self.statements or ("resolve()",))

    def cards(self, named_in: Sequence[str] | None = None) -> dict[str, int]:
        """The passcode of each card of the set-up, or of those that some statements name, by its variable."""
        dealt = {match[1]: int(match[2]) for match in map(_CARD_LINE.match, self.setup) if match}
        named = dealt if named_in is None else _CARD.findall(" ".join(named_in))
        return {variable: code for variable, code in dealt.items() if variable in named}

    def parts(self) -> list[_Part]:
        """What might be left out, last first."""
        parts: list[_Part] = [("setup", index) for index in self._unused_cards()]
        parts += [("statement", index) for index in range(len(self.statements) - 1)]
        return parts[::-1]

    def without(self, parts: Sequence[_Part]) -> "Scenario":
        return Scenario(
            tuple(line for index, line in enumerate(self.setup) if ("setup", index) not in parts),
            tuple(line for index, line in enumerate(self.statements) if ("statement", index) not in parts),
        )

    def without_last_answer(self) -> "Scenario | None":
        """None if the last statement has none."""
        last, found = _LAST_ANSWER.subn(")", self.statements[-1]) if self.statements else ("", 0)
        return replace(self, statements=(*self.statements[:-1], last)) if found else None

    def _unused_cards(self) -> list[int]:
        used = self.cards(named_in=self.statements)
        matches = map(_CARD_LINE.match, self.setup)
        return [index for index, match in enumerate(matches) if match and match[1] not in used]


def smaller_scenarios(scenario: Scenario) -> Iterator[Scenario]:
    """Big cuts first."""
    parts = scenario.parts()
    size = len(parts)
    while size:
        yield from (scenario.without(parts[start : start + size]) for start in range(0, len(parts), size))
        size //= 2
