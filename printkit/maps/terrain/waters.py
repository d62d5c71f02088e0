"""Ponds, marshes and quicksand."""

from printkit.maps.terrain.curves import bow, loop, polar
from printkit.maps.terrain.motifs import stamp_all
from printkit.maps.terrain.patches import along, broken, edge, inset, speckle, stipple, strewn
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import circle, combined, line, polygon
from printkit.page.marks import PAPER


def _wavelet(sketch: Sketch) -> None:
    step = sketch.core * 0.45
    crests = (
        bow((n * step, 0), ((n + 0.5) * step, step * 0.8), ((n + 1) * step, 0))
        for n in range(-2, 1 + sketch.layout.below(2))
    )
    sketch.lines(crests, sketch.pens.fine)


def _lily_pad(sketch: Sketch) -> None:
    notch = sketch.layout.below(360)
    rim = [polar(notch + turn, sketch.core) for turn in range(20, 341, 20)]
    sketch.draw(polygon([(0, 0), *rim]), sketch.pens.leaves, sketch.pens.fine)


def _reeds(sketch: Sketch) -> None:
    """The map-maker's sign for a marsh: a tuft on a waterline."""
    radius, layout = sketch.core, sketch.layout
    foot = radius * 0.35
    blades = []
    for n in (-2, -1, 0, 1, 2) if radius > 2.5 * LEGIBLE else (-1.5, 0, 1.5):
        x, tall = n * radius * 0.16, radius * (1.25 - 0.26 * abs(n)) * layout.between(0.8, 1)
        blades.append(bow((x, foot), (x * 1.15, foot - tall * 0.6), (x * 2.1, foot - tall)))
    waterline = line(-radius * 0.85, foot, radius * 0.85, foot)
    ripple = line(-radius * 0.3, foot * 1.9, radius * layout.between(0.2, 0.6), foot * 1.9)
    sketch.lines([*blades, waterline, ripple], sketch.pens.fine)


def pond(sketch: Sketch) -> None:
    pens, shore = sketch.pens, edge(sketch, 0.17)
    pads = strewn(sketch, [sketch.measure(0.2, share=0.13)], 1.1, sketch.core * 0.3, darts=0.25)
    sketch.draw(loop(shore), pens.water, pens.bold)
    gap = 2.1 * pens.weight
    depths = [gap * n for n in (1, 2.2, 3.7) if gap * n < sketch.core * 0.45]
    for depth, longest, pen in zip(
        depths, (9, 5, 2), (pens.fine, pens.fine, pens.faint), strict=False
    ):
        contour = along(inset(sketch, shore, depth), 3.2 * pens.weight)
        sketch.lines(broken(contour, sketch.grain, longest), pen)
    pads = sorted(pads[:12], key=lambda pad: pad.x + pad.y)[:4] if sketch.inch > 12 else []
    size = max(4 * pens.weight, sketch.measure(0, share=1)) if sketch.core > 8 else sketch.core / 2
    margin = min(sketch.core * 0.14 + max(depths, default=0), sketch.core - size)
    stamp_all(sketch, _wavelet, strewn(sketch, [size], 1.6, margin, among=pads, darts=1.2))
    stamp_all(sketch, _lily_pad, (pad for pad in pads if pad.radius > LEGIBLE))


def marsh(sketch: Sketch) -> None:
    pens, shore = sketch.pens, edge(sketch, 0.1)
    sketch.draw(loop(shore), pens.shaded(pens.earth, -0.25), pens.fine)
    speckle(sketch, 6, margin=0.1 * sketch.core)
    largest = sketch.measure(1.05, share=0.42, most=200)
    pools = strewn(sketch, [largest, largest * 0.6], 1.15, sketch.core * 0.09, darts=1.4)
    for x, y, radius in pools:
        pool = sketch.part(x, y, radius, radius, sketch.layout.below(180), round=True)
        bank = [(along_x, across * 0.78) for along_x, across in edge(pool, 0.42)]
        pool.draw(loop(bank), pens.water, pens.line)
        if radius > 8 * pens.weight:
            stamp_all(sketch, _wavelet, [pools[0]._replace(x=x, y=y, radius=3.6 * pens.weight)])
    tuft = min(max(4.4 * pens.weight, sketch.measure(0.22, 1, most=4000)), sketch.core * 0.6)
    wet = [pool._replace(radius=pool.radius * 0.55) for pool in pools]
    stamp_all(sketch, _reeds, strewn(sketch, [tuft], 1.2, sketch.core * 0.07, wet, darts=2))


def quicksand(sketch: Sketch) -> None:
    pens, shore, layout = sketch.pens, edge(sketch, 0.11), sketch.layout
    start, hand = layout.below(360), layout.sign()
    bubble = sketch.measure(0.12, share=0.07, most=4000)
    bubbles = strewn(sketch, [bubble, bubble * 0.7], 3, sketch.core * 0.25, darts=0.03)
    sketch.draw(loop(shore), pens.earth, pens.line)
    stipple(
        sketch, shore, depth=min(sketch.core * 0.36, 1.3 * sketch.inch), apart=1.7 * pens.weight
    )
    arms = 3 if sketch.core > 14 else 2
    winding = 420 if sketch.core > 24 else 300
    for arm in range(arms):
        points = []
        for turn in range(0, winding, 12):
            reach = (0.07 + 0.68 * turn / winding) * (1 + sketch.grain.about(0.012))
            x, y = polar(start + hand * turn + arm * 360 / arms, reach)
            points.append((x * sketch.rx, y * sketch.ry))
        sketch.lines(broken(points, sketch.grain, longest=12), pens.line)
    sketch.draw(combined(circle(*one) for one in bubbles if one.radius > 0.7), PAPER, pens.fine)
