"""What has been played, and the `.duel` file that it makes."""

import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from pathlib import Path

from ygodoc._files import read_text
from ygodoc._runner.duel.wire import lua_string
from ygodoc._runner.example import SilentExampleError, Statement, matches, parse_example, split_lines
from ygodoc._runner.expected import as_expected

_MOVE = re.compile(
    r"(?:(?:you|opp)\.(?:activate|chain|summon|special_summon|set|reposition|attack|next_phase|end_turn"
    r"|shuffle_hand|take_offer)|resolve|pass)\s*\((?P<arguments>.*)\)\s*;?",
    re.DOTALL,
)


@dataclass(frozen=True, slots=True)
class Step:
    source: str
    written: Statement | None = None
    """For a step from a file: as it stood there."""
    lines: tuple[str, ...] = ()
    """And its lines in that file, with the comments among them."""

    @property
    def is_move(self) -> bool:
        return bool(_MOVE.match(self.source))

    def text(self, output: tuple[str, ...], ascii_only: bool) -> list[str]:
        if self.written and matches(self.written.expected, output):
            return list(self.lines)
        expected = as_expected(output, ascii_only=ascii_only)
        if not self.written:
            return [*map(str.rstrip, Statement(self.source, 1).prompted()), *expected]
        start, outdated = self.written.line, self.written.expected_lines
        kept = [line for number, line in enumerate(self.lines, start) if number not in outdated]
        end = self.source.count("\n") + 1
        return [*kept[:end], *expected, *kept[end:]]


@dataclass(frozen=True, slots=True)
class Transcript:
    setup: tuple[str, ...] = ()
    steps: tuple[Step, ...] = ()

    @classmethod
    def read(cls, path: Path) -> "Transcript":
        """A puzzle will do too. Raises FaultyFileError."""
        if path.suffix.lower() == ".lua":
            return cls((f"puzzle({lua_string(path.name)})",))
        return cls.parse(read_text(path), path)

    @classmethod
    def parse(cls, text: str, path: Path) -> "Transcript":
        """A set-up with no statement will do. Raises FaultyFileError."""
        lines = split_lines(text.rstrip("\r\n"))
        if not any(line.startswith(">>>") for line in lines):
            return cls(tuple(lines) if text.strip() else ())
        try:
            statements = parse_example(text, path).statements
        except SilentExampleError as error:
            statements = error.example.statements
        starts = [*(statement.line - 1 for statement in statements), len(lines)]
        steps = (
            Step(each.source, each, tuple(lines[starts[index] : starts[index + 1]]))
            for index, each in enumerate(statements)
        )
        return cls(tuple(lines[: starts[0]]), tuple(steps))

    def with_setup(self, source: str) -> "Transcript":
        kept = list(self.setup)
        while kept and not kept[-1].strip():
            kept.pop()
        return replace(self, setup=(*kept, *source.split("\n")))

    def with_files_renamed(self, new_names: Mapping[str, str]) -> "Transcript":
        """For each file that the set-up names in quotes."""
        setup = "\n".join(self.setup)
        for old, new in new_names.items():
            for quoted in (lua_string(old), f"'{old}'"):
                setup = setup.replace(quoted, lua_string(new))
        return replace(self, setup=tuple(setup.split("\n"))) if new_names else self

    def with_statement(self, source: str, answers: Sequence[str] = ()) -> "Transcript":
        """Answers go among the arguments of a lone move, and otherwise in a `choose` before the statement."""
        listed, sources = ", ".join(answers), [source]
        move = _MOVE.fullmatch(source)
        if answers and move and _is_balanced(move["arguments"]):
            end, comma = move.end("arguments"), ", " if move["arguments"].strip() else ""
            sources = [source[:end] + comma + listed + source[end:]]
        elif answers:
            sources.insert(0, f"choose({listed})")
        return replace(self, steps=(*self.steps, *map(Step, sources)))

    def with_how_things_stand(self, variables: Iterable[str]) -> "Transcript":
        """For a duel that has shown nothing, since an example must expect something."""
        sources = (*(f"where({name})" for name in variables), "Duel.GetLP(0), Duel.GetLP(1)")
        return replace(self, steps=(*self.steps, *map(Step, sources)))

    def text(self, outputs: Sequence[tuple[str, ...]], *, ascii_only: bool = False) -> str:
        lines = list(self.setup)
        if lines and lines[-1].strip() and self.steps and not self.steps[0].written:
            lines.append("")
        for step, output in zip(self.steps, outputs, strict=True):
            lines += step.text(output, ascii_only)
        return "".join(f"{line}\n" for line in lines)


def _is_balanced(arguments: str) -> bool:
    """False for `a) resolve(`, which is two calls, and where a comment could hide the answers."""
    depth = 0
    for character in arguments:
        depth += (character == "(") - (character == ")")
        if depth < 0:
            return False
    return "--" not in arguments
