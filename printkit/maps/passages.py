"""What a self-drawn level adds to its corridors: crossings, and landings for ways off it."""

import math
from collections.abc import Iterator, Sequence
from itertools import pairwise

import shapely

from printkit.level.level import LANDING, Passage
from printkit.level.paths import side_from
from printkit.model.floor import SIDES
from printkit.page.geometry import Point, combined, polyline
from printkit.page.marks import Mark, Path, Stroke

_TOUCHING = 0.01  # inches


def heading_of(passage: Passage) -> Point:
    return SIDES[side_from(*passage.path[-2:])]


def landing(passage: Passage) -> shapely.Polygon:
    """The clear ground past the end of a way off the map, in inches."""
    (x, y), (dx, dy) = passage.path[-1], heading_of(passage)
    across, down = LANDING[0] / 2, LANDING[1] / 2
    x, y = x + dx * across, y + dy * down
    return shapely.box(x - across, y - down, x + across, y + down)


def crossings(passages: Sequence[Passage]) -> Iterator[tuple[Passage, Passage]]:
    """Each pair that meets without sharing a door: the one above, and the one that goes under."""
    ordered = sorted((one for one in passages if one.path), key=lambda one: one.exit.secret)
    shapes = [shapely.Polygon(one.outline) for one in ordered]
    if not shapes:
        return
    pairs = zip(*shapely.STRtree(shapes).query(shapes, "intersects").tolist(), strict=True)
    for over, under in sorted(pairs):
        one, other = ordered[over], ordered[under]
        is_fork = {one.path[0], one.path[-1]} & {other.path[0], other.path[-1]}
        if over < under and not is_fork:
            yield one, other


def _traced(shape: shapely.Geometry, inch: float, stroke: Stroke) -> Mark:
    lines = (one for one in shapely.get_parts(shape) if isinstance(one, shapely.LineString))
    scaled = ([(x * inch, y * inch) for x, y in one.coords] for one in lines)
    return Path(combined(map(polyline, scaled)), stroke=stroke)


def bridge(
    over: shapely.Polygon, under: shapely.Polygon, inch: float, wall: Stroke
) -> Iterator[Mark]:
    """The upper corridor keeps its walls, and the lower one's are dashed beneath it."""
    dashed = wall._replace(width=wall.width / 2, dash=(inch / 7, inch / 7), rounded=False)
    yield _traced(under.boundary.intersection(over.buffer(-_TOUCHING)), inch, dashed)
    yield _traced(over.boundary.intersection(under.buffer(_TOUCHING)), inch, wall)


def longest_stretch(passage: Passage) -> tuple[Point, Point]:
    """Its middle, and the way that it runs."""
    start, end = max(pairwise(passage.path), key=lambda stretch: math.dist(*stretch))
    return ((start[0] + end[0]) / 2, (start[1] + end[1]) / 2), SIDES[side_from(start, end)]
