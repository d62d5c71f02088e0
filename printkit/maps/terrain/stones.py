"""Rocks and rubble."""

import math
from collections.abc import Iterable

from printkit.maps.terrain.curves import part_way, polar, sides, steps
from printkit.maps.terrain.motifs import stamp_all
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.strewing import Disc, speckle, strewn
from printkit.page.geometry import Outline, Point, line, polygon

_MOST_STROKES = 60  # on a facet
_SMALLEST_STONE = 0.9  # points in radius; any smaller is a blot
_CRACKS_NEED = 20.0  # likewise


def _corners(sketch: Sketch, count: int, least: float) -> list[Point]:
    layout, start = sketch.layout, sketch.layout.below(360)
    corners = []
    for n in range(count):
        x, y = polar(start + (n + layout.about(0.3)) * 360 / count, layout.between(least, 1))
        corners.append((x * sketch.rx, y * sketch.ry))
    return corners


def boulder(sketch: Sketch) -> None:
    """A flat top, and facets that are hatched where they turn from the light."""
    pens, radius, layout = sketch.pens, sketch.core, sketch.layout
    foot = _corners(sketch, 7 + layout.below(2), least=0.84)
    peak = polar(layout.between(190, 260), radius * 0.22)
    top = [part_way(peak, corner, layout.between(0.42, 0.68)) for corner in foot]
    sketch.cast(polygon(foot))
    sketch.draw(polygon(foot), pens.stone)
    hatching: list[Outline] = []
    for (a, b), (c, d) in zip(sides(foot), sides(top), strict=True):
        if sketch.faces_away(*part_way(a, b, 0.5)):
            sketch.draw(polygon([a, b, d, c]), pens.shaded(pens.stone))
            if radius > 4 * LEGIBLE:
                apart = max(1.5 * pens.weight / math.dist(a, b), 1 / _MOST_STROKES)
                for share in steps(0, 1, apart)[1:-1]:
                    low, high = part_way(a, b, share), part_way(c, d, share)
                    hatching.append(line(*low, *part_way(low, high, sketch.grain.between(0.6, 1))))
    ridges = [line(*low, *high) for low, high in zip(foot, top, strict=True)]
    sketch.lines([*hatching, *ridges], pens.fine)
    sketch.draw(polygon(top), None, pens.line if radius > 4 * LEGIBLE else pens.fine)
    if radius > _CRACKS_NEED:
        fork = part_way(top[0], peak, 0.55)
        crack = (line(*fork, *end) for end in (top[0], polar(70, radius * 0.14, *fork)))
        sketch.lines(crack, pens.fine)
        sketch.dots(
            polar(sketch.grain.below(360), sketch.grain.about(radius * 0.3), *peak)
            for _ in range(9)
        )
    sketch.draw(polygon(foot), None, pens.bold if radius > 3 * LEGIBLE else pens.line)


def _pebble(sketch: Sketch) -> None:
    outline = polygon(_corners(sketch, 5 + sketch.layout.below(2), least=0.75))
    sketch.cast(outline, 0.7)
    pens = sketch.pens
    sketch.draw(outline, pens.stone, pens.line if sketch.core > LEGIBLE else pens.fine)


def _fallen_block(sketch: Sketch) -> None:
    pens, layout = sketch.pens, sketch.layout
    turn = layout.below(180)
    angles = (-34, 34, 146, 190, 222) if layout.odds(0.5) else (-38, 32, 148, 214)
    corners = [
        polar(turn + angle + layout.about(7), sketch.core * layout.between(0.86, 1))
        for angle in angles
    ]
    sketch.cast(polygon(corners), 0.8)
    fills = pens.stone, pens.shaded(pens.stone), pens.masonry
    sketch.draw(polygon(corners), fills[layout.below(3)], pens.line)
    if sketch.core > 5 * LEGIBLE:
        face = [(x * 0.72 - sketch.core * 0.06, y * 0.72 - sketch.core * 0.06) for x, y in corners]
        edges = (line(*low, *high) for low, high in zip(corners, face, strict=True))
        sketch.lines([polygon(face), *edges], pens.fine)


def pebbles(sketch: Sketch, discs: Iterable[Disc]) -> None:
    stamp_all(sketch, _pebble, (disc for disc in discs if disc.radius > _SMALLEST_STONE))


def fallen_blocks(sketch: Sketch, discs: Iterable[Disc]) -> None:
    stamp_all(sketch, _fallen_block, (disc for disc in discs if disc.radius > _SMALLEST_STONE))


def rocks(sketch: Sketch) -> None:
    largest = sketch.measure(1.3, share=0.64 if sketch.rx < 2 * sketch.ry else 0.85, most=200)
    # The first stands off the middle, to leave room for the rest.
    x, y = polar(sketch.layout.below(360), 0.95 * (sketch.core - largest))
    first = Disc(x, y, largest)
    others = strewn(
        sketch, [largest * share for share in (1, 0.76, 0.58, 0.42)], 0.8, among=[first], darts=24
    )
    boulders = [first, *others]
    loose = strewn(sketch, [largest * 0.2, largest * 0.13], 1.02, among=boulders, darts=0.7)
    speckle(sketch, 4.5)
    stamp_all(sketch, boulder, reversed(boulders))
    pebbles(sketch, loose)


def rubble(sketch: Sketch) -> None:
    """Heaps of broken stone, with chips between them."""
    largest = sketch.measure(0.4, share=0.5, most=900)
    lumps = strewn(sketch, [largest], 1.2, margin=largest * 0.4, darts=1.3)
    blocks = strewn(sketch, [largest * 0.74, largest * 0.56], 0.72, among=lumps, darts=2.2)
    chips = strewn(sketch, [largest * 0.36, largest * 0.25], 1, among=lumps + blocks, darts=0.6)
    speckle(sketch, 3.4)
    pebbles(sketch, chips)
    fallen_blocks(sketch, blocks)
    stamp_all(sketch, boulder if largest > 3 * LEGIBLE else _pebble, lumps)
