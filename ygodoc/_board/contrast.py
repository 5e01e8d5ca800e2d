"""Which lines of a script or a duel differ from those of its counterpart, in a wrong and right pair."""

import re
from collections.abc import Collection, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

from ygodoc._runner.example import Example, is_comment

_FUNCTION = re.compile(r"(?:local\s+)?function\b")
_PASSCODE = re.compile(r"\d{8,9}")
_SHORT_SCRIPT = 7
_SHORT_PLAY = 8


@dataclass(frozen=True, slots=True)
class Contrast:
    """Lines count from 0."""

    differing: frozenset[int]
    shown: frozenset[int]
    """Those, and what a reader needs around them. The rest are folded away at first."""

    def classes(self, line: int) -> list[str]:
        if line in self.shown:
            return ["differs"] if line in self.differing else []
        return ["same", "gap"] if line == 0 or line - 1 in self.shown else ["same"]


def contrast_of_script(code: str, other: str, emphasized: Collection[int] = ()) -> Contrast:
    """Comments and passcodes are no difference, since each card has its own."""
    lines = code.split("\n")
    differing, beside_a_gap = _compare(
        *([_bare(line) for line in text.split("\n")] for text in (code, other))
    )
    focus = {*differing, *emphasized}
    if len(lines) <= _SHORT_SCRIPT or not focus | beside_a_gap:
        return Contrast(frozenset(differing), frozenset(range(len(lines))))
    shown = {near for at in focus for near in (at - 1, at, at + 1)} | beside_a_gap
    headers = [at for at, line in enumerate(lines) if _FUNCTION.match(line)]
    shown |= {max((header for header in headers if header <= at), default=at) for at in focus | beside_a_gap}
    return Contrast(frozenset(differing), _without_single_gaps(shown, len(lines)))


def contrast_of_duel(example: Example, other: Example, cards: Collection[str] = ()) -> Contrast:
    """`cards` are those whose scripts the pair shows. That each side plays its own is no difference."""

    def bare_lines(text: str) -> list[str]:
        for name in sorted(cards, key=len, reverse=True):
            text = text.replace(name, "")
        return ["" if is_comment(line) else line.strip() for line in text.rstrip("\n").split("\n")]

    lines = bare_lines(example.text)
    differing, _ = _compare(lines, bare_lines(other.text))
    starts = [statement.line - example.line for statement in example.statements]
    statements = [range(*span) for span in zip(starts, [*starts[1:], len(lines)], strict=True)]
    if len(lines) - starts[0] > _SHORT_PLAY:
        statements = [span for span in statements if differing.intersection(span)] or statements[-1:]
    shown = differing.union(*statements)
    for at in differing:
        # An indented line of the set-up makes no sense without the line that it continues.
        written = example.setup.split("\n")[: at + 1] if at < starts[0] else []
        shown.update([n for n, line in enumerate(written) if line[:1].strip()][-1:])
    return Contrast(frozenset(differing), frozenset(shown))


def _bare(line: str) -> str:
    if line.rstrip() == "end":  # So that it is never matched with the end of an inner block.
        return "end of the function"
    return "" if is_comment(line.strip()) else _PASSCODE.sub("", line.strip())


def _compare(lines: Sequence[str], others: Sequence[str]) -> tuple[set[int], set[int]]:
    """The lines that the other side lacks, and those next to a place where it has more."""
    places = [at for at, line in enumerate(lines) if line]
    matcher = SequenceMatcher(None, [lines[at] for at in places], list(filter(None, others)), autojunk=False)
    differing: set[int] = set()
    beside_a_gap: set[int] = set()
    for kind, start, end, _, _ in matcher.get_opcodes():
        if kind == "insert":
            beside_a_gap.update(places[max(0, start - 1) : start + 1])
        elif kind != "equal":
            differing.update(places[start:end])
    return differing, beside_a_gap


def _without_single_gaps(shown: set[int], count: int) -> frozenset[int]:
    """The mark for a gap takes a line itself."""
    edges = shown | {-1, count}
    return frozenset(at for at in range(count) if at in shown or {at - 1, at + 1} <= edges)
