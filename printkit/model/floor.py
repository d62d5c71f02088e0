"""The shape of a room, in inches right and down from its north-west corner."""

import math
from collections import defaultdict
from dataclasses import dataclass
from functools import cached_property

Point = tuple[float, float]
Wall = tuple[Point, Point]

SIDES = {"north": (0.0, -1.0), "east": (1.0, 0.0), "south": (0.0, 1.0), "west": (-1.0, 0.0)}
HAIR = 1e-6
"""Lengths that differ by less than this differ only by rounding."""
_SHELF = 4.0  # inches; walls are filed in bands this deep, since a cave may have a thousand


@dataclass(frozen=True)
class Floor:
    """A polygon, or a circle when it has no corners."""

    width: float
    height: float
    corners: tuple[Point, ...] = ()

    @property
    def round(self) -> bool:
        return not self.corners

    @property
    def columns(self) -> int:
        return max(1, math.ceil(self.width - HAIR))

    @property
    def rows(self) -> int:
        return max(1, math.ceil(self.height - HAIR))

    @cached_property
    def walls(self) -> tuple[Wall, ...]:
        return tuple(zip(self.corners, self.corners[1:] + self.corners[:1], strict=True))

    @cached_property
    def _shelves(self) -> dict[int, list[Wall]]:
        shelves = defaultdict(list)
        for wall in self.walls:
            (_, start), (_, end) = wall
            for shelf in _shelves_between(min(start, end), max(start, end)):
                shelves[shelf].append(wall)
        return dict(shelves)

    def _walls_level_with(self, y: float) -> list[Wall]:
        return self._shelves.get(int(y // _SHELF), [])

    def walls_near(self, x: float, y: float, reach: float) -> list[Wall]:
        """Every wall within `reach` of a point, and perhaps a few more, or some twice."""
        west, east = x - reach - HAIR, x + reach + HAIR
        return [
            (start, end)
            for shelf in _shelves_between(y - reach - HAIR, y + reach + HAIR)
            for start, end in self._shelves.get(shelf, ())
            if (start[0] > west or end[0] > west) and (start[0] < east or end[0] < east)
        ]

    @cached_property
    def _sweeps(self) -> list[float]:
        """For each wall, twice the signed area of its triangle with the origin."""
        return [ax * by - bx * ay for (ax, ay), (bx, by) in self.walls]

    @cached_property
    def _signed_area(self) -> float:
        """Positive when the corners run clockwise."""
        return math.fsum(self._sweeps) / 2

    @property
    def area(self) -> float:
        return math.pi * self.width**2 / 4 if self.round else abs(self._signed_area)

    @cached_property
    def centroid(self) -> Point:
        if self.round:
            return self.width / 2, self.height / 2

        def along(axis: int) -> float:
            swept = zip(self.walls, self._sweeps, strict=True)
            moment = math.fsum((a[axis] + b[axis]) * sweep for (a, b), sweep in swept)
            return round(moment / (6 * self._signed_area), 9)

        return along(0), along(1)

    def outward(self, wall: Wall) -> Point:
        """The unit direction that leaves the room through this wall."""
        (ax, ay), (bx, by) = wall
        length = math.copysign(math.dist(*wall), self._signed_area)
        return (by - ay) / length, (ax - bx) / length

    def holds(self, x: float, y: float) -> bool:
        if self.round:
            return self.clearance(x, y) >= 0
        inside = False
        for (ax, ay), (bx, by) in self._walls_level_with(y):
            spans_y = (ay > y) != (by > y)
            if spans_y and x < ax + (y - ay) * (bx - ax) / (by - ay):
                inside = not inside
        return inside

    def clearance(self, x: float, y: float) -> float:
        """How far the nearest wall is; negative outside the room."""
        if self.round:
            radius = self.width / 2
            return radius - math.hypot(x - radius, y - radius)
        nearest = min(distance_to_wall(x, y, wall) for wall in self.walls)
        return nearest if self.holds(x, y) else -nearest

    def crossings(self, axis: int, at: float) -> list[tuple[float, Point]]:
        """Where the line x = at (axis 0) or y = at (axis 1) meets a wall, and the way out there."""
        found: list[tuple[float, Point]] = []
        if self.round:
            radius = self.width / 2
            off = at - radius
            if abs(off) < radius:
                half = math.sqrt(radius**2 - off**2)
                for along in (-half, half):
                    out = (off / radius, along / radius)
                    found.append((radius + along, out if axis == 0 else (out[1], out[0])))
        for a, b in self._walls_level_with(at) if axis == 1 else self.walls:
            if (a[axis] > at) != (b[axis] > at):
                share = (at - a[axis]) / (b[axis] - a[axis])
                along = a[1 - axis] + share * (b[1 - axis] - a[1 - axis])
                found.append((along, self.outward((a, b))))
        return sorted(found)

    def square_at(self, x: float, y: float) -> str:
        column = min(max(math.floor(x + HAIR), 0), self.columns - 1)
        row = min(max(math.floor(y + HAIR), 0), self.rows - 1)
        return f"{letters(column)}{row + 1}"

    def middle_of(self, column: int, row: int) -> Point:
        """The middle of a square, counted from 0; a last square may be cut short by the wall."""
        return (column + min(column + 1, self.width)) / 2, (row + min(row + 1, self.height)) / 2


def rectangular(width: float, height: float) -> Floor:
    return Floor(width, height, ((0, 0), (width, 0), (width, height), (0, height)))


def _shelves_between(top: float, bottom: float) -> range:
    return range(int(top // _SHELF), int(bottom // _SHELF) + 1)


def away_from_wall(x: float, y: float, wall: Wall) -> Point:
    """The step to a point from the nearest part of the wall."""
    (ax, ay), (bx, by) = wall
    dx, dy = bx - ax, by - ay
    share = min(1.0, max(0.0, ((x - ax) * dx + (y - ay) * dy) / (dx * dx + dy * dy)))
    return x - ax - share * dx, y - ay - share * dy


def distance_to_wall(x: float, y: float, wall: Wall) -> float:
    return math.hypot(*away_from_wall(x, y, wall))


def letters(index: int) -> str:
    """0 is A, 25 is Z and 26 is AA."""
    more, last = divmod(index, 26)
    return (letters(more - 1) if more else "") + chr(ord("A") + last)
