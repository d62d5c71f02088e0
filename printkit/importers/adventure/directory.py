"""Finding the room that a number, a name or a link means."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from printkit.importers.adventure.marks import mark_in
from printkit.importers.adventure.sections import Section
from printkit.text.links import folded


class KeyedRoom(NamedTuple):
    """`level` counts from 1, and is 0 for a room that is on none."""

    section: Section
    number: str
    name: str
    level: int


class RoomFinder:
    def __init__(self, rooms: Sequence[KeyedRoom]) -> None:
        self.names = [folded(room.name) for room in rooms if room.name]
        self._by_name: defaultdict[str, list[KeyedRoom]] = defaultdict(list)
        self._by_number: defaultdict[str, list[KeyedRoom]] = defaultdict(list)
        for room in rooms:
            names = {room.name, room.section.title, *room.section.aliases}
            for name in set(filter(None, map(folded, names))):
                self._by_name[name].append(room)
            self._by_number[room.number.casefold()].append(room)

    def by_number(self, number: str, asker: KeyedRoom | None) -> KeyedRoom | None:
        return _nearest(self._by_number.get(number.casefold(), []), asker)

    def by_name(self, name: str, asker: KeyedRoom | None) -> KeyedRoom | None:
        return _nearest(self._by_name.get(folded(name), []), asker)

    def find(self, names: Iterable[str], asker: KeyedRoom | None) -> KeyedRoom | None:
        """By the first of these names that any room has, or else by a number in one."""
        names = list(names)
        for name in names:
            if room := self.by_name(name, asker):
                return room
        for mark in filter(None, map(mark_in, names)):
            if room := self.by_number(mark.number, asker):
                return room
        return None

    def reference(self, room: KeyedRoom, asker: KeyedRoom) -> str | None:
        """What an exit must say to be sure of this room, if anything will do."""
        namesakes = self._by_number[room.number.casefold()]
        if _nearest(namesakes, asker) == room:
            return room.number
        on_its_level = [one for one in namesakes if one.level == room.level]
        return f"{room.level}-{room.number}" if len(on_its_level) == 1 and room.level else None


def _nearest(rooms: list[KeyedRoom], asker: KeyedRoom | None) -> KeyedRoom | None:
    near = [room for room in rooms if asker and room.level == asker.level] or rooms
    return near[0] if len(near) == 1 else None
