"""The weight of a map's lines, which grow more slowly than the map does."""

from dataclasses import dataclass

from printkit.page.marks import Stroke
from printkit.typeset.look import Look

THINNEST = 0.3
"""The finest line that is sure to print."""
_DEEPEST_ROCK = 20.0
_SHALLOWEST_ROCK = 12.5
_ROCK_SQUARES = 1.6
_FULL_WEIGHT = 13.4  # points to the inch; a smaller map has lighter lines than the theme's
_LEAST_WEIGHT = 0.52
_FINE_GROWTH = 0.7  # the power of the weight by which lines other than walls grow


@dataclass(frozen=True)
class GroundPens:
    """`inch` is a square's side, and `depth` how far the rock reaches from a wall, in points.

    At a `weight` of 1, walls are as the theme gives them.
    """

    look: Look
    inch: float
    depth: float
    weight: float

    def line(self, name: str) -> Stroke:
        pen = self.look.line(name)
        return pen._replace(width=max(THINNEST, pen.width * self.weight**_FINE_GROWTH))

    @property
    def wall(self) -> Stroke:
        pen = self.look.line("wall")
        return pen._replace(width=max(THINNEST, pen.width * self.weight))


def rock_depth(inch: float) -> float:
    """How far a level's rock reaches from its walls."""
    return min(_DEEPEST_ROCK, max(_SHALLOWEST_ROCK, inch * _ROCK_SQUARES))


def weight_at(inch: float) -> float:
    return min(1.0, max(_LEAST_WEIGHT, inch / _FULL_WEIGHT))


def pens_at(look: Look, inch: float) -> GroundPens:
    """For a level, or any other drawing that is well under true scale."""
    return GroundPens(look, inch, rock_depth(inch), weight_at(inch))
