"""Corridors, and what else places a room on the level map."""

from itertools import pairwise
from typing import Annotated

from printkit.model.dungeon import Scale
from printkit.model.floor import Floor, Point
from printkit.model.levels import FixedPath
from printkit.model.rooms import DOOR_KINDS, Corridor
from printkit.problems import Mistake
from printkit.readers.doors import side_named
from printkit.readers.form import Form, Many, Reading, reads
from printkit.readers.measures import TypedPoint, in_inches
from printkit.readers.values import Flag, Word, one_of, word
from printkit.source.nodes import Items, Node, pairs_of

MOST_CORNERS = 1000
FURTHEST = 5000
_ONLY_OF_AN_OUTLINE = ("outline", "secret", "water", "way_in", "door", "side", "shape")


def outlined(points: list[Point]) -> tuple[Floor, Point]:
    """The floor, and where its north-west corner is among the points as given."""
    if len(points) > MOST_CORNERS:
        raise Mistake(f"this outline has {len(points):,} corners", f"the limit is {MOST_CORNERS:,}")
    points = [
        here for here, before in zip(points, points[-1:] + points, strict=False) if here != before
    ]
    if len(points) < 3:
        raise Mistake(
            "an outline needs three corners or more", "list them like [[0, 0], [8, 0], ...]"
        )
    from shapely import Polygon

    shape = Polygon(points)
    if not shape.is_valid or shape.area < 1e-6:
        hint = "list the corners in order, as you would walk around the walls"
        raise Mistake("this outline crosses or touches itself", hint)
    left, top, right, bottom = shape.bounds
    corners = tuple((round(x - left, 9), round(y - top, 9)) for x, y in points)
    return Floor(round(right - left, 9), round(bottom - top, 9), corners), (left, top)


def on_the_level(at: Point) -> Point:
    if max(map(abs, at)) > FURTHEST:
        raise Mistake("this is too far out on the level map", f"the limit is {FURTHEST:,} inches")
    return at


class CorridorForm(Form):
    noun = "a corridor"

    outline: Many[TypedPoint] = ()
    joins: Many[Word] = ()
    path: Many[TypedPoint] = ()
    secret: Flag = False
    water: Flag = False
    way_in: Flag = False
    shape: Annotated[str, reads(one_of(("cave",), "a corridor's shape", {"cavern": "cave"}))] = ""
    door: Annotated[str | None, reads(one_of(DOOR_KINDS, "a kind of door"))] = None
    side: Annotated[str, reads(lambda node, _: side_named(word(node)))] = "north"

    @classmethod
    def long_form(cls, node: Node) -> Node:
        return pairs_of(node.place, outline=node) if isinstance(node, Items) else node


def corridors(
    forms: tuple[CorridorForm, ...], scale: Scale, reading: Reading
) -> tuple[Corridor, ...]:
    made = []
    for form in forms:
        if not (form.source.failed or form.has("path")):
            with reading.at(form.source.place):
                if not form.outline:
                    raise Mistake("a corridor has no 'outline'", "add 'outline: ...'")
                points = [on_the_level(in_inches(corner, scale)) for corner in form.outline]
                if len(points) == 2:
                    (left, top), (right, bottom) = points
                    points = [(left, top), (right, top), (right, bottom), (left, bottom)]
                outlined(points)
                if form.has("side") and not form.has("door"):
                    what = "this corridor has no door for 'side' to turn"
                    reading.problems.warn(form.source.of("side"), what, "add a 'door', like stairs")
                secret = form.secret or form.door == "secret"
                cave = form.shape == "cave"
                made.append(
                    Corridor(
                        tuple(points), secret, form.water, form.door, form.side, form.way_in, cave
                    )
                )
    return tuple(made)


def paths(forms: tuple[CorridorForm, ...], scale: Scale, reading: Reading) -> tuple[FixedPath, ...]:
    made = []
    for form in forms:
        if form.has("path") and not form.source.failed:
            with reading.at(form.source.place):
                made.append(_path(form, scale))
    return tuple(made)


def _path(form: CorridorForm, scale: Scale) -> FixedPath:
    if others := [key for key in _ONLY_OF_AN_OUTLINE if form.has(key)]:
        what = f"a corridor with a 'path' has no '{others[0]}'"
        raise Mistake(what, "remove it; its exit says what kind of way it is")
    if len(form.joins) != 2:
        raise Mistake("a 'path' joins two rooms", "give their numbers, like 'joins: [1, 2]'")
    points = tuple(on_the_level(in_inches(point, scale)) for point in form.path)
    if not 2 <= len(points) <= MOST_CORNERS or len(set(points)) < len(points):
        hint = "list one door, each bend and then the other door, like [[6, 2.5], [9, 2.5]]"
        raise Mistake(f"a path needs from 2 to {MOST_CORNERS:,} different points", hint)
    if any(ax != bx and ay != by for (ax, ay), (bx, by) in pairwise(points)):
        raise Mistake("this path runs at a slant", "keep each stretch level or upright")
    return FixedPath((form.joins[0], form.joins[1]), points, form.source.place)
