"""The doors at the ends of corridors: where one could go, and hanging it."""

import math
from collections.abc import Iterator, Sequence
from dataclasses import replace

from printkit.level.placing import costs
from printkit.level.placing.boxes import ACROSS, STEPS
from printkit.level.placing.graph import Port
from printkit.level.placing.ports import Doorway, doorways, footprint, outer_wall, square_outside
from printkit.model.exits import Exit
from printkit.model.floor import SIDES, Floor, Point
from printkit.model.rooms import COLUMN, Door, Room
from printkit.scatter.footprint import Footprint
from printkit.text.spans import literal

ON_THE_WALL = 0.06  # inches
_SAME_DOOR = 0.4  # inches between middles
_STEP_INSIDE = 0.5  # inches from a door to the middle of its square
_LEAST_APART = 1.5  # inches between a typed door and a new one
_JUST_INSIDE = 1 / 2.1  # under half a square, so as never to land on a grid line


def wanted_side(room: Room, one: Exit) -> str | None:
    side = one.side if one.door is None else room.doors[one.door].side
    return side if side in SIDES else None


def _offset(room: Room) -> Point:
    x, y = room.position or (0, 0)
    return round(x % 1, 6), round(y % 1, 6)


def choices(room: Room, one: Exit, pieces: Sequence[Footprint]) -> dict[Port, Point]:
    """Each port that an exit could use, cheapest first, and its place on the wall."""
    assert room.floor
    if one.door is not None and (own := _typed_doorway(room, room.doors[one.door])):
        return {own.port: own.at}
    side = wanted_side(room, one)
    typed = [_typed_doorway(room, door) for door in _suitable(room, one, side)]
    found = list(filter(None, typed))
    extra = costs.NEW_DOOR if found else 0
    every = doorways(room.floor, _offset(room))
    free = [way for way in every if all(_is_clear(way, door) for door in room.doors)]
    solid = [*pieces, *(Footprint(x, y, COLUMN, COLUMN, round=True) for x, y in room.columns)]
    for port, at in free or every:
        cost = port.cost + extra
        if side and port.side != side:
            cost += costs.WRONG_SIDE if one.side_is_given else costs.NOT_FACING
        if _is_blocked(at, port.side, solid):
            cost += costs.BEHIND_A_PIECE
        found.append(Doorway(port._replace(cost=cost), at))
    return dict(sorted(found))


def _is_clear(way: Doorway, door: Door) -> bool:
    return max(abs(way.at[0] - door.at[0]), abs(way.at[1] - door.at[1])) >= _LEAST_APART


def _is_blocked(at: Point, side: str, pieces: Sequence[Footprint]) -> bool:
    dx, dy = STEPS[side]
    inside = at[0] - dx * _STEP_INSIDE, at[1] - dy * _STEP_INSIDE
    return any(piece.distance_to(*inside) < _STEP_INSIDE for piece in pieces)


def _suitable(room: Room, one: Exit, side: str | None) -> list[Door]:
    """The typed doors that lead nowhere yet, and that this exit could be."""
    taken = {other.door for other in room.exits}
    spare = [door for index, door in enumerate(room.doors) if index not in taken and not door.to]
    facing = [door for door in spare if side in (None, door.side)]
    alike = [door for door in facing if door.kind == one.kind]
    if alike or one.kind != "door":
        return alike
    # A plain exit takes a door's own kind, but is a secret one only if its side leaves no doubt.
    return [door for door in facing if door.kind != "secret"] or (facing if side else [])


def _typed_doorway(room: Room, door: Door) -> Doorway | None:
    """None if it opens into a nook of its own room, where no corridor can come."""
    assert room.floor
    along, deep = (1, 0) if door.side in ACROSS else (0, 1)
    wall = outer_wall(room.floor, door.side, door.at[along])
    if wall is None or abs(wall - door.at[deep]) > ON_THE_WALL:
        return None
    offset = _offset(room)
    lane = math.floor(door.at[along] + offset[along])
    square = square_outside(footprint(room.floor, offset), door.side, lane)
    return Doorway(Port(0, door.side, square), door.at)


def door_at(floor: Floor, at: Point, side: str, kind: str) -> Door:
    along, deep = (1, 0) if side in ACROSS else (0, 1)
    walls = floor.crossings(along, at[along])
    _, out = min(walls, key=lambda wall: abs(wall[0] - at[deep]), default=(0, SIDES[side]))
    dx, dy = SIDES[side]
    square = floor.square_at(at[0] - dx * _JUST_INSIDE, at[1] - dy * _JUST_INSIDE)
    return Door(side, square, at, out, kind)


def with_door(room: Room, one: Exit, spot: Point, side: str) -> tuple[Room, Door]:
    """The door at a spot on the level map, which is hung if the room has none there."""
    assert room.floor and room.position
    at = round(spot[0] - room.position[0], 6), round(spot[1] - room.position[1], 6)
    for door in room.doors:
        if door.side == side and math.dist(door.at, at) < _SAME_DOOR:
            return room, door
    door = door_at(room.floor, at, side, "secret" if one.secret else one.kind)
    door = replace(door, to=literal(one.to.label) if one.to else ())
    return replace(room, doors=(*room.doors, door)), door


def doors_for(floor: Floor, sides_only: Sequence[Door]) -> Iterator[Door]:
    """The doors of a room that had no size, spread along the walls of the floor it is lent."""
    hung: list[Door] = []
    for door in sides_only:
        ways = sorted(way for way in doorways(floor) if way.port.side == door.side)
        free = (way for way in ways if all(_is_clear(way, other) for other in hung))
        hung.append(door_at(floor, next(free, ways[0]).at, door.side, door.kind))
        yield replace(hung[-1], to=door.to)
