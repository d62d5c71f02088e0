"""A wall of old stone with an arch in it, steps going in, and the faction's face in the dark."""

import math
from collections.abc import Iterator

from printkit.dice.streams import Stream
from printkit.page.geometry import (
    Box,
    Outline,
    Point,
    circle,
    combined,
    line,
    polygon,
    rectangle,
    square_at,
)
from printkit.page.marks import PAPER, Mark, Paint, Path
from printkit.typeset.look import Look
from printkit.zine.designs.design import Cover, Design, rolled
from printkit.zine.designs.emblem import face

_COURSES = 24  # up the page
_JOINT = 1.3
_SHADED, _WORN = 5, 3  # one stone in so many
_SHADE_PITCH = 2.4
_STEPS = 4
# As shares of the picture's height, its width, and the opening's half width.
_STAIR, _TALLEST_HALF = 0.17, 0.3
_HALF_OPENING = 0.25
_VOUSSOIR, _KEYSTONE, _FACE = 0.36, 0.52, 1.3
_SHADOW, _RIVET_INSET, _RIVET = 3.0, 7.0, 1.6


def stone_paint(look: Look, dice: Stream) -> Paint:
    return look.paint("rock") if dice.below(_SHADED) else look.paint("area")


def _stone(look: Look, box: Box, dice: Stream) -> Iterator[Mark]:
    box = box.inset(_JOINT)
    fill = stone_paint(look, dice)
    yield Path(rectangle(box, rolled(dice, 1.5, 4)), fill, look.line("hatch"))
    if look.theme.hatching and not dice.below(_WORN):
        reach = box.height * rolled(dice, 0.4, 0.8)
        right, bottom = box.right - _JOINT, box.bottom - _JOINT
        cuts = (n * _SHADE_PITCH for n in range(2, int(reach / _SHADE_PITCH) + 1))
        strokes = combined(line(right - cut, bottom, right, bottom - cut) for cut in cuts)
        yield Path(strokes, stroke=look.line("hatch"))


def _wall(cover: Cover, _: Box) -> Iterator[Mark]:
    """Each course has its own dice, so that the bleed does not change it."""
    course = cover.paper.height / _COURSES
    for row in range(-1, _COURSES + 1):
        dice = cover.dice(f"course {row}")
        x = -course * rolled(dice, 1, 2)
        while x < cover.whole.right:
            length = course * rolled(dice, 1.3, 2.7)
            yield from _stone(cover.look, Box(x, row * course, length, course), dice)
            x += length


def _arch(cover: Cover, box: Box) -> Iterator[Mark]:
    look, dice, (x, _) = cover.look, cover.dice("arch"), box.centre
    half = min(box.width * _HALF_OPENING, box.height * _TALLEST_HALF)
    # A pointed arch is two arcs, each struck from beyond the middle.
    beyond = half * dice.below(3) * 0.3
    radius, count = half + beyond, 4 + dice.below(3)

    def curve(share: float, out: float, side: int) -> Point:
        """From the springing at 0 to the crown at 1."""
        angle = share * math.acos(beyond / (radius + out))
        across, up = (radius + out) * math.cos(angle) - beyond, (radius + out) * math.sin(angle)
        return x + side * across, springing - up

    thick, proud = half * _VOUSSOIR, half * _KEYSTONE
    springing = box.y + math.sqrt((radius + proud) ** 2 - beyond**2)
    sill = box.bottom - box.height * _STAIR
    stones: list[Outline] = []
    jambs = max(1, round((sill - springing) / thick))
    rise = (sill - springing) / jambs
    for side in (-1, 1):
        for n in range(jambs):
            width = thick * (1.4 if n % 2 == 0 else 1)
            left = x + half if side > 0 else x - half - width
            stones.append(rectangle(Box(left, springing + n * rise, width, rise)))
        for n in range(count):
            shares = [(n + part / 4) / count for part in range(5)]
            out = thick * rolled(dice, 0.95, 1.2)
            inner = [curve(share, 0, side) for share in shares]
            stones.append(
                polygon([*inner, curve(shares[-1], out, side), curve(shares[0], out, side)])
            )
    crown = curve(1, 0, 1)[1]
    dark = [curve(n / count, thick / 2, -1) for n in range(count + 1)]
    dark += [(2 * x - across, y) for across, y in reversed(dark)]
    yield Path(polygon([*dark, (x + half + 1, sill), (x - half - 1, sill)]), look.paint("solid"))
    place = square_at(x, (crown + sill) / 2 + thick / 4, min(half * _FACE, (sill - crown) * 0.7))
    yield face(cover.scene, place, PAPER if look.on("solid") == PAPER else None)
    pen = look.line("track")._replace(rounded=True)
    yield from (Path(stone, PAPER, pen) for stone in stones)
    top, foot = proud * 0.42, proud * 0.24
    keystone = [
        (x - top, box.y),
        (x + top, box.y),
        (x + foot, crown + foot),
        (x - foot, crown + foot),
    ]
    yield Path(polygon(keystone), PAPER, pen)
    yield from _steps(look, box._replace(y=sill, height=box.bottom - sill), half + thick * 1.6)


def _steps(look: Look, box: Box, half: float) -> Iterator[Mark]:
    rise, widening = box.height / _STEPS, (box.width / 2 - half) / _STEPS
    for step in range(_STEPS):
        reach = min(half + step * widening, half * (1 + step / _STEPS))
        riser = Box(box.centre[0] - reach, box.y + step * rise, 2 * reach, rise)
        yield Path(rectangle(riser), PAPER)
        yield Path(
            rectangle(riser._replace(y=riser.y + rise / 2, height=rise / 2)), look.paint("shadow")
        )
        yield Path(rectangle(riser), stroke=look.line("track"))


def tablet(cover: Cover, box: Box) -> Iterator[Mark]:
    look = cover.look
    yield Path(rectangle(box._replace(x=box.x + _SHADOW, y=box.y + _SHADOW)), look.paint("bar"))
    yield Path(rectangle(box), PAPER, look.line("masthead"))
    inner = box.inset(_RIVET_INSET)
    corners = ((x, y) for x in (inner.x, inner.right) for y in (inner.y, inner.bottom))
    yield Path(combined(circle(x, y, _RIVET) for x, y in corners), look.paint("ornament"))


GATE = Design(_wall, _arch, tablet)
