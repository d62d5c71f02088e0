"""Altars, statues and tombs."""

from printkit.maps.terrain.curves import (
    CORNERS,
    bow,
    loop,
    mirrored,
    oblong,
    polar,
    sides,
    slab,
    steps,
)
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import Outline, Point, circle, combined, line, polygon, polyline
from printkit.page.marks import PAPER

_CARVING_NEEDS = 11.0  # points from the middle
# One side of an effigy, which runs from -1 at its head to 1 at its feet.
_FOOT = [(0.7, 0.01), (1.02, 0.02), (1.02, 0.16), (0.7, 0.15)]
_ROBE = [(-0.64, 0.08), (-0.58, 0.24), (-0.48, 0.28), (-0.14, 0.3), (-0.04, 0.21), (0.8, 0.2)]
_HILT = [(-0.42, 0.025), (-0.17, 0.025), (-0.17, 0.12), (-0.12, 0.12)]
_SWORD = [*_HILT, (-0.12, 0.04), (0.58, 0.035), (0.7, 0)]


def _star(points: int, outer: float, inner: float) -> Outline:
    """Its first point is ahead."""
    angles = steps(-90, 270, 180 / points)[:-1]
    return polygon(polar(angle, inner if n % 2 else outer) for n, angle in enumerate(angles))


def _crack(sketch: Sketch) -> None:
    """In from one long edge of an oblong."""
    grain, side = sketch.grain, sketch.grain.sign()
    x = grain.sign() * sketch.rx * grain.between(0.45, 0.75)
    course = [
        (x + grain.about(sketch.core * 0.1), side * sketch.ry * y) for y in (1, 0.85, 0.72, 0.55)
    ]
    sketch.lines([polyline(course)], sketch.pens.fine)


def altar(sketch: Sketch) -> None:
    """A slab on a step, with a cloth across it and a candle at each end."""
    box, pens = sketch.boxed(1.5), sketch.pens
    step = box.core * 0.24
    box.cast(oblong(box.rx, box.ry), 0.5)
    box.draw(oblong(box.rx, box.ry), pens.shaded(pens.stone, 0.6), pens.line)
    top = box.part(0, 0, box.rx - step, box.ry - step)
    rx, ry = top.rx, top.ry
    top.solid(oblong(rx, ry), pens.stone, 0.7)
    cloth, drop = min(rx * 0.4, ry * box.layout.between(0.62, 0.78)), ry + step * 0.5
    is_carved = ry > _CARVING_NEEDS
    if is_carved:
        top.draw(oblong(rx - step * 0.5, ry - step * 0.5), None, pens.fine)
        _crack(top)
    top.draw(oblong(cloth, drop), pens.masonry, pens.line)
    if is_carved:
        hems = (line(x, -drop, x, drop) for x in (-cloth * 0.84, cloth * 0.84))
        top.lines(hems, pens.fine._replace(paint=PAPER))
        top.draw(
            _star(8 + 2 * box.layout.below(3), cloth * 0.72, cloth * 0.44), pens.flame, pens.fine
        )
    top.draw(
        circle(0, 0, cloth * (0.3 if is_carved else 0.5)), PAPER, pens.fine if is_carved else None
    )
    candle = min(ry * 0.24, (rx - cloth) * 0.26)
    for x in (-(rx + cloth) / 2, (rx + cloth) / 2):
        if candle > LEGIBLE:
            top.solid(circle(x, 0, candle), pens.shaded(pens.stone), 0.4)
            top.part(x, 0, candle, candle).draw(
                _star(4, candle * 1.5, candle * 0.42), pens.flame, pens.fine
            )
        else:
            top.draw(circle(x, 0, candle * 0.8), pens.line.paint)


def _warrior(sketch: Sketch) -> None:
    """From above, facing along the x axis: cloak, shoulders, helm, sword and shield."""
    pens, size = sketch.pens, sketch.core
    hand = sketch.layout.sign()

    def placed(*points: Point) -> list[Point]:
        return [(x * size, y * size * hand) for x, y in points]

    hem = [
        polar(turn, size * (0.8 if n % 2 else 0.7)) for n, turn in enumerate(range(120, 241, 15))
    ]
    cloak = polygon([(0, size * 0.52), *hem, (0, -size * 0.52)])
    sketch.cast(cloak)
    sketch.draw(cloak, pens.shaded(pens.stone), pens.line)
    sketch.lines((line(x * 0.3, y * 0.6, x, y) for x, y in hem[::2]), pens.fine)
    blade = placed((0.42, 0.38), (0.84, 0.26), (0.95, 0.28), (0.87, 0.36), (0.45, 0.48))
    guard = placed((0.38, 0.27), (0.44, 0.25), (0.53, 0.57), (0.47, 0.59))
    arms = [
        placed((-0.1, y * 0.4), (0.4, y * 0.3), (0.46, y * 0.56), (-0.1, y * 0.72)) for y in (-1, 1)
    ]
    shield = placed(
        (0.66, 0.02), (0.7, -0.42), (0.2, -0.88), (0.16, -0.76), (0.4, -0.42), (0.54, 0.02)
    )
    body = mirrored([(0.26, 0.2), (0.2, 0.66), (-0.24, 0.7), (-0.36, 0.2)], size)
    for part in (polygon(blade), *map(loop, arms), polygon(guard), loop(shield), loop(body)):
        sketch.draw(part, pens.stone, pens.line)
    pauldrons = (bow(*placed((0.2, y * 0.4), (0, y * 0.3), (-0.28, y * 0.42))) for y in (-1, 1))
    sketch.lines(pauldrons, pens.fine)
    sketch.solid(circle(size * 0.03, 0, size * 0.24), pens.stone, 0.6)
    sketch.draw(loop(mirrored([(0.34, 0.04), (-0.3, 0.08)], size)), pens.masonry, pens.fine)


