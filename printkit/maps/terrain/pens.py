"""The lines and paints of terrain, at one scale."""

import math
from typing import NamedTuple

from printkit.maps.ground.pens import THINNEST
from printkit.page.marks import KEY, Paint, Stroke
from printkit.typeset.look import Look

_USUAL_INCH = 14.4  # points; at this scale, lines have the theme's own width
_LIGHTEST, _HEAVIEST = 0.65, 2.0
_SHADE = 0.62  # the side away from the light, as a share of a shadow's tint


class Pens(NamedTuple):
    """`bold` is for a thing's outline, `line` for its parts, and the rest for its texture."""

    weight: float
    bold: Stroke
    line: Stroke
    fine: Stroke
    faint: Stroke
    shadow: Paint
    water: Paint
    earth: Paint
    leaves: Paint
    timber: Paint
    stone: Paint
    masonry: Paint
    depths: Paint
    flame: Paint

    def shaded(self, paint: Paint, times: float = 1) -> Paint:
        tint = paint.tint + self.shadow.tint * _SHADE * times
        return paint._replace(tint=round(min(1, max(0, tint)), 3))


def _ink(look: Look) -> str:
    """A theme that colours its icons, and none of the materials, has drawings in that colour."""
    own = look.line("piece").paint.ink
    materials = {look.paint(name).ink for name in ("leaves", "timber", "stone", "masonry")}
    return look.paint("icon").ink if {own, *materials} == {KEY.ink} else own


def pens_for(look: Look, inch: float) -> Pens:
    """Lines grow more slowly than the drawing does."""
    weight = min(_HEAVIEST, max(_LIGHTEST, math.sqrt(inch / _USUAL_INCH)))
    piece, ink = look.line("piece"), _ink(look)

    def pen(share: float, tint: float = 1) -> Stroke:
        width = max(THINNEST, round(piece.width * share * weight, 2))
        return Stroke(width, Paint(ink, piece.paint.tint * tint), rounded=True)

    return Pens(
        weight,
        bold=pen(1.15),
        line=pen(0.7),
        fine=pen(0.42),
        faint=pen(0.42, tint=0.55),
        shadow=look.paint("cast"),
        water=look.paint("water"),
        earth=look.paint("earth"),
        leaves=look.paint("leaves"),
        timber=look.paint("timber"),
        stone=look.paint("stone"),
        masonry=look.paint("masonry"),
        depths=look.paint("depths"),
        flame=look.paint("flame"),
    )
