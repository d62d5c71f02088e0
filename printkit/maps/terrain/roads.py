"""Carts and bridges."""

from itertools import pairwise

from printkit.maps.terrain.boards import planks
from printkit.maps.terrain.curves import oblong, slab, steps
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import circle, combined, polygon

_MOST_PLANKS = 120


def cart(sketch: Sketch) -> None:
    box, pens = sketch.pointing(1.7), sketch.pens
    rx, ry = box.rx, min(box.ry, box.rx * 0.7)
    bed = box.part(-rx * 0.32, 0, rx * 0.68, ry * 0.7)
    shafts = (
        polygon([(0, y * 0.56), (rx, y * 0.36), (rx, y * 0.25), (0, y * 0.43)]) for y in (-ry, ry)
    )
    outline = combined(shafts)
    box.cast(outline, 0.6)
    box.draw(outline, pens.timber, pens.line)
    wheel = min(bed.rx * 0.6, ry * 0.8)
    axles = [-bed.rx * 0.55, bed.rx * 0.55] if bed.rx > 2.3 * wheel else [0]
    for x in axles:
        bed.draw(slab(x - ry * 0.08, -ry, x + ry * 0.08, ry), pens.timber, pens.fine)
        tyres = (
            slab(x - wheel, y, x + wheel, y + ry * 0.15, ry * 0.06) for y in (-ry * 0.93, ry * 0.78)
        )
        bed.draw(combined(tyres), pens.depths, pens.line)
    bed.solid(oblong(bed.rx, bed.ry), pens.timber, 0.7)
    floor = bed.part(0, 0, bed.rx - ry * 0.13, bed.ry - ry * 0.13)
    floor.draw(oblong(floor.rx, floor.ry), pens.shaded(pens.timber, 0.5), pens.fine)
    planks(floor)
    seat = floor.rx * bed.layout.between(0.45, 0.6)
    bed.draw(slab(seat, -bed.ry, seat + floor.rx * 0.26, bed.ry), pens.timber, pens.line)


def bridge(sketch: Sketch) -> None:
    """Uneven boards between two rails."""
    box, pens, grain = sketch.pointing(1.8), sketch.pens, sketch.grain
    rx, ry = box.rx, box.ry
    rail = box.measure(0.1, share=0.11, most=40_000)
    box.cast(oblong(rx, ry - rail))
    plain, worn = [], []
    for left, right in pairwise(
        steps(-rx, rx, max(0.2 * box.inch, 2 * LEGIBLE, 2 * rx / _MOST_PLANKS))
    ):
        board = slab(left, grain.random() * rail - ry, right, ry - grain.random() * rail)
        if grain.odds(0.25):
            worn.append(board)
        else:
            plain.append(board)
    box.draw(combined(plain), pens.timber, pens.line)
    box.draw(combined(worn), pens.shaded(pens.timber, 0.6), pens.line)
    post = rail * 1.5
    for y in (2.4 * rail - ry, ry - 2.4 * rail):
        beam = slab(-rx, y - rail * 0.8, rx, y + rail * 0.8)
        box.cast(beam, 0.6)
        box.draw(beam, pens.timber, pens.line)
        posts = (
            circle(x, y, post) for x in steps(post - rx, rx - post, max(1.6 * box.inch, rx / 12))
        )
        box.draw(combined(posts), pens.masonry, pens.line)
