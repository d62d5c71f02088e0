"""The room key: the intro, then each room with its map, text and placement table."""

from collections.abc import Iterator
from dataclasses import replace

from printkit.dungeon.rooms import Room
from printkit.page.geometry import line
from printkit.page.marks import INCH, MM, Bookmark, Group, Mark, Path, shifted
from printkit.problems import quoted
from printkit.rules.scatter.placements import RoomMap
from printkit.sheets.maps.key import door_words, in_fiction, placement_table, size_note, symbols
from printkit.sheets.maps.pieces import Pieces
from printkit.sheets.maps.plan import LEAST_GRID, MAJOR, Plan
from printkit.sheets.parts.shapes import arrow
from printkit.sheets.scene import Maker, Scene
from printkit.text.spans import Rich, joined, plain
from printkit.typeset.columns import beside
from printkit.typeset.lines import broken, depth, set_lines
from printkit.typeset.paragraphs import decorated, heading, paragraph
from printkit.typeset.prose import picture, set_prose
from printkit.typeset.strips import (
    Area,
    Block,
    Strip,
    height_of,
    kept,
    named,
    spaced,
    together,
    under,
)

_LARGEST_SQUARE = INCH / 2
_LEAST_SQUARE = 7 * MM
_TEXT_COLUMN = 268.0
_WORTH_ENLARGING = 6  # squares across


def intro(scene: Scene) -> Block | None:
    look, prose = scene.look, scene.dungeon.intro
    return Block(lambda area: set_prose(look, area, prose, look.style("intro"))) if prose else None


def reading_note(scene: Scene) -> Block | None:
    rolled = any(piece.at is None for room in scene.dungeon.rooms for piece in room.scatter)
    words, style = scene.say("rooms.how_to_read"), scene.look.style("caption")
    return Block(lambda area: paragraph(words, style, area.width)) if rolled else None


