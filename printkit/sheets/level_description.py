"""A level's map in words, for a reader who cannot see it.

The players' plan has no indexes into the dungeon, so its words come from that plan alone.
"""

from collections.abc import Collection, Iterator
from dataclasses import replace

from printkit.level.joined import joined_rooms
from printkit.level.level import LevelPlan
from printkit.maps.key import door_words
from printkit.maps.measures import in_fiction
from printkit.model.floor import letters
from printkit.model.rooms import Room
from printkit.page.geometry import Point, around
from printkit.page.tags import Tag, figure_tag
from printkit.parts.scene import Scene
from printkit.sheets.key.exits import KeyExits, exit_words
from printkit.text.spans import Rich, joined, literal, plain

_PLACES = (("nw", "n", "ne"), ("w", "middle", "e"), ("sw", "s", "se"))
_MOST_TOLD_IN_FULL = 60  # rooms; a description cannot be skimmed, as the key can


def level_map_tag(scene: Scene, level: LevelPlan) -> Tag:
    return figure_tag(lambda: plain(joined(_LevelWords(scene, level).whole())))


def locator_tag(scene: Scene, level: LevelPlan, dark: Collection[int]) -> Tag:
    return figure_tag(lambda: plain(_LevelWords(scene, level).locating(dark)))


class _LevelWords:
    def __init__(self, scene: Scene, level: LevelPlan) -> None:
        self._scene, self._say, self._level = scene, scene.say, level
        self._exits = KeyExits(scene)
        middles = [middle for room in level.rooms if (middle := _middle(room))]
        is_plan = level.style in ("given", "drafted")
        self._spread = around(middles) if is_plan and len(middles) > 1 else None

    def whole(self) -> Iterator[Rich]:
        say, level = self._say, self._level
        if level.image:
            yield literal(level.image.description) or say("spoken.level.picture")
        else:
            kind = "diagram" if level.style == "diagram" else "plan"
            yield say(f"spoken.level.{kind}", count=len(level.rooms))
        if len(level.rooms) > _MOST_TOLD_IN_FULL:
            yield say("spoken.level.in_the_key") if level.indexes else ()
        elif level.indexes:
            for index, room in zip(level.indexes, level.rooms, strict=True):
                yield from self._room(room, [exit_words(say, one) for one in self._exits.of(index)])
        elif level.rooms:
            yield from self._unnamed_rooms()

    def _unnamed_rooms(self) -> Iterator[Rich]:
        """Lettered from north to south, as the order of the GM's key is not on their map."""
        say = self._say
        rooms = sorted(self._level.rooms, key=lambda room: (_middle(room) or (0, 0))[::-1])
        for place, room in enumerate(rooms):
            named = replace(room, name=say("spoken.level.lettered", letter=letters(place)))
            doors = () if self._level.style == "diagram" else room.doors
            yield from self._room(
                named, [door_words(self._scene, one, grid=False) for one in doors]
            )
        joins = joined_rooms(replace(self._level, rooms=tuple(rooms)))
        if listed := "; ".join(", ".join(map(letters, places)) for places in joins):
            yield say("spoken.level.joins", rooms=listed)

    def locating(self, dark: Collection[int]) -> Rich:
        pairs = zip(self._level.indexes, self._level.rooms, strict=True)
        rooms = (
            joined([self._name(room), self._place(room)], ", ")
            for index, room in pairs
            if index in dark
        )
        if named := joined(rooms, "; "):
            return self._say("spoken.level.locator", rooms=named)
        return self._say("spoken.level.picture")

    def _room(self, room: Room, ways: list[Rich]) -> Iterator[Rich]:
        facts = [self._name(room), self._size(room), self._place(room)]
        yield self._say("spoken.level.room", room=joined(facts, ", "))
        if ways:
            yield self._say("spoken.level.ways", ways=joined(ways, "; "))

    def _name(self, room: Room) -> Rich:
        return joined([literal(room.number), room.name]) or self._say("spoken.level.unnamed")

    def _size(self, room: Room) -> Rich:
        if not room.floor or self._level.style in ("diagram", "picture"):
            return ()
        width, height = (
            in_fiction(self._scene, side) for side in (room.floor.width, room.floor.height)
        )
        if room.floor.round:
            return self._say("setting.round", length=width)
        return self._say("rooms.piece_size", width=width, height=height)

    def _place(self, room: Room) -> Rich:
        """Which third of the level it is in, across and down."""
        if not (self._spread and (middle := _middle(room))):
            return ()
        spread = self._spread
        column = _third(middle[0] - spread.x, spread.width)
        row = _third(middle[1] - spread.y, spread.height)
        return self._say(f"spoken.level.places.{_PLACES[row][column]}")


def _middle(room: Room) -> Point | None:
    if not (room.position and room.floor):
        return room.position
    return room.position[0] + room.floor.width / 2, room.position[1] + room.floor.height / 2


def _third(along: float, length: float) -> int:
    return min(2, int(3 * along / length)) if length else 1
