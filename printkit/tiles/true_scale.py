"""The players' map at its true size, as one drawing for tiles, a plotter or a screen."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import product

from printkit.maps.badges import Crowd
from printkit.maps.lettering.labels import on_bare_paper
from printkit.maps.once import symbol_name
from printkit.maps.pieces import Pieces
from printkit.maps.plan import MAJOR, Plan
from printkit.maps.rays import centre_mark
from printkit.maps.table.grass import grass
from printkit.maps.table.signs import Signs
from printkit.model.floor import rectangular
from printkit.model.rooms import COLUMN
from printkit.page.bounds import ink_box, text_outline
from printkit.page.geometry import Box, Point, square_at
from printkit.page.marks import INCH, Group, Mark, Page, Path, Stamp, Symbol, Text, authors, shifted
from printkit.parts.scene import Scene
from printkit.scatter.advice import warn_if_unclassified
from printkit.scatter.ground import strip_area
from printkit.scatter.placements import RoomMap, players_view
from printkit.text.spans import plain
from printkit.typeset.lines import one_line

_MANY_SQUARES = 48 * 48
_CAVE_MARGIN = 2
_PATCH = 0.19  # of a square
# A square's name is drawn if the floor is clear around its middle, which is measured in squares.
_NAME_MIDDLE_X, _NAME_MIDDLE_Y, _NAME_CLEARANCE = 0.25, 0.2, 0.19
_NAME_INDENT, _NAME_DROP = 4, 8  # points


def true_plan(scene: Scene, rolled: RoomMap, creatures: bool = False) -> tuple[Plan, RoomMap]:
    seen = players_view(rolled, creatures)
    square = INCH * scene.dungeon.square
    return Plan(scene.look, seen.room, seen.floor, square, square * _PATCH, labelled=False), seen


def border(plan: Plan) -> float:
    has_rock = (plan.room.walls or plan.room.doors) and not plan.room.backdrop
    return plan.band if has_rock else plan.look.line("track").width / 2


def drawing(scene: Scene, rolled: RoomMap, creatures: bool, guides: bool = True) -> Stamp:
    """Stored once, however many tiles show a part of it."""
    plan, seen = true_plan(scene, rolled, creatures)
    walls = plan.stamp()
    if not creatures:
        for piece in rolled.room.scatter:
            warn_if_unclassified(piece, scene.problems)
    pieces = list(Pieces(plan, seen).layers())
    guide_marks: tuple[Mark, ...] = ()
    # On a picture, a centre with no piece to show would hint at hidden ones.
    centre = rolled.centre if seen.placements or not plan.room.backdrop else None
    if guides:
        guide_marks = (*_guides(plan, centre, pieces), *Signs(plan, seen, pieces).keep_clear())
    layers = [Group(guide_marks, layer="guides"), *pieces]
    ground = tuple(grass(plan))
    marks = (Group((walls, *ground), layer="walls"), *_outlined(layers))
    shown = [(one.spot, one.letter, one.piece, one.seed) for one in seen.placements]
    name = symbol_name("map", (walls.symbol.name, seen.room.name, shown, guides and centre))
    return Stamp(Symbol(name, plan.box, marks))


def _guides(plan: Plan, middle: Point | None, pieces: list[Mark]) -> Iterator[Mark]:
    """The centre, and every other square's name, to set miniatures out by."""
    centre: list[Mark] = []
    if middle:
        x, y = middle
        centre += centre_mark(plan.look, x * plan.inch, y * plan.inch)
    if plan.ruled:
        yield from _square_names(plan, _taken(plan, [*pieces, *centre]))
    yield from centre


def _taken(plan: Plan, drawn: list[Mark]) -> Crowd:
    """By columns, doors and each thing that is drawn on the floor."""
    taken, inch = Crowd(), plan.inch
    for x, y in plan.room.columns:
        taken.add(square_at(x * inch, y * inch, COLUMN * 2 * inch))
    for door in plan.room.doors:
        taken.add(square_at(door.at[0] * inch, door.at[1] * inch, plan.doorway))
    for mark in drawn:
        things = mark.marks if isinstance(mark, Group) and mark.layer else (mark,)
        for one in things:
            if box := ink_box([one]):
                taken.add(box)
    return taken


def _square_names(plan: Plan, taken: Crowd) -> Iterator[Mark]:
    floor, style = plan.floor, plan.look.style("faint")
    step = 2 if floor.columns * floor.rows <= _MANY_SQUARES else MAJOR
    strips = [strip_area(strip, floor) for strip in plan.room.keep_clear]
    for column, row in product(range(0, floor.columns, step), range(0, floor.rows, step)):
        middle = column + _NAME_MIDDLE_X, row + _NAME_MIDDLE_Y
        off_the_strips = (strip.distance_to(*middle) for strip in strips)
        clearance = min([floor.clearance(*middle), *off_the_strips])
        name = one_line(floor.square_at(column, row), style)
        left, top = column * plan.inch + _NAME_INDENT, row * plan.inch + _NAME_DROP - style.line / 2
        box = Box(left, top, name.width, style.line)
        if clearance >= _NAME_CLEARANCE and not taken.meets(box.inset(-1)):
            yield from on_bare_paper([name], box.centre[0], top, halo=True)


def _outlined(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Letters become shapes. As text, those beyond a tile's edge would lurk unseen on its page."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=tuple(_outlined(mark.marks)))
        elif isinstance(mark, Text):
            yield Path(text_outline(mark), mark.paint)
        else:
            yield mark


def cave_margin(rolled: RoomMap) -> int:
    """Squares around a cave that has only a size. Cropped to its floor, it would show no wall."""
    floor = rolled.floor
    is_plain = floor.round or floor == rectangular(floor.width, floor.height)
    return _CAVE_MARGIN if is_plain and rolled.room.cave is not None else 0


def squares_shown(rolled: RoomMap) -> tuple[int, int]:
    """The columns and rows of its cropped page."""
    margins = 2 * cave_margin(rolled)
    return rolled.floor.columns + margins, rolled.floor.rows + margins


def cropped_page(scene: Scene, rolled: RoomMap, creatures: bool) -> Page:
    """Whole squares and nothing else, so that a virtual tabletop's grid lines up."""
    square = INCH * scene.dungeon.square
    margin = cave_margin(rolled) * square
    marks = (shifted([drawing(scene, rolled, creatures, guides=False)], margin, margin, "map"),)
    credit = plain(scene.say.icon_credit(authors(marks)))
    credits = (credit,) if credit else ()
    columns, rows = squares_shown(rolled)
    return Page(columns * square, rows * square, marks, scene.look.theme.inks, credits=credits)
