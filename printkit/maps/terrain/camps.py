"""Tents, huts and fires."""

import math
from itertools import pairwise

from printkit.maps.terrain.curves import oblong, part_way, polar, sides, slab, steps
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.stones import pebbles
from printkit.maps.terrain.strewing import Disc
from printkit.page.geometry import (
    Outline,
    Point,
    Step,
    circle,
    combined,
    curve_from_quadratic,
    line,
    polygon,
)
from printkit.page.marks import PAPER


def _guys(sketch: Sketch, ropes: list[tuple[Point, Point]]) -> None:
    sketch.lines((line(*eave, *peg) for eave, peg in ropes), sketch.pens.fine)
    sketch.dots((peg for _, peg in ropes), size=2.7)


def _canvas(sketch: Sketch, panels: list[tuple[Point, Point, Point, Point]]) -> None:
    """Each panel has two corners at the eaves, between which it sags, and two at the ridge."""
    pens, sag = sketch.pens, 0.1
    hems: list[Step] = []
    for a, b, _, _ in panels:
        x, y = part_way(a, b, 0.5)
        hems.append(curve_from_quadratic(a, (x + (a[1] - b[1]) * sag, y + (b[0] - a[0]) * sag), b))
    outline: Outline = (("M", panels[0][0]), *hems, ("Z", ()))
    sketch.cast(outline)
    for (a, b, c, d), hem in zip(panels, hems, strict=True):
        shade = round(1.5 * sketch.shade(b[1] - a[1], a[0] - b[0]) ** 2, 1)
        panel = (("M", a), hem, ("L", c), ("L", d), ("Z", ()))
        sketch.draw(panel, pens.shaded(pens.timber, shade), pens.fine)
    sketch.draw(outline, None, pens.bold)


def _doorway_and_poles(sketch: Sketch, hem: tuple[Point, Point], poles: list[Point]) -> None:
    """The doorway opens in this hem, towards the last pole."""
    pens = sketch.pens
    left, right = (part_way(part_way(*hem, share), poles[-1], 0.03) for share in (0.2, 0.8))
    peak = part_way(part_way(*hem, 0.5), poles[-1], 0.7)
    sketch.draw(polygon([left, right, peak]), pens.depths, pens.fine)
    sketch.draw(combined(circle(x, y, sketch.core * 0.06) for x, y in poles), PAPER, pens.line)


def _bell_tent(sketch: Sketch) -> None:
    start, pole = sketch.ahead + 18 + sketch.layout.about(8), (0.0, 0.0)
    pegs = [polar(start + turn, sketch.core * 0.98) for turn in range(0, 360, 36)]
    eaves = [(x * 0.82, y * 0.82) for x, y in pegs]
    _guys(sketch, list(zip(eaves, pegs, strict=True)))
    _canvas(sketch, [(a, b, pole, pole) for a, b in sides(eaves)])
    _doorway_and_poles(sketch, (eaves[-1], eaves[0]), [pole])


def _ridge_tent(sketch: Sketch) -> None:
    rope = sketch.core * 0.22
    rx, ry = sketch.rx - rope, sketch.ry - rope
    ridge = rx - ry * sketch.layout.between(0.45, 0.6)
    seams = steps(-1, 1, max(ry / rx, 0.1))
    eaves = [*((at * rx, -ry) for at in seams), *((-at * rx, ry) for at in seams)]
    tops = [(x / rx * ridge, 0.0) for x, _ in eaves]
    pegs_x, pegs_y = sketch.rx - rope * 0.1, sketch.ry - rope * 0.1
    _guys(sketch, [((x, y), (x / rx * pegs_x, y / ry * pegs_y)) for x, y in eaves])
    panels = [(a, b, d, c) for (a, b), (c, d) in zip(sides(eaves), sides(tops), strict=True)]
    _canvas(sketch, panels)
    sketch.lines([line(-ridge, 0, ridge, 0)], sketch.pens.bold)
    front = rx * 0.99 - ry * 0.09
    _doorway_and_poles(sketch, ((front, -ry * 0.6), (front, ry * 0.6)), [(-ridge, 0), (ridge, 0)])


def tent(sketch: Sketch) -> None:
    if sketch.round:
        _bell_tent(sketch)
    else:
        _ridge_tent(sketch)


