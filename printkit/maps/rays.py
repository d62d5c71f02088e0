"""The mark at the centre of a map, and the directional dice's rays from it."""

from collections.abc import Iterator

from printkit.page.geometry import circle, combined, line
from printkit.page.marks import PAPER, Mark, Path
from printkit.scatter.placements import Placement, RoomMap
from printkit.typeset.look import Look

CENTRE = 3.4
"""The radius of its mark."""
CROSS = CENTRE + 2
"""How far the mark's arms reach."""
_MOST_RAYS = 30  # more would bury the letters' own leader lines


def centre_mark(look: Look, x: float, y: float) -> Iterator[Mark]:
    yield Path(circle(x, y, CENTRE), PAPER, look.line("box"))
    yield Path(
        line(x - CROSS, y, x + CROSS, y) + line(x, y - CROSS, x, y + CROSS),
        stroke=look.line("hair"),
    )


def has_bearing(one: Placement) -> bool:
    """Whether a directional die pointed the way to it."""
    return one.piece.at is None and not (one.anywhere or one.twin)


def rays(look: Look, rolled: RoomMap, inch: float) -> Iterator[Mark]:
    ends = [one.spot.centre for one in rolled.placements if has_bearing(one)]
    if rolled.centre and 0 < len(ends) <= _MOST_RAYS:
        x, y = rolled.centre
        lines = (line(x * inch, y * inch, to_x * inch, to_y * inch) for to_x, to_y in ends)
        yield Path(combined(lines), stroke=look.line("ray"))
