"""A room to write in: a large grid, over the rules and a table for its pieces."""

from printkit.maps.measures import size_note
from printkit.maps.placements import placement_table
from printkit.maps.reduced import ReducedMap
from printkit.page.marks import INCH, MM
from printkit.parts.scene import Scene
from printkit.scatter.placements import RoomMap
from printkit.typeset.paragraphs import heading
from printkit.typeset.strips import Area, Strip, height_of, named, spaced, together

_LEAST_SQUARE, _LARGEST_SQUARE = 7 * MM, INCH * 5 / 8
_MAP_KEEPS = 0.45  # of the page's height, however long the table is
_GAPS = 14.0


def blank_entry(scene: Scene, rolled: RoomMap, area: Area) -> list[Strip]:
    look, figure = scene.look, ReducedMap(scene, rolled)
    note = size_note(scene, rolled.floor)
    head = heading(look, area.width, scene.say("rooms.unnamed"), note, "room")
    table = spaced(placement_table(scene, area, rolled), 7)
    page = area.height - height_of(head) - _GAPS
    shared = page - height_of(table)
    most = figure.largest(area.width, shared if shared > page * _MAP_KEEPS else page)
    drawn = figure.strip(area.width, _LEAST_SQUARE, min(most, _LARGEST_SQUARE))
    strips = together(head + spaced([drawn], 4) + table, area.height)
    return named("room", spaced(strips, look.gap))
