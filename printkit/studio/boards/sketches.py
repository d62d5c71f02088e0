"""The ground of a map as plain outlines, in squares. The page styles each by its `kind`."""

from collections.abc import Iterable, Iterator
from typing import TypedDict

import shapely

from printkit.export.numbers import numbers
from printkit.level.level import LevelPlan, shape_of
from printkit.maps.doors import door_symbol, upright
from printkit.maps.ground.caves import cave_of
from printkit.maps.ground.rings import corners_of, outline_of
from printkit.maps.ground.shapes import rings_of
from printkit.model.floor import Floor
from printkit.model.rooms import COLUMN, Corridor, Door, Room
from printkit.page.geometry import (
    IDENTITY,
    Box,
    Matrix,
    Outline,
    circle,
    combined,
    line,
    polygon,
    polyline,
    rectangle,
)
from printkit.page.marks import PAPER, Path, Stroke
from printkit.scatter.ground import strip_area

# Door symbols are measured for paper, so they are drawn at this size and then reduced.
_SQUARE, _DOORWAY, _WALL, _REACH = 26.0, 21.0, 3.0, 14.0


class Sketched(TypedDict):
    kind: str
    outline: str


def _sketched(kind: str, outline: Outline, matrix: Matrix = IDENTITY) -> Sketched:
    steps = []
    for verb, points in outline:
        moved = (matrix.apply(x, y) for x, y in zip(points[::2], points[1::2], strict=True))
        steps.append(verb + numbers(part for point in moved for part in point))
    return {"kind": kind, "outline": "".join(steps)}


def _doors(doors: Iterable[Door], left: float = 0, top: float = 0) -> Iterator[Sketched]:
    reduced = Matrix(1 / _SQUARE, 0, 0, 1 / _SQUARE, left, top)
    for door in doors:
        for mark in door_symbol(door.kind, _DOORWAY, _WALL, _REACH, Stroke(1)):
            assert isinstance(mark, Path)
            if mark.fill == PAPER:
                kind = "hollow" if mark.stroke else "gap"
            else:
                kind = "solid" if mark.fill else "line"
            yield _sketched(kind, mark.outline, upright(door, _SQUARE).then(reduced))


def _floor_outline(room: Room, floor: Floor) -> Outline:
    if room.cave is None or room.backdrop or not room.walls:
        return polygon(corners_of(floor))
    cave = cave_of(floor, tuple(door.at for door in room.doors), room.cave)
    return outline_of(rings_of(cave, 1))


def room_sketch(room: Room, floor: Floor) -> Iterator[Sketched]:
    """The floor comes first."""
    outline = _floor_outline(room, floor)
    yield _sketched("floor", outline)
    yield _sketched("water", combined(rectangle(Box(x, y, 1, 1)) for x, y in room.water))
    for strip in room.keep_clear:
        yield _sketched("strip", polygon(strip_area(strip, floor).corners()))
    yield _sketched("wall" if room.walls else "line", outline)
    if room.backdrop and not room.backdrop.image:
        yield _sketched("wall", combined(line(*start, *end) for start, end in room.backdrop.walls))
    yield _sketched("solid", combined(circle(x, y, COLUMN / 2) for x, y in room.columns))
    yield from _doors(room.doors)


def _joined(corridors: Iterable[Corridor]) -> Outline:
    """An imported map has a corridor for each square."""
    return outline_of(rings_of(shapely.union_all([shape_of(one) for one in corridors]), 1))


def level_sketch(plan: LevelPlan) -> Iterator[Sketched]:
    for kind, is_secret in (("corridor", False), ("secret", True)):
        yield _sketched(kind, _joined(one for one in plan.corridors if one.secret == is_secret))
    for passage in plan.passages:
        if plan.style == "diagram":
            yield _sketched("line", polyline(passage.path))
        elif passage.outline:
            kind = "secret" if passage.exit.secret else "corridor"
            yield _sketched(kind, polygon(passage.outline))
    placed = [(room, room.floor, room.position) for room in plan.rooms]
    for _, floor, position in placed:
        if floor and position:
            yield _sketched("chamber", polygon(corners_of(floor)), Matrix(1, 0, 0, 1, *position))
    for room, floor, position in placed:
        if floor and position:
            yield from _doors(room.doors, *position)
