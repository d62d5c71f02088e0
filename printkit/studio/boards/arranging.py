"""Moving a room on its level's floor plan. Each move is tried first, by drawing the level anew."""

from collections.abc import Callable
from dataclasses import replace

from printkit.level.level import LevelPlan, shape_of
from printkit.level.plans import plans_of
from printkit.model.floor import HAIR, Point
from printkit.model.levels import FixedPath, Level, MapChoice
from printkit.pipeline.project import Project
from printkit.problems import Place, Problems
from printkit.readers.corridors import FURTHEST
from printkit.studio.boards.drops import Drop, typed_point
from printkit.studio.longform.parts import Steps
from printkit.text.spans import plain


class Arranger:
    """`path` leads to the level, and `entry_at` gives a room's or a corridor's path."""

    def __init__(
        self, project: Project, plan: LevelPlan, path: Steps, entry_at: Callable[[Place], Steps]
    ) -> None:
        self._project, self._plan, self._path, self._entry_at = project, plan, path, entry_at
        self._level = project.dungeon.levels[plan.index]
        self._rooms = dict(zip(plan.indexes, plan.rooms, strict=True))

    def moved(self, index: int, to: Point) -> Drop:
        """Every room gets its position, or the others would arrange themselves round this one."""
        if self._is_partly_elsewhere():
            return Drop(refusal="Some of this level is kept in another file")
        if refusal := self._in_the_way(index, to):
            return Drop(refusal=refusal)
        positions = {one: room.position for one, room in self._rooms.items() if room.position}
        positions[index] = to
        stale = [one for one in self._level.paths if self._rooms[index].number in one.joins]
        level = replace(self._level, paths=tuple(p for p in self._level.paths if p not in stale))
        after = self._tried(level, positions)
        # Where only doors say where they lead, placed rooms get corridors only if asked for.
        must_ask = self._plan.style == "drafted" and (after is None or after.style != "drafted")
        if must_ask:
            after = self._tried(replace(level, map=replace(level.map, style="plan")), positions)
        if after is None or len(after.passages) < len(self._plan.passages):
            return Drop(refusal="That leaves no way for a corridor")
        if _floors(after) < _floors(self._plan):
            return Drop(refusal="That is too close to another room")
        drop = Drop(note=self._note(after), selects=(*self._path, "map"))
        for one, position in positions.items():
            room = self._project.dungeon.rooms[one]
            if room.position != position:
                drop.set((*self._entry_at(room.place), "position"), typed_point(position))
        if must_ask:
            drop.set((*self._path, "map", "style"), "plan")
        self._remove(stale, drop)
        return drop

    def released(self) -> Drop:
        """The way back to a map that draws itself. Outlined corridors need their rooms to stay."""
        drop = Drop(selects=(*self._path, "map"))
        is_bound = self._level.corridors or self._is_partly_elsewhere()
        if self._plan.style == "drafted" and not is_bound:
            for room in (self._project.dungeon.rooms[index] for index in self._rooms):
                if room.position and not room.also_at:
                    drop.remove((*self._entry_at(room.place), "position"))
            self._remove(list(self._level.paths), drop)
        return drop

    def _is_partly_elsewhere(self) -> bool:
        places = [room.place for room in self._rooms.values()]
        return not all(map(self._entry_at, places + [one.place for one in self._level.paths]))

    def _remove(self, paths: list[FixedPath], drop: Drop) -> None:
        if paths and len(paths) == len(self._level.paths) and not self._level.corridors:
            drop.remove((*self._path, "corridors"))
            return
        for path in reversed(paths):
            drop.remove(self._entry_at(path.place))

    def _in_the_way(self, index: int, to: Point) -> str:
        if max(map(abs, to)) > FURTHEST:
            return "That is too far out"
        if self._rooms[index].floor is None:
            return ""
        shape = shape_of(replace(self._rooms[index], position=to))
        for other, room in self._rooms.items():
            is_floor = other != index and room.floor and room.position
            if is_floor and shape.intersection(shape_of(room)).area > HAIR:
                return f"{plain(room.name) or f'Room {room.number}'} is in the way"
        return ""

    def _tried(self, level: Level, positions: dict[int, Point]) -> LevelPlan | None:
        dungeon = self._project.dungeon
        levels = [Level(map=MapChoice("none"))] * len(dungeon.levels)
        levels[self._plan.index] = level
        rooms = (replace(one, position=positions.get(n)) for n, one in enumerate(dungeon.rooms))
        tried = replace(dungeon, rooms=tuple(rooms), levels=tuple(levels))
        return next(iter(plans_of(tried, self._project.maps, Problems())), None)

    def _note(self, after: LevelPlan) -> str:
        if self._level.corridors:
            return "Corridors that were drawn by hand stay where they are."
        if _on_wrong_sides(after) > _on_wrong_sides(self._plan):
            return "An exit is then drawn on another side than you chose."
        return ""


def _floors(plan: LevelPlan) -> int:
    """A room with no size shrinks to a numbered spot if its corner is on other ground."""
    return sum(room.floor is not None for room in plan.rooms)


def _on_wrong_sides(plan: LevelPlan) -> int:
    exits = {index: room.exits for index, room in zip(plan.indexes, plan.rooms, strict=True)}
    return sum(
        way.side_is_given and way.side not in (door.side, "up", "down")
        for passage in plan.passages
        for index, door in zip(passage.rooms, passage.doors, strict=False)
        for way in exits[index]
        if way.link == passage.exit.link
    )
