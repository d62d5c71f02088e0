"""A level as the shapes that are dug out of its rock, in inches."""

from collections.abc import Iterable, Iterator
from functools import cached_property

import shapely
from shapely.affinity import rotate
from shapely.geometry.base import BaseGeometry

from printkit.level.level import LevelPlan, Passage, shape_of
from printkit.maps.ground.caves import roughened
from printkit.maps.ground.shapes import polygons
from printkit.maps.ground.water import flooded
from printkit.model.floor import Point
from printkit.model.rooms import Door, Room

STAIRS_RUN = 1.5
"""How far a flight that leaves the map stands out from its room."""
_WELD = 1e-4  # shapes that miss each other by less are joined


def welded(shapes: Iterable[BaseGeometry]) -> BaseGeometry:
    return shapely.union_all(list(shapes), grid_size=_WELD).simplify(0)


def on_the_level(room: Room, spot: Point) -> Point:
    left, top = room.position or (0, 0)
    return left + spot[0], top + spot[1]


def strip(start: Point, out: Point, near: float, far: float, width: float = 1) -> shapely.Polygon:
    """From `near` to `far` along the way `out` from `start`."""
    ends = [(start[0] + out[0] * along, start[1] + out[1] * along) for along in (near, far)]
    return shapely.LineString(ends).buffer(width / 2, cap_style="flat")


def _is_walled(room: Room) -> bool:
    """A room with no doors lies open to whatever it touches."""
    return room.walls and bool(room.doors or room.sealed)


