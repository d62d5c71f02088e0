"""Every door on a level placed by hand is drawn, once, and inside the map's space."""

import pytest

from printkit.maps import level
from printkit.maps.lettered import LetteredLevel
from printkit.page.marks import Path, walk
from tests.pages import bounds, within


def drawing(load, rooms, inch=24):
    project = load({"rooms": rooms})._project
    (plan,) = project.plans
    return level.LevelMap(project.look, plan, inch), LetteredLevel(project.look, plan).frame(inch)


@pytest.mark.parametrize("kind", ["trapped", "stairs"])
@pytest.mark.parametrize(("gap", "count"), [(1, 1), (2, 2), (3, 2)])
def test_facing_doors_are_one_only_across_a_single_square(load, monkeypatch, kind, gap, count):
    rooms = [
        {"name": "A", "size": "4x3", "position": [0, 0], "doors": [f"east 2 {kind}"]},
        {"name": "B", "size": "4x3", "position": [4 + gap, 0], "doors": [f"west 2 {kind}"]},
    ]
    kinds = []
    monkeypatch.setattr(level, "door_symbol", lambda kind, *_, **__: kinds.append(kind) or ())
    list(drawing(load, rooms)[0].marks())
    assert kinds.count(kind) == count


@pytest.mark.parametrize("side", ["north", "east", "south", "west"])
def test_stairs_at_the_edge_stay_inside_the_map(load, side):
    rooms = [{"name": "A", "size": "6x5", "position": [0, 0], "doors": [f"{side} stairs"]}]
    level_map, frame = drawing(load, rooms)
    paths = [(one, at) for one, at in walk(tuple(level_map.marks())) if isinstance(one, Path)]
    assert all(within(bounds(one, at), frame) for one, at in paths if one.outline)
