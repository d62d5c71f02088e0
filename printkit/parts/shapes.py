"""Small things that many blocks draw: arrows, icons, fitted labels and boxes to pencil in."""

import math
from collections.abc import Iterator
from dataclasses import replace

from printkit.model.tables import Icon
from printkit.page.geometry import (
    Box,
    Point,
    line,
    polygon,
    rectangle,
)
from printkit.page.marks import KEY, MM, Mark, Paint, Path, Stroke, marked
from printkit.page.tags import figure_tag
from printkit.theme import icons
from printkit.theme.theme import Style
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.pictures import image_in, stamped
from printkit.typeset.tables import Drawn

PENCIL = 6 * MM
"""The height of a box to write a number in."""
SMALLEST_TYPE = 7.0
_BARB = 0.42  # half an arrowhead's width, as a share of its length


def fitted(text: str, style: Style, width: float, x: float, y: float) -> list[Mark]:
    """A short label centred on a point, shrunk to `width` but never below the smallest type."""
    natural = one_line(text, style).width
    if natural > width:
        style = replace(style, size=max(SMALLEST_TYPE, round(style.size * width / natural, 1)))
    return [*one_line(text, style).at(x, y, "centre")]


def arrow(start: Point, end: Point, stroke: Stroke, head: float = 5.5) -> Iterator[Mark]:
    length = math.dist(start, end)
    dx, dy = ((b - a) * head / length for a, b in zip(start, end, strict=True))
    x, y = end[0] - dx, end[1] - dy
    yield Path(line(*start, x, y), stroke=stroke)
    wings = [(x - dy * _BARB, y + dx * _BARB), (x + dy * _BARB, y - dx * _BARB)]
    yield Path(polygon([end, *wings]), stroke.paint)


def icon_in(icon: Icon, box: Box, paint: Paint = KEY) -> Mark:
    if isinstance(icon, str):
        return stamped(icons.symbol(icon, paint), box)
    return image_in(icon, box)


def icon_cell(look: Look, icon: Icon | None, side: float) -> Drawn:
    return Drawn(side, side, lambda box: [icon_in(icon, box, look.paint("icon"))] if icon else [])


def read_as(words: str, cell: Drawn) -> Drawn:
    """For a drawing that tells what no words beside it do."""
    return replace(cell, draw=lambda box: [marked(figure_tag(words), cell.draw(box))])


def pencil_box(look: Look, value: str, width: float) -> Drawn:
    def draw(box: Box) -> Iterator[Mark]:
        x, y = box.centre
        yield Path(rectangle(Box(x - width / 2, box.y, width, PENCIL), 2), stroke=look.line("hair"))
        yield from fitted(value, look.style("pencil"), width - 2, x, y)

    return Drawn(width, PENCIL, draw)
