"""The level map's page: its lettering, its legend and compass, and its key."""

import re
from pathlib import Path as File

import pytest
import shapely

import printkit
from printkit.level.level import shape_of
from printkit.level.turning import turned_left
from printkit.maps import level as ground
from printkit.maps.ground.excavation import Excavation
from printkit.maps.lettered import LetteredLevel
from printkit.maps.level_figure import Extras, LevelFigure
from printkit.page.bounds import ink_box, points_on
from printkit.page.geometry import Box, square_at
from printkit.page.marks import Group, Text, walk
from printkit.pipeline.composing import gm_scene
from printkit.problems import Problems
from printkit.typeset.strips import Area
from tests.level.graphs import plan_of, players_of
from tests.pages import bounds, pages_of, strays, within, words_of

CASES = File(__file__).parents[1] / "cases" / "maps"
HALL = {"name": "Hall", "size": "8x6", "position": [0, 0]}
TABLE = {"name": "Table", "at": "centre", "size": "6x2"}


def in_a_row(count):
    rooms = [HALL | {"name": f"Hall {n}", "position": [10 * n, 0]} for n in range(count)]
    return {"rooms": rooms, "corridors": [[[8, 2], [10 * count - 10, 3]]]}


def layer(marks, name):
    """The marks of a named layer, measured as `marks` are."""
    groups = ((one, at) for one, at in walk(marks) if isinstance(one, Group))
    return [Group((one,), at) for one, at in groups if one.layer == name]


def texts(marks):
    return {one.text: bounds(one, at) for one, at in walk(marks) if isinstance(one, Text)}


def lettering(kit, inch):
    return texts(LetteredLevel(kit._project.look, plan_of(kit)).marks(inch))


def figure(kit, area, **extras):
    drawing = LetteredLevel(kit._project.look, plan_of(kit))
    return LevelFigure(gm_scene(kit._project, Problems()), drawing, area, Extras(**extras))


def legend_of(kit, sheet="level-map"):
    (page,) = pages_of(kit, sheet)
    return texts(layer(page.marks, "legend"))


def test_a_name_keeps_off_walls_columns_and_furniture(load):
    hall = HALL | {"name": "Refectory", "scatter": [TABLE], "columns": [[6, 5], [4, 1]]}
    found = lettering(load({"rooms": [hall]}), inch=14)
    obstacles = [Box(14, 28, 84, 28), square_at(84, 70, 6), square_at(56, 14, 6)]
    for box in (found["1"], found["Refectory"]):
        assert Box(0, 0, 112, 84).inset(1.5).holds(box)
        assert not any(box.meets(one) for one in obstacles)


def test_a_name_keeps_off_a_shore(load):
    water = [f"{column}{row}" for column in "ABCD" for row in range(1, 7)]
    name = lettering(load({"rooms": [HALL | {"water": water}]}), inch=14)["Hall"]
    assert name.right < 56 or name.x > 56


def test_a_small_room_has_its_number_alone(load):
    rooms = [HALL, {"name": "Antechamber", "size": "2x2", "position": [10, 0]}]
    assert set(lettering(load({"rooms": rooms}), inch=12)) == {"1", "Hall", "2"}


def test_a_name_that_many_rooms_share_is_left_to_the_key(load):
    rooms = [HALL | {"position": [10 * n, 0]} for n in range(3)]
    assert set(lettering(load({"rooms": rooms}), inch=12)) == {"1", "2", "3"}


def test_every_room_has_its_number_however_small_the_map(load):
    found = lettering(load(in_a_row(12)), inch=1.6)
    assert set(found) == {str(n + 1) for n in range(12)}
    assert sum(one.meets(other) for one in found.values() for other in found.values()) == 12


def test_only_fixed_public_pieces_are_on_the_map_and_only_the_gms(load):
    others = [TABLE | {"hidden": True}, {"name": "Orc", "at": "A1"}, "Barrel DD"]
    kit = load({"rooms": [HALL | {"position": [10, 20], "scatter": [TABLE, *others]}]})
    assert [one.spot.centre for one in plan_of(kit).fixtures] == [(14, 23)]
    assert "Table" in legend_of(kit)
    assert players_of(kit)[0].fixtures == ()


@pytest.mark.parametrize(
    ("doors", "corridors", "headings"),
    [
        (["south stairs"], [], [(0, 1)]),
        (["south secret"], [], []),
        (["south", "west"], [], []),
        (["east 3"], [[[8, 2], [12, 3]]], []),
        (["east 3", "west"], [{"outline": [[8, 2], [12, 3]], "way_in": True}], [(1, 0)]),
        (["west"], [{"outline": [[3, 2], [4, 3]], "way_in": True}], []),
    ],
)
def test_the_entrance_of_a_level_placed_by_hand(load, doors, corridors, headings):
    kit = load({"rooms": [HALL | {"doors": doors}], "corridors": corridors})
    assert [door.out for door in plan_of(kit).entrances] == headings
    assert words_of(pages_of(kit, "level-map")).count("Entrance") == len(headings)


