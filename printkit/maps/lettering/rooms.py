"""Finding each room's number and name a clear spot on its floor."""

import math
from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from statistics import median

import shapely

from printkit.level.level import LevelPlan, shape_of
from printkit.maps.ground.shapes import rings_of
from printkit.maps.ground.water import flooded
from printkit.maps.lettering.labels import (
    Label,
    link_to,
    named_labels,
    number_badge,
    smallest_badge,
)
from printkit.maps.vacancy import Vacancy, Window
from printkit.model.rooms import Room
from printkit.page.geometry import Box, Point, around, square_at
from printkit.page.marks import Group, Mark, spot_of
from printkit.typeset.look import Look

_LARGEST_BADGE = 16.0
_BADGE = 1.15  # squares
_BADGE_IN_A_ROOM = 0.3  # of the usual room's shorter side
_AIR = 2.0  # round a name, both sides together
_AMPLE_AIR = 9.0
_STRAY = 0.12  # of a room's size; a label further than this from its middle looks astray
_MOST_NAMESAKES = 2  # a map that says "Chamber" all over says nothing
_SEARCH = 70.0  # the side of the square in which a number is tried, if not in a room


class RoomLabels:
    """`clear` holds what no label should cover. `vital` holds the part that none may."""

    def __init__(
        self, look: Look, level: LevelPlan, inch: float, clear: Vacancy, vital: Vacancy
    ) -> None:
        self._look, self._level, self._inch = look, level, inch
        self._clear, self._vital = clear, vital
        self._smallest = smallest_badge(look)
        floors = [room.floor for room in level.rooms if room.floor]
        usual_side = median(min(one.width, one.height) for one in floors) if floors else 0
        self._badge = min(_LARGEST_BADGE, inch * max(_BADGE, usual_side * _BADGE_IN_A_ROOM))

    def marks(self, names: bool) -> Iterator[Mark]:
        numbered = [(n, room) for n, room in enumerate(self._level.rooms) if room.number]
        namesakes = Counter(room.name for _, room in numbered)
        for place, room in numbered:
            if room.floor:
                tells_it_apart = namesakes[room.name] <= _MOST_NAMESAKES
                label = self._in_room(room, named=names and tells_it_apart)
                floor = around(
                    (x * self._inch, y * self._inch) for x, y in shape_of(room).exterior.coords
                )
                yield spot_of(link_to(self._level, place), floor)
                yield replace(label, link=link_to(self._level, place))
        for place, room in numbered:
            spots = list(room.also_at)
            if room.position and not room.floor:
                spots.insert(0, room.position)
            for x, y in spots:
                badge = number_badge(self._look, room.number, self._smallest, dark=False)
                label = self._near(Label(badge, []), (x * self._inch, y * self._inch))
                yield replace(label, link=link_to(self._level, place))

    def _in_room(self, room: Room, named: bool) -> Group:
        shape = shape_of(room)
        corners = [(x * self._inch, y * self._inch) for x, y in shape.exterior.coords]
        bounds, middle = around(corners), self._middle(shape)
        floor = self._clear.window(bounds, corners)
        badge = number_badge(self._look, room.number, self._badge)
        if named and room.name:
            labels = list(named_labels(self._look, badge, room.name, bounds.width - _AIR))
            floors = [self._off_the_shore(room, bounds, corners), floor] if room.water else [floor]
            for one in floors:
                if found := _best(labels, one, middle, max(bounds.width, bounds.height)):
                    label, box = found
                    return self._set(label, box, halo=bool(room.water) or self._is_by_a_wall(box))
        smallest = number_badge(self._look, room.number, self._smallest)
        for alone in (badge, smallest):
            if place := floor.nearest(alone.width, alone.height, middle):
                return self._set(Label(alone, []), place)
        return self._near(Label(smallest, []), middle)

    def _off_the_shore(self, room: Room, bounds: Box, corners: list[Point]) -> Window:
        """A name reads best wholly on the water, or wholly off it."""
        shores = rings_of(flooded(room.water, room.position or (0, 0)), self._inch)
        return self._clear.window(bounds, corners, off=shores)

    def _is_by_a_wall(self, box: Box) -> bool:
        """Where its shadow falls."""
        return not self._clear.is_free(box.inset(-_AMPLE_AIR / 2))

    def _middle(self, shape: shapely.Polygon) -> Point:
        point = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
        return point.x * self._inch, point.y * self._inch

    def _near(self, label: Label, spot: Point) -> Group:
        """Over a wall if it must be, but off every door and every other label."""
        near = self._vital.window(square_at(*spot, _SEARCH + label.width))
        x, y = spot
        exactly = Box(x - label.width / 2, y - label.height / 2, label.width, label.height)
        return self._set(label, near.nearest(label.width, label.height, spot) or exactly)

    def _set(self, label: Label, box: Box, halo: bool = False) -> Group:
        self._clear.take_box(box)
        self._vital.take_box(box)
        return Group(tuple(label.draw(box, halo)), frame=box.inset(-_AIR))


def _best(
    labels: list[Label], floor: Window, middle: Point, size: float
) -> tuple[Label, Box] | None:
    """The first that stands near the middle with air about it; failing that, the first to fit."""
    fitting = []
    for air in (_AMPLE_AIR, _AIR):
        for label in labels:
            if box := floor.nearest(label.width + air, label.height + air, middle):
                fitting.append((label, box.inset(air / 2)))
                if math.dist(box.centre, middle) <= size * _STRAY:
                    return fitting[-1]
    return next(iter(fitting), None)
