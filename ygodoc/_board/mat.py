"""The board of a whole duel, with every piece of every step."""

from collections.abc import Iterator
from itertools import groupby
from typing import NamedTuple

from markupsafe import Markup

from ygodoc._board.layout import Layout, zones_in_mask
from ygodoc._board.pieces import Piece, empty_mat, frame_pieces, key_piece
from ygodoc._board.steps import Step


class Mat(NamedTuple):
    html: Markup = Markup()
    key: Markup = Markup()
    """Explains its marks."""
    changes: bool = False


def draw_mat(steps: list[Step], start: int) -> Mat:
    """The pieces that the step `start` lacks are hidden."""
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
    changes = any(len(indexes) < len(steps) for indexes in frames.values())
    return Mat(Markup(mat), Markup("".join(html(key))), changes)


def _runs(indexes: list[int]) -> str:
    """[0, 1, 2, 5] is "0-2 5"."""
    runs = (
        [index for _, index in run] for _, run in groupby(enumerate(indexes), lambda pair: pair[1] - pair[0])
    )
    return " ".join(f"{run[0]}-{run[-1]}" if len(run) > 1 else str(run[0]) for run in runs)
