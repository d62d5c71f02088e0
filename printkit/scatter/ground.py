"""A room's floor as it fills up: which spots are still free."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import product

from printkit.dice.streams import Stream
from printkit.model.floor import HAIR, SIDES, Floor, Point, Wall, away_from_wall
from printkit.model.rooms import COLUMN, Door, EdgeStrip, Piece, Room
from printkit.scatter.footprint import Footprint, fits, gap, overlap
from printkit.scatter.untried import Barred, Untried

_BUCKET = 2.0  # inches; pieces are filed by squares this wide, so that few need comparing
_SEARCH_STEP = 0.25  # inches between the spots tried for a piece that the dice could not place
_WALL = 3e-7  # inches; so thin that a piece may fill the square beside one
_OVERHANG = 1e-6  # inches; a piece that has slid up to a wall is this far past it


def door_square(door: Door) -> Footprint:
    dx, dy = SIDES[door.side]
    return Footprint(door.at[0] - dx / 2, door.at[1] - dy / 2, 1, 1)


def strip_area(strip: EdgeStrip, floor: Floor) -> Footprint:
    dx, dy = SIDES[strip.side]
    width = min(strip.depth, floor.width) if dx else floor.width
    depth = min(strip.depth, floor.height) if dy else floor.height
    x = (floor.width + dx * (floor.width - width)) / 2
    y = (floor.height + dy * (floor.height - depth)) / 2
    return Footprint(x, y, width, depth)


def _wall_area(wall: Wall) -> Footprint:
    (start_x, start_y), (end_x, end_y) = wall
    bearing = round(math.degrees(math.atan2(end_x - start_x, start_y - end_y)), 3)
    middle = (start_x + end_x) / 2, (start_y + end_y) / 2
    return Footprint(*middle, _WALL, math.dist(*wall), facing=bearing)


def opposite(spot: Footprint, floor: Floor) -> Footprint:
    """Half a turn round the middle, so that it looks from the far side as `spot` does from this."""
    return spot._replace(
        x=floor.width - spot.x, y=floor.height - spot.y, facing=(spot.facing + 180) % 360
    )


def _lies_in(spot: Footprint, upright: Footprint) -> bool:
    half_width, half_height = spot.half_extent()
    return (
        abs(spot.x - upright.x) + half_width <= upright.width / 2 + _OVERHANG
        and abs(spot.y - upright.y) + half_height <= upright.depth / 2 + _OVERHANG
    )


def snap_offsets(piece: Footprint) -> Point:
    """A piece of an even number of squares centres on a grid line, so that it covers whole ones."""

    def offset(half: float) -> float:
        squares = max(1, round(2 * half))
        return 0.0 if squares % 2 == 0 else 0.5

    half_width, half_height = piece.half_extent()
    return offset(half_width), offset(half_height)


def _buckets(spot: Footprint) -> Iterator[tuple[int, int]]:
    def between(low: float, high: float) -> range:
        return range(int(low // _BUCKET), int(high // _BUCKET) + 1)

    half_width, half_height = spot.half_extent()
    columns = between(spot.x - half_width, spot.x + half_width)
    rows = between(spot.y - half_height, spot.y + half_height)
    return product(columns, rows)


def _stops(length: float, margin: float, offset: float, step: float) -> list[float]:
    """The grid's points along a length, no nearer than `margin` to either end."""
    first = math.ceil((margin - offset) / step - HAIR)
    last = math.floor((length - margin - offset) / step + HAIR)
    return [offset + step * n for n in range(first, last + 1)]


