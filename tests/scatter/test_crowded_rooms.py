"""The search for free ground skips most spots, and must end where trying them all would."""

import hashlib
import math
from itertools import product
from pathlib import Path
from random import Random

import pytest

import printkit
from printkit.model.floor import Floor
from printkit.model.rooms import Piece, Room
from printkit.scatter import ground
from printkit.scatter.footprint import Footprint, fits
from printkit.text.spans import literal

CASES = Path(__file__).parents[1] / "cases" / "maps"
SIDE = 9


def jagged_floor(random):
    corners = []
    for step in range(20):
        angle, reach = step * math.tau / 20, random.uniform(0.6, 1) * SIDE / 2
        corners.append((SIDE / 2 + reach * math.cos(angle), SIDE / 2 + reach * math.sin(angle)))
    return Floor(SIDE, SIDE, tuple(corners))


@pytest.mark.parametrize("seed", range(8))
def test_the_spot_found_is_the_nearest_of_all_that_are_free(seed):
    random = Random(seed)
    floor = jagged_floor(random)
    is_round = seed % 2 == 0
    piece = Piece(literal("rock"), width=1.5, round=is_round, apart=random.choice([0, 0.75]))
    filling = ground.Ground(Room(literal("Cave"), "1", floor=floor), floor)
    stops = [quarter / 4 for quarter in range(4 * SIDE)]
    wanted = Footprint(3.1, 4.7, 1.5, 1, is_round, facing=30)
    spots = [wanted.moved_to(x, y) for y, x in product(stops, stops)]
    spots.sort(key=lambda spot: round(math.dist(spot.centre, wanted.centre), 9))
    spots = [spot for spot in spots if fits(spot, floor)]
    assert spots
    while spots:
        assert filling.nearest_free(piece, wanted) == spots[0]
        filling.put(piece, spots[0])
        spots = [spot for spot in spots if filling.free(piece, spot)]
    assert filling.nearest_free(piece, wanted) is None


@pytest.mark.parametrize(
    ("case", "released"),
    [("slow-apart.yaml", "43733aa9d68a1a3b"), ("slow-cave.json", "87eff08d9962d6ac")],
)
def test_a_huge_crowded_room_keeps_its_placements_and_tries_few_spots(case, released, monkeypatch):
    asked, free = [], ground.Ground.free
    monkeypatch.setattr(ground.Ground, "free", lambda *how: asked.append(1) or free(*how))
    (room,) = printkit.placements(printkit.load(CASES / case))["rooms"]
    spots = [(one["x"], one["y"]) for one in room["placements"]]
    assert hashlib.sha256(repr(spots).encode()).hexdigest()[:16] == released
    assert len(asked) < 100_000  # of the 900,000 that the room has
