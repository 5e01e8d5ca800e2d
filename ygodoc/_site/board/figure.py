"""One duel as a figure of the page."""

from collections.abc import Iterator
from html import escape
from itertools import groupby

from markupsafe import Markup

from ygodoc._runner.board import Moment
from ygodoc._runner.example import Example
from ygodoc._runner.results import Result
from ygodoc._site.board import words
from ygodoc._site.board.layout import Layout, zones_in_mask
from ygodoc._site.board.pieces import Piece, empty_mat, frame_pieces, key_piece
from ygodoc._site.board.steps import Step, most_telling, steps_of
from ygodoc._site.markup import PageMarkup

_BESIDE_THE_BOARD = 68


def draw_duel(
    markup: PageMarkup, result: Result, confirmed_on: str = "", statement: int | None = None
) -> Markup:
    """`statement` chooses the step that is shown first: 0 for the set-up, or -1 for the end."""
    steps = steps_of(result)
    start = most_telling(steps) if steps and statement is None else len(steps) - 1
    if statement is not None and statement >= 0:
        start = max((at for at, step in enumerate(steps) if step.statement <= statement), default=0)
    mat, key, moves = _mat(steps, start) if steps else ("", "", False)
    has_cards = any(step.board.cards for step in steps)
    return markup.render(
        "duel",
        example=result.example,
        transcript=Markup(
            "".join(_transcript(markup, result.example, steps[start].statement if moves else -1))
        ),
        mat=Markup(mat if moves or has_cards else ""),
        steps=steps if moves else [],
        start=start,
        key=Markup(key),
        shown=" ".join(words.describe_board(steps[start].board)) if steps else "",
        has_wide_setup=sum(len(line) // _BESIDE_THE_BOARD for line in result.example.setup.split("\n")) > 1,
        opening=" ".join(words.describe_board(steps[0].board)) if steps else "",
        confirmed_on=confirmed_on,
        describe_link=words.describe_link,
        Moment=Moment,
    )


def _mat(steps: list[Step], start: int) -> tuple[str, str, bool]:
    """The board, the key to its marks, and whether anything on it ever changes."""
    marked = [zone for step in steps if step.mask for _, zone in zones_in_mask(*step.mask)]
    layout = Layout([step.board for step in steps], marked)
    first_seen = {card.id: card for step in reversed(steps) for card in step.board.cards}
    frames: dict[Piece, list[int]] = {piece: list(range(len(steps))) for piece in empty_mat(layout)}
    key: dict[Piece, list[int]] = {}
    for index, step in enumerate(steps):
        pieces = dict.fromkeys(frame_pieces(layout, step, first_seen))
        for piece in pieces:
            frames.setdefault(piece, []).append(index)
        for piece in dict.fromkeys(filter(None, map(key_piece, pieces))):
            key.setdefault(piece, []).append(index)

    def html(placed: dict[Piece, list[int]]) -> Iterator[str]:
        for (tag, attributes, content), indexes in placed.items():
            if len(indexes) < len(steps):
                attributes += f' data-in="{_runs(indexes)}"' + ("" if start in indexes else " hidden")
            yield f"<{tag} {attributes}>{content}</{tag}>"

    size = f"--across:{layout.width};--down:{layout.height}"
    mat = f'<div class="ygo-mat" style="{size}" aria-hidden="true">{"".join(html(frames))}</div>'
    return mat, "".join(html(key)), any(len(indexes) < len(steps) for indexes in frames.values())


def _runs(indexes: list[int]) -> str:
    """[0, 1, 2, 5] is "0-2 5"."""
    runs = (
        [index for _, index in run] for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    )
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)


def _transcript(markup: PageMarkup, example: Example, current: int) -> Iterator[str]:
    """The text as it was written, in one block for the set-up and a group of one for each statement."""
    lines = example.text.rstrip("\n").split("\n")
    outputs = {line - example.line for statement in example.statements for line in statement.expected_lines}
    starts = [statement.line - example.line for statement in example.statements]
    prompts = [
        line[:4] if at >= starts[0] and line[:3] in (">>>", "...") else "" for at, line in enumerate(lines)
    ]
    code = ["" if at in outputs else line[len(prompts[at]) :] for at, line in enumerate(lines)]
    html = markup.lua_lines("\n".join(code))
    for at, line in enumerate(lines):
        if at in outputs:
            # With its line break, so that the copy button leaves no gap where it was.
            css = "go gr" if line.startswith("error: ") else "go"
            html[at] = f'<span class="{css}">{escape(line, quote=False)}\n</span>'
        else:
            prompt = prompts[at] and f'<span class="gp">{escape(prompts[at])}</span>'
            html[at] = f"<span>{prompt}{html[at]}\n</span>"

    for number in range(len(starts)):
        while starts[number] and lines[starts[number] - 1].startswith("--"):
            starts[number] -= 1
    for number, (first, end) in enumerate(zip([0, *starts], [*starts, len(lines)], strict=True)):
        while end > first and not lines[end - 1]:
            end -= 1
        if end > first:
            classes = "ygo-step" + " setup" * (number == 0) + " now" * (number == current)
            body = "".join(html[first:end])
            yield f'<span class="{classes}" data-step="{number}">{body}</span>'
        yield "<span>" if number == 0 else "</span>" * (number == len(starts))