def test_the_legend_lists_what_is_used_and_tells_players_no_secret(load):
    hall = HALL | {"doors": ["east 3 secret", "north locked"], "columns": [[2, 2]]}
    vault = HALL | {"position": [11, 0], "doors": ["west 3 trapped"], "water": ["B2"]}
    way = {"outline": [[8, 2], [11, 3]], "secret": True}
    kit = load({"rooms": [hall, vault], "corridors": [way]})
    kinds = {"Door", "Arch", "Locked door", "Trapped door", "Secret door", "Stairs"}
    kinds |= {"Column", "Water", "Secret way"}
    assert kinds - set(legend_of(kit)) == {"Door", "Arch", "Stairs"}
    assert kinds & set(legend_of(kit, "level-map-players")) == {"Door", "Column"}


def test_what_is_behind_a_secret_door_changes_nothing_on_the_players_page(write, tmp_path):
    def players_page(name, hoard):
        hall = HALL | {"doors": ["east 3 secret", "south stairs"]}
        rooms = [hall, {"name": "Hoard", "position": [8, 0], "doors": ["west 3 secret"]} | hoard]
        path = write({"rooms": rooms}, f"{name}.yaml")
        built = printkit.build(path, tmp_path / name, only="level-map-players", formats="svg")
        return built.files[0].read_bytes()

    vast = {"size": "60x9", "water": ["A1"], "columns": [[2, 2]], "scatter": [TABLE]}
    assert players_page("vast", vast) == players_page("small", {"size": "3x3"})


def test_the_scale_is_in_the_dungeons_units(load):
    found = legend_of(load(in_a_row(2) | {"scale": "1.5m"}))
    (last,) = (text for text in found if text.endswith(" m") and text[0].isdigit())
    inch = figure(load(in_a_row(2)), Area(525, 600)).inch
    squares = float(last.split()[0]) / 1.5
    assert found[last].x - found["0"].x == pytest.approx(squares * inch, abs=6)


def test_a_wide_level_is_turned_and_its_compass_follows(load):
    kit = load(in_a_row(7))
    turned, upright = (figure(kit, Area(400, 700), may_turn=may) for may in (True, False))
    assert (turned.turned, upright.turned) == (True, False)
    assert turned.inch > 1.5 * upright.inch
    marks = list(turned.marks())
    found = texts(marks)
    assert found["Hall 6"].y < found["Hall 0"].y  # east is up
    assert all(at[:4] == (1, 0, 0, 1) for one, at in walk(marks) if isinstance(one, Text))
    beside = ink_box(layer(marks, "legend"))
    assert found["N"].y > beside.y + 10
    assert not figure(load(in_a_row(1)), Area(400, 700)).turned


def test_turning_moves_everything_alike(load):
    hall = HALL | {"size": "7.5x4", "position": [3, 2], "doors": ["north 2"], "water": ["B1"]}
    hall |= {"columns": [[1, 3]], "scatter": [TABLE]}
    plan = plan_of(load({"rooms": [hall]}))
    turned = turned_left(plan)
    (room,), (table,) = turned.rooms, turned.fixtures
    left, top = room.position
    assert shape_of(room).equals(shapely.box(2, -10.5, 6, -3))
    assert [(left + x, top + y) for x, y in (room.doors[0].at, *room.columns, *room.water)] == [
        (2, -4.5),
        (5, -4),
        (2, -5),
    ]
    assert (room.doors[0].out, table.spot.centre, table.spot.facing) == ((-1, 0), (4, -6.75), 270)


@pytest.mark.parametrize("area", [Area(520, 600), Area(330, 380), Area(190, 270), Area(250, 120)])
@pytest.mark.parametrize("rooms", [1, 3])
def test_a_figure_keeps_to_its_box_and_its_legend_off_the_map(load, area, rooms):
    dungeon = in_a_row(rooms) if rooms > 1 else {"rooms": [HALL | {"doors": ["south stairs"]}]}
    drawn = figure(load(dungeon), area)
    marks = list(drawn.marks())
    assert drawn.height <= area.height + 0.01
    assert within(ink_box(marks), Box(0, 0, area.width, drawn.height))
    (floor,) = layer(marks, "floor")
    dug = shapely.Polygon([floor.matrix.apply(*at) for at in points_on(floor.marks[0].clip)])
    legend = texts(layer(marks, "legend"))
    assert {"N", "0"} <= set(legend)
    assert min(dug.distance(shapely.Point(box.centre)) for box in legend.values()) > 15


def test_a_figure_can_be_bare(load):
    bare = figure(
        load(in_a_row(2)), Area(300, 300), names=False, legend=False, compass=False, scale=False
    )
    assert set(texts(bare.marks())) == {"1", "2"}


def test_the_key_says_who_is_there(load):
    hall = HALL | {
        "monsters": ["3 goblins"],
        "scatter": ["3 goblins DD", "1d4 wolves DD", "Barrel DD"],
    }
    words = words_of(pages_of(load({"rooms": [hall]}), "level-map"))
    assert "Room Who is there 1 Hall 3 goblins; d4 wolves" in words
    assert "Who is there" not in words_of(pages_of(load({"rooms": [HALL]}), "level-map"))


