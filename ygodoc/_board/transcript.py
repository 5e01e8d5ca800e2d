"""A duel's text as it was written, cut into the steps that a reader can click."""

from html import escape

from markupsafe import Markup

from ygodoc._board.contrast import Contrast
from ygodoc._board.markup import DuelMarkup
from ygodoc._runner.example import Example


def draw_transcript(
    markup: DuelMarkup, example: Example, current: int | None, contrast: Contrast | None = None
) -> Markup:
    """One block for the set-up, and a group of one for each statement. `current` is 0 for the set-up."""
    lines = example.text.rstrip("\n").split("\n")
    starts = [statement.line - example.line for statement in example.statements]
    html = _lines_as_html(markup, example, lines, min(starts, default=len(lines)), contrast)
    starts = [_with_comments_above(lines, start) for start in starts]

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
    markup: DuelMarkup, example: Example, lines: list[str], setup_end: int, contrast: Contrast | None
) -> list[str]:
    outputs = {line - example.line for statement in example.statements for line in statement.expected_lines}
    prompts = [
        line[:4] if at >= setup_end and line[:3] in (">>>", "...") else "" for at, line in enumerate(lines)
    ]
    code = ["" if at in outputs else line[len(prompts[at]) :] for at, line in enumerate(lines)]
    html = markup.lua_lines("\n".join(code))
    for at, line in enumerate(lines):
        classes = contrast.classes(at) if contrast else []
        if at in outputs:
            classes += ["go", "gr"] if line.startswith("error: ") else ["go"]
            html[at] = escape(line, quote=False)
        elif prompts[at]:
            html[at] = f'<span class="gp">{escape(prompts[at])}</span>{html[at]}'
        attribute = f' class="{" ".join(classes)}"' if classes else ""
        # With its line break, because the text of the `.duel` file is read back from the page.
        html[at] = f"<span{attribute}>{html[at]}\n</span>"
    return html


def _with_comments_above(lines: list[str], start: int) -> int:
    while start and lines[start - 1].startswith("--"):
        start -= 1
    return start
