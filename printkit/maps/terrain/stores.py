"""Crates, barrels and chests."""

from printkit.maps.terrain.boards import planks
from printkit.maps.terrain.curves import oblong, polar, slab, steps
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.page.geometry import circle, combined, line, polygon

_FINE_WORK = 14.0  # points from the middle; anything smaller has no nails or rivets


def _crate(box: Sketch) -> None:
    pens, rx, ry = box.pens, box.rx, box.ry
    box.solid(oblong(rx, ry), pens.timber)
    if box.core < 2.2 * LEGIBLE:
        box.lines([line(-rx, -ry, rx, ry), line(-rx, ry, rx, -ry)], pens.fine)
        return
    batten = box.core * 0.24
    x, y = rx - batten, ry - batten
    box.draw(oblong(x, y), pens.shaded(pens.timber, 0.6))
    planks(box.part(0, 0, x, y), 0.14)
    first, half = box.layout.sign(), batten * 0.72
    for hand in (first, -first) if box.layout.odds(0.4) else (first,):
        brace = [(-x, -y), (half - x, -y), (x, y - half), (x, y), (x - half, y), (-x, half - y)]
        box.draw(polygon((a * hand, b) for a, b in brace), pens.timber, pens.fine)
    box.draw(oblong(x, y), None, pens.line)
    if box.core > _FINE_WORK:
        corners = [(across, down) for across in (-1, 1) for down in (-1, 1)]
        box.lines((line(a * x, b * y, a * rx, b * y) for a, b in corners), pens.fine)
        box.dots(((a * (x + batten / 2), b * (y + batten / 2)) for a, b in corners), size=2.4)


def crate(sketch: Sketch) -> None:
    """A large footprint holds a stack of them, not quite square to each other."""
    cells = list(sketch.cells(largest=1.05))
    if sketch.round and len(cells) == 1:
        half = sketch.core * 0.705
        _crate(sketch.part(0, 0, half, half, sketch.layout.about(14)))
        return
    for cell in cells:
        if len(cells) == 1:
            _crate(cell)
            continue
        half = cell.core * cell.layout.between(0.8, 0.88)
        _crate(cell.part(0, 0, half, half, cell.layout.about(8)))


def _barrel(top: Sketch) -> None:
    pens, radius = top.pens, top.core
    top.solid(circle(0, 0, radius), pens.shaded(pens.timber))
    head = radius * 0.72
    if radius > 3.5 * LEGIBLE:
        staves = steps(0, 360, 20 if radius > _FINE_WORK else 30)[1:]
        top.lines((line(*polar(turn, head), *polar(turn, radius)) for turn in staves), pens.fine)
    if radius > _FINE_WORK:
        top.draw(circle(0, 0, radius * 0.82), pens.masonry, pens.fine)
    top.draw(circle(0, 0, head), pens.timber, pens.line)
    planks(top.part(0, 0, head, head, top.layout.below(180), round=True), 0.16)
    if radius > _FINE_WORK:
        bung = polar(top.layout.below(360), head * 0.55)
        top.draw(circle(*bung, radius * 0.08), pens.depths, pens.fine)


def barrel(sketch: Sketch) -> None:
    if sketch.round and sketch.core > 1.02 * sketch.inch:
        start, radius = sketch.layout.below(60), sketch.core * 0.32
        spots = [
            (0.0, 0.0),
            *(polar(start + turn, sketch.core * 0.67) for turn in range(0, 360, 60)),
        ]
        for x, y in spots:
            _barrel(sketch.part(x, y, radius, radius, round=True))
        return
    for cell in sketch.cells(largest=1.05):
        radius = cell.core * cell.layout.between(0.88, 0.97)
        _barrel(cell.part(0, 0, radius, radius, round=True))


def chest(sketch: Sketch) -> None:
    """Its lock is on the side that it faces."""
    box, pens = sketch.boxed(1.45), sketch.pens
    hasp = box.core * 0.16
    rx, ry = box.rx, min(box.ry, box.rx * 0.8) - hasp / 2
    lid = box.part(0, hasp / 2, rx, ry)
    outline = oblong(rx, ry, ry * 0.12)
    lid.cast(outline)
    lid.draw(outline, pens.timber)
    away = 1 if lid.faces_away(0, 1) else -1
    lid.draw(slab(-rx * 0.97, away * ry * 0.5, rx * 0.97, away * ry), pens.shaded(pens.timber))
    planks(lid, 0.13)
    strap, at = min(rx * 0.1, ry * 0.2), rx * lid.layout.between(0.54, 0.68)
    straps = (slab(x - strap, -ry, x + strap, ry) for x in (-at, at))
    lid.draw(combined(straps), pens.masonry, pens.fine)
    lid.draw(outline, None, pens.bold)
    plate = slab(-strap * 1.6, -ry - hasp, strap * 1.6, -ry * 0.45, strap * 0.5)
    if box.core > _FINE_WORK:
        lid.dots(((x, y) for x in (-at, at) for y in steps(-ry * 0.78, ry * 0.78, ry * 0.4)), 2.6)
        lid.draw(plate, pens.flame, pens.line)
        lid.draw(circle(0, -ry * 0.86, strap * 0.5), pens.line.paint)
        lid.draw(slab(-strap * 0.2, -ry * 0.86, strap * 0.2, -ry * 0.6), pens.line.paint)
    else:
        lid.draw(plate, pens.line.paint)
