"""Things to cut out and put on the table: flat tokens, standees and markers."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit.maps.badges import BADGE, badge_width, piece_badge
from printkit.maps.pieces import footprint
from printkit.model.tables import Icon
from printkit.page.geometry import (
    Box,
    Matrix,
    combined,
    line,
    polygon,
    rectangle,
    square_at,
)
from printkit.page.marks import INCH, KEY, MM, PAPER, Group, Mark, Path, shifted
from printkit.page.tags import ARTIFACT
from printkit.parts.shapes import SMALLEST_TYPE, icon_in
from printkit.problems import NOWHERE, Place
from printkit.scatter.footprint import Footprint
from printkit.text.spans import Rich
from printkit.typeset.lines import Line, depth, set_lines, wrapped
from printkit.typeset.look import Look
from printkit.typeset.tables import Drawn

MARKER = 16 * MM
_SMALLEST_LETTERED = 0.7 * INCH
_WIDEST_BADGE = 0.56  # of a token's width, if it is to stand above the icon
_LARGEST_ICON = 1.2 * INCH
_SMALLEST_ICON = 5.0
_SMALLEST_SCENERY = 1.5 * INCH
_SCENERY_MARGIN = 4.0  # for the scissors, and for shadows
_TALLEST_FACE = 2 * INCH
_TALLEST_STANDEE = 1.9 * INCH


class Figurine(NamedTuple):
    """What a token shows. Sizes are in points."""

    name: Rich
    letter: str
    icon: Icon | None
    kind: str | None
    width: float = INCH
    depth: float = INCH
    round: bool = True
    faces: bool = False
    drawing: str | None = None
    seed: int = 0
    place: Place = NOWHERE


def _letter(look: Look, figurine: Figurine, box: Box) -> Iterator[Mark]:
    return piece_badge(look, figurine.letter, figurine.kind, box)


def _drawing(look: Look, figurine: Figurine, spot: Footprint, inch: float) -> Mark:
    from printkit.maps.terrain.kinds import terrain

    assert figurine.drawing
    return terrain(look, figurine.drawing, spot, inch, figurine.seed)


def _name(look: Look, name: Rich, width: float, most_lines: int) -> list[Line]:
    """Its letter identifies a token, so a name too long for it is left to the room key."""
    usual = look.style("label")
    lines = wrapped(name, usual, width)
    if len(lines) <= 1:
        return lines
    lines = wrapped(name, replace(usual, size=SMALLEST_TYPE, leading=1.05), width)
    return lines if len(lines) <= most_lines else []


def _front(look: Look, figurine: Figurine, box: Box, name_width: float) -> Iterator[Mark]:
    """The letter above, the name below, and the icon as large as they leave room for."""
    x = box.centre[0]
    top = box.y
    if figurine.letter:
        width = badge_width(look, figurine.letter)
        yield from _letter(look, figurine, Box(x - width / 2, top, width, BADGE))
        top += BADGE + 1
    pictured = figurine.icon or figurine.drawing
    name = _name(look, figurine.name, name_width, 2 if pictured else 3)
    if not pictured:
        yield from set_lines(name, x, max(top, box.centre[1] - depth(name) / 2), "centre")
        return
    bottom = box.bottom - depth(name) - 0.5
    yield from set_lines(name, x, bottom + 0.5, "centre")
    side = min(bottom - top - 1, box.width, _LARGEST_ICON)
    if side > _SMALLEST_ICON:
        yield from _picture(look, figurine, square_at(x, (top + bottom) / 2, side))


def _picture(look: Look, figurine: Figurine, box: Box) -> Iterator[Mark]:
    if figurine.drawing:
        shrink = box.width / max(figurine.width, figurine.depth)
        size = figurine.width * shrink, figurine.depth * shrink
        yield _drawing(look, figurine, Footprint(*box.centre, *size, figurine.round), INCH * shrink)
    elif figurine.icon:
        yield icon_in(figurine.icon, box, look.paint("icon"))


def flat(look: Look, figurine: Figurine) -> Drawn:
    """The outer edge of its line is the true footprint.

    Its letter stands above its icon, or else in line with its name, or else on a tag below it.
    """
    width, height = figurine.width, figurine.depth
    letter_width = badge_width(look, figurine.letter)
    roomy = min(width, height) >= _SMALLEST_LETTERED or not figurine.letter
    if roomy and figurine.drawing and max(width, height) >= _SMALLEST_SCENERY:
        contents, size = _scenery_face, (width, height)
    elif roomy and letter_width < width * _WIDEST_BADGE:
        contents, size = _full_face, (width, height)
    elif height >= BADGE + 2 and width >= letter_width + 8:
        contents, size = _one_line_face, (width, height)
    else:
        contents, size = _tagged_face, (max(width, letter_width), height + (BADGE + 1))

    def draw(box: Box) -> Iterator[Mark]:
        x, top = box.centre[0], box.y
        spot = Footprint(x, top + height / 2, width, height, figurine.round)
        yield from footprint(look, spot, figurine.kind, hidden=False, weight=0.7)
        if figurine.faces:
            yield Path(polygon([(x, top), (x - 3, top + 4), (x + 3, top + 4)]), KEY)
        yield from contents(look, figurine, *spot.centre)

    return Drawn(*size, draw)


def _scenery_face(look: Look, figurine: Figurine, x: float, y: float) -> Iterator[Mark]:
    """The drawing fills it, and a small plate near its lower edge has the letter and name."""
    width, height = figurine.width - 2 * _SCENERY_MARGIN, figurine.depth - 2 * _SCENERY_MARGIN
    yield _drawing(look, figurine, Footprint(x, y, width, height, figurine.round), INCH)
    letter_width, pad = badge_width(look, figurine.letter), 3
    name = _name(look, figurine.name, width * 0.6 - letter_width, most_lines=2)
    name_width = max((one.width + pad for one in name), default=0)
    across, tall = letter_width + name_width + 2 * pad, max(BADGE, depth(name)) + pad
    middle = y + (height * 0.36 if figurine.round else height / 2 - pad) - tall / 2
    plate = Box(x - across / 2, middle - tall / 2, across, tall)
    yield Path(rectangle(plate, pad), PAPER, look.line("hair"))
    yield from _letter(look, figurine, Box(plate.x + pad, middle - BADGE / 2, letter_width, BADGE))
    yield from set_lines(name, plate.x + letter_width + 2 * pad, middle - depth(name) / 2)


def _full_face(look: Look, figurine: Figurine, x: float, y: float) -> Iterator[Mark]:
    """A disc has less room than a box, and its face is lifted to give the name a wider chord."""
    least = min(figurine.width, figurine.depth)
    if figurine.round:
        height_share, name_share, lift = 0.74, 0.66, 0.03 * least
    else:
        height_share, name_share, lift = 0.86, 0.9, 0.0
    width, height = least * 0.72, min(figurine.depth * height_share, _TALLEST_FACE)
    face = Box(x - width / 2, y - height / 2 - lift, width, height)
    return _front(look, figurine, face, figurine.width * name_share)


def _one_line_face(look: Look, figurine: Figurine, x: float, y: float) -> Iterator[Mark]:
    letter_width, between = badge_width(look, figurine.letter), 4
    name_width = figurine.width - letter_width - 12
    name = [] if figurine.round else _name(look, figurine.name, name_width, most_lines=1)
    left = x - (letter_width + sum(one.width + between for one in name)) / 2
    yield from _letter(look, figurine, Box(left, y - BADGE / 2, letter_width, BADGE))
    yield from set_lines(name, left + letter_width + between, y - depth(name) / 2)


def _tagged_face(look: Look, figurine: Figurine, x: float, y: float) -> Iterator[Mark]:
    side = min(figurine.width, figurine.depth) * 0.66
    yield from _picture(look, figurine, square_at(x, y, side))
    width, top = badge_width(look, figurine.letter), y + figurine.depth / 2 + 1
    yield from _letter(look, figurine, Box(x - width / 2, top, width, BADGE))


def standee(look: Look, figurine: Figurine) -> Drawn | None:
    """Half a base, the back, the front, half a base. Folded, it stands on its true footprint."""
    width, foot = figurine.width, figurine.depth / 2
    if width < max(_SMALLEST_LETTERED, badge_width(look, figurine.letter) + 4):
        return None
    tall = min(width * 1.25, _TALLEST_STANDEE)
    height = 2 * (foot + tall)

    def draw(box: Box) -> Iterator[Mark]:
        panel = Box(width * 0.17, 5, width * 0.66, tall - 10)
        face = tuple(_front(look, figurine, panel, name_width=width - 8))
        fold = box.y + height / 2
        upside_down = Matrix(-1, 0, 0, -1, box.x + width, fold)
        yield Group(face, upside_down, tag=ARTIFACT)
        yield shifted(face, box.x, fold)
        folds = (line(box.x, y, box.x + width, y) for y in (fold - tall, fold, fold + tall))
        yield Path(combined(folds), stroke=look.line("ray"))
        pen = look.line("piece")
        corner = min(foot, width / 2) - pen.width if figurine.round else 0
        yield Path(rectangle(box.inset(pen.width / 2), corner), stroke=pen)

    return Drawn(width, height, draw)
