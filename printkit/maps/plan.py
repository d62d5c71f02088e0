"""The empty room: rock, floor, grid, walls, doors and the squares' labels.

The origin is the room's north-west corner.
"""

import math
import zlib
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from typing import TYPE_CHECKING, Any

from printkit.maps.doors import door_symbol, on_wall, upright
from printkit.maps.ground.floor import columns, grid, ruling, shadow
from printkit.maps.ground.pens import GroundPens, weight_at
from printkit.maps.ground.rings import Ring, corners_of, outline_of
from printkit.maps.ground.rock import rock
from printkit.maps.ground.stones import rubble
from printkit.maps.once import drawn_once
from printkit.maps.table.keep_clear import hatched, strip_box
from printkit.model.floor import Floor, letters
from printkit.model.rooms import Room
from printkit.page.geometry import (
    Box,
    Outline,
    circle,
    combined,
    line,
    rectangle,
)
from printkit.page.marks import PAPER, Group, Mark, Path, Picture, Stamp, Stroke
from printkit.problems import NOWHERE
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look

if TYPE_CHECKING:
    from shapely.geometry.base import BaseGeometry

PATCH = 7.2
"""The usual size of the hatching."""
LEAST_GRID = 4.0
MAJOR = 6
"""Squares drawn smaller than LEAST_GRID are shown in blocks of this many."""
_LARGE_ROOM = 4 * MAJOR  # squares along either side
_LABELS = 11.0  # the margin that holds the squares' labels
_THIRD_DIGIT = 3.0  # more of it, for rows past 99
_BARE_BAND = 3.0  # around a room with neither walls nor doors
_LEAST_DOORWAY = 9.0
_ROCK = 1.98  # patches deep
_PASSAGE, _PASSAGE_WALLS = 1.22, 0.85  # behind a door: times its width, and of the rock's depth
_GROWTH = 0.16
_HEAVIER_FROM = 24.0  # points to the inch
_LIGHTEST = 0.7
_UNDRAWN: dict[str, Any] = {
    **dict.fromkeys(("name", "text", "secret", "summary", "treasure"), ()),
    **dict.fromkeys(("scatter", "occupants", "exits"), ()),
    **{"number": "", "full_number": "", "occurrence": 0, "level": 0, "variant": 1},
    **{"image": None, "mapped": None, "position": None, "place": NOWHERE},
}


def _emptied(room: Room) -> Room:
    """Without its words, its pieces and its place, so that rooms which look alike are equal."""
    doors = tuple(replace(door, to=()) for door in room.doors)
    return replace(room, doors=doors, **_UNDRAWN)


