"""Woods, trees, hedges and mushrooms."""

import math
from collections.abc import Sequence

from printkit.maps.terrain.curves import bulge, loop, polar, scalloped
from printkit.maps.terrain.motifs import Drawing, stamp_all
from printkit.maps.terrain.patches import along, clearance, edge, inset
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.strewing import Disc, speckle, strewn
from printkit.page.geometry import Outline, Point, circle, combined, line, polygon

_CROWN = 1.12  # inches; the radius of a wood's largest trees
# Radii in points. A larger tree has more detail.
_SMALL_TREE, _LEAFY, _NEEDLED, _LARGE_TREE = 7, 8, 16, 22


def _ring(sketch: Sketch, count: int, least: float, most: float) -> list[Point]:
    """Uneven points round the origin, between two shares of the radius."""
    layout, start = sketch.layout, sketch.layout.below(360)
    return [
        polar(
            start + (n + layout.about(0.24)) * 360 / count,
            sketch.core * layout.between(least, most),
        )
        for n in range(count)
    ]


def _leaf_marks(sketch: Sketch, reach: float, count: int) -> list[Outline]:
    """Runs of little arcs, which suggest the boughs."""
    grain, start = sketch.grain, sketch.grain.below(360)
    marks: list[Outline] = []
    for n in range(count):
        angle, span = start + n * 360 / count, 360 / count
        if grain.odds(0.85 if sketch.faces_away(*polar(angle)) else 0.5):
            out = reach * grain.between(0.9, 1.1)
            first, last = (
                polar(angle, out),
                polar(angle + span * 0.86, out * grain.between(0.9, 1.1)),
            )
            marks.append((("M", first), bulge(first, last, 0.38)))
    return marks


def _to_the_light(sketch: Sketch) -> Point:
    return max(map(polar, range(0, 360, 45)), key=lambda way: round(-sketch.shade(*way), 6))


