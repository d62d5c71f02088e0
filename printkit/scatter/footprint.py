"""The ground that a piece covers: whether it fits, what it overlaps, how far it can slide.

This is plain arithmetic and not a geometry library's, because placements must never change with
a library's version. Touching is not overlapping.
"""

import math
from collections.abc import Iterator, Sequence
from functools import cache
from itertools import pairwise
from typing import NamedTuple

from printkit.model.floor import HAIR, Floor, Point, Wall, distance_to_wall

_SLACK = 1e-7  # inches; a piece is this much smaller than it says, so that it may touch
_WIDE_SLACK = 4 * _SLACK  # so that a piece which has slid up to a wall still fits there
_LOOSE_WALL_GAP = 0.25  # inches; a map's walls are drawn thicker than their lines
_PARALLEL = 1e-11
_GRAZE = 1e-9  # a ray that misses by no more than this has hit
_NEAR_SIDE, _FAR_SIDE = -1, 1


@cache
def compass_step(bearing: float) -> Point:
    """A unit step on a bearing. Rounding hides the last digits, where systems' sines differ."""
    angle = math.radians(bearing)
    return round(math.sin(angle), 12), round(-math.cos(angle), 12)


class Footprint(NamedTuple):
    x: float
    y: float
    width: float
    depth: float
    round: bool = False
    facing: float = 0.0

    @property
    def centre(self) -> Point:
        return self.x, self.y

    @property
    def reach(self) -> float:
        """The radius of the circle that holds it."""
        return self.width / 2 if self.round else math.hypot(self.width, self.depth) / 2

    @property
    def core(self) -> float:
        """The radius of the circle that it holds."""
        return min(self.width, self.depth) / 2

    def moved_to(self, x: float, y: float) -> "Footprint":
        return Footprint(x, y, self.width, self.depth, self.round, self.facing)

    def corners(self, inset: float = 0.0) -> list[Point]:
        fx, fy = compass_step(self.facing)
        w, d = self.width / 2 - inset, self.depth / 2 - inset
        return [
            (self.x - fy * across + fx * ahead, self.y + fx * across + fy * ahead)
            for across, ahead in ((-w, d), (w, d), (w, -d), (-w, -d))
        ]

    def half_extent(self) -> Point:
        """Half the width and height of the upright box around it."""
        if self.round:
            return self.width / 2, self.width / 2
        fx, fy = map(abs, compass_step(self.facing))
        return (fy * self.width + fx * self.depth) / 2, (fx * self.width + fy * self.depth) / 2

    def distance_to(self, x: float, y: float) -> float:
        """From its edge to a point; 0 or less inside."""
        dx, dy = x - self.x, y - self.y
        if self.round:
            return math.hypot(dx, dy) - self.width / 2
        fx, fy = compass_step(self.facing)
        across = abs(fx * dy - fy * dx) - self.width / 2
        ahead = abs(fx * dx + fy * dy) - self.depth / 2
        return math.hypot(max(across, 0), max(ahead, 0))


def _edges(corners: Sequence[Point]) -> Iterator[Wall]:
    return zip(corners, [*corners[1:], corners[0]], strict=True)


def _separate(one: Sequence[Point], other: Sequence[Point]) -> bool:
    """Whether a straight line can pass between two convex shapes."""
    for shape in (one, other):
        for (ax, ay), (bx, by) in pairwise(shape[:3]):
            mine = [(ay - by) * x + (bx - ax) * y for x, y in one]
            theirs = [(ay - by) * x + (bx - ax) * y for x, y in other]
            if max(mine) <= min(theirs) or max(theirs) <= min(mine):
                return True
    return False


def overlap(one: Footprint, other: Footprint) -> bool:
    between = math.hypot(one.x - other.x, one.y - other.y)
    if between < one.core + other.core - _WIDE_SLACK:
        return True
    if between >= one.reach + other.reach - _SLACK:
        return False
    if one.round:
        return other.distance_to(one.x, one.y) < one.width / 2 - _SLACK
    if other.round:
        return overlap(other, one)
    return not _separate(one.corners(_SLACK), other.corners(_SLACK))


def gap(one: Footprint, other: Footprint) -> float:
    """From edge to edge, as miniatures players measure."""
    if overlap(one, other):
        return 0.0
    if one.round:
        return other.distance_to(one.x, one.y) - one.width / 2
    if other.round:
        return gap(other, one)
    to_theirs = min(one.distance_to(*corner) for corner in other.corners())
    to_ours = min(other.distance_to(*corner) for corner in one.corners())
    return min(to_theirs, to_ours)


