"""Things built of blocks: walls, ruins, columns and wells."""

import math
from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise

from printkit.maps.terrain.curves import (
    CORNERS,
    oblong,
    part_way,
    polar,
    scalloped,
    sides,
    slab,
    steps,
)
from printkit.maps.terrain.sketch import LEGIBLE, Sketch
from printkit.maps.terrain.stones import fallen_blocks
from printkit.maps.terrain.strewing import Disc, speckle
from printkit.page.geometry import Outline, Point, circle, combined, line, polygon, polyline
from printkit.page.marks import Paint

_WEATHERING_NEEDS = 12.0  # points across a block
_FLUTING_NEEDS = 14.0  # points in radius
_COLUMNS_NEED = 2.2  # inches from a ruin's middle to its wall

Joint = tuple[Point, Point]
"""Across a wall, from its outer face to its inner."""


def _weather(sketch: Sketch, corners: Sequence[Point]) -> None:
    """Where a block is large enough: a lit edge, pitting, and now and then a crack."""
    a, b, c, d = corners
    if min(math.dist(a, b), math.dist(b, c)) < _WEATHERING_NEEDS:
        return
    pens, grain, middle = sketch.pens, sketch.grain, part_way(a, c, 0.5)

    def anywhere() -> Point:
        along = grain.between(0.12, 0.88)
        return part_way(part_way(a, b, along), part_way(d, c, along), grain.between(0.15, 0.85))

    face = [part_way(corner, middle, 0.16) for corner in corners]
    lit = (
        line(*p, *q)
        for p, q in sides(face)
        if not sketch.faces_away(p[0] + q[0] - 2 * middle[0], p[1] + q[1] - 2 * middle[1])
    )
    sketch.lines(lit, pens.line._replace(paint=pens.stone))
    sketch.dots(anywhere() for _ in range(7))
    if grain.odds(0.3):
        start, end = part_way(a, b, grain.between(0.2, 0.8)), anywhere()
        sketch.lines(
            [polyline([start, part_way(start, middle, 0.5), part_way(middle, end, 0.5)])], pens.fine
        )


def _course(sketch: Sketch, joints: Sequence[Joint], fill: Paint) -> None:
    """A run of blocks, some darker than the rest."""
    pens = sketch.pens
    outline = polygon([*(outer for outer, _ in joints), *(inner for _, inner in reversed(joints))])
    sketch.solid(outline, fill)
    darker = (
        polygon([a, c, d, b]) for (a, b), (c, d) in pairwise(joints) if sketch.grain.odds(0.35)
    )
    sketch.draw(combined(darker), pens.shaded(fill, 0.7))
    sketch.lines((line(*outer, *inner) for outer, inner in joints), pens.line)
    for (a, b), (c, d) in pairwise(joints):
        _weather(sketch, (a, c, d, b))
    sketch.draw(outline, None, pens.bold)


def _ring_joints(radius: float, thickness: float, block: float) -> list[Joint]:
    angles = steps(0, 360, min(30, max(4, math.degrees(block / radius))))
    return [(polar(angle, radius), polar(angle, radius - thickness)) for angle in angles]


def _oblong_joints(sketch: Sketch, thickness: float, block: float) -> list[Joint]:
    """Clockwise, and back to the first. Corners are mitred."""
    joints: list[Joint] = []
    for quarter in range(4):
        half, out = (sketch.ry, sketch.rx) if quarter % 2 == 0 else (sketch.rx, sketch.ry)
        cos, sin = polar(90 * quarter)
        inside = steps(thickness - half, half - thickness, block)[1:-1]
        for outer, inner in [(-half, thickness - half), *((at, at) for at in inside)]:
            face, back = (out, outer), (out - thickness, inner)
            one, other = ((x * cos - y * sin, x * sin + y * cos) for x, y in (face, back))
            joints.append((one, other))
    return [*joints, joints[0]]


def _bond(sketch: Sketch, rx: float, ry: float, size: float) -> Iterator[tuple[float, ...]]:
    """Stones in staggered rows, each as its left, top, right and bottom."""
    for row, (top, bottom) in enumerate(pairwise(steps(-ry, ry, size))):
        cuts = steps(-rx, rx, size * 1.45)
        if row % 2:
            cuts = [-rx, *((a + b) / 2 for a, b in pairwise(cuts)), rx]
        inner = [cut + sketch.grain.about(size * 0.2) for cut in cuts[1:-1]]
        for left, right in pairwise([-rx, *inner, rx]):
            yield left, top, right, bottom


def _paving(sketch: Sketch, thickness: float) -> None:
    pens, rx, ry = sketch.pens, sketch.rx - thickness, sketch.ry - thickness
    size = max(sketch.measure(0.5, share=0.22, most=900), 3.6)
    gap = 0.35 * pens.weight
    plain: list[Outline] = []
    worn: list[Outline] = []
    for left, top, right, bottom in _bond(sketch, rx, ry, size):
        furthest = math.hypot(max(-left, right), max(-top, bottom))
        if sketch.round and furthest > rx + thickness / 2:
            continue
        if sketch.grain.odds(0.92 - 0.4 * furthest / math.hypot(rx, ry)):
            flags = worn if sketch.grain.odds(0.3) else plain
            flags.append(slab(left + gap, top + gap, right - gap, bottom - gap))
    sketch.draw(combined(plain), pens.stone, pens.faint)
    sketch.draw(combined(worn), pens.shaded(pens.stone, 0.4), pens.faint)