@dataclass(frozen=True)
class Plan:
    """`inch` is how many points a table inch is drawn at, and `patch` the size of the hatching."""

    look: Look
    room: Room
    floor: Floor
    inch: float
    patch: float = PATCH
    labelled: bool = True
    growth: float = _GROWTH
    """The rock deepens by so many inches, or a large map would look thinly walled."""

    @property
    def band(self) -> float:
        """How far the drawing reaches beyond the floor."""
        if self.room.backdrop:
            return _BARE_BAND
        if self.room.walls or self.room.doors:
            return self.pens.depth + self.overhang * self.inch
        return _BARE_BAND

    @property
    def walled(self) -> bool:
        return self.room.walls and not self.room.backdrop

    @cached_property
    def overhang(self) -> float:
        """How far a cave's walls stand beyond the floor's box, in inches."""
        if self._cave is None:
            return 0
        left, top, right, bottom = self._cave.bounds
        return max(-left, -top, right - self.floor.width, bottom - self.floor.height)

    @property
    def span(self) -> tuple[float, float]:
        """The width and height, in inches, of all that grows with the scale."""
        both_sides = 2 * (self.overhang + self._growth)
        return self.floor.width + both_sides, self.floor.height + both_sides

    @property
    def _growth(self) -> float:
        is_reduced = self.patch == PATCH
        return self.growth if self.walled and is_reduced else 0

    @cached_property
    def pens(self) -> GroundPens:
        weight = self.enlargement * max(_LIGHTEST, weight_at(self.inch))
        if self._growth:
            weight = max(weight, (self.inch / _HEAVIER_FROM) ** 0.4)
        depth = self.patch * _ROCK + self._growth * self.inch
        return GroundPens(self.look, self.inch, depth, weight)

    @property
    def ruled(self) -> bool:
        """Most pictures have a grid of their own."""
        return self.room.grid and (self.room.backdrop is None or self.room.backdrop.ruled)

    @property
    def ground(self) -> Box:
        return Box(0, 0, self.floor.width * self.inch, self.floor.height * self.inch)

    @property
    def box(self) -> Box:
        box = self.ground.inset(-self.band - 0.5)
        if not (self.labelled and self.room.grid):
            return box
        left = _LABELS + _THIRD_DIGIT if self.floor.rows > 99 else _LABELS
        return Box(box.x - left, box.y - _LABELS, box.width + left, box.height + _LABELS)

    @property
    def enlargement(self) -> float:
        """How much coarser than usual it is drawn, as at true scale."""
        return self.patch / PATCH

    @property
    def doorway(self) -> float:
        return max(self.inch * 0.8, min(_LEAST_DOORWAY, self.band, self.pens.depth))

    @property
    def wall(self) -> Stroke:
        return self.pens.wall._replace(width=max(1, self.pens.wall.width))

    def stamp(self) -> Stamp:
        """Variants of a room share one drawing of it, which is most of a map's bulk."""
        # The drawing sees only what its name is made from, so the name cannot go stale.
        plan = replace(self, room=_emptied(self.room))
        return drawn_once("room", plan._facts(), plan.box, plan._marks)

    def _facts(self) -> object:
        """Every field. A picture's bytes are summed, since it does not spell them out."""
        picture = self.room.backdrop and self.room.backdrop.image
        fields = replace(self, look=None)  # type: ignore[arg-type]
        return fields, self.look.fingerprint, picture and zlib.crc32(picture.data)

    @cached_property
    def _cave(self) -> "BaseGeometry | None":
        if self.room.cave is None or not self.walled:
            return None
        from printkit.maps.ground.caves import cave_of

        return cave_of(self.floor, tuple(door.at for door in self.room.doors), self.room.cave)

    def _rings(self) -> list[Ring]:
        if self._cave is None:
            return [[(x * self.inch, y * self.inch) for x, y in corners_of(self.floor)]]
        from printkit.maps.ground.shapes import rings_of

        return rings_of(self._cave, self.inch)

    def _marks(self) -> Iterator[Mark]:
        room, rings = self.room, self._rings()
        outline = outline_of(rings)
        if self.floor.round and self._cave is None:
            outline = circle(*self.ground.centre, self.ground.width / 2)
        if self.walled:
            yield from rock(self.pens, rings)
            yield Group(
                tuple(self._passages()), clip=rectangle(self.ground.inset(-self.band - 0.5))
            )
        yield Path(outline, PAPER)
        yield Group(tuple(self._on_the_floor(rings, outline)), clip=outline)
        if self.walled:
            yield Path(outline, stroke=self.wall._replace(rounded=self._cave is not None))
        else:
            yield Path(outline, stroke=self.look.line("track")._replace(rounded=True))
        yield from columns(self.pens, [(x * self.inch, y * self.inch) for x, y in room.columns])
        yield from self._doors()
        if room.grid and self.labelled:
            yield from self._labels()

    def _on_the_floor(self, rings: list[Ring], outline: Outline) -> Iterator[Mark]:
        yield from self._backdrop()
        if self.walled:
            yield from shadow(self.pens, outline)
        if self._cave is not None:
            yield from rubble(self.pens, rings)
        yield from self._water()
        yield from self._floor_markings()
        if self.ruled:
            yield from self._paving() if self.walled else self._grid()

    def _passages(self) -> Iterator[Mark]:
        """The start of one is cut through the rock behind each door, unless that is secret."""
        half = self.doorway * _PASSAGE / 2
        end = -self.pens.depth * _PASSAGE_WALLS
        cleared = Path(rectangle(Box(-half, -self.band, 2 * half, self.band)), PAPER)
        # The walls start inside the room, in case its own curves away from the door.
        sides = combined(line(x, half, x, end) for x in (-half, half))
        for door in self.room.doors:
            if door.kind != "secret":
                marks = cleared, Path(sides, stroke=self.wall)
                yield Group(marks, on_wall(door, self.inch))

    def _water(self) -> Iterator[Mark]:
        if self.room.water:
            from printkit.maps.ground.water import room_pools

            yield from room_pools(self.pens, self.room.water, self.floor, self._cave)

    def _backdrop(self) -> Iterator[Mark]:
        backdrop, inch = self.room.backdrop, self.inch
        if backdrop and backdrop.image:
            assert backdrop.image.format != "svg"
            yield Picture(self.ground, backdrop.image.format, backdrop.image.data)
        elif backdrop:
            # A doorway may be a secret one, so it is drawn shut.
            walls = (*backdrop.walls, *backdrop.doorways)
            lines = (
                line(ax * inch, ay * inch, bx * inch, by * inch) for (ax, ay), (bx, by) in walls
            )
            yield Path(combined(lines), stroke=self.wall._replace(rounded=True))

    def _floor_markings(self) -> Iterator[Mark]:
        look, inch = self.look, self.inch
        for strip in self.room.keep_clear:
            box = strip_box(strip, self.floor, inch)
            yield from hatched(look, box, strip.side, max(1, self.enlargement))

    def _doors(self) -> Iterator[Mark]:
        pen, reach = self.pens.line("box"), min(self.band, self.pens.depth) * 0.9
        for door in self.room.doors:
            symbol = door_symbol(door.kind, self.doorway, self.wall.width, reach, pen)
            yield Group(tuple(symbol), upright(door, self.inch))

    def _paving(self) -> Iterator[Mark]:
        """The grid between walls. In a large room every sixth line is solid, to count by."""
        box, too_fine = self.ground.inset(-self.overhang * self.inch), self.inch < LEAST_GRID
        if not too_fine:
            yield from grid(self.pens, box, "grid" if self.inch < _HEAVIER_FROM else "grid_major")
        if too_fine or max(self.floor.columns, self.floor.rows) >= _LARGE_ROOM:
            yield from ruling(box, self.inch * MAJOR, self.look.line("grid_major"))

    def _grid(self) -> Iterator[Mark]:
        """In a large room every sixth line is darker, to count by."""
        fine: list[Outline] = []
        bold: list[Outline] = []
        large = max(self.floor.columns, self.floor.rows) >= _LARGE_ROOM
        too_fine = self.inch < LEAST_GRID
        for axis, count in enumerate((self.floor.columns, self.floor.rows)):
            for number in range(1, count):
                if (large or too_fine) and number % MAJOR == 0:
                    bold += self._grid_line(axis, number)
                else:
                    fine += self._grid_line(axis, number)
        if not too_fine:
            pen = self.look.line("grid" if self.enlargement <= 1 else "grid_major")
            yield Path(combined(fine), stroke=pen)
        yield Path(combined(bold), stroke=self.look.line("grid_major"))

    def _grid_line(self, axis: int, number: int) -> Iterator[Outline]:
        """The stretches of one line that lie inside the room."""
        at = number * self.inch
        ends = [along * self.inch for along, _ in self.floor.crossings(axis, number)]
        for start, end in zip(ends[::2], ends[1::2], strict=True):
            yield line(at, start, at, end) if axis == 0 else line(start, at, end, at)

    def _label_step(self, apart: float) -> int:
        """A step that keeps labels `apart`, and in step with the darker lines."""
        least = math.ceil(apart / self.inch)
        if least <= MAJOR / 2 and self.inch >= LEAST_GRID:
            return least
        return MAJOR * math.ceil(least / MAJOR)

    def _labels(self) -> Iterator[Mark]:
        """Where squares are too small for a label each, every second or third has one."""
        style, floor = self.look.style("grid"), self.floor
        names = [one_line(letters(column), style) for column in range(floor.columns)]
        widest = max(name.width for name in names)
        for column in range(0, floor.columns, self._label_step(widest + 1)):
            name, (middle, _) = names[column], floor.middle_of(column, 0)
            x = min(middle * self.inch, self.box.right - name.width / 2)
            yield from name.at(x, -self.band - _LABELS / 2, "centre")
        for row in range(0, floor.rows, self._label_step(style.size * 1.15)):
            y = min((row + 0.5) * self.inch, self.box.bottom - style.size * 0.6)
            yield from one_line(str(row + 1), style).at(-self.band - 2.5, y, "right")
