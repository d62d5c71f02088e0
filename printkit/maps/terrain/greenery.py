"""Woods, trees, hedges and mushrooms."""

from itertools import pairwise

from printkit.maps.terrain.curves import bulge, loop, polar, scalloped, steps
from printkit.maps.terrain.motifs import Drawing, stamp_all
from printkit.maps.terrain.patches import Disc, along, clearance, edge, inset, speckle, strewn
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import Outline, Point, circle, combined, line, polygon

_CROWN = 1.12  # inches; the radius of a wood's largest trees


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


def _crown(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    is_large = radius > 22
    lobes = 17 if is_large else min(12, 6 + int(radius / 2))
    points = _ring(sketch, lobes, 0.8, 0.88)
    outline = scalloped(points, 0.34)
    sketch.cast(outline)
    sketch.draw(outline, pens.shaded(pens.leaves))
    dx, dy = min(map(polar, range(0, 360, 45)), key=lambda way: sketch.shade(*way))
    lit = [(x * 0.84 + dx * radius * 0.13, y * 0.84 + dy * radius * 0.13) for x, y in points]
    sketch.draw(scalloped(lit, 0.34), pens.leaves)
    sketch.draw(outline, None, pens.bold if radius > 7 else pens.line)
    if is_large:
        rings = [(0.66, 16), (0.43, 10), (0.18, 5)]
    elif radius > 8:
        rings = [(0.54, 9), (0.24, 5)]
    else:
        rings = [(0.36, 5)]
    if radius > 2 * LEGIBLE:
        for share, count in rings:
            sketch.lines(_leaf_marks(sketch, radius * share, count), pens.fine)


def _conifer(sketch: Sketch) -> None:
    """Whorls of boughs, each lighter than the one below it."""
    pens, radius = sketch.pens, sketch.core
    whorls = (
        [(1, 13, 1.2), (0.68, 10, 0.5), (0.36, 7, 0)] if radius > 7 else [(1, 9, 1), (0.5, 6, 0)]
    )
    for share, boughs, shade in whorls:
        start, points = sketch.layout.below(360), []
        for n in range(boughs):
            angle = start + (n + sketch.layout.about(0.14)) * 360 / boughs
            points.append(polar(angle, radius * share * sketch.layout.between(0.88, 1)))
            points.append(polar(angle + 180 / boughs, radius * share * 0.7))
        if share == 1:
            sketch.cast(polygon(points))
        pen = pens.line if share == 1 else pens.fine
        sketch.draw(polygon(points), pens.shaded(pens.leaves, shade), pen)
        if radius > 16:
            needles = (line(x * 0.66, y * 0.66, x * 0.86, y * 0.86) for x, y in points[::2])
            sketch.lines(needles, pens.fine)


def _stand(sketch: Sketch, tree: Drawing) -> None:
    pens, shore = sketch.pens, edge(sketch, 0.08)
    sketch.draw(loop(shore), pens.earth, pens.fine)
    speckle(sketch, 5.5, margin=0.08 * sketch.core)
    largest = sketch.measure(_CROWN, share=0.52, most=900)
    radii = [largest * share for share in (1, 0.84, 0.7, 0.56)]
    # Trees stand along the eaves first, so that the wood has the shape of its ground.
    eaves: list[Disc] = []
    for x, y in along(inset(sketch, shore, radii[1]), largest / 2):
        radius = radii[1 + sketch.layout.below(3)]
        is_clear = all(
            (x - a) ** 2 + (y - b) ** 2 > (0.92 * (radius + r)) ** 2 for a, b, r in eaves
        )
        if is_clear and clearance(sketch, x, y) >= radius:
            eaves.append(Disc(x, y, radius))
    trees = eaves + strewn(sketch, radii, spacing=0.7, among=eaves, darts=12)
    stamp_all(sketch, tree, sorted(trees, key=lambda one: one.radius))


def wood(sketch: Sketch) -> None:
    _stand(sketch, _crown)


def pines(sketch: Sketch) -> None:
    _stand(sketch, _conifer)


def tree(sketch: Sketch) -> None:
    for cell in sketch.cells(largest=240):
        _crown(cell)


def pine(sketch: Sketch) -> None:
    for cell in sketch.cells(largest=240):
        _conifer(cell)


def hedge(sketch: Sketch) -> None:
    pens = sketch.pens
    lobe = sketch.measure(0.42, share=0.75, most=3000)
    inner = sketch.part(0, 0, sketch.rx - lobe * 0.45, sketch.ry - lobe * 0.45, round=sketch.round)
    points = along(edge(inner, 0.2), lobe)
    points = [point for point in points if sketch.layout.odds(0.9)]
    outline = scalloped(points, 0.28)
    sketch.cast(outline)
    sketch.draw(outline, pens.shaded(pens.leaves, 0.7), pens.bold)
    sprigs = strewn(inner, [lobe * 0.5], spacing=0.95, margin=lobe * 0.1)
    if lobe > 2 * LEGIBLE:
        stamp_all(sketch, _sprig, sprigs)


def _sprig(sketch: Sketch) -> None:
    points = _ring(sketch, 5, 0.6, 0.72)
    sketch.draw(scalloped(points, 0.4), sketch.pens.leaves)
    start = sketch.layout.between(-50, 0)
    ends = [polar(start + turn, sketch.core * 0.66) for turn in steps(0, 200, 70)]
    lobes = (bulge(a, b, 0.4) for a, b in pairwise(ends))
    sketch.draw((("M", ends[0]), *lobes), None, sketch.pens.fine)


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
