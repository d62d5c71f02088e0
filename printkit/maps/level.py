"""Drawing a whole level: rock, corridors, rooms, doors, stairs and numbers."""

import math
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

import shapely

from printkit.level.level import LevelPlan, shape_of
from printkit.level.paths import side_from
from printkit.maps.doors import door_symbol, upright
from printkit.maps.hatching import BAND, hatching_near
from printkit.maps.passages import bridge, crossings, landing
from printkit.model.floor import SIDES
from printkit.model.rooms import Corridor, Door
from printkit.page.geometry import Box, Outline, Point, circle, combined, line, polygon
from printkit.page.marks import KEY, PAPER, Group, Mark, Path, shifted
from printkit.typeset.look import Look

_LEVEL_PATCH = 4.6
"""The size of the hatching, which is finer than a room's."""
MARGIN = _LEVEL_PATCH * BAND + 1
_LEAST_GRID = 4.5  # points between its lines
_DOOR_SHARE = 0.8  # of its doorway
_LEAST_DOOR = 4.2
_LEAST_SECRET_DOOR = 8.5  # its S must still be readable
_STAIRS_SETBACK = 0.35  # of their width; they are drawn to one side, and this centres them
_WELD = 1e-4  # inches; shapes that miss each other by less are joined


def _shapes(level: LevelPlan) -> list[shapely.Polygon]:
    rooms = [shape_of(room) for room in level.rooms if room.floor]
    passages = [shapely.Polygon(one.outline) for one in level.passages if one.path]
    return rooms + [shape_of(corridor) for corridor in level.corridors] + passages


def _ends_of_stairs(level: LevelPlan) -> Iterator[shapely.Point]:
    """They stand out from their wall, perhaps further than the rock."""
    for room in level.rooms:
        left, top = room.position or (0, 0)
        for door in room.doors:
            if room.floor and door.kind == "stairs":
                (x, y), (dx, dy) = door.at, door.out
                yield shapely.Point(left + x + dx * _DOOR_SHARE, top + y + dy * _DOOR_SHARE)


def extent(level: LevelPlan) -> Box:
    shapes = _shapes(level)
    spots = [
        shapely.Point(room.position) for room in level.rooms if room.position and not room.floor
    ]
    spots += [shapely.Point(spot) for room in level.rooms for spot in room.also_at]
    spots += _ends_of_stairs(level)
    shapes += [landing(one) for one in level.passages if one.leads_off]
    left, top, right, bottom = map(float, shapely.total_bounds([*shapes, *spots]))
    return Box(left, top, right - left, bottom - top)


def frame(level: LevelPlan, inch: float) -> Box:
    """All the space that its drawing has, in points."""
    return Box(*(part * inch for part in extent(level))).inset(-MARGIN)


