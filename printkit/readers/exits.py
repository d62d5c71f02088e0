"""Exits: as they are typed, and then found at both of their ends."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from typing import Annotated, ClassVar, Literal

from printkit.model.exits import OPPOSITE, OUTSIDE, Destination, Exit
from printkit.model.levels import Level
from printkit.model.rooms import DOOR_KINDS, Room
from printkit.problems import Mistake, Place, Problems, quoted, suggest
from printkit.readers.form import Form, Reading, reads, squashed
from printkit.readers.values import Flag, RichText, Word, one_of
from printkit.source.nodes import Node, Scalar, pairs_of
from printkit.text.spans import Rich, plain

_SIDES = {side: side for side in OPPOSITE} | {side[0]: side for side in OPPOSITE}
_KINDS = {kind: kind for kind in DOOR_KINDS} | {"stair": "stairs", "archway": "arch"}
_LIKE_A_NUMBER = re.compile(r"[A-Za-z]{0,2}\d+(?:[-.]\d+)?[a-z]?")
_MOST_TRAILING_WORDS = 3  # a side, a kind, and the word "door"


class ExitForm(Form):
    noun = "an exit"
    needs = ("to",)
    spellings: ClassVar = {"type": "kind", "room": "to"}

    to: Word = ""
    side: Annotated[str, reads(one_of(OPPOSITE, "a side", _SIDES))] = ""
    kind: Annotated[str, reads(one_of(DOOR_KINDS, "a kind of door", _KINDS))] = ""
    note: RichText = ()
    one_way: Flag = False

    @classmethod
    def long_form(cls, node: Node) -> Node:
        """`ROOM [SIDE] [KIND]` is parted later, since a room's name may end in such a word."""
        return pairs_of(node.place, to=node) if isinstance(node, Scalar) else node


@dataclass(frozen=True)
class _End:
    """An exit as one room has it typed."""

    room: int
    to: int | None
    side: str
    kind: str
    place: Place
    note: Rich = ()
    one_way: bool = False
    door: int | None = None


class RoomDirectory:
    """Finds a room by its number or its name, on the asker's level first."""

    def __init__(self, rooms: Sequence[Room], levels: Sequence[Level]) -> None:
        self._rooms, self._levels = rooms, levels
        named = [index for index, level in enumerate(levels) if level.name]
        self._level_numbers = {index: number for number, index in enumerate(named, 1)}
        self._by_number: dict[str, list[int]] = defaultdict(list)
        self._by_name: dict[str, list[int]] = defaultdict(list)
        self._by_level_and_number: dict[str, list[int]] = defaultdict(list)
        for index, room in enumerate(rooms):
            self._by_number[_number_key(room.number)].append(index)
            self._by_name[squashed(plain(room.name))].append(index)
            self._by_level_and_number[_number_key(self._in_full(room))].append(index)

    def _in_full(self, room: Room) -> str:
        return f"{self._level_numbers.get(room.level, 0)}-{room.number}"

    def candidates(self, text: str, level: int) -> list[int]:
        text = re.sub(r"(?i)^(?:to )?(?:room |#)?(?=\w{0,2}\d)", "", text)
        number, name = _number_key(text), squashed(text)
        here = f"{self._level_numbers.get(level, 0)}-{number}"
        searches = (
            self._by_level_and_number.get(here),
            self._by_number.get(here),
            self._by_number.get(number),
            self._by_level_and_number.get(number),
            self._by_name.get(name),
            self._by_name.get(f"the{name}") or self._by_name.get(name.removeprefix("the")),
        )
        found = next(filter(None, searches), [])
        return [index for index in found if self._rooms[index].level == level] or found

    def no_such_room(self, text: str) -> Mistake:
        names = {plain(room.name).lower(): plain(room.name) for room in self._rooms}
        hint = suggest(text, [*names, OUTSIDE], "give a room's number or name, or 'outside'")
        hint = re.sub("'(.+)'\\?", lambda found: f"'{names.get(found[1], found[1])}'?", hint)
        if text.isdigit() and (numbers := [one for one in self._by_number if one.isdigit()]):
            nearest = min(numbers, key=lambda one: abs(int(one[:9]) - int(text[:9])))
            hint = f"the nearest number is {nearest}"
        return Mistake(f"there is no room {quoted(text)}", hint)

    def full_number(self, room: Room) -> str:
        namesakes = self._by_number[_number_key(room.number)]
        is_shared = any(self._rooms[other].level != room.level for other in namesakes)
        return self._in_full(room) if is_shared else room.number

    def destination(self, index: int, seen_from: int) -> Destination:
        room = self._rooms[index]
        elsewhere = self._levels[room.level].name if room.level != seen_from else ()
        label = room.number if room.level == seen_from else self.full_number(room)
        return Destination(index, self.full_number(room), room.name, elsewhere, label)


def _number_key(text: str) -> str:
    """Unlike in a name, a hyphen counts: 1-2 is not 12."""
    return re.sub("[‐‑–]", "-", "".join(text.casefold().split())).rstrip(".")


def exit_readings(text: str) -> Iterator[tuple[str, str, str]]:
    """As a room, a side and a kind, with ever fewer of its words taken for the room."""
    words = text.replace(",", " ").replace("(", " ").replace(")", " ").split()
    yield text, "", ""
    for count in range(1, min(_MOST_TRAILING_WORDS, len(words) - 1) + 1):
        trailing = [word.lower() for word in words[-count:]]
        sides = [_SIDES[word] for word in trailing if word in _SIDES]
        kinds = [_KINDS[word] for word in trailing if word in _KINDS]
        if len(sides) + len(kinds) < count:
            return
        kinds = [kind for kind in kinds if kind != "door"] or kinds
        if len(sides) <= 1 and len(kinds) <= 1:
            yield " ".join(words[:-count]), "".join(sides), "".join(kinds)


