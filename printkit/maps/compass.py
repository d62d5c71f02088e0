"""A compass rose."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.page.geometry import Box, Outline, circle, combined, polygon, turned
from printkit.page.marks import KEY, PAPER, Group, Mark, Path, Stroke
from printkit.parts.shapes import SMALLEST_TYPE
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.tables import Drawn

_LETTER, _LARGEST_LETTER = 0.24, 13.0  # a share of the rose's width, and points
_LETTER_GAP = 1.5
_RINGS = (0.8, 0.68)  # these and the next are shares of the rose's radius
_SHORT_POINT, _SHOULDER, _HUB = 0.62, 0.125, 0.07
_THINNEST, _THICKEST = 0.35, 0.6


def compass(look: Look, width: float, turned_left: bool = False) -> Drawn:
    """The rose is `width` across. Its N is above it, or to its left on a map turned that way."""
    size = min(_LARGEST_LETTER, max(SMALLEST_TYPE + 1, width * _LETTER))
    letter = one_line(look.say("level.north"), replace(look.style("subheading"), size=size))
    radius = width / 2

    def draw_upright(box: Box) -> Iterator[Mark]:
        x, _ = box.centre
        yield from letter.at(x, box.y + size / 2, "centre")
        yield Group(tuple(_rose(radius)), turned(0, x, box.bottom - radius))

    def draw_turned(box: Box) -> Iterator[Mark]:
        x, y = box.centre
        left = x - (letter.width + _LETTER_GAP + width) / 2
        yield from letter.at(left, y)
        yield Group(tuple(_rose(radius)), turned(0, left + letter.width + _LETTER_GAP + radius, y))

    if turned_left:
        return Drawn(letter.width + _LETTER_GAP + width, width, draw_turned)
    return Drawn(max(width, letter.width), size + width, draw_upright)


def _half_points(bearings: range, length: float, shoulder: float) -> Outline:
    """One side of each point: the left if `shoulder` is negative."""
    corners = [(0.0, 0.0), (0.0, -length), (shoulder, -abs(shoulder))]
    return combined(polygon(turned(one).apply(*at) for at in corners) for one in bearings)


def _rose(radius: float) -> Iterator[Mark]:
    pen = Stroke(min(_THICKEST, max(_THINNEST, radius / 45)), KEY, rounded=True)
    radius -= pen.width
    outer, inner = (circle(0, 0, radius * share) for share in _RINGS)
    yield Path(outer, PAPER, pen._replace(width=pen.width * 1.5))
    yield Path(inner, stroke=pen._replace(width=_THINNEST))
    shoulder = radius * _SHOULDER
    for bearings, length in (
        (range(45, 360, 90), radius * _SHORT_POINT),
        (range(0, 360, 90), radius),
    ):
        yield Path(_half_points(bearings, length, -shoulder), PAPER, pen)
        yield Path(_half_points(bearings, length, shoulder), KEY, pen)
    yield Path(circle(0, 0, radius * _HUB), PAPER, pen)
