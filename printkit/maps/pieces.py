"""Pieces on a plan: rays from the centre, true footprints, icons and letters."""

import math
from collections.abc import Iterable, Iterator
from itertools import chain
from typing import NamedTuple

from printkit.maps.badges import (
    BADGE,
    Crowd,
    badge_width,
    by_preference,
    piece_badge,
    spots_around,
)
from printkit.maps.ground.pens import THINNEST
from printkit.maps.plan import Plan
from printkit.maps.rays import CENTRE, centre_mark
from printkit.model.rooms import Piece
from printkit.page.geometry import (
    Box,
    Outline,
    Point,
    circle,
    combined,
    line,
    polygon,
    rectangle,
    square_at,
)
from printkit.page.marks import KEY, PAPER, Group, Mark, Path
from printkit.parts.shapes import icon_in
from printkit.scatter.footprint import Footprint, compass_step, fits
from printkit.scatter.placements import Placement, RoomMap
from printkit.typeset.look import Look

_LARGEST_ICON = 1.7  # inches
_LARGEST_ICON_AT_LEAST = 20.0  # points, however small the map
_FULL_WEIGHT = 24.0  # points to the inch; on a smaller map, lines are lighter
_LIGHTEST = 0.65
_DOUBLE_LINE_NEEDS = 9.0  # points across; in any less, an objective's two lines run together
_MOST_AVOIDED = 150  # among more pieces than this, letters do not try to keep off them
_LETTER_RANGE = 8  # badge heights; no letter strays as far as this from its piece
_LETTER_CLEARANCE = 2.5
_SMALLEST_DRAWING = 3.0  # points across
_LONGEST_THUMBNAIL = 3  # times its breadth


class _Shown(NamedTuple):
    """A placement, with its footprint in points."""

    placement: Placement
    spot: Footprint

    @property
    def piece(self) -> Piece:
        return self.placement.piece


def _scaled(spot: Footprint, inch: float) -> Footprint:
    x, y = spot.x * inch, spot.y * inch
    return spot._replace(x=x, y=y, width=spot.width * inch, depth=spot.depth * inch)


def _edge(spot: Footprint, inset: float = 0) -> Outline:
    if spot.round:
        return circle(spot.x, spot.y, max(0.1, spot.width / 2 - inset))
    return polygon(spot.corners(inset))


def footprint(
    look: Look, spot: Footprint, kind: str | None, hidden: bool, weight: float = 1
) -> Iterator[Mark]:
    """Kinds differ by their line, so that they survive a photocopier. `spot` is in points."""
    stroke = look.line(kind if kind in ("area", "creature") else "piece")
    stroke = stroke._replace(width=max(THINNEST, stroke.width * weight))
    if hidden:
        stroke = stroke._replace(dash=tuple(n * weight for n in look.line("hidden").dash))
    fill = look.paint("area") if kind == "area" else PAPER
    yield Path(_edge(spot, stroke.width / 2), fill, stroke)
    if kind == "objective" and min(spot.width, spot.depth) > _DOUBLE_LINE_NEEDS:
        inner = stroke._replace(width=max(THINNEST, stroke.width / 2))
        yield Path(_edge(spot, 2.1 * weight), stroke=inner)


def _to_rim(spot: Footprint, direction: Point) -> Point:
    reach = spot.width / 2
    if not spot.round:
        fx, fy = compass_step(spot.facing)
        across = abs(fx * direction[1] - fy * direction[0]) / spot.width
        ahead = abs(fx * direction[0] + fy * direction[1]) / spot.depth
        reach = 0.5 / max(across, ahead)
    return spot.x + direction[0] * reach, spot.y + direction[1] * reach


def _icon_share(piece: Piece, spot: Footprint) -> float:
    """Of the footprint's width. An upright box has most room; an objective's ring takes some."""
    upright_box = not spot.round and spot.facing % 90 == 0
    share = 0.78 if upright_box else 0.66
    return share - 0.05 if piece.kind == "objective" else share