def test_a_long_key_runs_on(load):
    rooms = [
        HALL | {"name": f"Hall {n}.", "position": [n % 12 * 9, n // 12 * 7]} for n in range(150)
    ]
    pages = pages_of(load({"rooms": rooms}, paper="a5"), "level-map")
    words = words_of(pages)
    assert "Key (continued)" in words
    assert [n for n in range(150) if f"Hall {n}." not in words] == []


def test_a_title_of_several_lines_leaves_the_map_on_its_page(load):
    name = "The Lower Galleries of the Most Reverend and Thoroughly Drowned Abbot " * 2
    levels = [{"name": name, "rooms": [HALL | {"size": "10x40"}]}]
    first, *_ = pages_of(load({"levels": levels}), "level-map")
    assert layer(first.marks, "walls")
    assert list(strays(first)) == []


def test_numbers_that_start_again_agree_on_map_key_and_exits(load):
    def level(name, *exits):
        first = {"name": f"{name} hall", "number": 1, "size": "6x5", "exits": ["2", *exits]}
        return {"name": name, "rooms": [first, {"name": "Cell", "number": 2, "size": "4x4"}]}

    kit = load({"levels": [level("Keep", "2-2 down"), level("Cellars")]})
    upper, lower = pages_of(kit, "level-map")
    assert {"1", "2", "Down to 2-2"} <= set(texts(layer(upper.marks, "numbers")))
    assert "from other levels, 1 is called 2-1" in words_of([lower])
    exits = words_of(pages_of(kit, "rooms"))
    assert re.search(r"1 Keep hall 30 × 25 ft [NESW] 2 Down 2-2 ", exits)
    assert "1-2" not in exits
    titles = [page.title for page in pages_of(kit, "level-map-players")]
    assert titles == ["Players’ Map 1", "Players’ Map 2"]


def doors_drawn(monkeypatch, case):
    kinds, real = [], ground.door_symbol

    def noted(kind, *measures, **more):
        kinds.append(kind)
        return real(kind, *measures, **more)

    monkeypatch.setattr(ground, "door_symbol", noted)
    (page,) = pages_of(printkit.load(CASES / case), "level-map")
    return kinds, page


def test_the_case_of_the_lost_door(monkeypatch):
    kinds, _ = doors_drawn(monkeypatch, "lost-door.yaml")
    assert kinds.count("trapped") == 4


def test_the_case_of_the_lost_stairs(monkeypatch):
    kinds, _ = doors_drawn(monkeypatch, "lost-stairs.yaml")
    assert kinds.count("stairs") == 2


@pytest.mark.parametrize("paper", ["a4", "letter", "a5"])
def test_the_case_of_the_stairs_over_the_legend(paper):
    (page,) = pages_of(printkit.load(CASES / "stairs-over-legend.yaml", paper=paper), "level-map")
    (placed,) = layer(page.marks, "doors")
    doors = [ink_box([one], placed.matrix) for one in placed.marks[0].marks]
    legend = texts(layer(page.marks, "legend"))
    assert "Stairs" in legend
    assert not any(door.meets(box) for door in doors for box in legend.values())
    assert list(strays(page)) == []


def test_the_case_of_the_key_without_summaries():
    words = words_of(pages_of(printkit.load(CASES / "key-summary.yaml"), "level-map"))
    assert "Hall The room is filled with iron cages hanging on chains" in words
    assert "Cell Empty." in words


def test_the_key_leaves_out_a_lead_in_that_many_rooms_share(load):
    dungeon = in_a_row(4)
    for room, lead_in in zip(dungeon["rooms"], ["Features"] * 3 + ["Ghouls"], strict=True):
        room["text"] = f"**{lead_in}.** Old crates line the wall."
    words = words_of(pages_of(load(dungeon), "level-map"))
    assert ("Features" in words, words.count("Old crates")) == (False, 4)
    assert "Ghouls. Old crates" in words


def test_a_key_in_large_type_has_one_column_on_a_small_page(load):
    kit = load(in_a_row(4) | {"theme": "clear-large", "paper": "a5"})
    key = texts(pages_of(kit, "level-map")[-1].marks)
    assert len({round(key[f"Hall {n}"].x) for n in range(4)}) == 1


def test_notes_under_a_map_have_three_lines_or_none(load):
    counts = set()
    for height in range(8, 19):
        kit = load({"rooms": [HALL | {"size": f"8x{height}"}]})
        (page,) = pages_of(kit, "level-map")
        pen = kit._project.look.line("writing")
        ruled = [one for one, _ in walk(page.marks) if getattr(one, "stroke", None) == pen]
        counts.add(sum(len(one.outline) // 2 for one in ruled))
    assert 0 in counts
    assert min(counts - {0}) >= 3


@pytest.mark.parametrize(("kind", "caverns"), [("opening", 1), ("door", 2), ("secret", 2)])
def test_caves_that_an_opening_joins_are_one_cavern(load, kind, caverns):
    cave = {"shape": "cave", "size": 6}
    rooms = [cave | {"name": "Den", "exits": [f"Nest {kind}"]}, cave | {"name": "Nest"}]
    assert len(Excavation(plan_of(load({"rooms": rooms}))).walled) == caverns
