"""The players' map at its true size, as one drawing for tiles, a plotter or a screen."""

import hashlib
from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import accumulate

from printkit.page.geometry import Outline
from printkit.page.marks import INCH, Group, Mark, Page, Path, Stamp, Symbol, Text, authors, shifted
from printkit.rules.scatter.placements import RoomMap, players_view
from printkit.sheets.maps.pieces import Pieces
from printkit.sheets.maps.plan import Plan
from printkit.sheets.scene import Scene

_PATCH = 0.19  # of a square


def true_plan(scene: Scene, rolled: RoomMap, creatures: bool = False) -> tuple[Plan, RoomMap]:
    seen = players_view(rolled, creatures)
    square = INCH * scene.dungeon.square
    return Plan(scene.look, seen.room, seen.floor, square, square * _PATCH, labelled=False), seen


def border(plan: Plan) -> float:
    return plan.band if plan.room.walls or plan.room.doors else plan.look.line("track").width / 2


def drawing(scene: Scene, rolled: RoomMap, creatures: bool) -> Stamp:
    """Stored once, however many tiles show a part of it."""
    plan, seen = true_plan(scene, rolled, creatures)
    walls = plan.stamp()
    marks = (Group((walls,), layer="walls"), *_outlined(Pieces(plan, seen).layers()))
    shown = [(one.spot, one.letter, one.piece) for one in seen.placements]
    name = hashlib.sha256(repr((walls.symbol.name, shown)).encode()).hexdigest()[:16]
    return Stamp(Symbol(f"map-{name}", plan.box, marks))


def _outlined(marks: Iterable[Mark]) -> Iterator[Mark]:
    """Letters become shapes. As text, those beyond a tile's edge would lurk unseen on its page."""
    for mark in marks:
        if isinstance(mark, Group):
            yield replace(mark, marks=tuple(_outlined(mark.marks)))
        else:
            yield Path(_shapes(mark), mark.paint) if isinstance(mark, Text) else mark


def _shapes(text: Text) -> Outline:
    scale = text.size / 1000
    return tuple(
        (
            verb,
            tuple((text.x + pen * scale, text.y)[i % 2] + n * scale for i, n in enumerate(points)),
        )
        for character, pen in zip(text.text, accumulate(text.steps, initial=0), strict=False)
        for verb, points in text.face.outline(character)
    )


def cropped_page(scene: Scene, rolled: RoomMap, creatures: bool) -> Page:
    """Whole squares and nothing else, so that a virtual tabletop's grid lines up."""
    square, floor = INCH * scene.dungeon.square, rolled.floor
    marks = (shifted([drawing(scene, rolled, creatures)], 0, 0, "map"),)
    names = ", ".join(sorted(authors(marks)))
    credits = (scene.say.text("credits.icons", authors=names),) if names else ()
    size = floor.columns * square, floor.rows * square
    return Page(*size, marks, scene.look.theme.inks, credits=credits)
