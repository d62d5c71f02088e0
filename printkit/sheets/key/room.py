"""One room's entry: its head, its text with a small map, its secret and its exits."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import groupby, takewhile

from printkit.page.geometry import Box
from printkit.page.marks import Bookmark, Mark, marked, shifted
from printkit.page.tags import figure_tag
from printkit.parts.scene import Scene
from printkit.parts.shapes import icon_in
from printkit.scatter.placements import RoomMap
from printkit.sheets.key.contents import RoomContents
from printkit.sheets.key.creatures import Creatures
from printkit.sheets.key.exits_line import exits_line
from printkit.sheets.key.frames import framed, inside
from printkit.sheets.key.heads import empty_room, head, repeated_head
from printkit.sheets.key.small_map import SmallMap, absent_pieces, piece_key, wants_a_map
from printkit.sheets.key.stat_blocks import stat_block
from printkit.sheets.room_words import number_and_name
from printkit.text.prose import Paragraph, Passage
from printkit.text.spans import plain
from printkit.typeset.columns import beside
from printkit.typeset.paragraphs import decorated
from printkit.typeset.pictures import image_in, picture
from printkit.typeset.prose import set_prose
from printkit.typeset.strips import Area, Strip, height_of, kept, named, spaced, together, under

_Part = Passage | Creatures

_WHOLE_SHARE = 0.3  # of a column; a room no taller does not break
_BETWEEN_PARTS = 3.5
_BETWEEN_EMPTY_ROOMS = 0.55  # of the gap between others
_LEAST_TEXT, _LEAST_FOR_BOXES = 8.5, 17.0  # type sizes across, beside a map
_BESIDE_MAP = 5.0
_MOST_OVERHANG = 3  # lines of narrow text that may run on below a map
_PICTURE_SHARE, _LEAST_PICTURE = 0.3, 0.55  # of a column, and of that
_SECRET_ICON = "skeleton-key"


class RoomEntry:
    def __init__(self, scene: Scene, room: RoomContents, rolled: RoomMap | None = None) -> None:
        """Without `rolled` it has no map."""
        self._scene, self._room, self._rolled = scene, room, rolled
        self._explained = {letter for one in room.creatures for letter in one.letters}
        references = scene.look.references.seen_from(room.target)
        self._look = replace(scene.look, references=references)

    def strips(self, area: Area) -> list[Strip]:
        look, room, gap = self._look, self._room, self._look.gap
        if body := self._body(area):
            again = repeated_head(look, room, area.width)
            flush = 0 if _is_read_aloud(room.text[0] if room.text else None) else _BETWEEN_PARTS
            strips = head(look, room, area.width) + under(again, spaced(body, flush))
        else:
            strips, gap = empty_room(look, room, area.width), gap * _BETWEEN_EMPTY_ROOMS
        title = plain(number_and_name(look.say, room.number, room.name))
        strips[0] = replace(strips[0], gap=gap, bookmarks=(Bookmark(title, 1),))
        return named(f"room {room.number}", together(strips, area.height * _WHOLE_SHARE))

    def words(self, area: Area) -> list[Strip]:
        """For a page that has its own heading and map."""
        text = self._parts(self._room.text, area) + self._closing(area)
        return self._with_exits(text, area) + self._picture(area)

    def _body(self, area: Area) -> list[Strip]:
        """A map or a picture follows what is read aloud. With both, the picture is a tailpiece."""
        text, rolled, shown = self._room.text, self._rolled, self._picture(area)
        opening = tuple(takewhile(_is_read_aloud, text))
        strips, rest = self._parts(opening, area), text[len(opening) :]
        if rolled and wants_a_map(rolled):
            strips += self._with_map(rolled, rest, area)
        else:
            strips += shown + self._parts(rest, area) + self._unmapped_pieces(area)
            shown = []
        if rolled:
            strips += spaced(absent_pieces(self._scene, rolled, area.width), _BETWEEN_PARTS)
        strips += self._closing(area)
        return self._with_exits(strips, area) + shown if strips else []

    def _with_exits(self, strips: list[Strip], area: Area) -> list[Strip]:
        if not (exits := exits_line(self._look, self._room.exits, area.width)):
            return strips
        return strips[:-1] + kept(strips[-1:]) + spaced(exits, _BETWEEN_PARTS - 1)

    def _parts(self, parts: Sequence[_Part], area: Area) -> list[Strip]:
        look, strips = self._look, []
        for are_creatures, run in groupby(parts, lambda part: isinstance(part, Creatures)):
            if are_creatures:
                blocks = (one for one in run if isinstance(one, Creatures))
                strips += [
                    replace(stat_block(look, one, area), gap=_BETWEEN_PARTS) for one in blocks
                ]
            else:
                prose = tuple(one for one in run if not isinstance(one, Creatures))
                strips += spaced(set_prose(look, area, prose, look.style("prose")), _BETWEEN_PARTS)
        return strips

    def _unmapped_pieces(self, area: Area) -> list[Strip]:
        if not self._rolled:
            return []
        key = piece_key(self._scene, self._rolled, area.width, self._explained)
        return spaced(key, _BETWEEN_PARTS)

    def _with_map(self, rolled: RoomMap, text: Sequence[_Part], area: Area) -> list[Strip]:
        figure = SmallMap(self._scene, rolled, area)
        key = spaced(figure.key(area.width, self._explained), 2)
        drawn = replace(figure.strip(area.width), gap=_BETWEEN_PARTS, keep=bool(key))
        above = [drawn, *key, *self._parts(text, area)]
        aside = self._map_beside(figure, text, area)
        return aside if aside and height_of(aside) < height_of(above) else above

    def _map_beside(
        self, figure: SmallMap, text: Sequence[_Part], area: Area
    ) -> list[Strip] | None:
        """As much of the text as reaches its foot stands to the left of a small map."""
        style, map_width = self._look.style("prose"), figure.least_width
        column = area.narrowed(area.width - map_width - _BESIDE_MAP)
        if column.width < _LEAST_TEXT * style.size:
            return None
        drawn = [
            figure.strip(map_width, grows=False),
            *spaced(figure.key(map_width, self._explained), 2),
        ]
        foot, takes_boxes = height_of(drawn), column.width >= _LEAST_FOR_BOXES * style.size
        count, words = 0, list[Strip]()
        while count < len(text) and height_of(words) < foot - style.line:
            if not (takes_boxes or isinstance(text[count], Paragraph)):
                break
            more = self._parts(text[: count + 1], column)
            if height_of(more) > min(foot + _MOST_OVERHANG * style.line, area.height / 2):
                break
            count, words = count + 1, more
        if not words or foot > area.height / 2:
            return None
        both = beside([words, drawn], [column.width, map_width], _BESIDE_MAP, level=False)
        return [replace(both, gap=_BETWEEN_PARTS), *self._parts(text[count:], area)]

    def _closing(self, area: Area) -> list[Strip]:
        strips = self._parts(self._room.treasure, area)
        if self._room.secret:
            strips.append(replace(self._secret(area), gap=_BETWEEN_PARTS))
        return strips

    def _secret(self, area: Area) -> Strip:
        """In a dashed frame, behind a key."""
        look, style = self._look, self._look.style("prose")
        indent = style.line + 2
        text = set_prose(look, inside(area), self._room.secret, style, indent)

        def key(_: float) -> list[Mark]:
            box = Box(0, 0, style.line, style.line).inset(0.5)
            return [shifted([icon_in(_SECRET_ICON, box, look.paint("icon"))], -0.5, 0)]

        stroke = look.line("box")._replace(dash=look.line("place").dash)
        return framed([decorated(text[0], key), *text[1:]], area, stroke)

    def _picture(self, area: Area) -> list[Strip]:
        """It shrinks or grows with the room that its column has."""
        if not (image := self._room.image):
            return []
        most = picture(image, area, _PICTURE_SHARE).height
        least = min(most, area.height * _PICTURE_SHARE * _LEAST_PICTURE)
        untold = self._look.say.text("key.picture_of", room=self._room.name)
        tag = figure_tag(image.description or untold)

        def draw(height: float) -> Iterator[Mark]:
            yield marked(tag, [image_in(image, Box(0, 0, area.width, height))])

        return [Strip(least, draw, _BETWEEN_PARTS, stretch=most - least)]


def _is_read_aloud(part: _Part | None) -> bool:
    return isinstance(part, Paragraph) and part.quoted
