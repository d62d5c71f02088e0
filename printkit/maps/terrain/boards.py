"""Planking, for all that is made of wood."""

import math
from itertools import pairwise

from printkit.maps.terrain.curves import bow, steps
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import Outline, line

_MOST_PLANKS = 60
_GRAIN_NEEDS = 6.0  # points across a plank


def planks(sketch: Sketch, inches: float = 0.24) -> None:
    """Seams along the x axis, and the wood's grain where there is room for it."""
    rx, ry, grain = sketch.rx, sketch.ry, sketch.grain
    breadth = max(min(inches * sketch.inch, ry * 0.7), 1.3 * LEGIBLE, 2 * ry / _MOST_PLANKS)
    seams = steps(-ry, ry, breadth)

    def half_length(y: float) -> float:
        return math.sqrt(max(0, rx * rx - y * y)) if sketch.round else rx

    sketch.lines(
        (line(-half_length(y), y, half_length(y), y) for y in seams[1:-1]), sketch.pens.fine
    )
    if breadth < _GRAIN_NEEDS:
        return
    figure: list[Outline] = []
    for top, bottom in pairwise(seams):
        for _ in range(min(2 + int(rx / breadth / 2), 12)):
            y = top + (bottom - top) * grain.between(0.22, 0.78)
            half = half_length(y) * 0.9
            reach = min(half * 0.5, breadth * grain.between(0.7, 2))
            x = grain.about(half - reach)
            figure.append(bow((x - reach, y), (x, y + grain.about(breadth * 0.15)), (x + reach, y)))
    sketch.lines(figure, sketch.pens.faint)
