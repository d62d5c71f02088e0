"""Dice in their own shapes, a d6's faces, and places to put real dice down."""

import math
from collections.abc import Iterator
from typing import NamedTuple

from printkit.page.geometry import (
    Box,
    Outline,
    Point,
    circle,
    combined,
    line,
    polygon,
    rectangle,
    square_at,
)
from printkit.page.marks import KEY, MM, PAPER, Mark, Path, Stroke, marked
from printkit.page.tags import figure_tag
from printkit.parts.shapes import fitted
from printkit.theme.theme import Style
from printkit.typeset.look import Look
from printkit.typeset.tables import Drawn

DIE = 20 * MM
"""Room for a real die to stand."""
_NAME_WIDTH = 0.72  # of the die's
_BETWEEN_FACES = 1.0

_PIPS = {
    1: ("...", ".o.", "..."),
    2: ("..o", "...", "o.."),
    3: ("..o", ".o.", "o.."),
    4: ("o.o", "...", "o.o"),
    5: ("o.o", ".o.", "o.o"),
    6: ("o.o", "o.o", "o.o"),
}


class _Silhouette(NamedTuple):
    """A die within a unit circle. `edges` join the outline's corners to the front facet's."""

    outline: list[Point]
    front: list[Point]
    edges: list[tuple[int, int]]


def _ring(corners: int, radius: float, drop: float = 0) -> list[Point]:
    angles = (math.radians(360 * n / corners) for n in range(corners))
    return [(radius * math.sin(angle), drop - radius * math.cos(angle)) for angle in angles]


_SILHOUETTES = {
    4: _Silhouette(_ring(3, 1.15, drop=0.24), _ring(3, 0.8, drop=0.24), [(0, 0), (1, 1), (2, 2)]),
    8: _Silhouette(_ring(4, 1), _ring(4, 0.72), [(0, 0), (1, 1), (2, 2), (3, 3)]),
    10: _Silhouette(
        [(0.0, -1.0), (0.95, -0.14), (0.95, 0.3), (0.0, 1.0), (-0.95, 0.3), (-0.95, -0.14)],
        [(0.0, -1.0), (0.56, 0.26), (0.0, 0.62), (-0.56, 0.26)],
        [(2, 1), (3, 2), (4, 3)],
    ),
    12: _Silhouette(_ring(10, 0.98), _ring(5, 0.62), [(0, 0), (2, 1), (4, 2), (6, 3), (8, 4)]),
    20: _Silhouette(
        _ring(6, 1),
        _ring(3, 0.66),
        [(5, 0), (0, 0), (1, 0), (1, 1), (2, 1), (3, 1), (3, 2), (4, 2), (5, 2)],
    ),
}
# Without its facets, a d12's ten-sided outline would pass for a coin.
_PLAIN_D12 = _ring(5, 1.02, drop=0.07)


def die_shape(sides: int, box: Box, stroke: Stroke, facets: Stroke | None = None) -> Iterator[Mark]:
    """A die with no shape of its own, such as a d2, is a coin."""
    x, y = box.centre
    radius = min(box.width, box.height) / 2 - stroke.width / 2

    def placed(points: list[Point]) -> list[Point]:
        return [(x + dx * radius, y + dy * radius) for dx, dy in points]

    inside: Outline
    if sides == 6:
        outline = rectangle(square_at(x, y, radius * 1.66), radius * 0.2)
        inside = rectangle(square_at(x, y, radius * 1.3), radius * 0.1)
    elif shape := _SILHOUETTES.get(sides):
        outer, front = placed(shape.outline), placed(shape.front)
        outline = polygon(placed(_PLAIN_D12) if sides == 12 and not facets else outer)
        inside = polygon(front) + combined(line(*outer[a], *front[b]) for a, b in shape.edges)
    else:
        outline, inside = circle(x, y, radius * 0.88), circle(x, y, radius * 0.7)
    yield Path(outline, PAPER)
    if facets:
        yield Path(inside, stroke=facets._replace(rounded=True))
    yield Path(outline, stroke=stroke._replace(rounded=True))


def named_die(
    look: Look, sides: int, box: Box, stroke: Stroke, style: Style, facets: Stroke | None = None
) -> Iterator[Mark]:
    yield from die_shape(sides, box, stroke, facets)
    x, y = box.centre
    # On a facet that narrows upward, the name sits low, where there is room for it.
    drops = {4: 0.15, 10: 0.03, 20: 0.035 if facets else 0}
    y += drops.get(sides, 0) * box.height
    yield from fitted(look.say.die(sides), style, box.width * _NAME_WIDTH, x, y)


def pips(look: Look, face: int, box: Box) -> Iterator[Mark]:
    """A d6 showing this face."""
    x, y = box.centre
    side = min(box.width, box.height) - 0.8
    pitch, radius = side * 0.26, side * 0.09
    yield Path(rectangle(square_at(x, y, side), side * 0.18), PAPER, look.line("box"))
    dots = [
        circle(x + across * pitch, y + down * pitch, radius)
        for down, row in enumerate(_PIPS[face], start=-1)
        for across, spot in enumerate(row, start=-1)
        if spot == "o"
    ]
    yield Path(combined(dots), KEY)


def pips_cell(look: Look, *faces: int, side: float = 15) -> Drawn:
    pitch = side + _BETWEEN_FACES

    def draw(box: Box) -> Iterator[Mark]:
        for index, face in enumerate(faces):
            die = pips(look, face, Box(box.x + index * pitch, box.y, side, side))
            yield marked(figure_tag(look.say.text("spoken.die", face=face)), die)

    return Drawn(len(faces) * pitch - _BETWEEN_FACES, side, draw)


def die_place(look: Look, box: Box) -> Mark:
    """Where a real die is put down."""
    return Path(rectangle(box, 6), stroke=look.line("place"))