class LevelMap:
    """Drawn about the level's own origin, at `inch` points to the table inch."""

    def __init__(self, look: Look, level: LevelPlan, inch: float) -> None:
        self._look, self._level, self._inch = look, level, inch
        self._rooms = [room for room in level.rooms if room.floor]
        wall_width = min(1.7, max(0.9, inch / 5))
        self._wall = look.line("wall")._replace(width=wall_width, rounded=True)

    def _rings(self, shape: Any) -> list[list[Point]]:
        parts = (
            part
            for part in shapely.get_parts(shape)
            if isinstance(part, shapely.Polygon) and not part.is_empty
        )
        rings = (ring for part in parts for ring in (part.exterior, *part.interiors))
        return [[(x * self._inch, y * self._inch) for x, y in ring.coords[:-1]] for ring in rings]

    def _outline(self, shape: Any) -> Outline:
        return combined(map(polygon, self._rings(shape)))

    def marks(self) -> Iterator[Mark]:
        ground = shapely.union_all(_shapes(self._level), grid_size=_WELD).simplify(0)
        outline = self._outline(ground)
        if self._look.theme.hatching:
            yield Group((self._rock(ground), *self._clearings()), layer="rock")
        yield Path(outline, PAPER, even_odd=True)
        yield Group((*self._water(ground), self._grid(ground), self._pillars()), layer="floor")
        walls = Path(outline + self._room_walls(), stroke=self._wall)
        yield Group((walls, *self._bridges(), *self._open_ends()), layer="walls")
        yield Group((*self._room_doors(), *self._corridor_doors()), layer="doors")

    def _rock(self, ground: Any) -> Mark:
        edge = self._rings(ground.segmentize(_LEVEL_PATCH / 3 / self._inch))
        rock = hatching_near((point for ring in edge for point in ring), _LEVEL_PATCH)
        return Path(rock, stroke=self._look.line("hatch")._replace(width=0.3, rounded=True))

    def _clearings(self) -> Iterator[Mark]:
        for passage in self._level.passages:
            if passage.leads_off:
                yield Path(self._outline(landing(passage)), PAPER)

    def _room_walls(self) -> Outline:
        """A room with no doors, such as a cave, lies open to whatever it touches."""
        walled = [room for room in self._rooms if room.walls and (room.doors or room.sealed)]
        return combined(self._outline(shape_of(room)) for room in walled)

    def _bridges(self) -> Iterator[Mark]:
        for over, under in crossings(self._level.passages):
            upper, lower = shapely.Polygon(over.outline), shapely.Polygon(under.outline)
            yield from bridge(upper, lower, self._inch, self._wall)
        for passage in self._level.passages:
            for corridor in self._level.corridors:
                if passage.path and shape_of(corridor).crosses(shapely.LineString(passage.path)):
                    lower = shapely.Polygon(passage.outline)
                    yield from bridge(shape_of(corridor), lower, self._inch, self._wall)

    def _open_ends(self) -> Iterator[Mark]:
        """A way off the map has no wall across its end."""
        for passage in self._level.passages:
            if passage.leads_off:
                side = side_from(*passage.path[-2:])
                end = Door(side, "", passage.path[-1], SIDES[side])
                width = max(0, self._inch - self._wall.width)
                gap = door_symbol("opening", width, self._wall.width, 0, self._wall)
                yield Group(tuple(gap), upright(end, self._inch))

    def _water(self, ground: Any) -> Iterator[Mark]:
        wet = [shape_of(one) for one in self._level.corridors if one.water]
        for room in self._rooms:
            left, top = room.position or (0, 0)
            for column, row in room.water:
                x, y = left + column, top + row
                wet.append(shapely.box(x, y, x + 1, y + 1))
        if wet:
            pools = shapely.union_all(wet).intersection(ground)
            yield Path(self._outline(pools), self._look.paint("water"), even_odd=True)

    def _grid(self, ground: Any) -> Mark:
        step = math.ceil(_LEAST_GRID / self._inch)

        def between(low: float, high: float) -> range:
            return range(math.ceil(low / step) * step, int(high) + 1, step)

        left, top, right, bottom = ground.bounds
        whole = [shapely.LineString([(x, top), (x, bottom)]) for x in between(left, right)]
        whole += [shapely.LineString([(left, y), (right, y)]) for y in between(top, bottom)]
        lines = []
        for part in shapely.get_parts([one.intersection(ground) for one in whole]):
            if isinstance(part, shapely.LineString) and not part.is_empty:
                points = (shapely.get_coordinates(part) * self._inch).tolist()
                lines.append(line(*points[0], *points[-1]))
        return Path(combined(lines), stroke=self._look.line("grid"))

    def _pillars(self) -> Mark:
        inch, pillars = self._inch, []
        radius = max(0.7, inch * 0.16)
        for room in self._rooms:
            left, top = room.position or (0, 0)
            pillars += [
                circle((left + x) * inch, (top + y) * inch, radius) for x, y in room.columns
            ]
        return Path(combined(pillars), KEY)

    def _door(self, door: Door, origin: Point, doorway: float) -> Mark:
        least = _LEAST_SECRET_DOOR if door.kind == "secret" else _LEAST_DOOR
        width = max(doorway * self._inch * _DOOR_SHARE, least)
        band, pen = max(width * 0.9, 4), self._look.line("hair")
        symbol = door_symbol(door.kind, width, self._wall.width, band, pen, least=2.2)
        drawn = Group(tuple(symbol), upright(door, self._inch))
        return shifted([drawn], origin[0] * self._inch, origin[1] * self._inch)

    def _room_doors(self) -> Iterator[Mark]:
        drawn: set[tuple[str, Point, Point]] = set()
        for room in self._rooms:
            origin = room.position or (0, 0)
            for door in room.doors:
                x, y = origin[0] + door.at[0], origin[1] + door.at[1]
                dx, dy = door.out
                beyond = [(x + dx * gap, y + dy * gap) for gap in self._twin_gaps(door)]
                is_spare = any((door.kind, at, (-dx, -dy)) in drawn for at in beyond)
                drawn.add((door.kind, (x, y), door.out))
                shown = replace(door, kind="opening") if is_spare else door
                yield self._door(shown, origin, doorway=1)

    def _twin_gaps(self, door: Door) -> tuple[int, ...]:
        """How far off another room's door is the same one, for which this is only a gap."""
        if self._level.style == "given":
            return (1,)  # other tools give a door a square of its own, and both rooms list it
        # An exit's corridor has a door at each end, but only one flight of stairs.
        return (1, 2) if door.kind == "stairs" else ()

    def _corridor_doors(self) -> Iterator[Mark]:
        for corridor in self._level.corridors:
            if corridor.door:
                door, doorway = _door_across(corridor, corridor.door)
                yield self._door(door, (0, 0), doorway)


def _door_across(corridor: Corridor, kind: str) -> tuple[Door, float]:
    """The door in a corridor's middle, and its width in inches."""
    left, top, right, bottom = shape_of(corridor).bounds
    dx, dy = SIDES[corridor.side]
    width = bottom - top if dx else right - left
    back = width * _STAIRS_SETBACK if kind == "stairs" else 0
    at = (left + right) / 2 - dx * back, (top + bottom) / 2 - dy * back
    return Door(corridor.side, "", at, (dx, dy), kind), width
