"""Where the doors of a level that was placed by hand really lead."""

import heapq
import math
from collections import defaultdict
from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

import shapely

from printkit.level.level import LevelPlan
from printkit.level.ways import NEAR, Part, beyond, parts_of, ways_between
from printkit.model.floor import SIDES
from printkit.model.rooms import Corridor

_MOST_ROOMS = 3  # a maze of corridors leads everywhere, so only the nearest are named


class Onward(NamedTuple):
    """One way out of a room. Rooms are given by their indexes in the dungeon, the nearest first."""

    door: int | None
    """Which of its doors. A room that has none lies open to whatever it touches."""
    side: str
    kind: str
    rooms: tuple[int, ...]
    outside: bool
    further: bool
    """The corridor goes on to yet more rooms."""


@lru_cache(maxsize=16)
def onward_ways(level: LevelPlan) -> dict[int, list[Onward]]:
    """By each room's index in the dungeon."""
    ground = _Ground(level)
    return {index: list(ground.ways_from(part)) for part, index in enumerate(ground.indexes)}


class _Ground:
    """Parts are known by their indexes, and the rooms come first."""

    def __init__(self, level: LevelPlan) -> None:
        self._parts = parts = parts_of(level)
        rooms = zip(level.indexes, level.rooms, strict=True)
        self.indexes = [index for index, room in rooms if room.floor]
        self._middles = [part.shape.centroid.coords[0] for part in parts]
        self._entrances = shapely.MultiPoint([door.at for door in level.entrances])
        self._neighbours: defaultdict[int, list[int]] = defaultdict(list)
        for way in ways_between(parts):
            a, b = way.ends
            if parts[a].host is None and parts[b].host is None:
                self._neighbours[a].append(b)
                self._neighbours[b].append(a)
        self._at_an_entrance = [self._is_an_entrance(part.shape) for part in parts]

    def _is_an_entrance(self, shape: shapely.Geometry) -> bool:
        return bool(shapely.dwithin(self._entrances, shape, NEAR))

    def ways_from(self, room: int) -> Iterator[Onward]:
        part, neighbours = self._parts[room], self._neighbours[room]
        for number, door in enumerate(part.doors):
            spot = beyond(part, door)
            starts = [one for one in neighbours if self._parts[one].shape.dwithin(spot, NEAR)]
            rooms, outside, further = self._reached(room, starts)
            outside = outside or self._is_an_entrance(spot.buffer(0.25))
            yield Onward(number, door.side, door.kind, rooms, outside, further)
        if not part.doors:
            open_ways = (self._open_way(room, one) for one in neighbours)
            yield from dict.fromkeys(one for one in open_ways if one.rooms or one.outside)

    def _open_way(self, room: int, onto: int) -> Onward:
        part, other = self._parts[room], self._parts[onto]
        return Onward(None, _side(part, other), _kind(other, part), *self._reached(room, [onto]))

    def _reached(self, room: int, starts: Sequence[int]) -> tuple[tuple[int, ...], bool, bool]:
        """Along corridors, and never through another room."""
        queue, seen = [(0.0, one) for one in starts], {room}
        rooms: list[int] = []
        outside = False
        while queue:
            distance, part = heapq.heappop(queue)
            if part in seen:
                continue
            seen.add(part)
            if part < len(self.indexes):
                if len(rooms) == _MOST_ROOMS:
                    return tuple(rooms), outside, True
                rooms.append(self.indexes[part])
                continue
            outside = outside or self._at_an_entrance[part]
            for other in self._neighbours[part]:
                step = math.dist(self._middles[part], self._middles[other])
                heapq.heappush(queue, (distance + step, other))
        return tuple(rooms), outside, False


def _side(room: Part, other: Part) -> str:
    """Where the two meet, as seen from the room's middle."""
    left, top, right, bottom = room.shape.bounds
    met = room.shape.buffer(2 * NEAR).intersection(other.shape).centroid
    across = (met.x - (left + right) / 2) / (right - left)
    down = (met.y - (top + bottom) / 2) / (bottom - top)
    return max(SIDES, key=lambda side: SIDES[side][0] * across + SIDES[side][1] * down)


def _kind(other: Part, room: Part) -> str:
    """Of the way into a room that has no door of its own."""
    if isinstance(other.source, Corridor):
        return other.source.door or ("secret" if other.secret else "opening")
    onto_it = (door for door in other.doors if room.shape.dwithin(beyond(other, door), NEAR))
    return next((door.kind for door in onto_it), "opening")
