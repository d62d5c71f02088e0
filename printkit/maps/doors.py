"""Door symbols. Each is drawn across the origin, with the wall along x and the outside above."""

import math
from collections.abc import Iterator

from printkit.model.rooms import Door
from printkit.page.geometry import (
    Box,
    Matrix,
    circle,
    combined,
    line,
    rectangle,
    square_at,
    turned,
)
from printkit.page.marks import PAPER, Mark, Paint, Path, Stroke

_LETTERED = ("secret", "trapped")
_BARS = 4
_FEWEST_TREADS = 4
_TREAD = 3.0  # times the pen's width
_NARROWEST_TREAD = 0.4  # of the widest
# These are shares of the doorway.
_LEAF = 0.88
_LEAF_THICKNESS = 0.48
_JAMB = 0.16


def on_wall(door: Door, inch: float) -> Matrix:
    angle = math.degrees(math.atan2(door.out[0], -door.out[1]))
    return turned(angle, door.at[0] * inch, door.at[1] * inch)


def upright(door: Door, inch: float) -> Matrix:
    """As `on_wall`, but a letter stays the right way up."""
    if door.kind in _LETTERED:
        return turned(0, door.at[0] * inch, door.at[1] * inch)
    return on_wall(door, inch)


def door_symbol(
    kind: str,
    width: float,
    wall: float,
    band: float,
    pen: Stroke,
    least: float = 3.6,
    floor: Paint = PAPER,
) -> Iterator[Mark]:
    """`width` is the doorway's, `wall` the wall line's, and `band` how far out it may reach.

    No door is drawn thinner than `least`. An opening is only a gap in the wall, where the
    `floor` shows.
    """
    thick = max(min(width * _LEAF_THICKNESS, band * 0.62), wall * 1.9, least)
    lettered = min(width, band * 1.15)
    if kind == "secret":
        yield from _secret(lettered / 2, pen)
    elif kind == "trapped":
        yield from _trapped(lettered * _LEAF, pen)
    elif kind in ("door", "locked"):
        yield from _leaf(kind, width * _LEAF, thick, pen)
    else:
        yield Path(rectangle(Box(-width / 2, -wall / 2 - 0.4, width, wall + 0.8)), floor)
        if kind == "arch":
            yield from _arch(width, thick, pen)
        elif kind == "portcullis":
            yield from _portcullis(width, thick, pen)
        elif kind == "stairs":
            yield treads(width, band, pen)


def treads(width: float, run: float, pen: Stroke) -> Mark:
    """They narrow as they lead away."""
    count = max(_FEWEST_TREADS, round(run / max(pen.width * _TREAD, width / 6.5)) + 1)
    steps = []
    for step in range(count):
        share = step / (count - 1)
        half = width / 2 * (1 - share * (1 - _NARROWEST_TREAD))
        steps.append(line(-half, -run * share, half, -run * share))
    return Path(combined(steps), stroke=pen)


def _jambs(width: float, broad: float, thick: float, pen: Stroke) -> Mark:
    jambs = (Box(x - broad / 2, -thick / 2, broad, thick) for x in (-width / 2, width / 2))
    return Path(combined(map(rectangle, jambs)), pen.paint)


def _arch(width: float, thick: float, pen: Stroke) -> Iterator[Mark]:
    dash = width / 13
    yield Path(
        line(-width / 2, 0, width / 2, 0),
        stroke=pen._replace(width=max(0.3, pen.width * 0.6), dash=(dash, dash)),
    )
    yield _jambs(width, min(width * _JAMB * 1.6, thick * 0.7), thick, pen)


def _portcullis(width: float, thick: float, pen: Stroke) -> Iterator[Mark]:
    radius = min(width / 12, thick / 3)
    xs = (width * ((bar + 1) / (_BARS + 1) - 0.5) * 1.08 for bar in range(_BARS))
    yield Path(combined(circle(x, 0, radius) for x in xs), pen.paint)
    yield _jambs(width + radius, radius, thick * 0.8, pen)


def _leaf(kind: str, length: float, thick: float, pen: Stroke) -> Iterator[Mark]:
    """A locked one is solid, with a keyhole."""
    leaf = rectangle(Box(-length / 2, -thick / 2, length, thick))
    if kind == "locked":
        yield Path(leaf, pen.paint, pen)
        yield Path(circle(0, 0, thick * 0.27), PAPER)
    else:
        yield Path(leaf, PAPER, pen)


def _trapped(side: float, pen: Stroke) -> Iterator[Mark]:
    """The mapmakers' T, drawn like their S."""
    yield Path(rectangle(square_at(0, 0, side)), PAPER, pen)
    arm, top, foot = side * 0.26, side * -0.24, side * 0.31
    letter = line(-arm, top, arm, top) + line(0, top, 0, foot)
    yield Path(letter, stroke=pen._replace(width=max(pen.width, side * 0.12)))


def _secret(radius: float, pen: Stroke) -> Iterator[Mark]:
    """The mapmakers' S, as a curve and not a letter, so that it needs no translating."""
    yield Path(circle(0, 0, radius), PAPER, pen)
    s = radius * 0.6
    curve = (
        ("M", (0.6 * s, -0.65 * s)),
        ("C", (0.2 * s, -1.3 * s, -1.3 * s, -0.6 * s, 0.0, 0.0)),
        ("C", (1.3 * s, 0.6 * s, -0.2 * s, 1.3 * s, -0.6 * s, 0.65 * s)),
    )
    yield Path(curve, stroke=pen._replace(width=max(pen.width, radius * 0.2), rounded=True))
