"""A donjon export as the keys of a dungeon file."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any

from printkit.importers.donjon.shapes import CELL_INCHES, Cell, box, boxes, cave, room_shape
from printkit.importers.donjon.words import labelled, paragraphs, prose, short_name
from printkit.importers.escaping import as_line, as_text
from printkit.importers.plain_values import JsonObject
from printkit.model.floor import SIDES, letters
from printkit.model.rooms import DOOR_KINDS
from printkit.problems import Place, Problems

_USUAL_BITS = {"room": 2, "corridor": 4, "room_id": 65472, "secret": 1048576}
_DOOR_BITS = ("arch", "door", "locked", "trapped", "secret", "portcullis")
_SECRETS = ("trap", "hidden_treasure")


@dataclass
class _Ground:
    """The cells that can be walked on. Those of rooms are by the room's id."""

    rooms: defaultdict[int, list[Cell]] = field(default_factory=lambda: defaultdict(list))
    passages: list[Cell] = field(default_factory=list)
    secret_passages: list[Cell] = field(default_factory=list)


def is_donjon(export: Any) -> bool:
    return isinstance(export, dict) and isinstance(export.get("cells"), list) and "rooms" in export


def _ground(export: JsonObject) -> _Ground:
    bits = _USUAL_BITS | (export.get("cell_bit") or {})
    walkable = bits["corridor"] | sum(bits.get(kind, 0) for kind in _DOOR_BITS)
    lowest_id_bit = bits["room_id"] & -bits["room_id"]
    ground = _Ground()
    for y, row in enumerate(export["cells"]):
        for x, cell in enumerate(row):
            if cell & bits["room"]:
                ground.rooms[(cell & bits["room_id"]) // lowest_id_bit].append((x, y))
            elif cell & walkable and cell & bits["secret"]:
                ground.secret_passages.append((x, y))
            elif cell & walkable:
                ground.passages.append((x, y))
    return ground


def _listed_doors(room: JsonObject) -> Iterator[tuple[str, JsonObject]]:
    """With its side. A cave has no shape, and no walls to hang a door in."""
    by_side = room.get("doors") if room.get("shape") else None
    for side, doors in (by_side or {}).items():
        for door in doors:
            yield side, door


def _runs_north(side: str) -> bool:
    """Whether the wall on this side does."""
    return SIDES[side][0] != 0


def _square(room: JsonObject, side: str, door: JsonObject) -> int:
    """How far along its wall a door is."""
    if _runs_north(side):
        return (int(door["row"]) - int(room["north"])) * CELL_INCHES + 1
    return (int(door["col"]) - int(room["west"])) * CELL_INCHES + 1


def _doors(room: JsonObject) -> list[JsonObject]:
    doors = {}
    for side, door in _listed_doors(room):
        square = _square(room, side, door)
        kind = door.get("type") if door.get("type") in DOOR_KINDS else "door"
        doors[side, square] = {
            "side": side,
            "square": square,
            "kind": kind,
            "to": door.get("out_id"),
        }
    return list(doors.values())


def _door_lines(room: JsonObject) -> Iterator[str]:
    for side, door in _listed_doors(room):
        about = "; ".join(paragraphs([door.get(key) for key in ("desc", "secret", "trap")]))
        label, square = side.capitalize(), _square(room, side, door)
        if len(room["doors"][side]) > 1:
            label += f", row {square}" if _runs_north(side) else f", column {letters(square - 1)}"
        if about:
            yield f"- **{label}:** {about}"


def _bridges(room: JsonObject, bleed: int) -> Iterator[JsonObject]:
    """Passages run on to the room's middle, under a wall that curves away from its door."""
    for side, door in _listed_doors(room):
        left = right = float(int(door["col"]))
        top = bottom = float(int(door["row"]))
        if _runs_north(side):
            left, right = sorted((left, (int(room["west"]) + int(room["east"])) / 2))
        else:
            top, bottom = sorted((top, (int(room["north"]) + int(room["south"])) / 2))
        outline = box(left + bleed, top + bleed, right + bleed, bottom + bleed)
        yield {"outline": outline, "secret": door.get("type") == "secret"}


def _room(room: JsonObject, shape: JsonObject) -> JsonObject:
    contents = room.get("contents") or {}
    detail = contents.get("detail") or {}
    seen = [labelled(key, value) for key, value in detail.items() if key not in _SECRETS]
    return {
        "name": short_name(contents.get("summary")),
        "number": str(room["id"]),
        **shape,
        "doors": _doors(room),
        "text": prose([*seen, "\n".join(_door_lines(room))]),
        "secret": prose(labelled(key, value) for key, value in detail.items() if key in _SECRETS),
    }


def _corridor_feature(letter: str, feature: JsonObject) -> JsonObject:
    """One entry in the key, however many cells it is marked on."""
    marks = [
        [(int(mark[axis]) + 0.5) * CELL_INCHES for axis in ("col", "row")]
        for mark in feature.get("marks") or ()
    ]
    return {
        "name": short_name(feature.get("summary")),
        "number": letter,
        "position": marks[0] if marks else None,
        "also_at": marks[1:],
        "text": prose(paragraphs(feature.get("detail"))),
    }


def _stairs(export: JsonObject, bleed: int) -> Iterator[JsonObject]:
    for way in [*(export.get("stairs") or ()), *(export.get("egress") or ())]:
        x, y = int(way["col"]) + bleed, int(way["row"]) + bleed
        if way.get("dir") in SIDES:
            way_in = way.get("key") != "down"
            yield {
                "outline": box(x, y, x, y),
                "door": "stairs",
                "side": way["dir"],
                "way_in": way_in,
            }


def donjon_dungeon(export: JsonObject, file: str, problems: Problems) -> JsonObject:
    settings = export.get("settings") or {}
    bleed = int(settings.get("bleed") or 0)
    ground = _ground(export)
    rooms: list[JsonObject] = []
    corridors: list[JsonObject] = []
    for room in filter(None, export["rooms"]):
        shape, cells = room_shape(room, bleed), ground.rooms[int(room["id"])]
        if cells and not room.get("shape"):
            shape, apart = cave(cells)
            ground.passages += apart
        rooms.append(_room(room, shape))
        if room.get("shape") != "square":
            corridors += _bridges(room, bleed)
    features = export.get("corridor_features") or {}
    rooms += [_corridor_feature(letter, feature) for letter, feature in features.items()]
    has_caves = any(room.get("shape") == "cave" for room in rooms)
    tunnel = {"shape": "cave"} if has_caves else {}
    corridors += [{"outline": outline, **tunnel} for outline in boxes(ground.passages)]
    corridors += [{"outline": outline, "secret": True} for outline in boxes(ground.secret_passages)]
    corridors += _stairs(export, bleed)
    if export.get("stairs"):
        what = "whether each stair goes up or down is left out"
        problems.warn(Place(file, key="stairs"), what, "note it in the intro")
    details = export.get("details") or {}
    monsters = export.get("wandering_monsters") or {}
    return {
        "title": as_text(settings.get("name") or ""),
        "intro": prose(labelled(key, value) for key, value in details.items()),
        "encounters": [as_line(monsters[roll]) for roll in sorted(monsters, key=int)],
        "underclock": True,
        "marching_order": True,
        "rooms": rooms,
        "corridors": corridors,
    }
