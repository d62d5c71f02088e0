"""The rooms' numbers."""

from collections.abc import Iterator

from printkit.level.level import LevelPlan, shape_of
from printkit.maps.badges import Crowd, by_preference, spots_around
from printkit.maps.lettering.signs import one_way_arrow, signpost
from printkit.model.rooms import Room
from printkit.page.geometry import Box, Point, rectangle
from printkit.page.marks import PAPER, Group, Mark, Path
from printkit.typeset.lines import one_line
from printkit.typeset.look import Look

_ROOMY = 5.0  # points to the inch; any less, and room numbers are set small


def lettering(look: Look, level: LevelPlan, inch: float, frame: Box) -> Mark:
    return Group((*_signs(look, level, inch, frame), *_numbers(look, level, inch)), layer="numbers")


def _signs(look: Look, level: LevelPlan, inch: float, frame: Box) -> Iterator[Mark]:
    for passage in level.passages:
        if passage.leads_off:
            yield from signpost(look, passage, inch, frame)
        elif passage.path:
            yield from one_way_arrow(look, passage, inch)


def _numbers(look: Look, level: LevelPlan, inch: float) -> Iterator[Mark]:
    taken = Crowd()
    style = look.style("label" if inch > _ROOMY else "badge")
    numbered = [room for room in level.rooms if room.number]
    places = [(room, _middle(room)) for room in numbered]
    places += [(room, spot) for room in numbered for spot in room.also_at]
    for room, (x, y) in places:
        label = one_line(room.number, style)
        ways = [((x * inch, y * inch), way) for way in by_preference(0)]
        spots = spots_around(ways, label.width + 3, style.size + 1)
        box = next((box for box, _ in spots if not taken.meets(box)), None)
        if box:
            taken.add(box)
            frame = None if room.floor else look.line("hair")
            yield Path(rectangle(box, 2), PAPER, frame)
            yield from label.at(*box.centre, "centre")


def _middle(room: Room) -> Point:
    assert room.position
    if not room.floor:
        return room.position
    shape = shape_of(room)
    point = shape.centroid if shape.contains(shape.centroid) else shape.representative_point()
    return point.x, point.y