def _facing_mark(spot: Footprint, weight: float) -> Mark:
    """An arrowhead, with its tip on the rim."""
    fx, fy = compass_step(spot.facing)
    x, y = _to_rim(spot, (fx, fy))
    size = min(min(spot.width, spot.depth) * 0.15, 4.5 * weight)
    wings = [(x - (fx + fy * side) * size, y - (fy - fx * side) * size) for side in (-1, 1)]
    return Path(polygon([(x, y), *wings]), KEY)


def _is_drawn(piece: Piece, spot: Footprint) -> bool:
    return piece.drawing is not None and min(spot.width, spot.depth) >= _SMALLEST_DRAWING


def drawn_piece(look: Look, placement: Placement, spot: Footprint, inch: float) -> Iterator[Mark]:
    """A piece alone, with no letter. `spot` is in points, at `inch` points to the table inch."""
    piece = placement.piece
    if piece.drawing and _is_drawn(piece, spot):
        from printkit.maps.terrain.kinds import terrain

        yield terrain(look, piece.drawing, spot, inch, placement.seed)
        return
    yield from footprint(look, spot, piece.kind, piece.hidden, _LIGHTEST)
    if piece.icon:
        side = min(spot.width, spot.depth) * _icon_share(piece, spot)
        yield icon_in(piece.icon, square_at(spot.x, spot.y, side), look.paint("icon"))


def thumbnail(look: Look, placement: Placement, box: Box) -> Iterator[Mark]:
    """A piece as large as a box holds it, for a list."""
    true, room = placement.spot, box.inset(1)
    length, breadth = max(true.width, true.depth), min(true.width, true.depth)
    breadth = max(breadth, length / _LONGEST_THUMBNAIL)
    inch = min(room.width / length, room.height / breadth)
    spot = Footprint(*box.centre, length * inch, breadth * inch, true.round)
    return drawn_piece(look, placement, spot, inch)


