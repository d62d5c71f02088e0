"""The room key: the intro, then each room with its map, text and placement table."""

from collections import deque
from dataclasses import replace
from functools import partial

from printkit.maps.key import door_words, symbols
from printkit.maps.measures import size_note
from printkit.maps.placements import placement_list, placement_table
from printkit.maps.reduced import ReducedMap
from printkit.maps.setting.words import absent
from printkit.model.rooms import Room
from printkit.page.geometry import line
from printkit.page.marks import INCH, MM, Bookmark, Mark, Path, shifted
from printkit.parts.scene import Scene
from printkit.scatter.placements import RoomMap
from printkit.sheets.key.entries import KeyEntries
from printkit.sheets.room_words import exits_line, main_text, number_and_name
from printkit.text.spans import Rich, joined, plain
from printkit.typeset.breaks import take
from printkit.typeset.columns import beside
from printkit.typeset.paragraphs import decorated, heading, paragraph
from printkit.typeset.pictures import picture
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import (
    Area,
    Block,
    Strip,
    coming_from,
    height_of,
    kept,
    named,
    spaced,
    together,
    under,
)

# The scale of a map, in points to the table inch.
_LARGEST_SQUARE = INCH * 5 / 8
_LARGEST_IN_ZINE = _LARGEST_SQUARE * 0.8
_LARGEST_BESIDE_TEXT = _LARGEST_SQUARE * 0.64
_LEAST_SQUARE = 7 * MM
_LARGEST_IN_THUMBNAIL = 13.0
_LEGIBLE_IN_THUMBNAIL = 4.5

_TEXT_COLUMN = 268.0  # the narrowest that text may be beside a map
_MAP_COLUMN = 150.0  # the narrowest that the map's caption may be there
_MOST_OVERHANG = 150.0  # how far that text may run on below the map
_THUMBNAIL = 150.0
_THUMBNAIL_SHARE = 0.42  # of the page's width
_WORTH_ENLARGING = 6  # squares across
_WORTHWHILE_GAIN = 1.25  # a map leaves the side of its text only to grow by this much
_MAP_KEEPS = 0.45  # of the page's height, however long its text is
_MAP_KEEPS_IN_ZINE = 0.42
_MOST_FOR_KEY = 60.0  # the most that a map with a page to itself gives to its key


def intro(scene: Scene) -> Block | None:
    look, prose = scene.look, scene.dungeon.intro
    return Block(lambda area: set_prose(look, area, prose, look.style("intro"))) if prose else None


def reading_note(scene: Scene) -> Block | None:
    rolled = scene.dungeon.has_rolled_scatter
    words, style = scene.say("rooms.how_to_read"), scene.look.style("caption")
    return Block(lambda area: paragraph(words, style, area.width)) if rolled else None


def room_title(scene: Scene, room: Room) -> Rich:
    if scene.dungeon.blank and not room.name:
        return scene.say("rooms.unnamed")
    return number_and_name(scene.say, room.number, room.name)


def other_doors(scene: Scene, room: Room) -> Rich:
    """Those that its exits do not name."""
    named_already = {one.door for one in room.exits}
    doors = (door for index, door in enumerate(room.doors) if index not in named_already)
    return joined((door_words(scene, door) for door in doors), " · ")


def _needs_only_a_thumbnail(rolled: RoomMap) -> bool:
    """With nothing to set out and a level map to hand, a small plan is enough."""
    return rolled.room.position is not None and not rolled.placements


def _indented(strip: Strip, by: float) -> Strip:
    def draw(height: float) -> list[Mark]:
        return [shifted(strip.draw(height), by, 0)]

    return replace(strip, draw=draw, split=None, heads=())


def _parted_at(strips: list[Strip], height: float) -> tuple[list[Strip], list[Strip]]:
    """Enough strips to reach down to this height, and the rest."""
    above: list[Strip] = []
    rest = deque(strips)
    while rest and height_of(above) < height:
        room = max(height - height_of(above), rest[0].height)
        taken = take(rest, room, force=True)
        above += taken or [rest.popleft()]
    return above, list(rest)


