"""The drawn parts of the covers: a border that bleeds, and an emblem where there is no picture."""

import math
from collections.abc import Iterator
from dataclasses import replace
from itertools import cycle

from printkit.maps.ground.rock import solid_rock
from printkit.model.dungeon import Paper
from printkit.model.tables import Icon
from printkit.page.geometry import Box, circle, combined, line, rectangle, square_at
from printkit.page.marks import PAPER, Group, Mark, Path
from printkit.parts.scene import Scene
from printkit.parts.shapes import icon_in
from printkit.typeset.lines import widths, wrapped
from printkit.typeset.look import Look
from printkit.typeset.prose import image_in

INSET = 12
"""How far the front cover's title and picture stand inside the text area."""
_TITLE_SHARE = 0.94  # of the cover's width
_TITLE_LINES = 3
_LEAST_TITLE_SIZE = 12
_ROCK_CELL = 10.0
_BAND = 0.75  # of the way from the trim to the wall

_RING_CLEARANCE = 2
_LEAST_RINGED_RADIUS, _LEAST_RADIUS = 50, 8
_LARGEST_LONE_FACE = 64
_HOURS, _MINUTES = 12, 60
_MOST_FACES = 6
# The emblem's parts, as shares of its radius.
_RIM, _DIAL = 0.965, 0.62
_HOUR_TICK, _MINUTE_TICK = 0.56, 0.59
_FACE_RING, _FACE_SIZE, _VILLAIN_SIZE = 0.795, 0.23, 0.76


def cover_size(scene: Scene, width: float, most: float) -> float:
    """The largest size at which the title takes three lines and breaks no word."""
    title, style = scene.dungeon.title, scene.look.style("title")
    measure = width * _TITLE_SHARE
    for size in range(int(most), _LEAST_TITLE_SIZE, -2):
        tried = replace(style, size=size)
        longest_word, _ = widths(title, tried)
        if longest_word < measure and len(wrapped(title, tried, measure)) <= _TITLE_LINES:
            return size
    return _LEAST_TITLE_SIZE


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


def _villain(scene: Scene) -> Icon:
    zones = scene.dungeon.zones
    if zones and zones[0].revealed and zones[0].icon:
        return zones[0].icon
    return scene.look.theme.faction


def emblem(scene: Scene, box: Box, ringed: bool = True) -> Iterator[Mark]:
    """The faction's face in a ring of monsters, like the hours of a clock."""
    look, (x, y) = scene.look, box.centre
    radius = min(box.width, box.height) / 2 - _RING_CLEARANCE
    paint, villain = look.paint("icon"), _villain(scene)
    if radius < _LEAST_RINGED_RADIUS or not ringed:
        if radius > _LEAST_RADIUS:
            yield icon_in(villain, square_at(x, y, min(radius * 2, _LARGEST_LONE_FACE)), paint)
        return

    def at(turn: float, reach: float) -> tuple[float, float]:
        angle, distance = math.tau * turn, reach * radius
        return x + distance * math.sin(angle), y - distance * math.cos(angle)

    yield Path(circle(x, y, radius), stroke=look.line("chosen"))
    yield Path(circle(x, y, radius * _RIM) + circle(x, y, radius * _DIAL), stroke=look.line("box"))
    ticks = []
    for minute in range(_MINUTES):
        on_the_hour = minute % (_MINUTES // _HOURS) == 0
        turn, end = minute / _MINUTES, _HOUR_TICK if on_the_hour else _MINUTE_TICK
        ticks.append(line(*at(turn, _DIAL), *at(turn, end)))
    yield Path(combined(ticks), stroke=look.line("box"))
    faces = [face for face in look.theme.faces if face != villain] or [villain]
    for hour, face in zip(range(_HOURS), cycle(faces[:_MOST_FACES])):
        yield icon_in(face, square_at(*at(hour / _HOURS, _FACE_RING), radius * _FACE_SIZE), paint)
    yield icon_in(villain, square_at(x, y, radius * _VILLAIN_SIZE), paint)


def has_full_cover(scene: Scene) -> bool:
    return bool(scene.dungeon.zine.cover and scene.dungeon.zine.full_cover)


def full_cover(scene: Scene, whole: Box) -> Mark:
    """The picture out to the bleed, losing what overhangs on two of its sides."""
    picture = scene.dungeon.zine.cover
    assert picture
    scale = max(whole.width / picture.width, whole.height / picture.height)
    side = max(picture.width, picture.height) * scale
    return Group((image_in(picture, square_at(*whole.centre, side)),), clip=rectangle(whole))


def cover_art(scene: Scene, box: Box) -> Iterator[Mark]:
    picture = scene.dungeon.zine.cover
    if picture and min(box.width, box.height) > 0:
        yield image_in(picture, box)
    else:
        yield from emblem(scene, box)
