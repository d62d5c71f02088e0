"""The cover as rock: the level's plan dug out of it, or one room that holds the maker's picture."""

from collections.abc import Iterator

from printkit.level.level import LevelPlan
from printkit.level.turning import turned_left
from printkit.maps.ground.rock import solid_rock
from printkit.model.dungeon import Paper
from printkit.page.geometry import Box, Outline, combined, line, polygon, rectangle
from printkit.page.marks import PAPER, Group, Mark, Path, shifted
from printkit.typeset.look import Look
from printkit.typeset.pictures import image_in
from printkit.zine.designs.design import Cover, Design

WALL = 0.72
"""Of the margin, how far in from the trim a border's wall stands."""
_ROCK_CELL = 10.0
_BAND = 0.75  # of the way from the trim to the wall
_GRAPH_SQUARE = 12.0
_CORNER, _INNER_LINE = 9.0, 4.0
_SMALLEST_SQUARE, _LARGEST_SQUARE = 6.5, 26.0
_WORTH_TURNING = 1.1
_AROUND_PLAN = 4.0


def border(look: Look, paper: Paper, bleed: float, inset: float) -> Iterator[Mark]:
    """The page as a room, with rock from its walls out past the trim."""
    whole, wall = Box(0, 0, *paper).inset(-bleed), Box(0, 0, *paper).inset(inset)
    if look.theme.masthead == "band":
        depth = bleed + inset * _BAND
        for y in (whole.y, whole.bottom - depth):
            yield Path(rectangle(Box(whole.x, y, whole.width, depth)), look.paint("solid"))
        return
    if look.theme.hatching:
        yield from solid_rock(look, whole, wall, _ROCK_CELL)
    yield Path(rectangle(wall), PAPER, look.line("wall" if look.theme.hatching else "rule"))


def plan_in(look: Look, level: LevelPlan, box: Box, rock: bool) -> Mark:
    """Centred in the box. A level too large to read at that size runs out of it."""
    from printkit.maps.level import LevelMap, extent

    def square(own: Box) -> float:
        return min(box.width / own.width, box.height / own.height, _LARGEST_SQUARE)

    own = extent(level)
    if square(own._replace(width=own.height, height=own.width)) > square(own) * _WORTH_TURNING:
        level = turned_left(level)
        own = extent(level)
    inch = max(square(own), _SMALLEST_SQUARE)
    marks = LevelMap(look, level, inch).marks()
    shown = (mark for mark in marks if rock or getattr(mark, "layer", "") != "rock")
    (x, y), (own_x, own_y) = box.centre, own.centre
    return shifted(shown, x - own_x * inch, y - own_y * inch)


def _bedrock(cover: Cover, _: Box) -> Iterator[Mark]:
    """A theme with no hatching has graph paper."""
    look, whole = cover.look, cover.whole
    if look.theme.hatching:
        yield Path(rectangle(whole), look.paint("rock"))
        yield from solid_rock(look, whole, Box(0, 0, 0, 0), _ROCK_CELL)
        return
    xs = (n * _GRAPH_SQUARE for n in range(int(whole.right / _GRAPH_SQUARE) + 1))
    ys = (n * _GRAPH_SQUARE for n in range(int(whole.bottom / _GRAPH_SQUARE) + 1))
    lines = [line(x, whole.y, x, whole.bottom) for x in xs]
    lines += [line(whole.x, y, whole.right, y) for y in ys]
    yield Path(combined(lines), stroke=look.line("grid"))


def _dug_plan(cover: Cover, box: Box) -> Iterator[Mark]:
    assert cover.level
    look = cover.look
    plan = plan_in(look, cover.level, box.inset(_AROUND_PLAN), rock=not look.theme.hatching)
    yield Group((plan,), clip=rectangle(cover.whole))


def _bevelled(box: Box, corner: float) -> Outline:
    x, y, right, bottom = box.x, box.y, box.right, box.bottom
    top = [(x, y + corner), (x + corner, y), (right - corner, y), (right, y + corner)]
    return polygon([*top, *((at, bottom - (down - y)) for at, down in reversed(top))])


def hall(cover: Cover, box: Box) -> Iterator[Mark]:
    look = cover.look
    yield Path(_bevelled(box, _CORNER), PAPER, look.line("wall"))
    inner = _bevelled(box.inset(_INNER_LINE), _CORNER - _INNER_LINE / 2)
    yield Path(inner, stroke=look.line("hair")._replace(paint=look.paint("ornament")))


def _walls(cover: Cover, _: Box) -> Iterator[Mark]:
    return border(cover.look, cover.paper, cover.printer.bleed, cover.printer.margin * WALL)


def _own_picture(cover: Cover, box: Box) -> Iterator[Mark]:
    assert cover.scene.dungeon.zine.cover
    yield image_in(cover.scene.dungeon.zine.cover, box.inset(_AROUND_PLAN))


PLAN = Design(_bedrock, _dug_plan, hall, needs_map=True)
OWN_PICTURE = Design(_walls, _own_picture, panel=lambda cover, box: ())
