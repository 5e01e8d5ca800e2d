"""Curved arrows that keep clear of the other cards.

All the sums are in whole numbers. Two bends often fit equally well, and with floats the choice between them
would depend on the machine.
"""

from functools import lru_cache
from math import isqrt

from ygodoc._board.layout import Box

_Point = tuple[int, int]
"""In parts of a unit: see `_FINE`."""

_BENDS = (16, -16, 32, -32, 50, -50, 80, -80, 140, -140)
"""How far the control point stands off, as a percentage of the distance."""
_SAMPLES = 40
_FINE = 100 * _SAMPLES**2
_SHORTEST = 45
_CROSS, _GAP = 8, 22


@lru_cache(maxsize=2000)
def arrow(source: Box, target: Box, obstacles: tuple[Box, ...], mat: Box, head: int) -> str:
    """SVG paths. `head` is the size of the tip, or 0 for a plain line."""
    points = _best_curve(source, target, obstacles, mat)
    control, tip = _control_point(points), points[-1]
    x, y = control[0] - tip[0], control[1] - tip[1]
    length = isqrt(x * x + y * y) or 1

    def behind_tip(back: int, aside: int) -> str:
        """Both are percentages of the head."""
        scale = head * _FINE // 100
        offset = (x * back - y * aside) * scale // length, (y * back + x * aside) * scale // length
        return _text((tip[0] + offset[0], tip[1] + offset[1]))

    line = f'<path d="M{_text(points[0])}Q{_text(control)} {behind_tip(50, 0)}"/>'
    if not head:
        return line
    return f'{line}<path class="head" d="M{_text(tip)} {behind_tip(90, 43)} {behind_tip(90, -43)}z"/>'


@lru_cache(maxsize=2000)
def broken_arrow(source: Box, target: Box, obstacles: tuple[Box, ...], mat: Box) -> str:
    """SVG paths of an arrow that stops short of its target, at a cross."""
    points = _best_curve(source, target, obstacles, mat)
    near = target.grown(_GAP)
    points = points[: max(len(points) // 2 + 1, sum(not _holds(near, point) for point in points))]
    end, size = _text(points[-1]), 2 * _CROSS
    line = f'<path d="M{_text(points[0])}Q{_text(_control_point(points))} {end}"/>'
    return f'{line}<path class="cross" d="M{end}m-{_CROSS}-{_CROSS}l{size} {size}m0-{size}l-{size} {size}"/>'


def _best_curve(source: Box, target: Box, obstacles: tuple[Box, ...], mat: Box) -> list[_Point]:
    """Of bends that are equally good, the first."""
    inside = mat.grown(-4)

    def cost(bend: int) -> int:
        points = _curve(source, target, bend)
        off_mat = sum(not _holds(inside, point) for point in points)
        crossed = sum(_holds(box, point) for point in points for box in obstacles)
        span = isqrt((points[-1][0] - points[0][0]) ** 2 + (points[-1][1] - points[0][1]) ** 2) // _FINE
        return 25 * (20 * off_mat + crossed + max(0, _SHORTEST - span)) + abs(bend)

    return _curve(source, target, min(_BENDS, key=cost))


def _curve(source: Box, target: Box, bend: int) -> list[_Point]:
    """The part of a curve between the two centres that lies outside both boxes."""
    (x0, y0), (x1, y1) = source.centre, target.centre
    control = 50 * (x0 + x1) - (y1 - y0) * bend, 50 * (y0 + y1) + (x1 - x0) * bend

    def between(start: int, pull: int, end: int, done: int) -> int:
        left = _SAMPLES - done
        return 100 * start * left**2 + 2 * pull * done * left + 100 * end * done**2

    points = [
        (between(x0, control[0], x1, done), between(y0, control[1], y1, done)) for done in range(_SAMPLES + 1)
    ]
    source, target = source.grown(-6), target.grown(2)
    outside = [point for point in points if not _holds(source, point) and not _holds(target, point)]
    return outside or [points[0], points[-1]]


def _control_point(points: list[_Point]) -> _Point:
    """Of the quadratic curve through the first, the middle and the last point."""
    first, last, one, other = points[0], points[-1], points[(len(points) - 1) // 2], points[len(points) // 2]
    return one[0] + other[0] - (first[0] + last[0]) // 2, one[1] + other[1] - (first[1] + last[1]) // 2


def _holds(box: Box, point: _Point) -> bool:
    x, y = point[0] - box.x * _FINE, point[1] - box.y * _FINE
    return 0 <= x <= box.width * _FINE and 0 <= y <= box.height * _FINE


def _text(point: _Point) -> str:
    return " ".join(str((part + _FINE // 2) // _FINE) for part in point)