class Pieces:
    """`unlettered` names the pieces whose letter found no clear spot on the map."""

    def __init__(self, plan: Plan, rolled: RoomMap) -> None:
        self._plan, self._look = plan, plan.look
        enlargement = max(1, plan.enlargement)
        lightening = min(1.0, max(_LIGHTEST, plan.inch / _FULL_WEIGHT))
        # Lines and letters grow more slowly than the map does.
        self._weight = lightening * enlargement**0.6
        self._badge_height = BADGE * enlargement**0.5
        # Areas lie under everything, and a small piece over a large one.
        largest_first = sorted(rolled.placements, key=lambda one: -one.spot.reach)
        shown = [_Shown(one, _scaled(one.spot, plan.inch)) for one in largest_first]
        self._areas = [one for one in shown if one.piece.kind == "area"]
        self._solid = [one for one in shown if one.piece.kind != "area"]
        self._shown = self._areas + self._solid
        self._centre = None
        if rolled.centre and shown:
            self._centre = rolled.centre[0] * plan.inch, rolled.centre[1] * plan.inch
        self._centre_covered = any(one.piece.at == "centre" for one in shown)
        self.unlettered: list[str] = []

    def layers(self, lettered: bool = True, rays: Iterable[Mark] = ()) -> Iterator[Mark]:
        """`rays` go over the areas, and under the other pieces."""
        layers = {
            "areas": [mark for one in self._areas for mark in self._piece(one)],
            "rays": list(rays),
            "pieces": [mark for one in self._solid for mark in self._piece(one)],
            "letters": list(self._letters()) if lettered else [],
        }
        if self._centre:
            # A piece fixed at the centre marks it well enough, and keeps its icon clear.
            layer = "rays" if self._centre_covered else "pieces"
            layers[layer] += centre_mark(self._look, *self._centre)
        clip = self._clip()
        return (
            Group(tuple(marks), layer=name, clip=clip) for name, marks in layers.items() if marks
        )

    def _clip(self) -> Outline:
        """Only a fixed piece can reach past the walls, and it must not run on over the page."""
        plan = self._plan
        fixed = [one.placement.spot for one in self._shown if one.piece.at is not None]
        if all(fits(spot, plan.floor) for spot in fixed):
            return ()
        return rectangle(plan.ground.inset(-plan.band))

    def _icon_box(self, one: _Shown) -> Box:
        spot = one.spot
        side = min(spot.width, spot.depth) * _icon_share(one.piece, spot)
        largest = max(_LARGEST_ICON * self._plan.inch, _LARGEST_ICON_AT_LEAST)
        return square_at(spot.x, spot.y, min(side, largest))

    def _piece(self, one: _Shown) -> Iterator[Mark]:
        look, piece, spot = self._look, one.piece, one.spot
        if _is_drawn(piece, spot):
            yield from drawn_piece(look, one.placement, spot, self._plan.inch)
        else:
            yield from footprint(look, spot, piece.kind, piece.hidden, self._weight)
        if piece.facing is not None:
            yield _facing_mark(spot, self._weight)
        if piece.icon and not _is_drawn(piece, spot):
            yield icon_in(piece.icon, self._icon_box(one), self._look.paint("icon"))

    def _obstacles(self) -> Crowd:
        """What no letter may cover: icons, doors and the centre's mark."""
        plan, taken = self._plan, Crowd()
        for one in self._shown:
            if one.piece.icon:
                taken.add(self._icon_box(one).inset(-0.4))
        for door in plan.room.doors:
            taken.add(square_at(door.at[0] * plan.inch, door.at[1] * plan.inch, plan.doorway * 0.8))
        if self._centre and not self._centre_covered:
            taken.add(square_at(*self._centre, 2 * CENTRE + 2))
        return taken

    def _letters(self) -> Iterator[Mark]:
        taken = self._obstacles()
        leaders: list[Outline] = []
        badges: list[Mark] = []
        for one in reversed(self._shown):
            letter = one.placement.letter
            found = self._clear_spot(one, taken)
            if not found:
                self.unlettered.append(letter)
                continue
            box, leader_start = found
            taken.add(box.inset(-0.3))
            if leader_start:
                leaders.append(line(*leader_start, *box.centre))
            badges += piece_badge(self._look, letter, one.piece.kind, box)
        if leaders:
            yield Path(combined(leaders), stroke=self._look.line("box"))
        yield from badges

    def _neighbours(self, one: _Shown) -> list[Footprint]:
        """The pieces that this one's letter might be taken to belong to."""
        if len(self._solid) >= _MOST_AVOIDED:
            return []
        spot, stray = one.spot, _LETTER_RANGE * self._badge_height
        others = (other.spot for other in self._solid if other is not one)
        return [
            other
            for other in others
            if math.dist(other.centre, spot.centre) < other.reach + spot.reach + stray
        ]

    def _clear_spot(self, one: _Shown, taken: Crowd) -> tuple[Box, Point | None] | None:
        """First a spot that is clearly this piece's, being off every other; failing that, any."""
        plan, spot, height = self._plan, one.spot, self._badge_height
        width = badge_width(self._look, one.placement.letter, height)
        rim = [(_to_rim(spot, way), way) for way in by_preference(one.placement.bearing)]
        middle = Box(spot.x - width / 2, spot.y - height / 2, width, height)
        in_place_of_icon = [] if one.piece.icon else [(middle, None)]
        clearance = width / 2 + _LETTER_CLEARANCE
        on_the_floor, on_the_rock = plan.ground.inset(-1), plan.ground.inset(-plan.band)
        for bounds, avoided in ((on_the_floor, self._neighbours(one)), (on_the_rock, [])):
            for box, leader_start in chain(in_place_of_icon, spots_around(rim, width, height)):
                if not bounds.holds(box) or taken.meets(box):
                    continue
                x, y = box.centre
                if box is middle or all(other.distance_to(x, y) > clearance for other in avoided):
                    return box, leader_start
        return None
