"""Which rooms of a players' plan are joined, found from what is drawn, as it has no exits."""

from collections import defaultdict
from collections.abc import Iterator

from printkit.level.level import LevelPlan
from printkit.level.ways import Part, groups, parts_of, ways_between
from printkit.model.rooms import Room


def joined_rooms(level: LevelPlan) -> list[tuple[int, ...]]:
    """For each doorway, passage or web of corridors, the places of its rooms in `level.rooms`."""
    parts = parts_of(level)
    found = [*_by_passages(level, parts), *_on_the_ground(len(level.rooms), parts)]
    return sorted({tuple(sorted(rooms)) for rooms in found if len(rooms) > 1})


def _by_passages(level: LevelPlan, parts: list[Part]) -> Iterator[set[int]]:
    import shapely

    rooms = shapely.STRtree([part.shape for part in parts[: len(level.rooms)]])
    for one in level.passages:
        if one.path and not one.leads_off:
            yield {int(rooms.nearest(shapely.Point(end))) for end in (one.path[0], one.path[-1])}


def _on_the_ground(rooms: int, parts: list[Part]) -> Iterator[set[int]]:
    """The first `rooms` parts are rooms, and the rest are corridors."""
    ways = [
        way
        for way in ways_between(parts)
        if not (way.secret or any(_is_walled_up(parts[end]) for end in way.ends))
    ]
    web_of = groups(len(parts), (way for way in ways if min(way.ends) >= rooms))
    webs = defaultdict(set)
    for first, last in (sorted(way.ends) for way in ways):
        if last < rooms:
            yield {first, last}
        elif first < rooms:
            webs[web_of[last]].add(first)
    yield from webs.values()


def _is_walled_up(part: Part) -> bool:
    return isinstance(part.source, Room) and part.source.sealed and not part.doors
