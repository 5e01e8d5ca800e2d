"""What a duel's author says to the reader: the title, the comments, and why a real core skips it."""

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple

from ygodoc._lexer import blanked
from ygodoc._runner.example import Example

# These are settings, or else long comments, which may have code after them.
_NOT_NARRATION = re.compile(r"--(?:\[=*\[|\s*(?:core_skip:|game_seed:|zones for (?:you|opp)\b))")


class Comment(NamedTuple):
    """One after some code, or a paragraph of lines that hold nothing else."""

    lines: range
    """Of the example's text, from 0."""
    code: str
    """What stands before it, without the prompt."""
    text: str


def narration_of(example: Example) -> Iterator[tuple[int, str]]:
    """Each text that `draw_duel` gives to its `translate`, after its line in the example's file."""
    yield from ((example.line, text) for text in (example.title, example.core_skip) if text)
    for comment in comments_in(prompts_and_code(example)):
        yield example.line + comment.lines[0], comment.text


def with_comments_translated(example: Example, translate: Callable[[str], str]) -> str:
    """Its text. Each line of code and of expected output stays as it is."""
    parts = prompts_and_code(example)
    lines = example.text.split("\n")
    for comment in reversed(comments_in(parts)):
        if (text := translate(comment.text)) != comment.text:
            first, end = comment.lines.start, comment.lines.stop
            lines[first:end] = [f"{parts[first][0]}{comment.code}-- {' '.join(text.split())}"]
    return "\n".join(lines)


def prompts_and_code(example: Example) -> list[tuple[str, str]]:
    """Of each line. A line of expected output has neither."""
    outputs = {line for statement in example.statements for line in statement.expected_lines}
    first = example.statements[0].line if example.statements else None
    parts = []
    for number, line in enumerate(example.text.rstrip("\n").split("\n"), example.line):
        prompt = line[:4] if first is not None and number >= first and line[:3] in (">>>", "...") else ""
        parts.append(("", "") if number in outputs else (prompt, line[len(prompt) :]))
    return parts


def comments_in(lines: list[tuple[str, str]]) -> list[Comment]:
    """`lines` are from `prompts_and_code`."""
    source = "\n".join(code for _, code in lines)
    comments: list[Comment] = []
    at = counted = 0
    for start, end in blanked(source)[1]:
        at, counted = at + source.count("\n", counted, start), start
        code, text = source[source.rfind("\n", 0, start) + 1 : start], source[start:end].lstrip("-").strip()
        if not text or _NOT_NARRATION.match(source, start):
            continue
        last = comments[-1] if comments else None
        is_next = last and (last.lines.stop, last.code, lines[at - 1][0]) == (at, code, lines[at][0])
        if last and is_next and not code.strip() and not lines[at][0].startswith(">>>"):
            comments[-1] = Comment(range(last.lines.start, at + 1), code, f"{last.text} {text}")
        else:
            comments.append(Comment(range(at, at + 1), code, text))
    return comments
