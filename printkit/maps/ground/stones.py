"""Loose stones and grit: beyond the hatching, and along the foot of a cave's walls."""

import math
from collections.abc import Iterable, Iterator

from printkit.maps.ground.noise import noise, wobble
from printkit.maps.ground.pens import GroundPens
from printkit.maps.ground.rings import Ring, stations
from printkit.page.geometry import Outline, Point, combined, line, polygon
from printkit.page.marks import PAPER, Mark, Path, Stroke

_SIDES = 6
_SPECK = 1.7  # times the pen's width
_LEAST_STEP = 3.2  # points between specks of grit
_STEP = 0.26  # squares
_STONY, _PAIRED = 0.06, 0.3  # the shares of steps with a stone, and of stones with a second
_GRITTY = 0.6  # the share of the other steps that have a speck
_LEAST_SQUARE = 7.5  # points; rubble on a smaller map is drawn as if squares were this size
_STONE, _LARGEST_STONE = 0.26, 3.3  # its radius, in squares and in points


def stone(x: float, y: float, radius: float) -> Outline:
    place = round(x * 10), round(y * 10)
    corners = []
    for side in range(_SIDES):
        angle = math.tau * (side + noise(*place, 0) + 0.3 * wobble(*place, side + 1)) / _SIDES
        reach = radius * (1 - 0.35 * noise(*place, side + 1 + _SIDES))
        corners.append(
            (round(x + reach * math.cos(angle), 1), round(y + reach * math.sin(angle), 1))
        )
    return polygon(corners)


def specks(spots: Iterable[Point], pen: Stroke) -> Mark:
    rounded = ((round(x, 1), round(y, 1)) for x, y in spots)
    dots = combined(line(x, y, x + 0.01, y) for x, y in rounded)
    return Path(dots, stroke=Stroke(pen.width * _SPECK, pen.paint, rounded=True))


def rubble(pens: GroundPens, rings: Iterable[Ring]) -> Iterator[Mark]:
    square = max(_LEAST_SQUARE, pens.inch)
    largest = min(square * _STONE, _LARGEST_STONE * max(1, pens.weight) ** 1.3)
    clear = pens.wall.width / 2
    grit, stones = [], []
    for spot in stations(rings, max(_LEAST_STEP, square * _STEP / max(1, pens.weight))):
        place = round(spot.x), round(spot.y)
        if noise(*place, 1) < _STONY:
            radius = largest * (1 - 0.4 * noise(*place, 2))
            x, y = spot.out(-clear - radius * (1.5 + 1.5 * noise(*place, 3)))
            stones.append(stone(x, y, radius))
            if noise(*place, 4) < _PAIRED:
                beside = x + spot.dy * radius * 1.6, y - spot.dx * radius * 1.6
                stones.append(stone(*beside, radius * 0.6))
        elif noise(*place, 5) < _GRITTY:
            grit.append(spot.out(-clear - largest * (0.4 + 3 * noise(*place, 6) ** 2)))
    pen = pens.line("rubble")._replace(rounded=True)
    yield specks(grit, pen._replace(width=pen.width * 0.8))
    yield Path(combined(stones), PAPER, pen)
