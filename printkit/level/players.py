"""The part of a level that can be walked to from its way in, without opening a secret."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from printkit.level.level import LevelPlan, shape_of
from printkit.level.ways import (
    NEAR,
    Part,
    Way,
    beyond,
    cut,
    groups,
    parts_of,
    shuts,
    ways_between,
)
from printkit.model.rooms import Corridor, Door, Room
from printkit.problems import Problems, quoted
from printkit.scatter.placements import as_players_see, players_room
from printkit.text.spans import plain

_NEAR_MISS = 2.0  # inches; a door that opens this close to something was probably meant for it
_MARK_IT = "mark a corridor at the entrance with 'way_in: yes'"


class _LooseDoor(NamedTuple):
    """It opens onto nothing. If it `misses` nothing either, it leads off the map."""

    part: int
    door: Door
    misses: bool


def players_level(level: LevelPlan, problems: Problems) -> LevelPlan | None:
    """None if they may see nothing of it."""
    parts = parts_of(level)
    ways = list(ways_between(parts))
    region_of = groups(len(parts), (way for way in ways if not way.secret))
    loose = list(_loose_doors(parts, region_of))
    starts = _starts(parts, loose, region_of, problems)
    entered = {region_of[index] for index in starts}
    _warn_of_gaps(parts, ways, loose, starts, problems)
    seen = [part for part, region in zip(parts, region_of, strict=True) if region in entered]
    unseen = [part for part, region in zip(parts, region_of, strict=True) if region not in entered]
    rooms = tuple(_unlabelled(part.source) for part in seen if isinstance(part.source, Room))
    if not seen:
        return None
    entrances = tuple(_entrances(level, seen))
    return LevelPlan(rooms, tuple(_corridors(seen, unseen)), entrances=entrances)


def _entrances(level: LevelPlan, seen: list[Part]) -> Iterator[Door]:
    import shapely

    for door in level.entrances:
        if any(part.shape.dwithin(shapely.Point(door.at), NEAR) for part in seen):
            yield replace(door, kind=as_players_see(door.kind))


def _starts(
    parts: list[Part], loose: list[_LooseDoor], region_of: list[int], problems: Problems
) -> list[int]:
    """The parts that players come in by. Unless the GM marks them, there is only one."""
    in_the_open = [index for index, part in enumerate(parts) if not part.secret]
    if all(isinstance(part.source, Room) and not part.doors for part in parts):
        return in_the_open  # a sketch of where rooms lie, with no ways of any kind
    if marked := [index for index in in_the_open if _is_way_in(parts[index])]:
        return marked
    ways_out = {one.part for one in loose if not one.misses and one.door.kind != "secret"}
    entrances = [index for index in in_the_open if index in ways_out or _has_stairs(parts[index])]
    candidates = entrances or in_the_open
    if not candidates:
        return []
    first = min(candidates, key=lambda index: region_of[index])
    start = parts[first].source
    if isinstance(start, Room) and len({region_of[index] for index in candidates}) > 1:
        what = f"the players' level map takes {_name(start)} for the way in, which is a guess"
        problems.warn(start.place, what, _MARK_IT)
    return [first]


def _is_way_in(part: Part) -> bool:
    return isinstance(part.source, Corridor) and part.source.way_in


def _has_stairs(part: Part) -> bool:
    if isinstance(part.source, Corridor):
        return part.source.door == "stairs"
    return any(door.kind == "stairs" for door in part.doors)


def _loose_doors(parts: list[Part], region_of: list[int]) -> Iterator[_LooseDoor]:
    import shapely

    tree = shapely.STRtree([part.shape for part in parts])
    for index, part in enumerate(parts):
        for door in part.doors:
            spot = beyond(part, door)
            if door.kind == "stairs" or tree.query(spot, "dwithin", distance=NEAR).size:
                continue
            around = tree.query(spot, "dwithin", distance=_NEAR_MISS)
            misses = any(region_of[other] != region_of[index] for other in around)
            yield _LooseDoor(index, door, misses)


def _warn_of_gaps(
    parts: list[Part],
    ways: list[Way],
    loose: list[_LooseDoor],
    starts: list[int],
    problems: Problems,
) -> None:
    """One warning for each group of rooms that no way leads to, not even a secret one."""
    island_of = groups(len(parts), ways)
    explained = {island_of[index] for index in starts}
    for index, door, misses in loose:
        room = parts[index].source
        if misses and isinstance(room, Room):
            what = f"the {door.side} door of {_name(room)} leads nowhere on the level map"
            problems.warn(room.place, what, "give the door its square, or move what it should meet")
            explained.add(island_of[index])
    for part, island in zip(parts, island_of, strict=True):
        if isinstance(part.source, Room) and island not in explained:
            what = f"nothing leads to {_name(part.source)}, so the players' level map leaves it out"
            problems.warn(
                part.source.place, what, f"to show it, join it to the rest, or {_MARK_IT}"
            )
            explained.add(island)


def _name(room: Room) -> str:
    return quoted(plain(room.name))


def _unlabelled(room: Room) -> Room:
    seen = players_room(room)
    return replace(seen, name=(), number="", position=room.position, sealed=bool(room.doors))


def _corridors(seen: list[Part], unseen: list[Part]) -> Iterator[Corridor]:
    """Each as far as the first wall or secret door that players do not get past."""
    stretches: dict[Corridor, list[Part]] = {}
    for part in seen:
        if isinstance(part.source, Corridor):
            stretches.setdefault(part.source, []).append(part)
    for corridor, walked in stretches.items():
        whole = shape_of(corridor)
        barriers = [part.shape for part in unseen if part.doors or shuts(part, whole)]
        for shape in cut(whole, barriers):
            if shape is whole:
                yield replace(corridor, door=corridor.door and as_players_see(corridor.door))
            elif any(shape.contains(part.shape.representative_point()) for part in walked):
                outline = tuple((x, y) for x, y in shape.exterior.coords[:-1])
                yield Corridor(outline, water=corridor.water, cave=corridor.cave)
