"""The rooms of a long form with their numbers, even while the dungeon has errors."""

from collections.abc import Callable, Iterator
from functools import cached_property

from printkit.model.levels import Level
from printkit.model.rooms import Room
from printkit.readers.exits import RoomDirectory
from printkit.studio.longform.parts import TypedPart
from printkit.text.markdown import inline
from printkit.text.spans import literal, plain

Expand = Callable[[str, TypedPart], list[TypedPart]]
"""The entries that one entry of `rooms` or `levels` stands for: itself, or another file's."""


def printed(name: str) -> str:
    return plain(inline(name))


class Roster:
    """It numbers rooms as `readers/key.py` does, and is not changed by later edits."""

    def __init__(self, dungeon: TypedPart, expand: Expand) -> None:
        def listed(owner: TypedPart, key: str) -> Iterator[TypedPart]:
            entries = (one for entry in owner.get(key).items for one in expand(key, entry))
            return (one for one in entries if "chapter" not in one.fields)

        named = list(listed(dungeon, "levels"))
        has_own_ground = any(listed(dungeon, "rooms")) or dungeon.get("corridors").items
        self.levels = [dungeon, *named] if has_own_ground or not named else named
        self.numbers: dict[TypedPart, str] = {}
        self.names: dict[TypedPart, str] = {}
        self.level_of = {level: index for index, level in enumerate(self.levels)}
        for index, level in enumerate(self.levels):
            is_prefixed = level is not dungeon and len(self.levels) > 1
            prefix = f"{named.index(level) + 1}-" if is_prefixed else ""
            for count, room in enumerate(listed(level, "rooms"), 1):
                self.numbers[room] = room.get("number").text.strip() or f"{prefix}{count}"
                self.names[room], self.level_of[room] = room.get("name").text, index
        self._dungeon, self._parts = dungeon, list(self.numbers)

    def is_like(self, other: "Roster") -> bool:
        facts = [(one.numbers, one.names, one.level_of) for one in (self, other)]
        return facts[0] == facts[1]

    @cached_property
    def _rooms(self) -> dict[TypedPart, Room]:
        return {
            part: Room(inline(self.names[part]), number, level=self.level_of[part])
            for part, number in self.numbers.items()
        }

    @cached_property
    def _directory(self) -> RoomDirectory:
        levels = [Level(literal("" if one is self._dungeon else "named")) for one in self.levels]
        return RoomDirectory(list(self._rooms.values()), levels)

    def room_called(self, words: str, level: int) -> TypedPart | None:
        found = self._directory.candidates(words, level) if words.strip() else []
        return self._parts[found[0]] if len(found) == 1 else None

    def words_for(self, room: TypedPart, level: int, by_name: bool) -> str | None:
        """What names just that room, as seen from a level."""
        numbers = [self.numbers[room], self._directory.full_number(self._rooms[room])]
        name = printed(self.names[room])
        choices = [name, *numbers] if by_name else [*numbers, name]
        return next((one for one in choices if self.room_called(one, level) is room), None)

    def label(self, room: TypedPart) -> str:
        return printed(self.names[room]) or f"room {self.numbers[room]}"
