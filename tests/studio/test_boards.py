"""What a drop on a map does to the file, through the routes that the page uses."""

import json
import math
from urllib.parse import urlencode

import pytest

from printkit.pipeline.loading import load_project

HALL = """\
title: Hall
seed: 3
rooms:
  - name: Hall  # the big one
    size: 14x10
    doors: [south]
    scatter:
      - Chest DD D6
      - 3 goblins DD D10
      - {name: Cart, roll: DD, size: 2x1, facing: random}
      - 2 goblins DD D4
"""
LEVEL = """\
title: Level
levels:
  - name: Crypts
    rooms:
      - {name: Porch, size: 6x4, exits: [outside south stairs, Nave]}
      - {chapter: Inside, text: Cold.}
      - {name: Nave, size: 10x12, exits: [Crypt locked]}
      - {name: Crypt, size: 8x5, exits: [Well]}
      - Well
"""
FIXED = """\
title: Fixed
rooms:
  - {name: Hall, size: 6x5, position: [0, 0], exits: [Vault, Cell]}
  - {name: Vault, size: 4x3, position: [8, 6]}
  - {name: Cell, size: 3x3, position: [0, 8]}
corridors:
  - {joins: [1, 2], path: [[6, 2.5], [9.5, 2.5], [9.5, 6]]}
  - {joins: [1, 3], path: [[1.5, 5], [1.5, 8]]}
"""
ROOM, CRYPTS = ["rooms", 0], ["levels", 0]


class Board:
    def __init__(self, served, text):
        self.served = served
        self.read(text)

    def post(self, route, **body):
        status, answer = self.served.ask(f"/api/{route}", json.dumps(body))
        assert status == 200, answer
        return answer

    def read(self, text):
        self.text, self.reading = text, self.post("read", text=text)
        self.served.path.write_text(text)
        self.project = load_project(self.served.path)

    def facts(self, route, path):
        return self.served.ask(f"/api/{route}?{urlencode({'path': json.dumps(path)})}")[1]["facts"]

    def make(self, drop):
        if drop["edits"]:
            self.read(self.post("edit", text=self.text, edits=drop["edits"])["text"])
        return drop

    def pin(self, line, **more):
        typed = self.reading["typed"]["rooms"][0]
        return self.make(self.post("pin", path=ROOM, typed=typed, line=line, **more))

    def move(self, path, room, to):
        return self.make(self.post("arrange", path=path, room=room, to=to))

    @property
    def spots(self):
        return [one.spot for one in self.project.maps[0].placements]

    @property
    def positions(self):
        return [room.position for room in self.project.plans[0].rooms]


def gone(before, after):
    return [one for one in before if all(math.dist(one.centre, o.centre) > 0.02 for o in after)]


def test_a_dropped_piece_is_pinned_at_its_square(served):
    board = Board(served, HALL)
    before = board.spots
    drop = board.pin(0, copy=0, to=[0.5, 9.5])
    assert board.reading["typed"]["rooms"][0]["scatter"][0] == {"name": "Chest", "at": "A10"}
    assert (drop["selects"], drop["note"]) == ([*ROOM, "scatter", 0], "")
    assert board.spots[1:] == before[1:]
    assert "# the big one" in board.text


@pytest.mark.parametrize(("copy", "note"), [(0, "2 others"), (1, "One other"), (2, "")])
def test_one_of_several_is_split_off_and_the_rest_stay(served, copy, note):
    board = Board(served, HALL)
    before = board.spots
    drop = board.pin(1, copy=copy, to=[0.5, 9.5])
    assert drop["note"].partition(" is")[0].partition(" are")[0] == note
    assert gone(before, board.spots) == [before[1 + copy]]
    assert len(board.spots) == len(before)
    assert board.project.dungeon.rooms[0].scatter[drop["selects"][-1]].at == (0.5, 9.5)


@pytest.mark.parametrize("seed", range(8))
def test_a_pin_says_so_whenever_it_moves_another_piece(served, seed):
    board = Board(served, HALL.replace("seed: 3", f"seed: {seed}").replace("14x10", "9x7"))
    for line in (3, 2, 1, 0):
        before = board.spots
        drop = board.pin(line)
        assert bool(gone(before, board.spots)) == bool(drop["note"])
        assert not any("edge" in one.message for one in board.project.warnings)
    assert all(piece.at for piece in board.project.dungeon.rooms[0].scatter)