class _Entry:
    """One room, as it is set in the key."""

    def __init__(self, scene: Scene, room: Room, rolled: RoomMap | None) -> None:
        self._scene, self._look, self._room, self._rolled = scene, scene.look, room, rolled

    def strips(self, area: Area) -> list[Strip]:
        scene, look, room, rolled = self._scene, self._look, self._room, self._rolled
        say = scene.say
        title = (
            say("rooms.heading", number=room.number, name=room.name)
            if room.name
            else say("rooms.unnamed")
        )
        notes = [say("rooms.zone", name=room.zone)] if room.zone else []
        notes += [size_note(scene, rolled.floor)] if rolled else []
        head = heading(look, area.width, title, joined(notes, " · "), "room")
        head[0] = replace(head[0], bookmarks=(Bookmark(plain(title), 1),))
        again = heading(look, area.width, say("page.continued", title=title))
        below = area._replace(height=max(area.height - height_of(head) - 6, area.height / 2))
        body = spaced(self._with_map(below, rolled) if rolled else self._words(area), 4)
        if not body:
            return [*head[:-1], replace(head[-1], keep=False)]
        most = area.height if rolled else area.height / 4
        return named(f"room {room.number}", together(head + under(again, body), most))

    def _words(self, area: Area) -> list[Strip]:
        scene, look, room = self._scene, self._look, self._room
        strips = set_prose(look, area, room.text, look.style("prose"))
        if room.secret:
            label = kept(paragraph(scene.say("rooms.secret"), look.style("label"), area.width, 9))
            secret = label + spaced(set_prose(look, area, room.secret, look.style("prose"), 9), 0)

            def barred(strip: Strip) -> Strip:
                pen = look.line("chosen")
                return decorated(
                    strip, lambda height: [Path(line(1.2, 0, 1.2, height), stroke=pen)]
                )

            strips += spaced([barred(strip) for strip in secret], 6)
        if room.image:
            strips += spaced([picture(room.image, area)], 6)
        if room.doors and not self._rolled:
            doors = joined((door_words(scene, door) for door in room.doors), " · ")
            strips += spaced(paragraph(doors, look.style("caption"), area.width), 4)
        return strips

    def _rest(self, area: Area, rolled: RoomMap) -> list[Strip]:
        if self._scene.players:
            return []
        return self._words(area) + spaced(placement_table(self._scene, area, rolled), 4)

    def _with_map(self, area: Area, rolled: RoomMap) -> list[Strip]:
        """A small map stands beside its text, so that rooms can share a page."""
        scene, look = self._scene, self._look
        side = area.width - look.gutter - _TEXT_COLUMN
        inch = min(self._inch(side, area.height * 0.6, rolled), _LARGEST_SQUARE * 0.8)
        if inch >= _LEAST_SQUARE and not scene.players:
            left = max(Plan(look, rolled.room, rolled.floor, inch).box.width, 150)
            right = area.narrowed(area.width - look.gutter - left)
            words = self._rest(right, rolled) + spaced(symbols(scene, right, rolled), 6)
            drawn = self._map(area.narrowed(left), rolled, _LEAST_SQUARE, inch)
            strip = beside([[drawn], words], [left, right.width], look.gutter, level=False)
            if strip.height <= min(area.height, drawn.height + drawn.stretch + 150):
                if min(rolled.floor.width, rolled.floor.height) < _WORTH_ENLARGING:
                    return [strip]
                return [replace(strip, roomier=lambda: self._above(area, rolled, inch * 1.25))]
        return self._above(area, rolled, _LEAST_SQUARE)

    def _above(self, area: Area, rolled: RoomMap, least: float) -> list[Strip]:
        """The map above its text. It gives way to keep that on its page, but not below half."""
        players = self._scene.players
        key = spaced(symbols(self._scene, area, rolled), 3)
        after = spaced(self._rest(area, rolled), 7)
        room = area.height - height_of(key + after) - 8
        room = room if room > area.height * 0.45 else area.height - min(height_of(key), 60) - 6
        most = min(
            self._inch(area.width, room, rolled), INCH if players else _LARGEST_SQUARE * 1.25
        )
        drawn = [self._map(area, rolled, min(most, max(least, most * 0.8 * players)), most)]
        return (kept(drawn) if key else drawn) + key + after

    def _inch(self, width: float, height: float, rolled: RoomMap) -> float:
        """The largest scale at which the map and its caption fit."""
        bare = Plan(self._look, rolled.room, rolled.floor, 0).box
        caption = depth(
            broken(self._caption(INCH * 0.88), self._look.style("caption"), max(width, 130) - 12)
        )
        across = (width - bare.width) / rolled.floor.width
        return max(0.2, min(across, (height - bare.height - caption - 3) / rolled.floor.height))

    def _caption(self, inch: float) -> Rich:
        scene, say = self._scene, self._scene.say
        square = "square_is" if self._room.grid else "inch_is"
        percent = round(100 * inch / INCH)
        parts = [
            say(
                "rooms.bearings"
                if self._rolled and self._rolled.placements and not scene.players
                else "rooms.north"
            ),
            say(f"rooms.{square}", length=in_fiction(scene, 1)),
            say("rooms.coarse", squares=MAJOR) if self._room.grid and inch < LEAST_GRID else (),
            say("rooms.reduced", percent=max(1, min(percent, 99))) if inch < INCH else (),
        ]
        return joined(parts, " · ")

    def _map(self, area: Area, rolled: RoomMap, least: float, most: float) -> Strip:
        look, floor = self._look, rolled.floor
        style = look.style("caption")
        below = (
            depth(
                broken(
                    self._caption(least if least < LEAST_GRID else INCH * 0.88),
                    style,
                    area.width - 12,
                )
            )
            + 3
        )
        margins = Plan(look, rolled.room, floor, 0).box.height + below

        def draw(height: float) -> Iterator[Mark]:
            # Whole steps of scale let variants of a room share one drawing of its walls.
            inch = min(most, (height - margins) / floor.height + 1e-6)
            inch = inch if inch < 20 else int(inch * 4) / 4
            plan = Plan(look, rolled.room, floor, inch)
            box, pieces = plan.box, Pieces(plan, rolled)
            marks = [Group((plan.stamp(),), layer="walls"), *pieces.layers()]
            yield shifted(marks, (area.width - box.width) / 2 - box.x, -box.y, "map")
            self._report(pieces.unlettered)
            lines = broken(self._caption(inch), style, area.width - 12)
            x, y = (area.width - max(one.width for one in lines) + 10) / 2, box.height + 3
            yield from arrow((x - 6, y + style.line - 0.5), (x - 6, y), look.line("box"), 5)
            yield from set_lines(lines, x, y)

        return Strip(margins + least * floor.height, draw, stretch=(most - least) * floor.height)

    def _report(self, unlettered: list[str]) -> None:
        if unlettered:
            name = quoted(plain(self._room.name))
            what = f"the map of {name} is too crowded to letter {len(unlettered)} of its pieces"
            hint = "the table still gives their squares; larger paper has room for more"
            self._scene.problems.warn(self._room.place, what, hint)


def key(scene: Scene) -> Block:
    def strips(area: Area) -> list[Strip]:
        entries = (
            _Entry(scene, room, scene.maps.get(n)) for n, room in enumerate(scene.dungeon.rooms)
        )
        return [strip for entry in entries for strip in spaced(entry.strips(area), scene.look.gap)]

    return Block(strips, 200)


BLOCKS: dict[str, Maker] = {
    "rooms.intro": intro,
    "rooms.how-to-read": reading_note,
    "rooms.key": key,
}