def _standing(sketch: Sketch, blocks: int) -> list[bool]:
    """Which blocks of a ruin's wall have not fallen."""
    layout, stands = sketch.layout, [True] * blocks
    breaches = min(2 + blocks // 16, 8)
    start = layout.below(blocks)
    for breach in range(breaches):
        first = start + breach * blocks // breaches + layout.below(2)
        for n in range(1 + layout.below(2) + blocks // 20):
            stands[(first + n) % blocks] = False
    return stands


def _runs(sketch: Sketch, joints: Sequence[Joint]) -> Iterator[tuple[bool, list[Joint]]]:
    """The stretches of a ruin's wall: whether each stands, and its joints."""
    stands = _standing(sketch, len(joints) - 1)
    blocks = list(zip(stands, pairwise(joints), strict=True))
    if stands[0] and stands[-1]:  # one stretch, which must not be cut in two
        breach = stands.index(False)
        blocks = blocks[breach:] + blocks[:breach]
    for is_standing, run in groupby(blocks, key=lambda one: one[0]):
        starts, ends = zip(*(pair for _, pair in run), strict=True)
        yield is_standing, [starts[0], *ends]


def _tumbled(sketch: Sketch, breach: Sequence[Joint], thickness: float) -> Iterator[Disc]:
    """What fell from a breach lies mostly inside it."""
    for (_, one), (_, other) in pairwise(breach):
        for share in (0.48, 0.38, 0.38, 0.26):
            x, y = part_way(one, other, sketch.layout.random())
            inward = 1 - thickness * sketch.layout.between(-0.4, 1.5) / math.hypot(x, y)
            yield Disc(x * inward, y * inward, thickness * share)


def _stumps(sketch: Sketch, radius: float) -> None:
    """Of the four columns that held the roof."""
    reach = 0.48
    for across, down in CORNERS:
        if sketch.layout.odds(0.85):
            x, y = across * sketch.rx * reach, down * sketch.ry * reach * 0.85
            _shaft(sketch.part(x, y, radius, radius, round=True))


def ruin(sketch: Sketch) -> None:
    thickness = sketch.measure(0.5, share=0.22, most=4000)
    block = thickness * 1.6
    if sketch.round:
        joints = _ring_joints(sketch.rx, thickness, block)
    else:
        joints = _oblong_joints(sketch, thickness, block)
    speckle(sketch, 6)
    _paving(sketch, thickness)
    fallen: list[Disc] = []
    for is_standing, run in _runs(sketch, joints):
        if is_standing:
            _course(sketch, run, sketch.pens.masonry)
        else:
            fallen += _tumbled(sketch, run, thickness)
    fallen_blocks(sketch, fallen)
    if sketch.core > _COLUMNS_NEED * sketch.inch and not sketch.round:
        _stumps(sketch, thickness * 0.7)


def wall(sketch: Sketch) -> None:
    box, pens = sketch.boxed(2.4), sketch.pens
    outline = oblong(box.rx, box.ry)
    box.cast(outline)
    box.draw(outline, pens.masonry)
    size = max(box.measure(0.36, share=1, most=900), 2.2 * LEGIBLE)
    bond = list(_bond(box, box.rx, box.ry, size))
    stones = [slab(*stone) for stone in bond]
    for shade in (-0.9, 0.6):
        some = combined(stone for stone in stones if box.grain.odds(0.3))
        box.draw(some, pens.shaded(pens.masonry, shade))
    box.lines(stones, pens.line)
    for left, top, right, bottom in bond:
        _weather(box, ((left, top), (right, top), (right, bottom), (left, bottom)))
    box.draw(outline, None, pens.bold)


def _shaft(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    sketch.cast(circle(0, 0, radius))
    sketch.draw(circle(0, 0, radius), pens.stone, pens.line)
    if radius < _FLUTING_NEEDS:
        sketch.draw(circle(0, 0, radius * 0.6), pens.shaded(pens.depths, 2))
        return
    sketch.draw(circle(0, 0, radius * 0.86), None, pens.fine)
    start = sketch.layout.below(20)
    flutes = [polar(start + turn, radius * 0.72) for turn in range(0, 360, 20)]
    sketch.draw(scalloped(flutes, -0.36), pens.depths, pens.line)


def column(sketch: Sketch) -> None:
    for cell in sketch.cells():
        radius = cell.core
        if not cell.round:
            cell.solid(oblong(radius, radius), cell.pens.stone, 0.5)
        _shaft(cell.part(0, 0, radius * 0.86, radius * 0.86, round=True))


def well(sketch: Sketch) -> None:
    pens, radius = sketch.pens, sketch.core
    kerb = radius * 0.92
    if sketch.rx > 1.3 * sketch.ry:
        _paving(sketch, thickness=0)
    sketch.solid(circle(0, 0, kerb), pens.stone)
    joints = _ring_joints(kerb, kerb * 0.3, block=kerb)
    if radius > 3 * LEGIBLE:
        sketch.lines((line(*outer, *inner) for outer, inner in joints), pens.line)
    sketch.draw(circle(0, 0, kerb * 0.7), pens.depths, pens.line)
    sketch.draw(circle(0, 0, kerb * 0.46), pens.water)
    if radius > 4 * LEGIBLE:
        beam = sketch.part(0, 0, radius, radius, sketch.layout.about(40))
        beam.draw(oblong(radius * 0.98, radius * 0.08), pens.timber, pens.line)
        beam.draw(oblong(radius * 0.22, radius * 0.14, radius * 0.04), pens.timber, pens.line)
        turns = steps(-radius * 0.22, radius * 0.22, max(LEGIBLE, radius * 0.07))[1:-1]
        beam.lines((line(x, -radius * 0.14, x, radius * 0.14) for x in turns), pens.fine)