def _typed_end(form: ExitForm, index: int, level: int, directory: RoomDirectory) -> _End:
    for text, side, kind in exit_readings(form.to):
        found = directory.candidates(text, level)
        if not found and squashed(text) != OUTSIDE:
            continue
        if len(found) > 1:
            raise Mistake(f"several rooms are {quoted(text)}", "give its number, like 3 or 2-3")
        if found == [index]:
            raise Mistake("this exit leads to its own room", "name the room at its other end")
        to = found[0] if found else None
        side, kind = form.side or side, form.kind or kind
        return _End(index, to, side, kind, form.source.place, form.note, form.one_way)
    first, *rest = text.split()
    if rest and directory.candidates(first, level):
        sides, kinds = ", ".join(OPPOSITE), ", ".join(DOOR_KINDS)
        hint = f"after the room, write a side ({sides}) and a kind ({kinds})"
        raise Mistake(f"{quoted(' '.join(rest))} is not a side or a kind of door", hint)
    raise directory.no_such_room(text)


def _door_ends(
    room: Room, index: int, directory: RoomDirectory, problems: Problems
) -> Iterator[_End]:
    """A door's `to` is an exit if it names a room, and otherwise only words."""
    for number, door in enumerate(room.doors):
        text = plain(door.to)
        found = directory.candidates(text, room.level) if text else []
        if len(found) == 1 and found != [index]:
            yield _End(index, found[0], door.side, door.kind, room.place, door=number)
        elif squashed(text) == OUTSIDE:
            yield _End(index, None, door.side, door.kind, room.place, door=number)
        elif not found and _LIKE_A_NUMBER.fullmatch(text):
            what = f"a door of {quoted(plain(room.name))} leads to {text}, which is no room"
            problems.warn(room.place, what, "mend its 'to', or add that room")


def _paired(ends: Sequence[_End]) -> Iterator[tuple[_End, _End | None]]:
    """A way that is typed in both of its rooms is one way."""
    waiting: dict[tuple[int, int | None], list[_End]] = defaultdict(list)
    for end in ends:
        others = [] if end.to is None else waiting[end.to, end.room]
        facing = [one for one in others if OPPOSITE.get(one.side) == end.side]
        if other := next(iter(facing or others), None):
            others.remove(other)
            yield other, end
        else:
            waiting[end.room, end.to].append(end)
    for alone in waiting.values():
        yield from ((end, None) for end in alone)


def _without_repeats(ends: Sequence[_End]) -> list[_End]:
    """An exit that only repeats one of its room's doors, or itself, adds its words to that."""
    kept: list[_End] = []
    for end in ends:
        twins = (
            index
            for index, one in enumerate(kept)
            if end.door is None and one.to == end.to and end.side in ("", one.side)
            if end.kind in ("", one.kind) and not (one.note and end.note)
        )
        if (index := next(twins, None)) is None:
            kept.append(end)
        else:
            first = kept[index]
            kept[index] = replace(first, note=first.note or end.note, one_way=end.one_way)
    return kept


def _exit(
    link: int, own: _End, other: _End | None, rooms: Sequence[Room], directory: RoomDirectory
) -> Exit:
    level = rooms[own.room].level
    to = None if own.to is None else directory.destination(own.to, level)
    far = other or replace(own, side="", kind="", one_way=False)
    # A door that was typed may be the end of a corridor that bends.
    side = own.side or ("" if far.door is not None else OPPOSITE.get(far.side, ""))
    climbs = side in ("up", "down") or (to and rooms[to.index].level != level)
    way: Literal["both", "out", "in"] = "both"
    if own.one_way != far.one_way:
        way = "out" if own.one_way else "in"
    return Exit(
        link=link,
        to=to,
        side=side,
        side_is_given=bool(own.side),
        kind=own.kind or far.kind or ("stairs" if climbs else "door"),
        secret="secret" in (own.kind, far.kind),
        way=way,
        note=own.note or far.note,
        door=own.door,
        place=own.place,
    )


def with_exits(
    rooms: Sequence[Room],
    typed: Sequence[Sequence[ExitForm]],
    levels: Sequence[Level],
    reading: Reading,
) -> tuple[Room, ...]:
    """Each room with its exits: its own first, in their order, then those that lead to it."""
    directory = RoomDirectory(rooms, levels)
    ends: list[_End] = []
    for index, (room, forms) in enumerate(zip(rooms, typed, strict=True)):
        own = list(_door_ends(room, index, directory, reading.problems))
        for form in forms:
            with reading.at(form.source.of("to")):
                if not form.source.failed:
                    own.append(_typed_end(form, index, room.level, directory))
        ends += _without_repeats(own)
    order = {id(end): number for number, end in enumerate(ends)}
    exits: list[list[tuple[int, Exit]]] = [[] for _ in rooms]
    for link, (near, far) in enumerate(_paired(ends)):
        rank = order[id(near)]
        exits[near.room].append((rank, _exit(link, near, far, rooms, directory)))
        if near.to is not None:
            far_rank = order[id(far)] if far else len(ends) + rank
            far = far or _End(near.to, near.room, "", "", near.place)
            exits[far.room].append((far_rank, _exit(link, far, near, rooms, directory)))
    return tuple(
        replace(room, exits=_in_order(own), full_number=directory.full_number(room))
        for room, own in zip(rooms, exits, strict=True)
    )


def _in_order(ranked: Sequence[tuple[int, Exit]]) -> tuple[Exit, ...]:
    return tuple(one for _, one in sorted(ranked, key=lambda pair: pair[0]))
