"""What a sheet, or anything on it, is about: a part of the dungeon, by its path."""

from collections.abc import Callable

from printkit.pipeline.aids import PLAYERS_MAP, ROOM_MAPS
from printkit.pipeline.project import Project
from printkit.problems import Place
from printkit.procedures.registry import PROCEDURES, procedures_of
from printkit.studio.longform.parts import Steps
from printkit.text.targets import monster_target, piece_target, room_target

KEY, LEVEL_MAP = "rooms", "level-map"
_MARCHING_ORDER = "marching-order"
_LISTS = {"rooms", "levels", "scatter", "tables", "monsters", "handouts", "procedures"}
_PARTS_OF_A_RULE = {"trackers", "moves"}
_CREATURE_TABLES = {"encounters", "patrol"}
_SHEETS_BY_KEY = {
    **{one.key: one.sheet for one in PROCEDURES if one.sheet},
    **{key: key for key in ("tables", "monsters", "handouts", "tokens")},
    "party": _MARCHING_ORDER,
    "fleeing": _MARCHING_ORDER,
    "map": LEVEL_MAP,
    "corridors": LEVEL_MAP,
}


def is_within(path: Steps, outer: Steps) -> bool:
    return path[: len(outer)] == outer


def _whole(path: Steps) -> Steps:
    """An entry shares its place with its first key, whose value may be a group too."""
    for end in range(len(path), 0, -1):
        *_, before, last = "", *path[:end]
        is_entry = isinstance(last, int) and before in _LISTS | _PARTS_OF_A_RULE
        if is_entry or last in _CREATURE_TABLES:
            return path[:end]
    return path


class Subjects:
    def __init__(self, project: Project, path_at: Callable[[Place], Steps | None]) -> None:
        self._project, self._path_at = project, path_at
        dungeon = project.dungeon
        self._rooms = {room.place: room for room in dungeon.rooms}
        self._targets = {room_target(n): one.place for n, one in enumerate(dungeon.rooms)}
        self._targets |= {monster_target(n): one.place for n, one in enumerate(dungeon.monsters)}
        self._rules = {one.sheet: self.at(one.place) for one in procedures_of(dungeon) if one.place}

    def at(self, place: Place | None) -> Steps | None:
        path = self._path_at(place) if place else None
        return _whole(path) if path else None

    def of_target(self, target: str, within: Place | None) -> Steps | None:
        """`within` is the origin of what it is drawn in, as a piece is in its room."""
        room = self._rooms.get(within) if within else None
        for index, piece in enumerate(room.scatter if room else ()):
            if piece_target(index) == target:
                return self.at(piece.place)
        return self.at(self._targets.get(target))

    def of_sheet(self, name: str, index: int) -> Steps | None:
        """`index` counts the sheets of one name, such as the map of each level."""
        if name in (LEVEL_MAP, PLAYERS_MAP):
            plans, levels = self._project.plans, self._project.dungeon.levels
            is_known = index < len(plans) and (name == LEVEL_MAP or len(plans) == 1)
            return (self.at(levels[plans[index].index].place) or ("map",)) if is_known else None
        if name == _MARCHING_ORDER and self._project.dungeon.party:
            return ("party",)
        keys = ((key,) for key, sheet in _SHEETS_BY_KEY.items() if sheet == name)
        return self._rules.get(name) or next(keys, None)

    def sheets_for(self, path: Steps) -> list[str]:
        """Those that are likely to show it, the best first."""
        match path:
            case ("levels", int()) | ("levels", int(), "map" | "corridors", *_) | ("rooms",):
                return [LEVEL_MAP, KEY]
            case ("rooms", *_) | ("levels", int(), "rooms", *_):
                return [KEY, ROOM_MAPS]
            case ("encounters", *_) | ("levels", int(), "encounters", *_):
                return [*(one.sheet for one in PROCEDURES if one.sheet), *self._rules, "tables"]
            case ("procedures", *_):
                return [sheet for sheet, own in self._rules.items() if own == path[:2]]
            case (str(key), *_) if key in _SHEETS_BY_KEY:
                return [_SHEETS_BY_KEY[key]]
            case () | ("title" | "subtitle" | "author" | "intro" | "levels", *_):
                return [KEY]
        return []
