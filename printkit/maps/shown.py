"""A piece as one map shows it."""

from typing import NamedTuple

from printkit.model.rooms import Piece
from printkit.page.geometry import Box, Point, square_at
from printkit.scatter.footprint import Footprint, compass_step
from printkit.scatter.placements import Placement

_SMALLEST_DRAWING = 3.0  # points across
_LARGEST_ICON = 1.7  # inches
_LARGEST_ICON_AT_LEAST = 20.0  # points, however small the map


class Shown(NamedTuple):
    """`spot` is its footprint in points, at `inch` points to the table inch."""

    placement: Placement
    spot: Footprint
    inch: float

    @property
    def piece(self) -> Piece:
        return self.placement.piece

    @property
    def breadth(self) -> float:
        return min(self.spot.width, self.spot.depth)

    @property
    def drawing(self) -> str | None:
        return self.piece.drawing if self.breadth >= _SMALLEST_DRAWING else None

    @property
    def icon_box(self) -> Box:
        """An upright box has most room, and an objective's ring takes some."""
        spot = self.spot
        upright_box = not spot.round and spot.facing % 90 == 0
        share = 0.78 if upright_box else 0.66
        if self.piece.kind == "objective":
            share -= 0.05
        largest = max(_LARGEST_ICON * self.inch, _LARGEST_ICON_AT_LEAST)
        return square_at(spot.x, spot.y, min(self.breadth * share, largest))

    def rim(self, direction: Point) -> Point:
        spot = self.spot
        reach = spot.width / 2
        if not spot.round:
            fx, fy = compass_step(spot.facing)
            across = abs(fx * direction[1] - fy * direction[0]) / spot.width
            ahead = abs(fx * direction[0] + fy * direction[1]) / spot.depth
            reach = 0.5 / max(across, ahead)
        return spot.x + direction[0] * reach, spot.y + direction[1] * reach


def shown_at(placement: Placement, inch: float) -> Shown:
    spot = placement.spot
    x, y = spot.x * inch, spot.y * inch
    scaled = spot._replace(x=x, y=y, width=spot.width * inch, depth=spot.depth * inch)
    return Shown(placement, scaled, inch)
