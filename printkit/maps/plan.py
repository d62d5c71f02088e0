"""The empty room: rock, floor, grid, walls, doors and the squares' labels.

The origin is the room's north-west corner.
"""

import hashlib
import math
import zlib
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from printkit.maps.doors import door_symbol, on_wall, upright
from printkit.maps.hatching import BAND, hatching
from printkit.maps.table.keep_clear import hatched, strip_box
from printkit.model.floor import Floor, Point, letters
from printkit.model.rooms import COLUMN, Backdrop, Room
from printkit.page.geometry import Box, Outline, circle, combined, line, polygon, rectangle
from printkit.page.marks import PAPER, Group, Mark, Path, Picture, Stamp, Stroke, Symbol
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look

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
THINNEST = 0.3
"""The finest line that is sure to print."""
_MOST_KEPT = 32
_symbols: dict[str, Symbol] = {}


def _backdrop_facts(backdrop: Backdrop | None) -> object:
    if backdrop and backdrop.image:
        return zlib.crc32(backdrop.image.data), backdrop.ruled
    return backdrop


@dataclass(frozen=True)
class Plan:
    """`inch` is how many points a table inch is drawn at, and `patch` the size of the hatching."""

    look: Look
    room: Room
    floor: Floor
    inch: float
    patch: float = PATCH
    labelled: bool = True

    @property
    def band(self) -> float:
        """How far the drawing reaches beyond the floor."""
        if self.room.backdrop:
            return _BARE_BAND
        return self.patch * BAND if self.room.walls or self.room.doors else _BARE_BAND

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
        return max(self.inch * 0.8, min(_LEAST_DOORWAY, self.band))

    @property
    def wall(self) -> Stroke:
        stroke = self.look.line("wall")
        return stroke._replace(width=max(1, stroke.width * self.patch / PATCH))

    def stamp(self) -> Stamp:
        """Variants of a room share one drawing of it, which is most of a map's bulk."""
        name = f"room-{self._fingerprint()}"
        if name not in _symbols:
            if len(_symbols) > _MOST_KEPT:
                _symbols.clear()
            _symbols[name] = Symbol(name, self.box, tuple(self._marks()))
        return Stamp(_symbols[name])

    def _fingerprint(self) -> str:
        """Of everything that the drawing depends on."""
        room, look = self.room, self.look
        seen = [(door.at, door.out, door.kind) for door in room.doors]
        style = look.style("grid")
        facts = (
            self.floor,
            seen,
            room.walls,
            room.grid,
            room.keep_clear,
            room.columns,
            room.water,
            _backdrop_facts(room.backdrop),
            self.inch,
            self.patch,
        )
        manner = (
            self.labelled,
            look.theme.lines,
            look.theme.paints,
            look.theme.hatching,
            style.size,
            style.paint,
        )
        digest = hashlib.sha256(repr((facts, manner, style.family.regular.family)).encode())
        return digest.hexdigest()[:16]

    def _polygon(self, corners: Iterable[Point]) -> Outline:
        return polygon((x * self.inch, y * self.inch) for x, y in corners)

    def _outline(self) -> Outline:
        if self.floor.round:
            return circle(*self.ground.centre, self.ground.width / 2)
        return self._polygon(self.floor.corners)

    def _pen(self, name: str) -> Stroke:
        """Lines thicken more slowly than the drawing grows."""
        pen = self.look.line(name)
        return pen._replace(width=max(THINNEST, pen.width * self.enlargement**0.7))

    def _marks(self) -> Iterator[Mark]:
        room, look, outline = self.room, self.look, self._outline()
        walled = room.walls and not room.backdrop
        if walled and look.theme.hatching:
            yield from self._rock()
        yield Path(outline, PAPER)
        for patch in (*self._backdrop(), *self._floor_markings()):
            yield Group((patch,), clip=outline)
        if self.ruled:
            yield from self._grid()
        edge = self.wall if walled else look.line("track")
        yield Path(outline, stroke=edge._replace(rounded=True))
        yield self._pillars()
        yield from self._doors()
        if room.grid and self.labelled:
            yield from self._labels()

    def _rock(self) -> Iterator[Mark]:
        """A passage is cleared through it behind each door, unless that is secret."""
        pen = self._pen("hatch")._replace(rounded=True)
        yield Path(hatching(self.floor, self.inch, self.patch), stroke=pen)
        passage = Box(-self.doorway / 2, -self.band, self.doorway, self.band)
        for door in self.room.doors:
            if door.kind != "secret":
                cleared = Group((Path(rectangle(passage), PAPER),), on_wall(door, self.inch))
                yield Group((cleared,), clip=rectangle(self.ground.inset(-self.band)))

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
        if self.room.water:
            pools = (Box(column * inch, row * inch, inch, inch) for column, row in self.room.water)
            yield Path(combined(map(rectangle, pools)), look.paint("water"))
        for strip in self.room.keep_clear:
            box = strip_box(strip, self.floor, inch)
            yield from hatched(look, box, strip.side, max(1, self.enlargement))

    def _pillars(self) -> Mark:
        radius = COLUMN * self.inch / 2
        pillars = (circle(x * self.inch, y * self.inch, radius) for x, y in self.room.columns)
        return Path(combined(pillars), self.look.line("wall").paint)

    def _doors(self) -> Iterator[Mark]:
        pen = self._pen("box")
        for door in self.room.doors:
            symbol = door_symbol(door.kind, self.doorway, self.wall.width, self.band * 0.9, pen)
            yield Group(tuple(symbol), upright(door, self.inch))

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