def fits(piece: Footprint, floor: Floor) -> bool:
    x, y, reach = piece.x, piece.y, piece.reach
    if floor.round and piece.round:
        return floor.clearance(x, y) >= reach - _WIDE_SLACK
    if floor.round:
        return all(floor.holds(*corner) for corner in piece.corners(_WIDE_SLACK))
    if not floor.holds(x, y):
        return False
    walls = floor.walls_near(x, y, reach)
    if piece.round:
        return all(distance_to_wall(x, y, wall) >= reach - _WIDE_SLACK for wall in walls)
    corners = piece.corners(_WIDE_SLACK)
    return all(distance_to_wall(x, y, wall) >= reach or _separate(corners, wall) for wall in walls)


def slide(piece: Footprint, floor: Floor, step: Point) -> float:
    """How far a piece that fits can go along a unit step before it meets a wall."""
    if floor.round:
        hits = _hits_in_round_room(piece, floor, step)
    elif piece.round:
        hits = _disc_hits(piece, floor, step)
    else:
        hits = _rectangle_hits(piece, floor, step)
    nearest = min(hits, default=math.inf)
    return nearest if math.isfinite(nearest) else 0.0


def slide_among(piece: Footprint, walls: Sequence[Wall], step: Point) -> float:
    """About how far it can go before one of some loose walls: it may yet graze a slanting one."""
    ahead = min((_ray_wall(piece.centre, step, wall) for wall in walls), default=math.inf)
    return max(ahead - piece.reach - _LOOSE_WALL_GAP, 0.0)


def _hits_in_round_room(piece: Footprint, floor: Floor, step: Point) -> list[float]:
    radius = floor.width / 2
    middle = radius, radius
    if piece.round:
        within = radius - (piece.width / 2 - _SLACK)
        return [_ray_circle(piece.centre, step, middle, within, _FAR_SIDE)]
    return [
        _ray_circle(corner, step, middle, radius, _FAR_SIDE) for corner in piece.corners(_SLACK)
    ]


def _walls_in_lane(piece: Footprint, floor: Floor, step: Point) -> list[Wall]:
    """Those that are not wholly to the left or the right of the lane that it sweeps."""
    (dx, dy), reach = step, piece.reach + HAIR
    sideways = [(x - piece.x) * dy - (y - piece.y) * dx for x, y in floor.corners]
    ends = zip(floor.walls, sideways, sideways[1:] + sideways[:1], strict=True)
    return [
        wall
        for wall, start, end in ends
        if (start > -reach or end > -reach) and (start < reach or end < reach)
    ]


def _disc_hits(disc: Footprint, floor: Floor, step: Point) -> list[float]:
    """Its rim meets a corner of the room, or the flat of a wall."""
    radius = disc.width / 2 - _SLACK
    walls = _walls_in_lane(disc, floor, step)
    hits = [_ray_circle(disc.centre, step, corner, radius, _NEAR_SIDE) for corner, _ in walls]
    for wall in walls:
        out_x, out_y = floor.outward(wall)
        facing_wall = disc.x + out_x * radius, disc.y + out_y * radius
        hits.append(_ray_wall(facing_wall, step, wall))
    return hits


def _rectangle_hits(piece: Footprint, floor: Floor, step: Point) -> list[float]:
    """One of its corners meets a wall, or one of its edges meets a corner of the room."""
    corners, back = piece.corners(_SLACK), (-step[0], -step[1])
    walls = _walls_in_lane(piece, floor, step)
    hits = [_ray_wall(corner, step, wall) for corner in corners for wall in walls]
    hits += [_ray_wall(corner, back, edge) for corner, _ in walls for edge in _edges(corners)]
    return hits


def _ray_wall(start: Point, step: Point, wall: Wall) -> float:
    (ax, ay), (bx, by) = wall
    cross = step[0] * (by - ay) - step[1] * (bx - ax)
    if abs(cross) < _PARALLEL:
        return math.inf
    dx, dy = ax - start[0], ay - start[1]
    distance = (dx * (by - ay) - dy * (bx - ax)) / cross
    share = (dx * step[1] - dy * step[0]) / cross
    on_the_wall = -_GRAZE <= share <= 1 + _GRAZE
    return _ahead(distance) if on_the_wall else math.inf


def _ray_circle(start: Point, step: Point, centre: Point, radius: float, side: int) -> float:
    dx, dy = centre[0] - start[0], centre[1] - start[1]
    along = dx * step[0] + dy * step[1]
    half_chord_squared = radius * radius - (dx * dx + dy * dy - along * along)
    if half_chord_squared < 0:
        return math.inf
    return _ahead(along + side * math.sqrt(half_chord_squared))


def _ahead(distance: float) -> float:
    """What lies behind a ray is never met."""
    return max(distance, 0.0) if distance >= -_GRAZE else math.inf
