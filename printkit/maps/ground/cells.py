"""The rock's pattern: Voronoi cells, each of parallel strokes at an angle unlike its neighbours'.

Their middles stray from a honeycomb, one unit apart. The pattern repeats, so each cell is worked
out once, and a PDF's compression finds it again.
"""

import math
from collections.abc import Iterator
from functools import cache, lru_cache

from printkit.maps.ground.noise import noise, wobble
from printkit.page.geometry import Outline, Point

Cell = tuple[int, int]

PERIOD = 9  # cells; a multiple of the three directions
RADIUS = 0.85
"""No stroke is further than this from its cell's middle."""
_ASKEW = 0.33  # radians, so that no wall runs along a row
_ACROSS = math.cos(_ASKEW), math.sin(_ASKEW)
_DOWN = math.cos(_ASKEW + math.pi / 3), math.sin(_ASKEW + math.pi / 3)
_AREA = math.sin(math.pi / 3)
_STRAY = 0.36
_WOBBLE = 0.45  # radians that strokes stray from their direction
_SHORTEST = 0.16
# Those within two units. On a honeycomb, a*a + a*b + b*b is the square of the distance.
_NEIGHBOURS = [(a, b) for a in range(-2, 3) for b in range(-2, 3) if 0 < a * a + a * b + b * b <= 4]


def on_the_honeycomb(column: int, row: int) -> Point:
    return column * _ACROSS[0] + row * _DOWN[0], column * _ACROSS[1] + row * _DOWN[1]


def cell_at(x: float, y: float) -> Cell:
    """Roughly."""
    column, row = (x * _DOWN[1] - y * _DOWN[0]) / _AREA, (y * _ACROSS[0] - x * _ACROSS[1]) / _AREA
    return round(column), round(row)


@cache
def _stray(column: int, row: int) -> Point:
    angle, distance = math.tau * noise(column, row, 1), _STRAY * noise(column, row, 2) ** 0.3
    return distance * math.cos(angle), distance * math.sin(angle)


def middle(column: int, row: int) -> Point:
    (x, y), (dx, dy) = on_the_honeycomb(column, row), _stray(column % PERIOD, row % PERIOD)
    return x + dx, y + dy


@cache
def _borders(column: int, row: int) -> list[Point]:
    """From a cell's middle to each neighbour's. Its border is half way."""
    x, y = middle(column, row)
    others = (middle(column + across, row + down) for across, down in _NEIGHBOURS)
    return [(other_x - x, other_y - y) for other_x, other_y in others]


def _strokes(column: int, row: int, pitch: float) -> Iterator[tuple[Point, Point]]:
    """About the cell's middle."""
    # Three directions colour a honeycomb so that no neighbours match.
    angle = (column - row) % 3 * math.pi / 3 + _WOBBLE * wobble(column, row, 3)
    dx, dy = math.cos(angle), math.sin(angle)
    borders = [
        (x * dx + y * dy, y * dx - x * dy, (x * x + y * y) / 2) for x, y in _borders(column, row)
    ]
    aside = -RADIUS + pitch * noise(column, row, 4)
    while aside < RADIUS:
        end = math.sqrt(max(0, RADIUS**2 - aside**2))
        start = -end
        for along, across, limit in borders:
            if along > 0:
                end = min(end, (limit - aside * across) / along)
            elif along < 0:
                start = max(start, (limit - aside * across) / along)
        if end - start > _SHORTEST:
            x, y = -dy * aside, dx * aside
            yield (x + dx * start, y + dy * start), (x + dx * end, y + dy * end)
        aside += pitch


@lru_cache(maxsize=16 * PERIOD**2)
def hatched(column: int, row: int, size: float, pitch: float) -> Outline:
    """A cell of the first repeat, in points. Cells are `size` apart, and strokes `pitch`."""
    x, y = middle(column, row)

    def placed(point: Point) -> Point:
        return round((x + point[0]) * size, 1), round((y + point[1]) * size, 1)

    steps: list[tuple[str, Point]] = []
    for start, end in _strokes(column, row, pitch / size):
        steps += [("M", placed(start)), ("L", placed(end))]
    return tuple(steps)