class RoomEntry:
    """One room, as it is set in the key. A `brief` one leaves the rolls to `room-maps`."""

    def __init__(
        self, scene: Scene, room: Room, rolled: RoomMap | None, brief: bool = False
    ) -> None:
        self._brief = brief
        self._scene, self._look, self._room, self._rolled = scene, scene.look, room, rolled

    def strips(self, area: Area) -> list[Strip]:
        return coming_from(self._room.place, self._headed(area))

    def _headed(self, area: Area) -> list[Strip]:
        scene, rolled = self._scene, self._rolled
        title = room_title(scene, self._room)
        head = self._heading(area, title)
        below = area._replace(height=max(area.height - height_of(head) - 6, area.height / 2))
        body = spaced(self._with_map(below, rolled) if rolled else self.words(area), 4)
        if not body:
            return [*head[:-1], replace(head[-1], keep=False)]
        again = heading(self._look, area.width, scene.say("page.continued", title=title))
        # A room with a full map is worth a fresh page. Any other moves only if it is short.
        has_full_map = rolled and not _needs_only_a_thumbnail(rolled)
        unbroken = area.height if has_full_map else area.height / 4
        return named(f"room {self._room.number}", together(head + under(again, body), unbroken))

    def _heading(self, area: Area, title: Rich) -> list[Strip]:
        notes = []
        if self._room.zone:
            notes.append(self._scene.say("rooms.zone", name=self._room.zone))
        if self._rolled:
            notes.append(size_note(self._scene, self._rolled.floor))
        first, *rest = heading(self._look, area.width, title, joined(notes, " · "), "room")
        return [replace(first, bookmarks=(Bookmark(plain(title), 1),)), *rest]

    def words(self, area: Area) -> list[Strip]:
        scene, look, room = self._scene, self._look, self._room
        strips = set_prose(look, area, main_text(scene.say, room), look.style("prose"))
        if room.secret:
            strips += spaced(self._secret(area), 6)
        if room.image:
            strips += spaced([picture(room.image, area)], 6)
        if not self._rolled and (doors := other_doors(scene, room)):
            strips += spaced(paragraph(doors, look.style("caption"), area.width), 4)
        exits = set_prose(look, area, exits_line(scene.say, room), look.style("body"))
        return strips + spaced(exits, 5)

    def _secret(self, area: Area) -> list[Strip]:
        """Indented, behind a bar."""
        look, indent = self._look, 9
        label = paragraph(self._scene.say("rooms.secret"), look.style("label"), area.width, indent)
        text = set_prose(look, area, self._room.secret, look.style("prose"), indent)

        def bar(height: float) -> list[Mark]:
            return [Path(line(1.2, 0, 1.2, height), stroke=look.line("chosen"))]

        return [decorated(strip, bar) for strip in kept(label) + spaced(text, 0)]

    def map_and_table(
        self, area: Area, rolled: RoomMap, height: float
    ) -> tuple[list[Strip], list[Strip]]:
        """For a zine, which sets the room's text itself."""
        figure = ReducedMap(self._scene, rolled)
        key = spaced(symbols(self._scene, area, rolled), 3)
        table = spaced(placement_table(self._scene, area, rolled), 5)
        most = min(figure.largest(area.width, area.height * 0.8), _LARGEST_IN_ZINE)
        # Small enough for the whole room to share a page, if that leaves it readable.
        spare = height - height_of(self.words(area) + key + table) - 8
        sharing = figure.largest(area.width, max(spare, area.height * _MAP_KEEPS_IN_ZINE))
        least = min(most, _LEAST_SQUARE, sharing)
        if _needs_only_a_thumbnail(rolled):
            thumbnail = figure.largest(area.width, _THUMBNAIL)
            least = most = min(least, thumbnail, _LARGEST_IN_THUMBNAIL)
        return spaced([figure.strip(area.width, least, most), *key], 3), table

    def _text_and_pieces(self, area: Area, rolled: RoomMap) -> list[Strip]:
        if self._brief:
            pieces = placement_list(self._scene, area, rolled, stats=True)
            pieces += paragraph(
                absent(self._scene, rolled), self._look.style("caption"), area.width
            )
        else:
            pieces = placement_table(self._scene, area, rolled)
        return self.words(area) + spaced(pieces, 4)

    def _with_map(self, area: Area, rolled: RoomMap) -> list[Strip]:
        if _needs_only_a_thumbnail(rolled):
            return self._with_thumbnail(area, rolled)
        return self._map_beside(area, rolled) or self.map_above(area, rolled)

    def _map_beside(self, area: Area, rolled: RoomMap) -> list[Strip] | None:
        """A small map stands beside its text, so that rooms can share a page."""
        scene, gutter = self._scene, self._look.gutter
        figure = ReducedMap(scene, rolled)
        widest = area.width - gutter - _TEXT_COLUMN
        inch = min(figure.largest(widest, area.height * 0.6), _LARGEST_BESIDE_TEXT)
        if inch < _LEAST_SQUARE:
            return None
        map_width = max(figure.plan(inch).box.width, _MAP_COLUMN)
        column = area.narrowed(area.width - gutter - map_width)
        words = self._text_and_pieces(column, rolled) + spaced(symbols(scene, column, rolled), 6)
        drawn = figure.strip(map_width, _LEAST_SQUARE, inch)
        strip = beside([[drawn], words], [map_width, column.width], gutter, level=False)
        if strip.height > min(area.height, drawn.height + drawn.stretch + _MOST_OVERHANG):
            return None
        if min(rolled.floor.width, rolled.floor.height) < _WORTH_ENLARGING:
            return [strip]
        enlarged = partial(self.map_above, area, rolled, least=inch * _WORTHWHILE_GAIN)
        return [replace(strip, roomier=enlarged)]

    def _with_thumbnail(self, area: Area, rolled: RoomMap) -> list[Strip]:
        """Text that outruns the plan goes on below it, in the same column."""
        scene, gutter = self._scene, self._look.gutter
        figure = ReducedMap(scene, rolled, terse=True)
        map_width = min(_THUMBNAIL, area.width * _THUMBNAIL_SHARE)
        inch = figure.largest(map_width, _THUMBNAIL * 0.85)
        if inch < _LEGIBLE_IN_THUMBNAIL:
            # A long room may run half way down the page to stay legible.
            taller = figure.largest(map_width, area.height / 2)
            inch = max(inch, min(taller, _LEGIBLE_IN_THUMBNAIL))
        inch = min(inch, _LARGEST_IN_THUMBNAIL)
        drawn = figure.strip(map_width, inch, inch)
        column = area.narrowed(area.width - gutter - map_width)
        words = self._text_and_pieces(column, rolled) + spaced(symbols(scene, column, rolled), 4)
        alongside, below = _parted_at(words, drawn.height)
        top = beside([[drawn], alongside], [map_width, column.width], gutter, level=False)
        return [top, *(_indented(strip, map_width + gutter) for strip in below)]

    def map_above(self, area: Area, rolled: RoomMap, least: float = _LEAST_SQUARE) -> list[Strip]:
        """The map above its text. It gives way to keep that on its page, but not below half."""
        figure = ReducedMap(self._scene, rolled)
        key = spaced(symbols(self._scene, area, rolled), 3)
        after = spaced(self._text_and_pieces(area, rolled), 7)
        height = area.height - height_of(key + after) - 8
        if height <= area.height * _MAP_KEEPS:
            height = area.height - min(height_of(key), _MOST_FOR_KEY) - 6
        most = min(figure.largest(area.width, height), _LARGEST_SQUARE)
        drawn = [figure.strip(area.width, least, most)]
        if key:
            drawn = kept(drawn)
        return drawn + key + after


def key(scene: Scene) -> Block:
    return Block(KeyEntries(scene).in_order, least=200)
