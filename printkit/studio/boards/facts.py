"""What the page needs to know of a room or a level, beyond what is typed."""

import zlib
from collections.abc import Callable
from typing import Any

from printkit.level.level import LevelPlan
from printkit.model.rooms import Piece, Room
from printkit.page.geometry import around
from printkit.pipeline.project import Project
from printkit.problems import Place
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


def room_facts(project: Project, index: int, entry_at: EntryAt) -> Facts:
    dungeon, rolled = project.dungeon, project.maps.get(index)
    room = dungeon.rooms[index]
    names = [plain(one.name).casefold() for one in dungeon.rooms]
    others = [
        {
            # A name still leads there after rooms are reordered, as a number may not.
            "to": plain(one.name) if name and names.count(name) == 1 else one.full_number,
            "number": one.full_number,
            "name": plain(one.name),
            "level": plain(dungeon.levels[one.level].name),
            "path": entry_at(one.place),
        }
        for one, name in zip(dungeon.rooms, names, strict=True)
    ]
    exits = [
        {
            "to": others[way.to.index] if way.to else None,
            "side": way.side,
            "kind": way.kind,
            "typedAt": entry_at(way.place) if way.door is None else (),
        }
        for way in room.exits
    ]
    return {
        "number": room.number,
        "level": plain(dungeon.levels[room.level].name),
        "square": f"{dungeon.scale.amount:g} {dungeon.scale.unit}",
        "others": others[:index] + others[index + 1 :],
        "exits": exits,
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
    points = [point for one in (*plan.corridors, *plan.passages) for point in one.outline]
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
    }