def _thatched(sketch: Sketch) -> None:
    pens, radius, grain = sketch.pens, sketch.core, sketch.grain
    sketch.cast(circle(0, 0, radius))
    tiers = (1, 0.7, 0.4) if radius > 8 * LEGIBLE else (1, 0.55)
    for tier in tiers:
        eave = radius * tier
        angles = steps(0, 360, max(2, math.degrees(1.7 * pens.weight / eave)))[1:]
        fringe = [polar(angle, eave - grain.random() * radius * 0.035) for angle in angles]
        sketch.draw(polygon(fringe), pens.timber, pens.bold if tier == 1 else pens.line)
        straws = []
        for x, y in fringe:
            inward = 1 - (0.08 + 0.26 * sketch.shade(x, y)) * grain.between(0.5, 1) / tier
            straws.append(line(x, y, x * inward, y * inward))
        sketch.lines(straws, pens.fine)
    sketch.draw(circle(0, 0, radius * 0.11), pens.depths, pens.line)


def hut(sketch: Sketch) -> None:
    """A round one is thatched, and an oblong one has shingles and a chimney."""
    if sketch.round:
        _thatched(sketch)
        return
    pens, rx, ry, grain = sketch.pens, sketch.rx, sketch.ry, sketch.grain
    shingle = max(sketch.measure(0.3, share=0.34, most=1500), 1.6 * LEGIBLE)
    sketch.cast(oblong(rx, ry))
    for side in (-1, 1):
        fill = pens.shaded(pens.timber, 1.3 if sketch.faces_away(0, side) else 0)
        sketch.draw(slab(-rx, 0, rx, side * ry), fill)
        seams = []
        for row, (high, low) in enumerate(pairwise(steps(0, side * ry, shingle))):
            seams.append(line(-rx, low, rx, low))
            for left, right in pairwise(steps(-rx, rx, shingle)):
                x = left + (right - left) * ((0.25 if row % 2 else 0.75) + grain.about(0.12))
                if grain.odds(0.8):
                    seams.append(line(x, high + (low - high) * 0.25, x, low))
        sketch.lines(seams, pens.fine)
    sketch.draw(oblong(rx, min(ry * 0.07, shingle * 0.3)), pens.timber, pens.line)
    sketch.draw(oblong(rx, ry), None, pens.bold)
    half = sketch.measure(0.3, share=0.22)
    x, y = sketch.layout.sign() * rx * 0.58, sketch.layout.sign() * ry * 0.42
    stack = sketch.part(x, y, half, half)
    stack.solid(oblong(half, half), pens.stone)
    stack.draw(oblong(half * 0.5, half * 0.5), pens.shaded(pens.depths, 2))


def _flames(sketch: Sketch, radius: float, tongues: int) -> Outline:
    """Tongues that all curl the same way."""
    start, span = sketch.layout.below(360), 360 / tongues
    at = polar(start, radius * 0.5)
    outline: list[Step] = [("M", at)]
    for n in range(tongues):
        angle, reach = start + n * span, radius * sketch.layout.between(0.8, 1.05)
        tip, root = polar(angle + span * 0.85, reach), polar(angle + span, radius * 0.5)
        outline.append(curve_from_quadratic(at, polar(angle + span * 0.1, reach * 0.85), tip))
        outline.append(curve_from_quadratic(tip, polar(angle + span * 0.66, reach * 0.7), root))
        at = root
    return (*outline, ("Z", ()))


def fire(sketch: Sketch) -> None:
    pens = sketch.pens
    for cell in sketch.cells():
        radius, start = cell.core, cell.layout.below(360)
        is_small = radius < 4 * LEGIBLE
        cell.draw(circle(0, 0, radius * 0.84), pens.depths if is_small else pens.masonry)
        if not is_small:
            for turn in range(0, 360, 72):
                log = cell.part(0, 0, radius, radius, start + turn + cell.layout.about(12))
                log.draw(
                    slab(0, -radius * 0.07, radius * 0.68, radius * 0.07), pens.depths, pens.line
                )
            ring = (
                Disc(*polar(start + turn, radius * 0.8), radius * 0.2) for turn in range(0, 360, 28)
            )
            pebbles(cell, ring)
        cell.draw(
            _flames(cell, radius * (0.78 if is_small else 0.64), 7),
            pens.flame,
            pens.fine if is_small else pens.line,
        )
        if radius > 7 * LEGIBLE:
            cell.draw(_flames(cell, radius * 0.3, 5), PAPER, pens.fine)
