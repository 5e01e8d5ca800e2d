"""The board of a whole duel, with every piece of every step."""

from itertools import groupby, starmap
from typing import NamedTuple

from markupsafe import Markup

from ygodoc._board.layout import Layout, zones_in_mask
from ygodoc._board.marks import Marks
from ygodoc._board.pieces import Piece, empty_mat, frame_pieces, key_piece
from ygodoc._board.steps import Step

_TALL = 600


class Mat(NamedTuple):
    html: Markup = Markup()
    key: Markup = Markup()
    """Explains its marks."""
    changes: bool = False
    size: str = ""
    """The style of the element that holds it."""
    is_tall: bool = False


def draw_mat(steps: list[Step], start: int) -> Mat:
    """The pieces that the step `start` lacks are hidden."""
    marked = [zone for step in steps if step.mask for _, zone in zones_in_mask(*step.mask)]
    layout = Layout([step.board for step in steps], marked)
    first_seen = {card.id: card for step in reversed(steps) for card in step.board.cards}
    frames: dict[Piece, list[int]] = {piece: list(range(len(steps))) for piece in empty_mat(layout)}
    for index, step in enumerate(steps):
        boxes = layout.card_boxes(step.board)
        for piece in dict.fromkeys(
            [*frame_pieces(layout, step, boxes, first_seen), *Marks(layout, step, boxes)]
        ):
            frames.setdefault(piece, []).append(index)

    def html(piece: Piece, indexes: list[int] | None = None) -> str:
        tag, attributes, content = piece
        if indexes and len(indexes) < len(steps):
            attributes += f' data-in="{_runs(indexes)}"' + ("" if start in indexes else " hidden")
        return f"<{tag} {attributes}>{content}</{tag}>"

    mat = f'<div class="ygo-mat" aria-hidden="true">{"".join(starmap(html, frames.items()))}</div>'
    # The key is the same at every step, so that nothing below it moves.
    key = "".join(map(html, dict.fromkeys(filter(None, map(key_piece, frames)))))
    changes = any(len(indexes) < len(steps) for indexes in frames.values())
    size = f"--across:{layout.width};--down:{layout.height}"
    return Mat(Markup(mat), Markup(key), changes, size, layout.height > _TALL)


def _runs(indexes: list[int]) -> str:
    """[0, 1, 2, 5] is "0-2 5"."""
    runs = (
        [index for _, index in run] for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    )
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
