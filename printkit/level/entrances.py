"""Where a level that was placed by hand is entered from the open air."""

from collections.abc import Iterator
from dataclasses import replace

import shapely

from printkit.level.level import LevelPlan, shape_of
from printkit.level.ways import NEAR
from printkit.model.floor import SIDES
from printkit.model.rooms import Corridor, Door, Room

_LOOKS = (0.2, 1.2, 2.2)  # inches past a doorway; any ground there, and it does not lead outside


def entrances_of(level: LevelPlan) -> tuple[Door, ...]:
    """Measured from the level's origin. Unless the GM marks them, only the first room has one."""
    rooms = [room for room in level.rooms if room.floor]
    ground = shapely.STRtree([*map(shape_of, rooms), *map(shape_of, level.corridors)])

    def is_ground(door: Door, beyond: float) -> bool:
        (x, y), (dx, dy) = door.at, door.out
        spot = shapely.Point(x + dx * beyond, y + dy * beyond)
        return bool(ground.query(spot, "dwithin", distance=NEAR).size)

    def leads_out(door: Door) -> bool:
        return not any(is_ground(door, beyond) for beyond in _LOOKS)

    if marked := [one for one in level.corridors if one.way_in]:
        entrances = []
        for corridor in marked:
            # Its mouth faces away from the ground that it leads on to.
            ends = [one for one in _ends(corridor) if leads_out(one)]
            mouths = [one for one in ends if is_ground(one, -_length(corridor, one) - _LOOKS[0])]
            if mouths and not corridor.secret:
                entrances.append(mouths[0])
        return tuple(entrances)
    if level.index > 0 or not rooms:
        return ()
    ways_out = [door for door in _doors(rooms[0]) if door.kind != "secret" and leads_out(door)]
    return tuple(ways_out) if len(ways_out) == 1 else ()


def _doors(room: Room) -> Iterator[Door]:
    left, top = room.position or (0, 0)
    return (replace(door, at=(left + door.at[0], top + door.at[1]), to=()) for door in room.doors)


def _ends(corridor: Corridor) -> Iterator[Door]:
    """The middle of each side that is no wider than the corridor is long."""
    left, top, right, bottom = shape_of(corridor).bounds
    across, down = right - left, bottom - top
    for side, (dx, dy) in SIDES.items():
        at = (left + right + dx * across) / 2, (top + bottom + dy * down) / 2
        end = Door(side, "", at, (dx, dy), "opening")
        if _length(corridor, end) == max(across, down) and _is_on(corridor, end):
            yield end


def _is_on(corridor: Corridor, end: Door) -> bool:
    return bool(shape_of(corridor).dwithin(shapely.Point(end.at), NEAR))


def _length(corridor: Corridor, end: Door) -> float:
    left, top, right, bottom = shape_of(corridor).bounds
    return float(right - left if end.out[0] else bottom - top)
