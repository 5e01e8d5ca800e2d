"""One duel as a figure of the page."""

from collections.abc import Callable
from functools import cache
from html import escape
from pathlib import Path

from jinja2 import Environment, StrictUndefined, Template
from markupsafe import Markup

from ygodoc._board import words
from ygodoc._board.contrast import Contrast
from ygodoc._board.language import width_of
from ygodoc._board.markup import DuelMarkup
from ygodoc._board.mat import Mat, draw_mat
from ygodoc._board.steps import Step, most_telling, opening_step, steps_of
from ygodoc._board.transcript import draw_transcript
from ygodoc._deferred import translated
from ygodoc._messages import gettext
from ygodoc._runner.board import Moment
from ygodoc._runner.results import Result
from ygodoc._runner.wording import SENTENCE_GAP

_COLUMNS_BESIDE_THE_BOARD = 68
_LINES_BESIDE_THE_BOARD = 20


def draw_duel(
    markup: DuelMarkup,
    result: Result,
    confirmed_on: str = "",
    statement: int | None = None,
    *,
    contrast: Contrast | None = None,
    translate: Callable[[str], str] | None = None,
) -> Markup:
    """`statement` chooses the step that is shown first: 0 for the set-up, or -1 for the end.

    A duel with a `contrast` is one of a pair. It marks where it differs, and says how its effects fared.
    The board's own words are in the language in use. `translate` gives the author's: see `narration_of`.
    """
    example, steps = result.example, steps_of(result)
    opens, still = _first_shown(steps, statement)
    mat = draw_mat(steps, still) if steps else Mat()
    has_cards = any(step.board.cards for step in steps)
    wrapped_lines = sum(width_of(line) // _COLUMNS_BESIDE_THE_BOARD for line in example.setup.split("\n"))
    opening = shown = words.in_a_row(words.describe_board(steps[0].board)) if steps else ""
    if steps and steps[still].board != steps[0].board:
        shown = words.in_a_row(words.describe_board(steps[still].board))
    html = _template().render(
        m=markup,
        example=example,
        title=example.title and (translate or str)(example.title),
        core_skip=example.core_skip and (translate or str)(example.core_skip),
        file_head=example.options_as_comments,
        skipped=result.skipped,
        transcript=draw_transcript(
            markup, result, steps[still].statement if mat.changes else None, contrast, translate
        ),
        mat=mat.html if mat.changes or has_cards else "",
        size=mat.size,
        is_tall=mat.is_tall,
        key=mat.key,
        steps=steps if mat.changes else [],
        opens=opens,
        still=still,
        shown=shown,
        opening=opening,
        outcome=[sentence for step in steps for sentence in step.outcome_by_name] if contrast else [],
        is_paired=contrast is not None,
        has_wide_setup=wrapped_lines > 1,
        is_long=example.text.count("\n") > _LINES_BESIDE_THE_BOARD,
        confirmed_on=confirmed_on,
        Moment=Moment,
        gap=translated(SENTENCE_GAP),
    )
    # A script may hold or print bytes that are not UTF-8.
    return Markup(html.encode("utf-8", "replace").decode())


@cache
def _template() -> Template:
    source = Path(__file__).with_name("duel.html").read_text(encoding="utf-8")
    environment = Environment(
        autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True
    )
    return environment.from_string(source, {"gettext": _message_as_html})


def _message_as_html(message: str) -> Markup:
    """Its `format` escapes what is put in."""
    return _escaped(gettext(message))


@cache
def _escaped(text: str) -> Markup:
    return Markup(escape(text, quote=False).replace('"', "&#34;"))


def _first_shown(steps: list[Step], statement: int | None) -> tuple[int, int]:
    """The step at which the stepper opens, and the one that shows without JavaScript."""
    if statement is None:
        return (opening_step(steps), most_telling(steps)) if steps else (0, 0)
    chosen = max(
        (at for at, step in enumerate(steps) if statement < 0 or step.statement <= statement), default=0
    )
    return chosen, chosen
