"""What lies on a floor: the walls' shadow, the grid, columns, and the stripes of a secret way."""

import math
from collections.abc import Iterator, Sequence

from printkit.maps.ground.pens import THINNEST, GroundPens
from printkit.maps.ground.rings import Ring, outline_of
from printkit.model.rooms import COLUMN
from printkit.page.geometry import Box, Outline, Point, around, circle, combined, line
from printkit.page.marks import PAPER, Group, Mark, Path, Stroke, shifted

_SHADOW = 2.4  # points beyond the wall, at full weight
_DOT = 1.75  # times the width of a solid grid's line
_DOT_PITCH = 4.2  # times its own width
_FEWEST_DOTS = 2  # to a square's side
# On a small map, a column's radius is larger than life.
_WIDE_COLUMN = 0.34  # squares
_WIDEST_COLUMN = 4.6  # points
_SHAFT = 0.58  # of a column's base
_LEAST_BASE = 1.9  # a smaller column is a plain dot
_STRIPES, _CLOSEST_STRIPES = 2.8, 1.7  # points apart


def shadow(pens: GroundPens, walls: Outline) -> Iterator[Mark]:
    """Light comes from the north-west. It is for the caller to clip this to the floor."""
    if pens.look.paint("shade").tint:
        width = pens.wall.width + _SHADOW * pens.weight
        offset = (width - pens.wall.width) / 2
        pen = Stroke(width, pens.look.paint("shade"), rounded=True)
        yield shifted([Path(walls, stroke=pen)], offset, offset)


def grid(pens: GroundPens, box: Box, name: str = "grid", every: int = 1) -> Iterator[Mark]:
    """Lines `every` so many squares across the whole box, for the caller to clip."""
    pen, side = pens.line(name), pens.inch * every
    if pens.look.theme.dotted:
        width = max(pens.look.line(name).width, pen.width) * _DOT
        # A whole number to the square puts a dot on every crossing.
        pitch = side / max(_FEWEST_DOTS, round(side / (width * _DOT_PITCH)))
        dot = min(width, pitch / 2)
        pen = Stroke(width, pen.paint, (dot, pitch - dot))
    return ruling(box, side, pen)


def ruling(box: Box, side: float, pen: Stroke) -> Iterator[Mark]:
    lead = pen.dash[0] / 2 if pen.dash else 0
    columns = range(math.floor(box.x / side), math.ceil(box.right / side))
    rows = range(math.floor(box.y / side), math.ceil(box.bottom / side))
    left, top = columns.start * side - lead, rows.start * side - lead
    # Each is a path of its own, so that a tile's printer can skip those beyond its edge.
    for column in columns[1:]:
        yield Path(line(column * side, top, column * side, box.bottom), stroke=pen)
    for row in rows[1:]:
        yield Path(line(left, row * side, box.right, row * side), stroke=pen)


def columns(pens: GroundPens, middles: Sequence[Point]) -> Iterator[Mark]:
    """A shaft on a round base."""
    if not middles:
        return
    radius = max(COLUMN / 2 * pens.inch, min(_WIDE_COLUMN * pens.inch, _WIDEST_COLUMN))
    ink = pens.wall.paint

    def discs(size: float, offset: float = 0) -> Outline:
        return combined(circle(x + offset, y + offset, size) for x, y in middles)

    if radius < _LEAST_BASE:
        yield Path(discs(max(2 * THINNEST, radius * 0.75)), ink)
        return
    if pens.look.paint("shade").tint:
        yield Path(discs(radius, radius * 0.35), pens.look.paint("shade"))
    yield Path(discs(radius), PAPER, pens.line("box")._replace(paint=ink))
    yield Path(discs(radius * _SHAFT), ink)


def secret_way(pens: GroundPens, rings: Sequence[Ring]) -> Mark:
    """Slanting stripes inside the rings."""
    box = around(point for ring in rings for point in ring)
    pitch = max(_CLOSEST_STRIPES, _STRIPES * pens.weight) * math.sqrt(2)
    stripes = []
    first, last = (box.x - box.bottom) / pitch, (box.right - box.y) / pitch
    for number in range(math.ceil(first), math.floor(last) + 1):
        shift = number * pitch  # along each stripe, x is y and this much more
        top, bottom = max(box.y, box.x - shift), min(box.bottom, box.right - shift)
        stripes.append(line(top + shift, top, bottom + shift, bottom))
    return Group((Path(combined(stripes), stroke=pens.line("secret")),), clip=outline_of(rings))
