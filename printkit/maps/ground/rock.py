"""The rock around a map: a pale band, hatching with a ragged edge, and a few loose stones."""

import math
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from functools import cache
from itertools import product

from printkit.maps.ground import cells
from printkit.maps.ground.cells import PERIOD, Cell
from printkit.maps.ground.noise import noise
from printkit.maps.ground.pens import THINNEST, GroundPens
from printkit.maps.ground.rings import Ring, Station, outline_of, stations
from printkit.maps.ground.stones import specks, stone
from printkit.page.geometry import Box, Outline, Point, combined, rectangle
from printkit.page.marks import PAPER, Mark, Path, Stroke, shifted
from printkit.typeset.look import Look

# These are in cells.
_DEPTH = 2.45
_FURTHEST = _DEPTH - cells.RADIUS - 0.05  # from a wall to the middle of a hatched cell
_NEAREST_EDGE = 1.0  # the ragged edge falls between this and the furthest
_UNDER_THE_FLOOR = 0.55
_STEP = 0.7
_WASH = 0.8
_PITCH = 0.235
_STONE = 0.24

_LEAST_PITCH = 1.25  # points; any closer, and strokes clog
_USUAL_PITCH = 1.5  # at which the pen is the theme's own
_STONY, _GRITTY = 0.035, 0.14  # shares of the steps along a wall


def rock(pens: GroundPens, rings: Sequence[Ring], clearings: Sequence[Box] = ()) -> Iterator[Mark]:
    """It reaches a little under the floor, which is drawn over it. `clearings` are left bare."""
    look, size = pens.look, pens.depth / _DEPTH
    if look.paint("rock").tint:
        wash = Stroke(2 * _WASH * size, look.paint("rock"), rounded=True)
        yield Path(outline_of(rings), stroke=wash)
        yield Path(combined(map(rectangle, clearings)), PAPER)
    if not look.theme.hatching:
        return
    in_cells = [[(x / size, y / size) for x, y in ring] for ring in rings]
    spots = list(stations(in_cells, _STEP))
    bare = {cell for box in clearings for cell in _cells_in(box.inset(-size * 0.3), size)}
    near = _cells_near(spots) - bare
    yield from _hatching(look, near, size)
    yield from _loose_stones(_pen(look, size), spots, near | bare, size)


def solid_rock(look: Look, box: Box, hollow: Box, size: float) -> Iterator[Mark]:
    """It covers a box, but for most of a hollow in it. Its cells are `size` across."""
    covering = _cells_in(box.inset(-size * cells.RADIUS), size)
    return _hatching(look, covering - _cells_in(hollow.inset(size * cells.RADIUS), size), size)


def _cells_in(box: Box, size: float) -> set[Cell]:
    left, top, right, bottom = (edge / size for edge in (box.x, box.y, box.right, box.bottom))
    corners = [cells.cell_at(*corner) for corner in product((left, right), (top, bottom))]
    spans = (range(min(axis) - 1, max(axis) + 2) for axis in zip(*corners, strict=True))
    middles = ((column, row, *cells.middle(column, row)) for column, row in product(*spans))
    return {(column, row) for column, row, x, y in middles if left < x < right and top < y < bottom}


@cache
def _around(column: int, row: int) -> list[tuple[int, int, float, float]]:
    """The cells that a spot in this one might reach, and their middles, both relative to it."""
    x, y = cells.on_the_honeycomb(column, row)
    found = []
    for across, down in product(range(-3, 4), repeat=2):
        other_x, other_y = cells.middle(column + across, row + down)
        if math.hypot(other_x - x, other_y - y) < _FURTHEST + 0.6:
            found.append((across, down, other_x - x, other_y - y))
    return found


def _cells_near(spots: Iterable[Station]) -> set[Cell]:
    distances: dict[Cell, float] = {}
    for x, y, dx, dy in spots:
        column, row = cells.cell_at(x, y)
        origin_x, origin_y = cells.on_the_honeycomb(column, row)
        for across, down, middle_x, middle_y in _around(column % PERIOD, row % PERIOD):
            away_x, away_y = origin_x + middle_x - x, origin_y + middle_y - y
            if away_x * dx + away_y * dy > -_UNDER_THE_FLOOR:
                cell, distance = (column + across, row + down), math.hypot(away_x, away_y)
                if distance < distances.get(cell, _FURTHEST):
                    distances[cell] = distance
    ragged = _FURTHEST - _NEAREST_EDGE
    return {
        cell
        for cell, distance in distances.items()
        if distance < _FURTHEST - ragged * noise(*cell, 5) ** 2
    }


def _pitch(size: float) -> float:
    return max(_LEAST_PITCH, size * _PITCH)


def _pen(look: Look, size: float) -> Stroke:
    pen = look.line("hatch")
    width = max(THINNEST, pen.width * _pitch(size) / _USUAL_PITCH)
    return pen._replace(width=width, rounded=True)


def _hatching(look: Look, chosen: set[Cell], size: float) -> Iterator[Mark]:
    """Each repeat of the pattern is moved into place whole, so that its figures repeat too."""
    pen, pitch = _pen(look, size), _pitch(size)
    repeats: defaultdict[Cell, list[Outline]] = defaultdict(list)
    for column, row in sorted(chosen):
        across, down = column % PERIOD, row % PERIOD
        repeats[column - across, row - down].append(cells.hatched(across, down, size, pitch))
    for first, hatched in repeats.items():
        x, y = cells.on_the_honeycomb(*first)
        strokes = Path(combined(hatched), stroke=pen)
        yield shifted([strokes], round(x * size, 1), round(y * size, 1))


def _loose_stones(
    pen: Stroke, spots: Iterable[Station], taken: set[Cell], size: float
) -> Iterator[Mark]:
    grit: list[Point] = []
    stones: list[Outline] = []
    for spot in spots:
        place = round(spot.x * 4), round(spot.y * 4)
        luck = noise(*place, 6)
        if luck > _GRITTY:
            continue
        x, y = spot.out(_DEPTH - _STONE - 0.1 - 0.25 * noise(*place, 7))
        if cells.cell_at(x, y) in taken:
            continue
        if luck < _STONY:
            stones.append(stone(x * size, y * size, _STONE * size))
        else:
            grit.append((x * size, y * size))
    yield specks(grit, pen)
    yield Path(combined(stones), PAPER, pen)
