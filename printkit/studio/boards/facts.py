"""What the page needs to know of a room or a level, beyond what is typed."""

import zlib
from collections import Counter
from collections.abc import Callable, Iterator
from typing import Any

from printkit.level.level import LevelPlan
from printkit.model.dungeon import Dungeon
from printkit.model.exits import Exit
from printkit.model.rooms import Piece, Room
from printkit.page.geometry import around
from printkit.pipeline.project import Project
from printkit.problems import Place
from printkit.readers.form import squashed
from printkit.scatter.ground import snap_offsets
from printkit.scatter.placements import Placement, RoomMap
from printkit.studio.boards.sketches import level_sketch, room_sketch
from printkit.studio.longform.parts import Steps
from printkit.text.prose import Image
from printkit.text.spans import plain

Facts = dict[str, Any]
EntryAt = Callable[[Place], Steps]


def _picture(image: Image | None) -> Facts | None:
    """Its `sum` changes its address when it changes."""
    if image is None:
        return None
    return {"sum": str(zlib.crc32(image.data)), "width": image.width, "height": image.height}


def _keyed_rooms(dungeon: Dungeon, entry_at: EntryAt) -> list[Facts]:
    """An exit is given a room's name, which still leads there after rooms are reordered."""
    names = Counter(squashed(plain(room.name)) for room in dungeon.rooms)
    unique = {name for name, count in names.items() if name and count == 1}
    return [
        {
            "to": plain(room.name) if squashed(plain(room.name)) in unique else room.full_number,
            "number": room.full_number,
            "name": plain(room.name),
            "level": plain(dungeon.levels[room.level].name),
            "path": entry_at(room.place),
        }
        for room in dungeon.rooms
    ]


def _typed_at(room: Room, way: Exit, entry_at: EntryAt) -> Steps:
    return entry_at(way.place) if way.door is None else (*entry_at(room.place), "doors", way.door)


def _ways(dungeon: Dungeon, entry_at: EntryAt) -> Iterator[Facts]:
    for room in dungeon.rooms:
        for way in room.exits:
            path = _typed_at(room, way, entry_at)
            if path[:-2] and path[:-2] == entry_at(room.place):
                yield {"path": path, "to": way.to and way.to.index}


def _exit(dungeon: Dungeon, room: Room, way: Exit, entry_at: EntryAt) -> Facts:
    path = _typed_at(room, way, entry_at)
    if way.to and path[:-2] != entry_at(room.place):
        far_room = dungeon.rooms[way.to.index]
        far_end = next(one for one in far_room.exits if one.link == way.link)
        path = _typed_at(far_room, far_end, entry_at)
    return {"to": way.to and way.to.index, "side": way.side, "kind": way.kind, "typedAt": path}


def room_facts(project: Project, index: int, entry_at: EntryAt) -> Facts:
    dungeon, rolled = project.dungeon, project.maps.get(index)
    room = dungeon.rooms[index]
    return {
        "index": index,
        "number": room.number,
        "level": plain(dungeon.levels[room.level].name),
        "square": f"{dungeon.scale.amount:g} {dungeon.scale.unit}",
        "rooms": _keyed_rooms(dungeon, entry_at),
        "ways": list(_ways(dungeon, entry_at)),
        "exits": [_exit(dungeon, room, way, entry_at) for way in room.exits],
        "floor": rolled and _floor(rolled),
        "pieces": [_piece(one, rolled) for one in rolled.room.scatter] if rolled else [],
    }


def _floor(rolled: RoomMap) -> Facts:
    room, floor = rolled.room, rolled.floor
    return {
        "width": floor.width,
        "height": floor.height,
        "centre": rolled.centre,
        "ruled": room.grid and (room.backdrop is None or room.backdrop.ruled),
        "cave": room.cave is not None,
        "picture": _picture(room.backdrop.image if room.backdrop else None),
        "sketch": list(room_sketch(room, floor)),
    }


def _piece(piece: Piece, rolled: RoomMap) -> Facts:
    own = [one for one in rolled.placements if one.piece is piece]
    return {
        "name": plain(piece.name),
        "icon": piece.icon if isinstance(piece.icon, str) else "",
        "kind": piece.kind or "",
        "hidden": piece.hidden,
        "width": piece.width,
        "depth": piece.depth,
        "round": piece.round,
        "anywhere": piece.anywhere,
        "copies": [_copy(one, rolled) for one in own if not one.twin],
        "twins": [_copy(one, rolled) for one in own if one.twin],
    }


def _copy(placement: Placement, rolled: RoomMap) -> Facts:
    spot = placement.spot
    return {
        "at": spot.centre,
        "facing": spot.facing,
        "square": rolled.floor.square_at(*spot.centre),
        "letter": placement.letter,
        "offsets": snap_offsets(spot),
    }


def level_facts(project: Project, plan: LevelPlan, entry_at: EntryAt) -> Facts:
    rooms = [
        _room_on_level(index, room, plan) | {"path": entry_at(room.place)}
        for index, room in zip(plan.indexes, plan.rooms, strict=True)
    ]
    facts = {"style": plan.style, "rooms": rooms, "picture": _picture(plan.image)}
    if plan.image:
        return facts | {"sketch": [], "extent": (0, 0, plan.image.width, plan.image.height)}
    points = [point for one in plan.corridors for point in one.outline]
    points += (point for one in plan.passages for point in one.outline)
    for room in plan.rooms:
        left, top = room.position or (0, 0)
        width, height = (room.floor.width, room.floor.height) if room.floor else (0, 0)
        points += (left, top), (left + width, top + height)
    return facts | {"sketch": list(level_sketch(plan)), "extent": around(points)}


def _room_on_level(index: int, room: Room, plan: LevelPlan) -> Facts:
    floor = None if plan.image else room.floor
    return {
        "index": index,
        "number": room.number,
        "name": plain(room.name),
        "at": room.pin if plan.image else room.position,
        "size": floor and (floor.width, floor.height),
        "round": floor is not None and floor.round,
    }
