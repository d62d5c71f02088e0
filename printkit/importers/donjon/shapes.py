"""donjon's cells as outlines. A cell is 10 feet, which is two table inches."""

import math
from collections.abc import Iterable, Iterator
from typing import Any

from printkit.importers.plain_values import JsonObject

Cell = tuple[int, int]
Corners = list[list[float]]

CELL_INCHES = 2
_FEWEST_SIDES, _MOST_SIDES = 3, 24


def box(left: float, top: float, right: float, bottom: float) -> Corners:
    """Cells, both ends included, as two corners."""
    return [
        [left * CELL_INCHES, top * CELL_INCHES],
        [(right + 1) * CELL_INCHES, (bottom + 1) * CELL_INCHES],
    ]


def _runs(cells: Iterable[Cell]) -> Iterator[tuple[int, int, int]]:
    """Each unbroken run along a row: its row, and its left and right cells."""
    present = set(cells)
    for row, left in sorted((y, x) for x, y in present if (x - 1, y) not in present):
        right = left
        while (right + 1, row) in present:
            right += 1
        yield row, left, right


def boxes(cells: Iterable[Cell]) -> list[Corners]:
    """Cells gathered into rectangles: along each row, then down while the rows match."""
    runs = list(_runs(cells))
    present = set(runs)
    gathered = []
    for top, left, right in runs:
        if (top - 1, left, right) in present:
            continue
        bottom = top
        while (bottom + 1, left, right) in present:
            bottom += 1
        gathered.append(box(left, top, right, bottom))
    return gathered


def _largest_part(cells: Iterable[Cell]) -> Any:
    import shapely

    whole = shapely.union_all([shapely.box(x, y, x + 1, y + 1) for x, y in cells])
    return max(shapely.get_parts(whole), key=lambda part: part.area).simplify(0)


def _ways_out(islands: Iterable[Any], cells: set[Cell]) -> Iterator[Cell]:
    """For each island of rock, the shortest straight run of cells from it to other rock."""
    for island in islands:
        corners = [(int(x), int(y)) for x, y in island.coords]
        (west_x, west_y), (east_x, east_y) = min(corners), max(corners)
        north_y, north_x = min((y, x) for x, y in corners)
        south_y, south_x = max((y, x) for x, y in corners)
        runs = [
            _run((west_x - 1, west_y), (-1, 0), cells),
            _run((east_x, east_y - 1), (1, 0), cells),
            _run((north_x, north_y - 1), (0, -1), cells),
            _run((south_x - 1, south_y), (0, 1), cells),
        ]
        yield from min(filter(None, runs), key=len)


def _run(start: Cell, step: Cell, cells: set[Cell]) -> list[Cell]:
    run, (x, y) = [], start
    while (x, y) in cells:
        run.append((x, y))
        x, y = x + step[0], y + step[1]
    return run


def cave(cells: list[Cell]) -> tuple[JsonObject, list[Cell]]:
    """Its outline, and the cells that are left to be passages.

    An outline has no holes, so an island of rock is reached by a passage through the cave.
    """
    import shapely

    kept = set(cells)
    shape = _largest_part(cells)
    while shape.interiors:
        kept -= set(_ways_out(shape.interiors, kept))
        shape = _largest_part(sorted(kept))
    left, top = shape.bounds[:2]
    corners = shape.exterior.coords[:-1]
    outline = [[(x - left) * CELL_INCHES, (y - top) * CELL_INCHES] for x, y in corners]
    apart = [(x, y) for x, y in cells if not shape.contains(shapely.Point(x + 0.5, y + 0.5))]
    position = [left * CELL_INCHES, top * CELL_INCHES]
    return {"shape": "cave", "outline": outline, "position": position}, apart


def room_shape(room: JsonObject, bleed: int) -> JsonObject:
    west, east, north, south = (int(room[side]) for side in ("west", "east", "north", "south"))
    width, height = (east - west + 1) * CELL_INCHES, (south - north + 1) * CELL_INCHES
    position = [(west + bleed) * CELL_INCHES, (north + bleed) * CELL_INCHES]
    if room.get("shape") == "circle" and width == height:
        return {"position": position, "shape": "round", "size": width}
    if room.get("shape") not in ("polygon", "circle"):
        return {"position": position, "size": f"{width}x{height}"}
    sides = min(max(int(room.get("polygon") or _MOST_SIDES), _FEWEST_SIDES), _MOST_SIDES)
    angles = [math.tau * corner / sides for corner in range(sides)]
    xs = _stretched([math.sin(angle) for angle in angles], width)
    ys = _stretched([-math.cos(angle) for angle in angles], height)
    return {"position": position, "outline": [[x, y] for x, y in zip(xs, ys, strict=True)]}


def _stretched(numbers: list[float], length: int) -> list[float]:
    """So that they run from 0 to `length`."""
    least, spread = min(numbers), max(numbers) - min(numbers)
    return [round((number - least) / spread * length, 2) for number in numbers]
