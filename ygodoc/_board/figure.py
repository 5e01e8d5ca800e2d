"""One duel as a figure of the page."""

from functools import cache
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ygodoc._board import words
from ygodoc._board.contrast import Contrast
from ygodoc._board.markup import DuelMarkup
from ygodoc._board.mat import Mat, draw_mat
from ygodoc._board.steps import Step, most_telling, opening_step, steps_of
from ygodoc._board.transcript import draw_transcript
from ygodoc._runner.board import Moment
from ygodoc._runner.results import Result

_COLUMNS_BESIDE_THE_BOARD = 68
_LINES_BESIDE_THE_BOARD = 20


def draw_duel(
    markup: DuelMarkup,
    result: Result,
    confirmed_on: str = "",
    statement: int | None = None,
    *,
    contrast: Contrast | None = None,
) -> Markup:
    """`statement` chooses the step that is shown first: 0 for the set-up, or -1 for the end.

    A duel with a `contrast` is one of a pair. It marks where it differs, and says how its effects fared.
    """
    example, steps = result.example, steps_of(result)
    opens, still = _first_shown(steps, statement)
    mat = draw_mat(steps, still) if steps else Mat()
    has_cards = any(step.board.cards for step in steps)
    wrapped_lines = sum(len(line) // _COLUMNS_BESIDE_THE_BOARD for line in example.setup.split("\n"))
    html = _template().render(
        m=markup,
        example=example,
        file_head=example.options_as_comments,
        skipped=result.skipped,
        transcript=draw_transcript(
            markup, example, steps[still].statement if mat.changes else None, contrast
        ),
        mat=mat.html if mat.changes or has_cards else "",
        size=mat.size,
        is_tall=mat.is_tall,
        key=mat.key,
        steps=steps if mat.changes else [],
        opens=opens,
        still=still,
        shown=" ".join(words.describe_board(steps[still].board)) if steps else "",
        opening=" ".join(words.describe_board(steps[0].board)) if steps else "",
        outcome=[sentence for step in steps for sentence in step.outcome_by_name] if contrast else [],
        is_paired=contrast is not None,
        has_wide_setup=wrapped_lines > 1,
        is_long=example.text.count("\n") > _LINES_BESIDE_THE_BOARD,
        confirmed_on=confirmed_on,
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


def _first_shown(steps: list[Step], statement: int | None) -> tuple[int, int]:
    """The step at which the stepper opens, and the one that shows without JavaScript."""
    if statement is None:
        return (opening_step(steps), most_telling(steps)) if steps else (0, 0)
    chosen = max(
        (at for at, step in enumerate(steps) if statement < 0 or step.statement <= statement), default=0
    )
    return chosen, chosen
