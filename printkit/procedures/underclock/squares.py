"""A row of the Underclock's squares, large for the GM's track or small for spare clocks."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial
from typing import NamedTuple

from printkit.model.tables import Icon
from printkit.page.geometry import Box, combined, line, rectangle, square_at
from printkit.page.marks import PAPER, Mark, Path
from printkit.page.tags import Tag, figure_tag
from printkit.parts.shapes import icon_in
from printkit.procedures.underclock.settings import Clock
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look

_NUMBER_BAND = 10.5  # at the top of a large square
_INNER_FRAME = 1.6
_BESIDE_ICON = 5.0


class _Size(NamedTuple):
    """How squares of one size are drawn. The first three name a theme's lines and a style."""

    frame: str
    dividers: str
    numbers: str
    number_at: tuple[float, float]
    above_icon: float
    below_icon: float
    numbers_every_square: bool


_LARGE = _Size("track", "box", "square", (4, 7), _NUMBER_BAND + 1, 2, numbers_every_square=True)
_SMALL = _Size("box", "hair", "faint", (2, 5.5), 2, 2, numbers_every_square=False)


def faction_icon(look: Look, clock: Clock) -> Icon:
    return clock.zone.icon or look.theme.faction


def face_icon(look: Look, clock: Clock, index: int) -> Icon:
    """The faction's own face is kept for the last square."""
    own = faction_icon(look, clock)
    themes_faces = [face for face in look.theme.faces if face != own]
    faces = clock.face_icons or themes_faces or [own]
    return faces[index % len(faces)]


def clock_tag(look: Look, clock: Clock) -> Tag:
    sentences = [look.say.text("spoken.underclock", length=clock.length)]
    if faces := ", ".join(str(face) for face in clock.faces if face != clock.length):
        sentences.append(look.say.text("spoken.faces", squares=faces))
    return figure_tag(" ".join(sentences))


def _icon_on(look: Look, clock: Clock, number: int) -> Icon | None:
    if number == clock.length:
        return faction_icon(look, clock)
    if number in clock.faces:
        return face_icon(look, clock, clock.faces.index(number))
    return None


def _square(size: _Size, look: Look, clock: Clock, number: int, box: Box) -> Iterator[Mark]:
    icon = _icon_on(look, clock, number)
    style, icon_paint = look.style(size.numbers), look.paint("icon")
    if number == clock.length:
        # The GM's own picture cannot be printed in white.
        if isinstance(icon, str) and look.on("solid") == PAPER:
            yield Path(rectangle(box), look.paint("solid"))
            style, icon_paint = replace(style, paint=PAPER), PAPER
        else:
            yield Path(rectangle(box.inset(_INNER_FRAME)), stroke=look.line("track"))
    if size.numbers_every_square or not icon:
        across, down = size.number_at
        yield from one_line(str(number), style).at(box.x + across, down)
    if icon:
        free = box._replace(
            y=size.above_icon, height=box.height - size.above_icon - size.below_icon
        )
        side = min(free.width - _BESIDE_ICON, free.height)
        yield icon_in(icon, square_at(*free.centre, side), icon_paint)


def _row(
    size: _Size, look: Look, clock: Clock, numbers: Sequence[int], side: float, height: float
) -> Iterator[Mark]:
    stroke = look.line(size.frame)
    frame = Box(0, 0, side * len(numbers), height).inset(stroke.width / 2)
    lefts = [place * side for place in range(len(numbers))]
    for number, left in zip(numbers, lefts, strict=True):
        yield from _square(size, look, clock, number, Box(left, 0, side, height))
    dividers = (line(x, frame.y, x, frame.bottom) for x in lefts[1:])
    yield Path(combined(dividers), stroke=look.line(size.dividers))
    yield Path(rectangle(frame), stroke=stroke)


large_squares = partial(_row, _LARGE)
small_squares = partial(_row, _SMALL)
