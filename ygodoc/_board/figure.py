"""One duel as a figure of the page."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ygodoc._board import words
from ygodoc._board.markup import DuelMarkup
from ygodoc._board.mat import Mat, draw_mat
from ygodoc._board.steps import Step, most_telling, steps_of
from ygodoc._board.transcript import draw_transcript
from ygodoc._runner.board import Moment
from ygodoc._runner.results import Result

_COLUMNS_BESIDE_THE_BOARD = 68


def draw_duel(
    markup: DuelMarkup, result: Result, confirmed_on: str = "", statement: int | None = None
) -> Markup:
    """`statement` chooses the step that is shown first: 0 for the set-up, or -1 for the end."""
    example, steps = result.example, steps_of(result)
    start = _first_shown(steps, statement)
    mat = draw_mat(steps, start) if steps else Mat()
    has_cards = any(step.board.cards for step in steps)
    wrapped_lines = sum(len(line) // _COLUMNS_BESIDE_THE_BOARD for line in example.setup.split("\n"))
    html = _template().render(
        m=markup,
        example=example,
        file_head=example.options_as_comments,
        skipped=result.skipped,
        transcript=draw_transcript(markup, example, steps[start].statement if mat.changes else None),
        mat=mat.html if mat.changes or has_cards else "",
        key=mat.key,
        steps=steps if mat.changes else [],
        start=start,
        shown=" ".join(words.describe_board(steps[start].board)) if steps else "",
        opening=" ".join(words.describe_board(steps[0].board)) if steps else "",
        has_wide_setup=wrapped_lines > 1,
        confirmed_on=confirmed_on,
        describe_link=words.describe_link,
        Moment=Moment,
    )
    # A script may hold or print bytes that are not UTF-8.
    return Markup(html.encode("utf-8", "replace").decode())


@cache
def _template() -> Template:
    source = Path(__file__).with_name("duel.html").read_text(encoding="utf-8")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source)


def _first_shown(steps: list[Step], statement: int | None) -> int:
    if statement is None:
        return most_telling(steps) if steps else 0
    return max(
        (at for at, step in enumerate(steps) if statement < 0 or step.statement <= statement), default=0
    )
