"""A level's plan or diagram with its furniture and its lettering, about the level's own origin."""

from collections.abc import Iterator
from functools import cached_property

import shapely

from printkit.level.level import LevelPlan, shape_of
from printkit.level.turning import turned_left
from printkit.maps.diagram import Diagram
from printkit.maps.ground.excavation import STAIRS_RUN, Excavation, on_the_level, strip
from printkit.maps.ground.pens import rock_depth
from printkit.maps.ground.shapes import polygons
from printkit.maps.lettering.obstacles import in_layers, take_lines, take_symbols
from printkit.maps.lettering.rooms import RoomLabels
from printkit.maps.lettering.signs import one_way_arrow, signs_of
from printkit.maps.level import LevelMap, extent
from printkit.maps.pieces import drawn_piece
from printkit.maps.shown import shown_at
from printkit.maps.vacancy import Vacancy
from printkit.model.rooms import COLUMN
from printkit.page.geometry import Box, Point, around, rectangle, square_at
from printkit.page.marks import Group, Mark
from printkit.typeset.look import Look

_FINE = 0.75  # the cell of the search for a label's place
_COLUMN_ROOM = 1.7  # times a column's width, for its base and its shadow
_BARE_MARGIN = 8.0
_HALVINGS = 14
_LEAST_INCH = 0.01


class LetteredLevel:
    def __init__(self, look: Look, level: LevelPlan) -> None:
        self.look, self.level = look, level
        self.extent = extent(level)

    @cached_property
    def turned(self) -> "LetteredLevel":
        """With north to the left."""
        return LetteredLevel(self.look, turned_left(self.level))

    def frame(self, inch: float) -> Box:
        """All the space that it takes at `inch` points to the square."""
        ground = Box(*(part * inch for part in self.extent)).inset(-self.margin(inch))
        boxes = [ground, *self.sign_boxes(inch)]
        return around(at for box in boxes for at in ((box.x, box.y), (box.right, box.bottom)))

    def margin(self, inch: float) -> float:
        """How far the drawing reaches beyond its floors."""
        return _BARE_MARGIN if self.level.style == "diagram" else rock_depth(inch) + 1

    def sign_boxes(self, inch: float) -> list[Box]:
        return [box for sign in signs_of(self.look, self.level, inch) for box in sign.boxes()]

    def scale_for(self, width: float, height: float, largest: float) -> float:
        def fits(inch: float) -> bool:
            frame = self.frame(inch)
            return frame.width <= width and frame.height <= height

        if fits(largest):
            return largest
        low, high = _LEAST_INCH, largest
        for _ in range(_HALVINGS):
            middle = (low + high) / 2
            low, high = (middle, high) if fits(middle) else (low, middle)
        return low

    @cached_property
    def _floors(self) -> list[list[Point]]:
        level = self.level
        shapes = [shape_of(room) for room in level.rooms if room.floor]
        shapes += map(shape_of, level.corridors)
        dug = Excavation(level)
        shapes += [part for cave in dug.caves for part in polygons(cave)]
        shapes += [strip(start, door.out, 0, STAIRS_RUN) for start, door in dug.flights]
        shapes += [shapely.Polygon(one.outline) for one in level.passages if one.path]
        return [[(x, y) for x, y in shape.exterior.coords] for shape in shapes]

    def floors(self, inch: float) -> Iterator[list[Point]]:
        """The corners of each room, corridor and flight of stairs."""
        return ([(x * inch, y * inch) for x, y in floor] for floor in self._floors)

    def marks(self, inch: float, names: bool = True) -> Iterator[Mark]:
        is_diagram = self.level.style == "diagram"
        drawing = Diagram if is_diagram else LevelMap
        ground = list(drawing(self.look, self.level, inch).marks())
        frame = self.frame(inch)
        vital = Vacancy(frame, _FINE)
        take_symbols(vital, in_layers(ground, "doors"))
        arrows = [] if is_diagram else list(self._one_way_arrows(inch))
        take_symbols(vital, [Group(tuple(arrows))])
        clear = vital.copy()
        take_lines(clear, in_layers(ground, "walls", "ways"))
        yield from ground
        if self.level.fixtures:
            yield Group(
                tuple(self._fixtures(inch, clear)), layer="furniture", clip=rectangle(frame)
            )
        outdoors = clear.copy()
        for corners in self.floors(inch):
            outdoors.take_area(corners)
        labels: list[Mark] = []
        if not is_diagram:
            for box in self._columns(inch):
                clear.take_box(box)
            labels += RoomLabels(self.look, self.level, inch, clear, vital).marks(names)
        outdoors.take_all(vital)
        for sign in signs_of(self.look, self.level, inch):
            labels += sign.draw(outdoors, vital)
        yield Group((*arrows, *labels), layer="numbers")

    def _one_way_arrows(self, inch: float) -> Iterator[Mark]:
        for passage in self.level.passages:
            if passage.path and not passage.leads_off:
                yield from one_way_arrow(self.look, passage, inch)

    def _fixtures(self, inch: float, clear: Vacancy) -> Iterator[Mark]:
        """A small one lies on a large one."""
        for one in sorted(self.level.fixtures, key=lambda one: -one.spot.reach):
            spot = shown_at(one, inch).spot
            clear.take_area(spot.corners())
            yield from drawn_piece(self.look, one, spot, inch)

    def _columns(self, inch: float) -> Iterator[Box]:
        for room in self.level.rooms:
            for column in room.columns:
                x, y = on_the_level(room, column)
                yield square_at(x * inch, y * inch, COLUMN * _COLUMN_ROOM * inch)
