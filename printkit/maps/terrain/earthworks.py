"""Hills, craters and pits, whose slopes are shown by hachures."""

import math
from collections.abc import Sequence

from printkit.maps.terrain.curves import CORNERS, loop, part_way, perimeter, polar, sides, steps
from printkit.maps.terrain.patches import along, edge, inset
from printkit.maps.terrain.sketch import Sketch
from printkit.maps.terrain.stones import pebbles
from printkit.maps.terrain.strewing import speckle, strewn
from printkit.page.geometry import Outline, Point, combined, line, polygon

_MOST_HACHURES = 400


def _hachures(sketch: Sketch, brow: Sequence[Point], fall: float) -> None:
    """Wedges that point downhill: outwards by `fall`, or inwards if that is below 0.

    They are longer and heavier away from the light.
    """
    weight, grain = sketch.pens.weight, sketch.grain
    heads = along(brow, max(2.2 * weight, perimeter(brow) / _MOST_HACHURES))
    wedges = []
    for n, (x, y) in enumerate(heads):
        (ax, ay), (bx, by) = heads[n - 1], heads[(n + 1) % len(heads)]
        span = math.hypot(bx - ax, by - ay)
        along_x, along_y = (bx - ax) / span, (by - ay) / span
        dx, dy = along_y * fall, -along_x * fall
        shade = sketch.shade(dx, dy)
        reach = (0.72 + 0.28 * shade) * grain.between(0.82, 1) * (1 if n % 2 else 0.7)
        half = 0.15 + (0.05 + 0.22 * shade) * weight
        left, right = (
            (x - along_x * half, y - along_y * half),
            (x + along_x * half, y + along_y * half),
        )
        wedges.append(polygon([left, (x + dx * reach, y + dy * reach), right]))
    sketch.draw(combined(wedges), sketch.pens.line.paint)


def hill(sketch: Sketch) -> None:
    pens, foot = sketch.pens, edge(sketch, 0.2)
    sketch.draw(loop(foot), pens.earth, pens.fine)
    tiers = 2 if sketch.core > 1.7 * sketch.inch else 1
    tread = sketch.core * (0.28 if tiers == 2 else 0.42)
    brow = foot
    for tier in range(1, tiers + 1):
        dx, dy = polar(sketch.layout.below(360), tread * 0.14)
        rough = tread * 0.07
        brow = [
            (x + dx + sketch.layout.about(rough), y + dy + sketch.layout.about(rough))
            for x, y in inset(sketch, foot, tread * tier * 0.95)
        ]
        _hachures(sketch, brow, tread * 0.78)
        lighter = pens.earth._replace(tint=round(pens.earth.tint * (1 - 0.4 * tier), 3))
        sketch.draw(loop(brow), lighter, pens.line)
    rx, ry = sketch.rx - tread * tiers, sketch.ry - tread * tiers
    speckle(sketch.part(0, 0, rx * 0.8, ry * 0.8, round=sketch.round), 6)


def crater(sketch: Sketch) -> None:
    pens, core = sketch.pens, sketch.core
    foot = edge(sketch, 0.1)
    thrown = strewn(sketch, [sketch.measure(0.14, share=0.08)], 3, darts=0.1)
    lip, floor = inset(sketch, foot, core * 0.24), inset(sketch, foot, core * 0.64)
    speckle(sketch, 3.2)
    _hachures(sketch, lip, core * 0.2)
    sketch.draw(loop(lip), pens.earth, pens.bold)
    sketch.draw(loop(floor), pens.shaded(pens.earth))
    _hachures(sketch, lip, -core * 0.36)
    pebbles(sketch, thrown)


def pit(sketch: Sketch) -> None:
    """Looking down it: walls that close in on the dark."""
    pens = sketch.pens
    if sketch.round:
        lip = [
            polar(turn + sketch.layout.about(6), sketch.core * sketch.layout.between(0.88, 1))
            for turn in range(0, 360, 24)
        ]
    else:
        lip = [(across * sketch.rx, down * sketch.ry) for across, down in CORNERS]
    wall = min(sketch.core * 0.4, 0.7 * sketch.inch)
    bottom = inset(sketch, lip, wall)
    strokes: list[Outline] = []
    for (a, b), (c, d) in zip(sides(lip), sides(bottom), strict=True):
        shade = sketch.shade(a[1] - b[1], b[0] - a[0])
        sketch.draw(polygon([a, b, d, c]), pens.shaded(pens.earth, round(2 * shade - 0.4, 1)))
        strokes.append(line(*a, *c))
        apart = max(2.4 * pens.weight / math.dist(a, b), 1 / _MOST_HACHURES)
        for share in steps(0, 1, apart)[1:-1]:
            low = part_way(c, d, share)
            high = part_way(low, part_way(a, b, share), sketch.grain.between(0.3, 0.85))
            strokes.append(line(*low, *high))
    sketch.lines(strokes, pens.fine)
    sketch.draw(polygon(bottom), pens.depths, pens.line)
    sketch.draw(polygon(lip), None, pens.bold)