def _crown(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    is_large = radius > _LARGE_TREE
    lobes = 15 if is_large else min(12, 6 + int(radius / 2))
    points = _ring(sketch, lobes, 0.78, 0.89)
    outline = scalloped(points, 0.34)
    sketch.cast(outline)
    sketch.draw(outline, pens.shaded(pens.leaves))
    dx, dy = _to_the_light(sketch)
    lit = [(x * 0.84 + dx * radius * 0.13, y * 0.84 + dy * radius * 0.13) for x, y in points]
    sketch.draw(scalloped(lit, 0.34), pens.leaves)
    sketch.draw(outline, None, pens.bold if radius > _SMALL_TREE else pens.line)
    if is_large:
        rings = [(0.66, 16), (0.43, 10), (0.18, 5)]
    elif radius > _LEAFY:
        rings = [(0.54, 9), (0.24, 5)]
    else:
        rings = [(0.36, 5)]
    if radius > 2 * LEGIBLE:
        for share, count in rings:
            sketch.lines(_leaf_marks(sketch, radius * share, count), pens.fine)


def _conifer(sketch: Sketch) -> None:
    """Whorls of boughs, each lighter than the one below it."""
    pens, radius = sketch.pens, sketch.core
    if radius > _SMALL_TREE:
        whorls = [(1, 13, 1.7), (0.68, 10, 0.6), (0.36, 7, 0)]
    else:
        whorls = [(1, 9, 1.7), (0.5, 6, 0)]
    for share, boughs, shade in whorls:
        start, points = sketch.layout.below(360), []
        for n in range(boughs):
            angle = start + (n + sketch.layout.about(0.14)) * 360 / boughs
            points.append(polar(angle, radius * share * sketch.layout.between(0.84, 1)))
            points.append(polar(angle + 180 / boughs, radius * share * 0.7))
        if share == 1:
            sketch.cast(polygon(points))
        pen = pens.line if share == 1 else pens.fine
        sketch.draw(polygon(points), pens.shaded(pens.leaves, shade), pen)
        if radius > _NEEDLED:
            needles = (line(x * 0.66, y * 0.66, x * 0.86, y * 0.86) for x, y in points[::2])
            sketch.lines(needles, pens.fine)


def _eaves(sketch: Sketch, radii: Sequence[float]) -> list[Disc]:
    """Trees along the edge, so that the wood has the shape of its ground."""
    bounds = along(edge(sketch, 0.03), radii[0] / 4)
    eaves: list[Disc] = []
    for point in bounds:
        radius = radii[sketch.layout.below(len(radii))]
        (spot,) = inset(sketch, [point], radius * 1.04)
        near = eaves[:3] + eaves[-8:]
        is_clear = all(math.dist(spot, (x, y)) > 0.72 * (radius + other) for x, y, other in near)
        if is_clear and clearance(sketch, *spot) >= radius:
            eaves.append(Disc(*spot, radius))
    return eaves


def _stand(sketch: Sketch, tree: Drawing) -> None:
    pens = sketch.pens
    sketch.draw(loop(edge(sketch, 0.1)), pens.earth, pens.fine)
    speckle(sketch, 5.5, margin=0.1 * sketch.core)
    share = 0.54 if sketch.rx < 1.6 * sketch.ry else 0.8
    largest = sketch.measure(_CROWN, share, most=900)
    radii = [largest * size for size in (1, 0.88, 0.74, 0.6, 0.48)]
    eaves = _eaves(sketch, radii[1:4])
    trees = eaves + strewn(sketch, radii, spacing=0.68, among=eaves)
    stamp_all(sketch, tree, sorted(trees, key=lambda one: one.radius))


def wood(sketch: Sketch) -> None:
    _stand(sketch, _crown)


def pines(sketch: Sketch) -> None:
    _stand(sketch, _conifer)


def tree(sketch: Sketch) -> None:
    for cell in sketch.cells():
        _crown(cell)


def pine(sketch: Sketch) -> None:
    for cell in sketch.cells():
        _conifer(cell)


def _sprig(sketch: Sketch) -> None:
    start = sketch.layout.between(-60, 0)
    a, b, c = (polar(start + turn, sketch.core * 0.7) for turn in (0, 80, 160))
    sketch.draw((("M", a), bulge(a, b, 0.42), bulge(b, c, 0.42)), None, sketch.pens.fine)


def hedge(sketch: Sketch) -> None:
    pens = sketch.pens
    lobe = sketch.measure(0.26, share=0.55, most=3000)
    inner = sketch.part(0, 0, sketch.rx - lobe * 0.45, sketch.ry - lobe * 0.45, round=sketch.round)
    stations = along(edge(inner, 0.18), lobe * 0.7)
    points = [point for n, point in enumerate(stations) if n % 3 or sketch.layout.odds(0.4)]
    outline = scalloped(points, 0.32)
    sketch.cast(outline)
    sketch.draw(outline, pens.shaded(pens.leaves))
    dx, dy = (way * lobe * 0.3 for way in _to_the_light(sketch))
    lit = [(x + dx, y + dy) for x, y in inset(inner, points, lobe * 0.36)]
    sketch.draw(scalloped(lit, 0.32), pens.leaves)
    sketch.draw(outline, None, pens.bold)
    sprig = max(lobe * 0.42, LEGIBLE)
    if sprig < inner.core * 0.6:
        stamp_all(sketch, _sprig, strewn(inner, [sprig], 0.95, margin=lobe * 0.15, darts=5))


def _cap(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    outline = loop(_ring(sketch, 10, 0.96, 1))
    sketch.cast(outline, 0.8)
    sketch.draw(outline, pens.masonry, pens.line)
    spots = strewn(sketch, [radius * 0.21, radius * 0.13], spacing=1.4, margin=radius * 0.16)
    warts = combined(circle(*spot) for spot in spots if spot.radius > 0.35)
    sketch.draw(warts, pens.stone._replace(tint=0), pens.fine if radius > 9 else None)


def mushrooms(sketch: Sketch) -> None:
    largest = sketch.measure(0.6, share=0.52)
    speckle(sketch, 4)
    caps = strewn(sketch, [largest * share for share in (1, 0.7, 0.48, 0.3)], 0.92, darts=6)
    stamp_all(sketch, _cap, reversed(caps))
