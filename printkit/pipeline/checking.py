"""What `check` answers: a dungeon's tables, rooms and problems, as plain data."""

from dataclasses import asdict
from pathlib import Path

from printkit.level.plans import placed_rooms
from printkit.model.dungeon import Dungeon
from printkit.model.exits import OUTSIDE, Exit
from printkit.model.monsters import Monster
from printkit.model.rooms import Room
from printkit.pipeline.building import rehearse
from printkit.pipeline.levels_report import levels_json
from printkit.pipeline.loading import files_beside, load_despite_errors
from printkit.pipeline.project import File, Project
from printkit.pipeline.reports import Json, room_json, rounded_inches, tables_json
from printkit.problems import Problems
from printkit.text.spans import plain


def check(file: File, root: File | None = None) -> Json:
    problems = Problems()
    project = load_despite_errors(files_beside(Path(file), root), Path(file), problems)
    if project and not problems.errors:
        rehearse(project, problems)
    dungeon = project.dungeon if project else None
    return {
        "title": project.title if project else None,
        "tables": tables_json(project) if project else [],
        "rooms": _rooms(project) if project else [],
        "levels": levels_json(project) if project else [],
        "monsters": [_monster(monster) for monster in dungeon.monsters] if dungeon else [],
        "problems": [asdict(problem) for problem in problems.in_order()],
    }


def _rooms(project: Project) -> list[Json]:
    dungeon = project.dungeon
    placed = placed_rooms(project.plans)
    return [
        _room(dungeon, placed.get(index, room), room) for index, room in enumerate(dungeon.rooms)
    ]


def _room(dungeon: Dungeon, placed: Room, room: Room) -> Json:
    return room_json(room) | {
        "level": plain(dungeon.levels[room.level].name) or None,
        "position": placed.position and [*map(rounded_inches, placed.position)],
        "exits": [_exit(one) for one in room.exits if one.way != "in"],
    }


def _exit(one: Exit) -> Json:
    return {"to": one.to.number if one.to else OUTSIDE, "side": one.side or None, "kind": one.kind}


def _monster(monster: Monster) -> Json:
    return {"name": plain(monster.name), "stats": monster.stats}