class Excavation:
    def __init__(self, level: LevelPlan) -> None:
        self._level = level
        self._rooms = [(room, shape_of(room)) for room in level.rooms if room.floor]
        self._corridors = [(one, shape_of(one)) for one in level.corridors]
        self._passages = [(one, shapely.Polygon(one.outline)) for one in level.passages if one.path]
        self._dug = welded(shape for _, shape in (*self._rooms, *self._corridors, *self._passages))

    @cached_property
    def flights(self) -> list[tuple[Point, Door]]:
        """The stairs that have no corridor to stand in, and where each starts on the level."""
        found = []
        for room, _ in self._rooms:
            for door in room.doors:
                start = on_the_level(room, door.at)
                if door.kind == "stairs" and self._has_rock_beyond(start, door):
                    found.append((start, door))
        return found

    def _has_rock_beyond(self, start: Point, door: Door) -> bool:
        """Enough that it could not seem to join a flight that faces it."""
        ahead = strip(start, door.out, 0.3, 2 * STAIRS_RUN + 0.5)
        return not self._dug.intersects(ahead.buffer(-0.1))

    def has_room_for_stairs(self, start: Point, door: Door) -> bool:
        """Whether a whole flight fits in the corridor beyond a room's door."""
        flight = strip(start, door.out, 0.2, STAIRS_RUN + 0.2, width=0.8)
        is_a_rooms = any(start in _doors(room) for room, _ in self._rooms)
        in_a_room = any(shape.intersects(flight) for _, shape in self._rooms)
        return is_a_rooms and self._dug.covers(flight) and not in_a_room

    @cached_property
    def floors(self) -> BaseGeometry:
        """As they are measured."""
        # A flight starts inside its room, in case the wall curves away from it.
        flights = [strip(start, door.out, -0.3, STAIRS_RUN) for start, door in self.flights]
        return welded([self._dug, *flights]) if flights else self._dug

    @cached_property
    def ground(self) -> BaseGeometry:
        """As it is drawn."""
        return welded([self.floors, *self.caves]) if self.caves else self.floors

    @cached_property
    def caves(self) -> list[BaseGeometry]:
        return [*self._walled_caves, *self._open_caves()]

    @cached_property
    def _tunnels(self) -> list[Passage]:
        """The ways from cave to cave that have no door, and that meet no other way."""
        mouths = {
            on_the_level(room, door.at)
            for room, _ in self._rooms
            for door in room.doors
            if room.cave is not None and _is_walled(room) and door.kind == "opening"
        }
        ways = [shape for _, shape in (*self._corridors, *self._passages)]
        return [
            one
            for one, shape in self._passages
            if mouths >= {one.path[0], one.path[-1]} and sum(shapely.intersects(shape, ways)) == 1
        ]

    def is_a_tunnels_mouth(self, at: Point) -> bool:
        return any(at in (one.path[0], one.path[-1]) for one in self._tunnels)

    @cached_property
    def _walled_caves(self) -> list[BaseGeometry]:
        """Those that tunnels join are one."""
        caves = [one for one in self._rooms if one[0].cave is not None and _is_walled(one[0])]
        alone = [(room, shape) for room, shape in caves if not self._has_a_tunnel(room)]
        found = [self._roughened(shape, _doors(room), room.cave or 0) for room, shape in alone]
        joined = [(room, shape) for room, shape in caves if self._has_a_tunnel(room)]
        for cavern in polygons(
            welded([*(shape for _, shape in joined), *map(_bored, self._tunnels)])
        ):
            rooms = [room for room, shape in joined if shape.intersects(cavern)]
            doors = [at for room in rooms for at in _doors(room) if not self.is_a_tunnels_mouth(at)]
            found.append(self._roughened(cavern, doors, rooms[0].cave or 0))
        return found

    def _has_a_tunnel(self, room: Room) -> bool:
        return any(map(self.is_a_tunnels_mouth, _doors(room)))

    def _open_caves(self) -> Iterator[BaseGeometry]:
        """Those that run into each other are one."""
        rooms = [(room, shape) for room, shape in self._rooms if not _is_walled(room)]
        seeds = [(room.cave, shape) for room, shape in rooms if room.cave is not None]
        tunnels = [(one, shape) for one, shape in self._corridors if one.cave]
        doors = [(shape.centroid.x, shape.centroid.y) for one, shape in tunnels if one.door]
        for cave in polygons(welded(shape for _, shape in (*seeds, *tunnels))):
            seed = next((seed for seed, shape in seeds if shape.intersects(cave)), 0)
            yield self._roughened(cave, doors, seed)

    def _roughened(self, cave: BaseGeometry, doors: list[Point], seed: int) -> BaseGeometry:
        """With north at the top, so that it is the cave of the room's own map."""
        if not self._level.turned:
            return roughened(cave, tuple(doors), seed, self.floors)
        cave, floors = (rotate(shape, 90, (0, 0)) for shape in (cave, self.floors))
        upright_doors = tuple((-y, x) for x, y in doors)
        return rotate(roughened(cave, upright_doors, seed, floors), -90, (0, 0))

    @property
    def walled(self) -> list[BaseGeometry]:
        """The rooms that have a wall all round, even where a corridor meets them."""
        built = [shape for room, shape in self._rooms if room.cave is None and _is_walled(room)]
        return [*built, *self._walled_caves]

    @cached_property
    def wet(self) -> BaseGeometry:
        shapes: list[BaseGeometry] = [shape for one, shape in self._corridors if one.water]
        for room, shape in self._rooms:
            if room.water:
                shapes.append(flooded(room.water, room.position or (0, 0)).intersection(shape))
        return welded(part for shape in shapes for part in polygons(shape))

    @property
    def secret(self) -> BaseGeometry:
        """The secret ways, where they are not also a room or an open way."""
        hidden = [shape for one, shape in self._corridors if one.secret]
        hidden += [shape for one, shape in self._passages if one.exit.secret]
        if not hidden:
            return shapely.Polygon()
        plain = [shape for one, shape in self._passages if not one.exit.secret]
        plain += [shape for _, shape in self._rooms]
        return welded(hidden).difference(welded(plain))


def _bored(tunnel: Passage) -> BaseGeometry:
    """It runs a little way into both caves, so that no wall is left across its ends."""
    return shapely.LineString(tunnel.path).buffer(0.5, cap_style="square", join_style="mitre")


def _doors(room: Room) -> list[Point]:
    return [on_the_level(room, door.at) for door in room.doors]
