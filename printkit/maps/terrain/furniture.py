"""Tables, pews, shelves and beds."""

from itertools import pairwise

from printkit.maps.terrain.boards import planks
from printkit.maps.terrain.curves import bow, oblong, slab, steps
from printkit.maps.terrain.motifs import stamp_all
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.strewing import strewn
from printkit.page.geometry import Outline, circle, combined, line
from printkit.page.marks import PAPER

_MOST_ROWS = 24
_MOST_BOOKS = 120  # on a shelf


def _dish(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    sketch.cast(circle(0, 0, radius), 0.4)
    sketch.draw(circle(0, 0, radius), PAPER, pens.line)
    is_cup = radius < 0.1 * sketch.inch
    sketch.draw(circle(0, 0, radius * 0.62), pens.depths if is_cup else None, pens.fine)


def table(sketch: Sketch) -> None:
    pens, rx, ry = sketch.pens, sketch.rx, sketch.ry
    if sketch.round:
        sketch.solid(circle(0, 0, rx), pens.timber)
        sketch.draw(circle(0, 0, rx * 0.86), None, pens.fine)
        planks(sketch.part(0, 0, rx * 0.86, rx * 0.86, round=True))
    else:
        end = min(rx * 0.16, 0.26 * sketch.inch)
        sketch.solid(oblong(rx, ry), pens.timber)
        planks(sketch.part(0, 0, rx - end, ry))
        sketch.lines((line(x, -ry, x, ry) for x in (end - rx, rx - end)), pens.line)
    plate = sketch.measure(0.15, share=0.3, most=4000)
    if plate > 2.5 * LEGIBLE:
        laid = strewn(sketch, [plate, plate * 0.5], 1.5, margin=plate * 0.6, darts=0.09)
        stamp_all(sketch, _dish, laid)


def bench(sketch: Sketch) -> None:
    """A deep footprint holds rows of them, each with its back away from where it faces."""
    box, pens = sketch.boxed(2.4), sketch.pens
    if box.ahead == 0 and box.ry > 0.76 * box.inch:
        box = box.part(0, 0, box.ry, box.rx, turn=90)
    rows = list(pairwise(steps(-box.ry, box.ry, max(0.95 * box.inch, 2 * box.ry / _MOST_ROWS))))
    for top, bottom in rows:
        half = (bottom - top) * (0.5 if len(rows) == 1 else 0.33)
        seat = box.part(0, bottom - half, box.rx, half)
        arm = min(half * 0.36, seat.rx * 0.15)
        seat.solid(oblong(seat.rx, half), pens.timber, 0.8)
        planks(seat.part(0, -half * 0.25, seat.rx - arm, half * 0.75))
        seat.draw(slab(-seat.rx, half * 0.5, seat.rx, half), pens.masonry, pens.line)
        arms = (slab(x, -half, x + arm, half) for x in (-seat.rx, seat.rx - arm))
        seat.draw(combined(arms), pens.shaded(pens.timber), pens.line)


def bookshelf(sketch: Sketch) -> None:
    box, pens, grain = sketch.boxed(2.2), sketch.pens, sketch.grain
    box.solid(oblong(box.rx, box.ry), pens.timber)
    frame = box.measure(0.08, share=0.2, most=40_000)
    rx, ry = box.rx - frame, box.ry - frame
    book = max(0.12 * box.inch, 1.1 * LEGIBLE, 2 * rx / _MOST_BOOKS)
    for top, bottom in pairwise(steps(-ry, ry, max(0.8 * box.inch, 2 * ry / _MOST_ROWS))):
        box.draw(slab(-rx, top, rx, bottom), pens.depths, pens.fine)
        bindings: list[list[Outline]] = [[], [], []]
        cuts = [x + grain.about(book * 0.22) for x in steps(-rx, rx, book)[1:-1]]
        for left, right in pairwise([-rx, *cuts, rx]):
            if grain.odds(0.92):
                spine = top + (bottom - top) * grain.between(0.06, 0.36)
                bindings[grain.below(3)].append(slab(left, spine, right, bottom))
        for books, fill in zip(
            bindings, (PAPER, pens.flame, pens.shaded(pens.timber, 1.4)), strict=True
        ):
            box.draw(combined(books), fill, pens.fine)


def bed(sketch: Sketch) -> None:
    box, pens = sketch.pointing(1.8).turned_about(), sketch.pens
    rx, ry, frame = box.rx, box.ry, box.core * 0.14
    box.solid(oblong(rx, ry), pens.shaded(pens.timber))
    box.draw(oblong(rx - frame, ry - frame), PAPER, pens.fine)
    head, fold = frame * 1.8 - rx, -rx * box.layout.between(0.3, 0.4)
    for top, bottom in pairwise(steps(frame * 1.5 - ry, ry - frame * 1.5, max(box.inch, ry))):
        pillow = slab(
            head, top + frame / 2, -rx * 0.52, bottom - frame / 2, min(frame * 1.5, rx * 0.1)
        )
        box.draw(pillow, PAPER, pens.line)
    box.draw(slab(fold, -ry, rx - frame, ry), pens.shaded(pens.leaves, 1.2), pens.line)
    box.draw(slab(fold, -ry, fold + rx * 0.2, ry), PAPER, pens.line)
    if ry > 4 * LEGIBLE:
        creases = (
            bow(
                (rx * box.grain.between(0, 0.3), y),
                (rx * 0.45, y + box.grain.about(ry * 0.25)),
                (rx * 0.75, y * 1.2),
            )
            for y in (-ry * 0.5, ry * 0.05, ry * 0.55)
        )
        box.lines(creases, pens.fine)
