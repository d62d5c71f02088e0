"""Walls as closed lines, in points. A ring has its floor on the right, as you walk it."""

import math
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from printkit.model.floor import Floor
from printkit.page.geometry import Outline, Point, combined, polygon

Ring = Sequence[Point]

_SIDES_TO_A_CIRCLE = 96


class Station(NamedTuple):
    """A spot on a wall, and the unit direction from it into the rock."""

    x: float
    y: float
    dx: float
    dy: float

    def out(self, distance: float) -> Point:
        return self.x + self.dx * distance, self.y + self.dy * distance


def outline_of(rings: Iterable[Ring]) -> Outline:
    return combined(map(polygon, rings))


def corners_of(floor: Floor) -> list[Point]:
    """Clockwise, in inches. A round floor has many."""
    if floor.round:
        radius = floor.width / 2
        angles = (math.tau * side / _SIDES_TO_A_CIRCLE for side in range(_SIDES_TO_A_CIRCLE))
        return [
            (radius * (1 + math.cos(angle)), radius * (1 + math.sin(angle))) for angle in angles
        ]
    swept = sum(ax * by - bx * ay for (ax, ay), (bx, by) in floor.walls)
    return list(floor.corners if swept > 0 else reversed(floor.corners))


def stations(rings: Iterable[Ring], step: float) -> Iterator[Station]:
    """Evenly along each ring."""
    for ring in rings:
        ahead = 0.0
        for (ax, ay), (bx, by) in zip(ring, (*ring[1:], ring[0]), strict=True):
            length = math.hypot(bx - ax, by - ay)
            while ahead < length:
                along, down = (bx - ax) / length, (by - ay) / length
                yield Station(ax + along * ahead, ay + down * ahead, down, -along)
                ahead += step
            ahead -= length
