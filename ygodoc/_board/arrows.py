"""Curved arrows that keep clear of the other cards. Points are complex numbers."""

from cmath import rect
from functools import lru_cache

from ygodoc._board.layout import Box

_BENDS = (0.16, -0.16, 0.32, -0.32, 0.5, -0.5, 0.8, -0.8, 1.4, -1.4)
_SAMPLES = 40
_SHORTEST = 45


@lru_cache(maxsize=2000)
def arrow(source: Box, target: Box, obstacles: tuple[Box, ...], mat: Box, head: int) -> str:
    """SVG paths. `head` is the size of the tip, or 0 for a plain line."""
    inside = mat.grown(-4)

    def cost(bend: float) -> float:
        points = _curve(source, target, bend)
        off_mat = sum(not _holds(inside, point) for point in points)
        crossed = sum(_holds(box, point) for point in points for box in obstacles)
        too_short = max(0, _SHORTEST - abs(points[-1] - points[0]))
        return 20 * off_mat + crossed + too_short + 4 * abs(bend)

    points = _curve(source, target, min(_BENDS, key=cost))
    start, tip = points[0], points[-1]
    middle = (points[(len(points) - 1) // 2] + points[len(points) // 2]) / 2
    control = 2 * middle - (start + tip) / 2
    backwards = (control - tip) / (abs(control - tip) or 1)
    line = f'<path d="M{_text(start)}Q{_text(control)} {_text(tip + backwards * head / 2)}"/>'
    if not head:
        return line
    barbs = " ".join(_text(tip + backwards * rect(head, turn)) for turn in (0.45, -0.45))
    return f'{line}<path class="head" d="M{_text(tip)} {barbs}z"/>'


def _curve(source: Box, target: Box, bend: float) -> list[complex]:
    """The part of a curve between the two centres that lies outside both boxes."""
    start, end = complex(*source.centre), complex(*target.centre)
    control = (start + end) / 2 + (end - start) * bend * 1j
    times = (step / _SAMPLES for step in range(_SAMPLES + 1))
    points = [(1 - t) ** 2 * start + 2 * t * (1 - t) * control + t**2 * end for t in times]
    source, target = source.grown(-6), target.grown(2)
    outside = [p for p in points if not _holds(source, p) and not _holds(target, p)]
    return outside or [start, end]


def _holds(box: Box, point: complex) -> bool:
    return 0 <= point.real - box.x <= box.width and 0 <= point.imag - box.y <= box.height


def _text(point: complex) -> str:
    return f"{round(point.real)} {round(point.imag)}"
