"""The bearing dial, to cut out and lay on a room's centre."""

import math
from collections.abc import Iterator

from printkit.maps.rays import centre_mark
from printkit.page.geometry import (
    Box,
    circle,
    combined,
    line,
    polygon,
)
from printkit.page.marks import KEY, Mark, Path, marked
from printkit.page.tags import figure_tag
from printkit.scatter.footprint import compass_step
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look
from printkit.typeset.tables import Drawn

# Each is how far in from the rim.
_FIGURES = 19
_SPOKES_END = 29
_NORTH = 33
_NEEDLE_TIP = 41

_TICKS = ((1, 3.5, "hair"), (5, 6.5, "hair"), (10, 10, "box"))  # degrees apart, length and line
_FIGURE_WIDTH = 1.7  # in type sizes, for three digits and a little space


def dial(look: Look, side: float) -> Drawn:
    """A mark for every degree, so that any bearing in a table can be laid off."""
    radius = side / 2 - 0.6
    ten_degrees = (radius - _FIGURES) * math.radians(10)
    figures_apart = 10 if ten_degrees > _FIGURE_WIDTH * look.style("label").size else 30

    def draw(box: Box) -> Iterator[Mark]:
        x, y = box.centre

        def at(bearing: float, reach: float) -> tuple[float, float]:
            dx, dy = compass_step(bearing)
            return x + dx * reach, y + dy * reach

        def radial(bearings: range, start: float, end: float, pen: str) -> Mark:
            lines = (line(*at(bearing, start), *at(bearing, end)) for bearing in bearings)
            return Path(combined(lines), stroke=look.line(pen))

        yield Path(circle(x, y, radius), stroke=look.line("track"))
        for every, length, pen in _TICKS:
            yield radial(range(0, 360, every), radius, radius - length, pen)
        yield radial(range(30, 360, 30), 7, radius - _SPOKES_END, "grid")
        for bearing in range(0, 360, figures_apart):
            figure = one_line(str(bearing), look.style("label" if bearing % 30 == 0 else "faint"))
            yield from figure.at(*at(bearing, radius - _FIGURES), "centre")
        north = one_line(look.say("sides.north"), look.style("label"))
        yield from north.at(*at(0, radius - _NORTH), "centre")
        needle = [at(0, radius - _NEEDLE_TIP), (x + 7, y - 13), (x, y - 20), (x - 7, y - 13)]
        yield Path(polygon(needle), KEY)
        yield from centre_mark(look, x, y)

    tag = figure_tag(look.say.text("spoken.dial"))
    return Drawn(side, side, lambda box: [marked(tag, draw(box))])
