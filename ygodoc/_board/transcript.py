"""A duel's text as it was written, cut into the steps that a reader can click.

The `.duel` file is read back from the page. So a line that is translated keeps its text in `data-written`.
"""

from collections.abc import Callable, Iterator
from html import escape

from markupsafe import Markup

from ygodoc._board.contrast import Contrast
from ygodoc._board.markup import DuelMarkup
from ygodoc._board.narration import comments_in, prompts_and_code
from ygodoc._deferred import translated
from ygodoc._runner.example import matches, says_nothing
from ygodoc._runner.reasons import reason_for
from ygodoc._runner.results import Result


def draw_transcript(
    markup: DuelMarkup,
    result: Result,
    current: int | None,
    contrast: Contrast | None = None,
    translate: Callable[[str], str] | None = None,
) -> Markup:
    """One block for the set-up, and a group of one for each statement. `current` is 0 for the set-up."""
    example = result.example
    lines = example.text.rstrip("\n").split("\n")
    html = _lines_as_html(markup, result, lines, contrast, translate)
    starts = [_with_comments_above(lines, statement.line - example.line) for statement in example.statements]

    def step(number: int, first: int, end: int) -> str:
        while end > first and not lines[end - 1]:
            end -= 1
        classes = "ygo-step" + " setup" * (number == 0) + " now" * (number == current)
        body = "".join(html[first:end])
        return body and f'<span class="{classes}" data-step="{number}">{body}</span>'

    spans = zip([0, *starts], [*starts, len(lines)], strict=True)
    setup, *statements = (step(number, *span) for number, span in enumerate(spans))
    return Markup(f"{setup}<span>{''.join(statements)}</span>")


def _lines_as_html(
    markup: DuelMarkup,
    result: Result,
    lines: list[str],
    contrast: Contrast | None,
    translate: Callable[[str], str] | None,
) -> list[str]:
    example = result.example
    outputs = {line - example.line for statement in example.statements for line in statement.expected_lines}
    parts = prompts_and_code(example)
    code = [code for _, code in parts]
    replaced: dict[int, range] = {}
    for comment in comments_in(parts) if translate else ():
        if translate and (text := translate(comment.text)) != comment.text:
            code[comment.lines[0]] = f"{comment.code}-- {' '.join(text.split())}"
            replaced |= dict.fromkeys(comment.lines, comment.lines)
    html = markup.lua_lines("\n".join(code))
    glosses = {line - example.line: gloss for line, gloss in _glosses(result)}
    for at, line in enumerate(lines):
        classes = contrast.classes(at) if contrast else []
        if at in outputs:
            classes += ["go", "gr"] if line.startswith("error: ") else ["go"]
            html[at] = escape(line, quote=False)
        elif prompt := parts[at][0]:
            html[at] = f'<span class="gp">{escape(prompt)}</span>{html[at]}'
        attributes = f' class="{" ".join(classes)}"' if classes else ""
        gloss = f'<span class="ygo-gloss">{escape(glosses[at], quote=False)}</span>' if at in glosses else ""
        if at in replaced or gloss:
            written = "".join(f"{lines[each]}\n" for each in replaced.get(at, [at]))
            attributes += f' data-written="{escape(written)}"'
        is_shown = at not in replaced or at == replaced[at][0]
        html[at] = f"<span{attributes}>{html[at]}\n{gloss}</span>" if is_shown else ""
    return html


def _glosses(result: Result) -> Iterator[tuple[int, str]]:
    """`why_not` prints English. Gives each line of the file that expects a reason, with its translation."""
    for frame in result.frames:
        if not frame.explained or frame.statement is None:
            continue
        statement = result.example.statements[frame.statement]
        sentences = [reason_for(grounds).sentence for grounds in frame.explained]
        for line, expected in zip(statement.expected_lines, statement.expected, strict=True):
            fitting = {translated(each) for each in sentences if matches((expected.strip(),), (each,))}
            if len(fitting) == 1 and not says_nothing(expected) and fitting.isdisjoint(sentences):
                yield line, fitting.pop()


def _with_comments_above(lines: list[str], start: int) -> int:
    while start and lines[start - 1].startswith("--"):
        start -= 1
    return start
