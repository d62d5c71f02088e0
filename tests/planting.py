"""Random dungeons with a word of its own in each text, whose keys are found from the forms."""

import json
import typing
from collections.abc import Mapping
from functools import cache
from pathlib import Path

from printkit.model.tables import Table
from printkit.problems import Problems
from printkit.procedures.registry import dungeon_form
from printkit.readers.files import PictureForm
from printkit.readers.form import Form, Reading
from printkit.readers.tables import CreatureForm, TableForm
from printkit.source.files import Files
from printkit.source.parsing import read_nodes
from printkit.source.stores import Memory

SHAPES = (
    lambda word: word(),
    lambda word: [f"{word()}: {word()}", word()],
    lambda word: {1: word()},
    lambda word: {3: word()},
)
"""The ways in which a key may hold text."""
PICTURE = "picture.png"
"""It must be put beside the dungeon."""
CREATURE_TABLES = ("encounters", "patrol")
_SELDOM_OFF = 0.1  # a procedure is switched off a little less often than a key is left out
NOT_PLANTED = {
    ("DungeonForm", "labels"),  # our own phrases, which are the same for the GM and the players
    ("PictureForm", "file"),
    ("RoomForm", "map"),  # a file's name
    ("RoomForm", "zone"),  # it repeats a zone's name
}


def _types_in(annotation):
    yield annotation
    for part in typing.get_args(annotation):
        yield from _types_in(part)


@cache
def shape_of(form, key):
    """The first shape that the key takes as text to print, found by trying each."""
    for shape in SHAPES:
        path, problems = Path("probe.json"), Problems()
        text = json.dumps({key.rstrip("_"): shape(lambda: "probe")})
        reading = Reading(problems, Files(Path(), None, Memory({path: text})))
        read = form.read(read_nodes(path, reading.files, problems), reading)
        if reading.printed and key not in read.source.failed:
            return shape
    assert typing.get_origin(form.model_fields[key].annotation) is not Mapping, "add its shape"
    return None


class Planter:
    """`words` gives each word's path of keys. A key is filled with the given chance."""

    def __init__(self, random, chance):
        self.random, self.chance, self.words = random, chance, {}

    def dungeon(self):
        dungeon = self._group(dungeon_form(), ())
        text = json.dumps(dungeon)
        self.words = {word: path for word, path in self.words.items() if word in text}
        return dungeon

    def _word(self, path):
        digits = f"{len(self.words):03}".translate(str.maketrans("0123456789", "bcdfghklmn"))
        self.words[f"zq{digits}"] = path
        return f"zq{digits}"

    def _toss(self):
        return self.random.random() < 0.5

    def _group(self, form, path):
        group = {}
        for key, field in form.model_fields.items():
            if key == "source" or (form.__name__, key) in NOT_PLANTED:
                continue
            if key in form.needs or self.random.random() < self.chance:
                group[key] = self._value(form, key, field.annotation, (*path, key))
        group = {key: value for key, value in group.items() if value is not None}
        return self._made_valid(form.__name__, group, path)

    def _value(self, form, key, annotation, path):
        types = list(_types_in(annotation))
        forms = [one for one in types if isinstance(one, type) and issubclass(one, Form)]
        is_list = typing.get_origin(annotation) is tuple
        if annotation is bool:
            return self._toss()
        if Table in types and is_list:
            return [self._table((*path, index)) for index in (0, 1)]
        if Table in types:
            return self._table(path)
        if forms and is_list:
            entries = enumerate([forms[0], *forms])
            return [self._group(entry, (*path, index)) for index, entry in entries]
        if PictureForm in forms:
            return self._group(PictureForm, path) | {"file": PICTURE}
        if forms and self.random.random() > self.chance + _SELDOM_OFF:
            return "no"
        if forms:
            return self._group(forms[0], path)
        shape = shape_of(form, key)
        return shape and shape(lambda: self._word(path))

    def _table(self, path):
        table = self._group(TableForm, path)
        if path[-1] in CREATURE_TABLES and self._toss():
            rows = [self._group(CreatureForm, (*path, "rows")) for _ in range(2)]
        else:
            cells = 2 if isinstance(table.get("columns"), list) else 1
            rows = [[self._word((*path, "rows")) for _ in range(cells)] for _ in range(2)]
        return table | {"rows": rows}

    def _made_valid(self, form, group, path):
        """What must stand beside the words."""
        match form:
            case "RoomForm" if self.random.random() > self.chance:
                return {key: value for key, value in group.items() if key != "scatter"}
            case "RoomForm":
                return group | {"size": "6x5", "position": [6 * path[-1], 0]}
            case "DoorForm":
                return group | {"side": ("east", "west")[path[-1]]} | self._door_kind()
            case "PieceForm":
                kind = self.random.choice(["terrain", "creature", "area"])
                return group | {
                    "roll": "DD D4",
                    "kind": kind,
                    "count": self.random.choice([0, 1, 2, "d2-1"]),
                }
            case "ExitForm":
                return group | {"to": "outside", "side": ("north", "south")[path[-1]]}
            case "ChapterForm":
                return {"chapter": self._word((*path, "chapter"))} | group
            case "CorridorForm":
                return group | {"outline": [[-3, path[-1]], [0, path[-1] + 1]]}
            case "ProcedureForm":
                moves = [{"name": "Wait", "roll": "d2", "results": {1: "Yes", 2: "No"}}]
                return {"title": self._word((*path, "title")), "moves": moves} | group
            case "TrackerForm":
                return group | {"track": 4, "marks": dict(enumerate(group.get("marks", ()), 3))}
            case "MoveForm":
                results = dict(zip((1, "2+"), group.get("results", ("Yes", "No")), strict=True))
                return group | {"roll": "d2", "results": results}
            case "OutcomeForm" | "HandoutForm":
                return group or {"text": self._word((*path, "text"))}
        return group

    def _door_kind(self):
        return {"kind": self.random.choice(["door", "secret", "stairs"])}
