"""A stronghold on a crag, against the moon. Its towers come from the seed."""

import math
from collections.abc import Iterator

from printkit.dice.streams import Stream
from printkit.page.geometry import Box, Outline, Point, circle, combined, line, polygon, rectangle
from printkit.page.marks import PAPER, Mark, Path
from printkit.zine.designs.chamber import hall
from printkit.zine.designs.design import Cover, Design, rolled
from printkit.zine.designs.seal import band

_SKY_PITCH = 3.4
_RIDGE_PITCH = 22.0
_LEDGES, _CRACKS, _BATS = 9, 46, 5
_PITCH = 1.5  # a roof's height, to its tower's width
# As shares of the picture's height.
_MOON, _SUMMIT = 0.37, 0.68
_RIDGES = ((0.74, "area"), (0.86, "shadow"))
_TOWERS = ((2, 0.13, 0.22), (1, 0.24, 0.36), (0, 0.43, 0.48))  # its place, least and most height
_TOWER_PITCH, _HALF_SUMMIT = 0.088, 0.25


def _sky(cover: Cover, _: Box) -> Iterator[Mark]:
    """Ruled like an engraving, with breaks for cloud."""
    whole, lines = cover.whole, []
    rows = range(math.floor(whole.y / _SKY_PITCH), math.ceil(whole.bottom / _SKY_PITCH))
    for row in rows:
        dice, y = cover.dice(f"sky {row // 3}"), row * _SKY_PITCH
        middle = cover.paper.width * rolled(dice, -0.5, 1.5)
        half = rolled(dice, 10, 50) * (1.4 if row % 3 == 1 else 1)
        lines += [line(min(whole.x, middle - half), y, middle - half, y)]
        lines += [line(middle + half, y, max(whole.right, middle + half), y)]
    yield Path(rectangle(whole), cover.look.paint("rock"))
    yield Path(combined(lines), stroke=cover.look.line("hatch"))


def _ridge(cover: Cover, y: float, rise: float, dice: Stream) -> Outline:
    whole = cover.whole
    xs = [n * _RIDGE_PITCH for n in range(-1, int(whole.right / _RIDGE_PITCH) + 2)]
    phase = rolled(dice, 0, math.tau)
    peaks = [(x, y - rise * (abs(math.sin(x / 60 + phase)) + rolled(dice, 0, 0.5))) for x in xs]
    return polygon([*peaks, (xs[-1], whole.bottom), (xs[0], whole.bottom)])


def _tower(box: Box, roofed: bool) -> Outline:
    """Its roof or its battlements stand on top of the box."""
    (x, _), eave = box.centre, box.width * 0.14
    left, right, top = box.x - eave, box.right + eave, box.y - eave
    crown: list[Point] = [(x, box.y - box.width * _PITCH)]
    if not roofed:
        crown, merlon = [], (right - left) / 5
        for n in range(5):
            y = top - merlon * (0.4 if n % 2 else 1.5)
            crown += [(left + n * merlon, y), (left + (n + 1) * merlon, y)]
    up = [(box.x - eave, box.bottom), (box.x, box.y + eave), (left, top)]
    return polygon([*up, *crown, *((2 * x - across, y) for across, y in reversed(up))])


def _stronghold(cover: Cover, x: float, ground: float, height: float) -> Iterator[Mark]:
    """From the outer towers in to the tallest."""
    look, dice = cover.look, cover.dice("towers")
    for place, least, most in _TOWERS:
        for side in (-1, 1) if place else (0,):
            width, tall = height * rolled(dice, 0.07, 0.1), height * rolled(dice, least, most)
            middle = x + side * place * height * _TOWER_PITCH
            walls = Box(middle - width / 2, ground - tall, width, tall + width)
            yield Path(_tower(walls, bool(dice.below(3))), look.paint("solid"), look.line("box"))
            slit = Box(middle - width / 12, walls.y + width / 2, width / 6, width / 2.4)
            for floor in range(1 + dice.below(3 - place)):
                lit = rectangle(slit._replace(y=slit.y + floor * width * 1.1), slit.width / 2)
                yield Path(lit, PAPER, look.line("hair"))


def _rock(cover: Cover, x: float, ground: float, half: float) -> Iterator[Mark]:
    look, dice, depth = cover.look, cover.dice("rock"), cover.trim.bottom - ground
    sides = []
    for side in (-1, 1):
        edge, reach = [], half
        for ledge in range(_LEDGES):
            y = ground + depth * ledge / _LEDGES
            edge += [(x + side * reach, y), (x + side * (reach + 2), y + depth / _LEDGES * 0.7)]
            reach += half * rolled(dice, 0.02, 0.06) * (1 + ledge / 2)
        sides.append([*edge, (x + side * reach, cover.whole.bottom)])
    yield Path(polygon([*sides[0], *reversed(sides[1])]), look.paint("solid"), look.line("box"))
    cracks = []
    for _ in range(_CRACKS):
        down, across = rolled(dice, 0.08, 0.95), rolled(dice, -0.9, 0.9)
        top, y = x + across * half * (1 + down / 3), ground + depth * down
        length = depth * rolled(dice, 0.05, 0.2)
        foot = (top + across * length / 3, y + length)
        cracks.append(polygon([(top, y), (top + rolled(dice, 1, 3), y + length / 5), foot]))
    yield Path(combined(cracks), look.on("solid"))


def _bat(x: float, y: float, span: float) -> Outline:
    wing = [(0.12, -0.1), (0.45, -0.4), (1, -0.05), (0.62, -0.08), (0.5, 0.12), (0.26, 0.05)]
    points = [*wing, (0, 0.3), *((-across, down) for across, down in reversed(wing))]
    return polygon((x + across * span, y + down * span) for across, down in points)


def _crag(cover: Cover, box: Box) -> Iterator[Mark]:
    look, dice, height = cover.look, cover.dice("night"), min(box.height, box.width * 1.2)
    top, aside = box.centre[1] - height / 2, height * rolled(dice, -0.09, 0.09)
    x, y, radius = box.centre[0] + aside, top + height * _MOON, height * _MOON
    yield Path(circle(x, y, radius), PAPER, look.line("box"))
    for share, paint in _RIDGES:
        ridge = _ridge(cover, top + height * share, height * 0.08, cover.dice(paint))
        yield Path(ridge, look.paint(paint), look.line("box"))
    for n in range(_BATS):
        angle, far = math.copysign(0.55 + n * 0.2, aside), radius * (0.88 - n % 2 * 0.2)
        bat = _bat(x + far * math.sin(angle), y - far * math.cos(angle), rolled(dice, 5, 10))
        yield Path(bat, look.paint("icon"))
    middle, ground = box.centre[0] - aside / 2, top + height * _SUMMIT
    yield from _stronghold(cover, middle, ground, height)
    yield from _rock(cover, middle, ground, height * _HALF_SUMMIT)


_HIGH_PLACES = (
    "(watch)?tower|spire|keep|castle|fort|fortress|citadel|stronghold|bastion|belfry|peak|crag"
)
CRAG = Design(_sky, _crag, hall, band, for_titles=rf"(?i)\b({_HIGH_PLACES})s?\b")
