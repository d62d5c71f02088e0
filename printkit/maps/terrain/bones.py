"""Scattered bones."""

from printkit.maps.terrain.curves import bow, loop, polar
from printkit.maps.terrain.motifs import stamp_all
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.strewing import Disc, speckle, strewn
from printkit.page.geometry import Outline, Point, circle, combined, line, polygon
from printkit.page.marks import PAPER

# Each is the right half of a shape that fits a circle of radius 1.
_SKULL = [
    (0.42, -0.95),
    (0.86, -0.45),
    (0.8, 0.2),
    (0.72, 0.45),
    (0.42, 0.45),
    (0.44, 0.9),
    (0.3, 0.92),
]
_LONG_BONE = [
    (0.02, -0.82),
    (0.1, -1.02),
    (0.33, -0.9),
    (0.2, -0.68),
    (0.08, -0.6),
    (0.08, 0.6),
    (0.2, 0.68),
    (0.33, 0.9),
    (0.1, 1.02),
    (0.02, 0.82),
]


def _shape(half: list[Point], size: float) -> Outline:
    whole = [*half, *((-x, y) for x, y in reversed(half))]
    return loop([(x * size, y * size) for x, y in whole])


def _bone(sketch: Sketch, outline: Outline) -> None:
    sketch.cast(outline, 0.5)
    sketch.draw(outline, PAPER, sketch.pens.line if sketch.core > 3 * LEGIBLE else sketch.pens.fine)


def _skull(sketch: Sketch) -> None:
    pens, size = sketch.pens, sketch.core
    face = sketch.part(0, 0, size, size, sketch.layout.about(50))
    _bone(face, _shape(_SKULL, size))
    sockets = [circle(x * size, size * 0.04, size * 0.21) for x in (-0.34, 0.34)]
    nose = polygon([(0, size * 0.26), (size * 0.1, size * 0.5), (-size * 0.1, size * 0.5)])
    face.draw(combined([*sockets, nose]), pens.line.paint)
    if size > 4 * LEGIBLE:
        face.lines(
            (line(x * size, size * 0.68, x * size, size * 0.9) for x in (-0.2, 0, 0.2)), pens.fine
        )


def _long_bone(sketch: Sketch) -> None:
    size = sketch.core
    _bone(sketch.part(0, 0, size, size, sketch.layout.below(180)), _shape(_LONG_BONE, size))


def _ribs(sketch: Sketch) -> None:
    pens, size = sketch.pens, sketch.core
    cage = sketch.part(0, 0, size, size, sketch.layout.below(360))
    bones = [line(0, -size * 0.8, 0, size * 0.88)]
    for y, reach in ((-0.58, 0.46), (-0.3, 0.64), (-0.02, 0.66), (0.26, 0.52)):
        for x in (-reach * size, reach * size):
            if sketch.layout.odds(0.92):
                bones.append(
                    bow((0, y * size), (x * 0.9, (y - 0.16) * size), (x, (y + 0.24) * size))
                )
    thick = round(size * 0.1, 2)
    if thick < 0.6:
        cage.lines(bones, pens.line)
        return
    cage.lines(bones, pens.line._replace(width=thick + 2 * pens.fine.width))
    cage.lines(bones, pens.line._replace(width=thick, paint=PAPER))


def bones(sketch: Sketch) -> None:
    size = sketch.measure(0.46, share=0.62, most=600)
    x, y = polar(sketch.layout.below(360), (sketch.core - size) * 0.6)
    first = Disc(x, y, size * 0.66)
    skulls = [first, *strewn(sketch, [first.radius], 3, among=[first], darts=0.12)]
    cages = strewn(sketch, [size * 1.3], 0.9, among=skulls, darts=0.6)
    limbs = strewn(sketch, [size, size * 0.7], 0.66, among=skulls + cages, darts=6)
    if len(limbs) < 3:
        reach = sketch.core * 0.58
        start = sketch.layout.below(360)
        limbs = [
            Disc(*polar(start + turn, sketch.core - reach * 1.05), reach) for turn in (0, 120, 240)
        ]
    speckle(sketch, 5)
    stamp_all(sketch, _long_bone, limbs)
    stamp_all(sketch, _ribs, cages)
    stamp_all(sketch, _skull, skulls)