def statue(sketch: Sketch) -> None:
    """Too small for a figure, it is the star in a ring that old maps use."""
    pens, radius = sketch.pens, sketch.core
    sketch.solid(circle(0, 0, radius) if sketch.round else oblong(sketch.rx, sketch.ry), pens.stone)
    if radius > 3 * LEGIBLE:
        step = radius * 0.16
        top = (
            circle(0, 0, radius - step) if sketch.round else oblong(sketch.rx - step, radius - step)
        )
        sketch.draw(top, pens.shaded(pens.stone, 0.6), pens.fine)
    if radius > 1.6 * _CARVING_NEEDS:
        _warrior(sketch.part(0, 0, radius * 0.86, radius * 0.86, sketch.ahead))
    else:
        upright = sketch.part(0, 0, radius, radius, sketch.ahead + 90)
        upright.draw(_star(5, radius * 0.78, radius * 0.31), pens.shaded(pens.depths, 2))


def _effigy(sketch: Sketch) -> None:
    """A knight at rest, with his feet along the x axis and his hands on his sword."""
    pens, size = sketch.pens, sketch.rx
    sketch.draw(
        slab(-size, -size * 0.24, -size * 0.66, size * 0.24, size * 0.05),
        pens.shaded(pens.stone),
        pens.fine,
    )
    feet = (loop([(size * x, size * y * side) for x, y in _FOOT]) for side in (-1, 1))
    sketch.draw(combined(feet), pens.stone, pens.line)
    robe = polygon(mirrored(_ROBE, size))
    sketch.cast(robe, 0.5)
    sketch.draw(robe, pens.stone, pens.line)
    sketch.draw(circle(-size * 0.76, 0, size * 0.145), pens.stone, pens.line)
    for side in (-size, size):
        sleeve = [
            (-size * 0.46, side * 0.18),
            (-size * 0.22, side * 0.19),
            (-size * 0.33, side * 0.03),
        ]
        forearm = line(-size * 0.1, side * 0.26, -size * 0.24, side * 0.03)
        fold = line(size * 0.15, side * 0.12, size * 0.8, side * 0.13)
        sketch.lines([polyline(sleeve), forearm, fold], pens.fine)
    sketch.draw(polygon(mirrored(_SWORD, size)), pens.masonry, pens.fine)


def tomb(sketch: Sketch) -> None:
    """Its head is at the end that it faces."""
    box, pens = sketch.pointing(1.9).turned_about(), sketch.pens
    box.solid(oblong(box.rx, box.ry), pens.stone)
    bevel = box.core * 0.24
    rx, ry = box.rx - bevel, box.ry - bevel
    low = [(across * box.rx, down * box.ry) for across, down in CORNERS]
    high = [(across * rx, down * ry) for across, down in CORNERS]
    for (a, b), (c, d) in zip(sides(low), sides(high), strict=True):
        shade = 1.2 if box.faces_away(b[1] - a[1], a[0] - b[0]) else 0.2
        box.draw(polygon([a, b, d, c]), pens.shaded(pens.stone, shade), pens.fine)
    box.draw(oblong(box.rx, box.ry), None, pens.bold)
    half = min(rx * 0.9, ry * 2.9)
    if half > 1.5 * _CARVING_NEEDS:
        _crack(box)
        _effigy(box.part(0, 0, half, ry))
        return
    arm, stem = min(ry * 0.66, half * 0.5), min(ry, half) * 0.14
    crossing = -half * box.layout.between(0.28, 0.42)
    cross = (
        slab(-half * 0.85, -stem, half * 0.85, stem),
        slab(crossing - stem, -arm, crossing + stem, arm),
    )
    box.draw(combined(cross), pens.shaded(pens.depths, 2))
