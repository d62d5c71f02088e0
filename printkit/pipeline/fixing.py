"""Writing a self-drawn map's positions and corridors into its dungeon, which fixes them."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import count

from printkit.level.level import LevelPlan
from printkit.level.plans import placed_rooms
from printkit.model.floor import Point
from printkit.pipeline.project import Project
from printkit.problems import Place, Problems
from printkit.readers.form import Form, Reading, items_of, squashed
from printkit.readers.includes import with_includes
from printkit.readers.levels import LevelForm, is_chapter
from printkit.readers.rooms import RoomForm
from printkit.source.files import Files
from printkit.source.nodes import Items, Node, Pairs, Scalar, is_empty, pairs_of


def has_a_map_to_fix(project: Project) -> bool:
    return any(plan.style == "drafted" for plan in project.plans)


def with_map_fixed(nodes: Node, files: Files, project: Project) -> Pairs:
    """`nodes` gave the project without an error. Parts that stood in other files are copied in."""
    dungeon = with_includes(nodes, Reading(Problems(), files))
    assert isinstance(dungeon, Pairs)
    placed = placed_rooms(project.plans)
    positions = {
        index: room.position
        for index, room in placed.items()
        if room.position and not project.dungeon.rooms[index].position
    }
    plans = {plan.index: plan for plan in project.plans if plan.style == "drafted"}
    room_indexes = count()
    levels = _entries(dungeon, "levels")
    first_named = len(project.dungeon.levels) - len(levels)
    fixed = _level(dungeon, plans.get(0) if first_named else None, positions, room_indexes)
    if not levels:
        return fixed
    named = [
        _level(_spelled_out(level, LevelForm), plans.get(index), positions, room_indexes)
        for index, level in enumerate(levels, first_named)
    ]
    return _with(fixed, "levels", Items(tuple(named), dungeon.place))


def _level(
    group: Pairs, plan: LevelPlan | None, positions: Mapping[int, Point], indexes: Iterator[int]
) -> Pairs:
    entries = []
    for entry in _entries(group, "rooms"):
        if not is_chapter(entry) and (position := positions.get(next(indexes))):
            room = _spelled_out(entry, RoomForm)
            entry = _with(room, "position", _point(position, room.place))
        entries.append(entry)
    if plan is None:
        return group
    given = _entries(group, "corridors")
    corridors = [one for one in given if not _has_a_path(one)] + list(_paths(plan, group.place))
    group = _with(group, "rooms", Items(tuple(entries), group.place))
    if corridors:
        return _with(group, "corridors", Items(tuple(corridors), group.place))
    return group


def _has_a_path(corridor: Node) -> bool:
    return isinstance(corridor, Pairs) and bool(_entries(corridor, "path"))


def _paths(plan: LevelPlan, place: Place) -> Iterator[Node]:
    for passage in plan.passages:
        if passage.path:
            joins = Items(tuple(Scalar(number, place) for number in passage.numbers), place)
            path = Items(tuple(_point(point, place) for point in passage.path), place)
            yield pairs_of(place, joins=joins, path=path)


def _point(point: Point, place: Place) -> Node:
    return Items(tuple(Scalar(f"{part:.12g}", place) for part in point), place)


def _spelled_out(node: Node, form: type[Form]) -> Pairs:
    group = form.spelled_out(node)
    assert isinstance(group, Pairs)
    return group


def _entries(group: Pairs, name: str) -> tuple[Node, ...]:
    values = (value for key, value in group.pairs if squashed(key.text) == name)
    return next((items_of(value) for value in values if not is_empty(value)), ())


def _with(group: Pairs, name: str, value: Node) -> Pairs:
    """In the key's own place, if it has one."""
    pairs = [(key, value if squashed(key.text) == name else old) for key, old in group.pairs]
    if not any(squashed(key.text) == name for key, _ in pairs):
        pairs.append((Scalar(name, group.place), value))
    return replace(group, pairs=tuple(pairs))