class Ground:
    def __init__(self, room: Room, floor: Floor) -> None:
        self._room, self._floor = room, floor
        self._clear = [strip_area(strip, floor) for strip in room.keep_clear]
        self._clear += map(door_square, room.doors)
        self._solid: defaultdict[tuple[int, int], list[Footprint]] = defaultdict(list)
        self._areas: defaultdict[tuple[int, int], list[Footprint]] = defaultdict(list)
        self._copies: defaultdict[int, list[Footprint]] = defaultdict(list)
        self._untried: dict[tuple[object, ...], Untried] = {}

        for at in room.columns:
            self._block(Footprint(*at, COLUMN, COLUMN, round=True))
        if room.backdrop:
            for wall in (*room.backdrop.walls, *room.backdrop.doorways):
                self._block(_wall_area(wall))

    def _block(self, spot: Footprint) -> None:
        for bucket in _buckets(spot):
            self._solid[bucket].append(spot)

    def put(self, piece: Piece, spot: Footprint) -> None:
        if piece.kind != "area":
            self._block(spot)
        else:
            for bucket in _buckets(spot):
                self._areas[bucket].append(spot)
        if piece.apart:
            self._copies[id(piece)].append(spot)

    def free(self, piece: Piece, spot: Footprint) -> bool:
        """Whether it may stand there, walls aside."""
        if piece.within and not _lies_in(spot, strip_area(piece.within, self._floor)):
            return False
        if self._room.mirror and not self._has_room_for_twin(piece, spot):
            return False
        return self._vacant(piece, spot)

    def is_bare(self, spot: Footprint) -> bool:
        """Whether nothing is there yet, not even an area."""
        areas = {area for bucket in _buckets(spot) for area in self._areas.get(bucket, ())}
        return not (self._blocked(spot) or any(overlap(spot, area) for area in areas))

    def _has_room_for_twin(self, piece: Piece, spot: Footprint) -> bool:
        twin = opposite(spot, self._floor)
        if not (fits(twin, self._floor) and self._vacant(piece, twin)):
            return False
        if self._room.overlap:
            return True
        return not overlap(spot, twin) and gap(spot, twin) >= piece.apart - HAIR

    def _vacant(self, piece: Piece, spot: Footprint) -> bool:
        if self._room.overlap:
            return True
        if any(overlap(spot, clear) for clear in self._clear):
            return False
        if piece.kind != "area" and self._blocked(spot):
            return False
        return not piece.apart or self._apart_from_copies(piece, spot)

    def _blocked(self, spot: Footprint) -> bool:
        return any(overlap(spot, other) for other in self._solid_near(spot))

    def _solid_near(self, spot: Footprint) -> Iterator[Footprint]:
        return (other for bucket in _buckets(spot) for other in self._solid.get(bucket, ()))

    def _apart_from_copies(self, piece: Piece, spot: Footprint) -> bool:
        # Most copies are plainly too near or plainly far enough; only the rest are measured.
        least = piece.apart - HAIR
        near, far = least + 2 * spot.core, least + 2 * spot.reach
        centre = spot.centre
        copies = [(math.dist(centre, other.centre), other) for other in self._copies[id(piece)]]
        if any(between < near for between, _ in copies):
            return False
        return all(gap(spot, other) >= least for between, other in copies if between < far)

    def nearest_free(self, piece: Piece, wanted: Footprint) -> Footprint | None:
        """The free grid point nearest to `wanted`; ties go north, then west."""
        found = self._untried_for(piece, wanted).nearest_free(wanted.centre)
        return wanted.moved_to(*found) if found else None

    def _untried_for(self, piece: Piece, shape: Footprint) -> Untried:
        """Shared by all pieces that the same things would stop."""

        def is_free(at: Point) -> bool:
            spot = shape.moved_to(*at)
            return self.free(piece, spot) and fits(spot, self._floor)

        def barred_near(at: Point) -> Iterator[Barred]:
            return self._barred_near(piece, shape.moved_to(*at))

        facing = None if shape.round else shape.facing
        kept_apart_from = id(piece) if piece.apart else None
        is_area = piece.kind == "area"
        alike = (shape.width, shape.depth, facing, is_area, kept_apart_from, piece.within)
        if alike not in self._untried:
            xs, ys = self._grid(piece, shape)
            self._untried[alike] = Untried(self._floor, xs, ys, is_free, barred_near)
        return self._untried[alike]

    def _barred_near(self, piece: Piece, spot: Footprint) -> Iterator[Barred]:
        core = spot.core
        for wall in self._floor.walls_near(spot.x, spot.y, core):
            dx, dy = away_from_wall(spot.x, spot.y, wall)
            yield Barred((spot.x - dx, spot.y - dy), core)
        if self._room.overlap:
            return
        if piece.kind != "area":
            for other in set(self._solid_near(spot)):
                yield Barred(other.centre, core + other.core)
        for copy in self._copies[id(piece)]:
            yield Barred(copy.centre, piece.apart + 2 * core)

    def any_spot(self, piece: Piece, spot: Footprint, dice: Stream) -> Footprint | None:
        """A grid point in the piece's strip, each as likely. It may be taken, or off the floor."""
        xs, ys = self._grid(piece, spot)
        if not (xs and ys):
            return None
        return spot.moved_to(xs[dice.below(len(xs))], ys[dice.below(len(ys))])

    def _grid(self, piece: Piece, spot: Footprint) -> tuple[list[float], list[float]]:
        step = 1.0 if self._room.snap else _SEARCH_STEP
        offset_x, offset_y = snap_offsets(spot) if self._room.snap else (0.0, 0.0)
        half_width, half_height = spot.half_extent()
        xs = _stops(self._floor.width, half_width, offset_x, step)
        ys = _stops(self._floor.height, half_height, offset_y, step)
        if piece.within:
            strip = strip_area(piece.within, self._floor)
            xs = [x for x in xs if _lies_in(spot.moved_to(x, strip.y), strip)]
            ys = [y for y in ys if _lies_in(spot.moved_to(strip.x, y), strip)]
        return xs, ys