def test_a_pin_keeps_a_random_facing(served):
    board = Board(served, HALL)
    facing = board.spots[4].facing
    board.pin(2)
    assert board.spots[4].facing == facing


def test_a_pin_is_measured_as_the_rooms_outline_is(served):
    outline = "outline: [[10, 20], [18, 20], [18, 24], [14, 24], [14, 28], [10, 28]]"
    room = f"{{name: L, {outline}, scatter: [{{name: Vat, size: 2, roll: DD}}]}}"
    board = Board(served, f"title: L\nrooms:\n  - {room}\n")
    assert board.pin(0, copy=0, to=[6, 6])["refusal"] == "That is outside the room"
    assert board.pin(0, copy=0, to=[4, 6])["refusal"]
    board.pin(0, copy=0, to=[2, 6])
    assert board.spots[0].centre == (2, 6)


def test_a_drop_on_another_piece_is_refused(served):
    board = Board(served, HALL)
    assert board.pin(1, copy=0, to=board.spots[0].centre)["refusal"] == "Chest is in the way"
    assert board.text == HALL


def test_a_moved_room_leaves_the_others_and_keeps_its_corridors(served):
    board = Board(served, LEVEL)
    before, passages = board.positions, len(board.project.plans[0].passages)
    assert board.facts("level", CRYPTS)["release"] == []
    assert board.move(CRYPTS, 3, before[1])["refusal"] == "Nave is in the way"
    to = (max(x for x, _ in before) + 16, before[3][1])
    board.move(CRYPTS, 3, to)
    assert board.positions == [*before[:3], to]
    assert (len(board.project.plans[0].passages), board.project.warnings) == (passages, ())
    board.make({"edits": board.facts("level", CRYPTS)["release"]})
    assert "position" not in board.text
    assert board.positions == before


def test_only_a_moved_rooms_fixed_corridor_is_drawn_anew(served):
    board = Board(served, FIXED)
    board.move([], 1, [12, 0])
    assert [one.joins for one in board.project.dungeon.levels[0].paths] == [("1", "3")]
    assert (len(board.project.plans[0].passages), board.project.warnings) == (2, ())
    board.make({"edits": board.facts("level", [])["release"]})
    assert "corridors" not in board.text


def test_rooms_joined_only_by_doors_keep_their_corridors(served):
    rooms = "- {name: A, size: 4x4, doors: [{side: east, to: B}]}\n- {name: B, size: 4x4}\n"
    board = Board(served, f"title: Doors\nrooms:\n{rooms}")
    x, y = board.positions[1]
    board.move([], 1, [x + 5, y + 3])
    assert len(board.project.plans[0].passages) == 1


def test_a_level_that_is_partly_in_another_file_is_left_alone(served, write):
    write("- {name: B, size: 4x4}\n", "more.yaml")
    rooms = "- {name: A, size: 4x4, exits: [B]}\n- from: more.yaml\n"
    board = Board(served, f"title: Parts\nrooms:\n{rooms}")
    assert "another file" in board.move([], 0, [30, 30])["refusal"]


def test_no_pin_goes_to_a_piece_that_has_since_taken_anothers_place(served):
    board = Board(served, HALL)
    faulty = board.post("read", text=HALL.replace("14x10", "wide"))
    typed = faulty["typed"]["rooms"][0]
    assert board.post("pin", path=ROOM, typed=typed, line=0)["edits"]
    typed["scatter"].reverse()
    status, _ = served.ask("/api/pin", json.dumps({"path": ROOM, "typed": typed, "line": 0}))
    assert status == 422


def test_a_room_knows_of_exits_that_other_rooms_have_typed(served):
    facts = Board(served, LEVEL).facts("room", [*CRYPTS, "rooms", 2])
    assert (facts["number"], facts["level"]) == ("2", "Crypts")
    assert [(way["to"], way["typedAt"][3:]) for way in facts["exits"]] == [
        (2, [2, "exits", 0]),
        (0, [0, "exits", 1]),
    ]
