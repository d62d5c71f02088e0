"""`spread: even`, `within` and `mirror`."""

import json
from itertools import combinations

import pytest

import printkit
from tests.pages import pages_of, words_of
from tests.scatter.test_scatter import chi_square, shape


@pytest.fixture
def field(load):
    return lambda **keys: load({"rooms": [{"name": "Field", "size": "36x36"} | keys]})


def tables(kit, variants):
    return [room["placements"] for room in printkit.placements(kit, variants=variants)["rooms"]]


def in_the_middle_foot(kit):
    pieces = [one for table in tables(kit, 300) for one in table]
    return sum(max(abs(one["x"]), abs(one["y"])) <= 6 for one in pieces) / len(pieces)


def test_an_even_spread_does_not_crowd_the_centre(field):
    rocks = ["4 rocks DD D20"]
    assert in_the_middle_foot(field(scatter=rocks)) == pytest.approx(0.31, abs=0.04)
    assert in_the_middle_foot(field(scatter=rocks, spread="even")) == pytest.approx(0.12, abs=0.03)


def test_every_ninth_of_an_even_table_is_as_likely(field):
    kit = field(scatter=[{"name": "Rock", "size": 0.1}], spread="even")
    ninths = [((one["x"] + 18) // 12, (one["y"] + 18) // 12) for (one,) in tables(kit, 900)]
    one_in_a_thousand = 26.1
    assert chi_square(ninths, [(x, y) for x in range(3) for y in range(3)]) < one_in_a_thousand


def test_a_plain_roll_still_goes_to_the_edge(field):
    assert all(one["at_edge"] for (one,) in tables(field(scatter=["Rock DD"], spread="even"), 20))


@pytest.mark.parametrize("roll", [{}, {"roll": "DD"}, {"roll": "DD D20"}, {"roll": "DD D6"}])
@pytest.mark.parametrize("overlap", ["allow", "avoid"])
def test_the_whole_piece_lies_within_its_strip(field, roll, overlap):
    hut = {"name": "Hut", "count": 3, "size": "4x2", "within": "north 6"} | roll
    huts = [one for table in tables(field(scatter=[hut], overlap=overlap), 30) for one in table]
    assert min(one["y"] for one in huts) >= 13 - 1e-6
    assert max(one["x"] for one in huts) - min(one["x"] for one in huts) > 20
    assert not any(one["moved"] for one in huts)


@pytest.mark.parametrize(
    ("keys", "severity", "words"),
    [
        ({"roll": "DD D6"}, "warning", "a D6 cannot take 'Hut' to its strip"),
        ({"at": "centre"}, "error", "has both 'within' and 'at'"),
        ({"size": 8}, "error", "too large for its strip"),
    ],
)
def test_a_strip_that_cannot_be_kept(write, keys, severity, words):
    hut = {"name": "Hut", "within": "north 6"} | keys
    room = {"name": "Field", "size": "36x36", "scatter": [hut]}
    (problem,) = printkit.check(write({"rooms": [room]}))["problems"]
    assert (problem["severity"], words in problem["message"]) == (severity, True)


MIXED = [
    {"name": "Ruin", "count": 2, "size": "6x4", "facing": "random", "roll": "DD D12", "apart": 3},
    {"name": "Chest", "within": "north 6"},
    {"name": "Well", "at": "centre", "size": 2},
    {"name": "Tent", "at": [4, 9]},
    "1d4 rocks DD D4",
]


def test_a_mirrored_table_is_the_same_from_both_sides(field):
    for table in tables(field(scatter=MIXED, mirror=True), 25):
        south, north = (
            sorted(
                (one["name"], round(way * one["x"], 4), round(way * one["y"], 4)) for one in table
            )
            for way in (1, -1)
        )
        assert south == north
        assert [one["name"] for one in table].count("Well") == 1
        first, twin = table[:2]
        assert (first["twin"], twin["twin"]) == (False, True)
        assert abs(first["facing"] - twin["facing"]) == 180


def test_twins_overlap_nothing_and_keep_clear(field):
    for seed in range(15):
        kit = field(scatter=MIXED, mirror=True, keep_clear=["west 3"], reroll=seed)
        (rolled,) = kit._project.maps.values()
        shapes = [shape(one.spot) for one in rolled.placements]
        assert all(one.intersection(two).area < 1e-5 for one, two in combinations(shapes, 2))
        assert min(one.bounds[0] for one in shapes) >= 3 - 1e-6
        assert all(one.distance(two) > 3 - 1e-6 for one, two in combinations(shapes[:4], 2))


def test_the_list_says_how_each_was_placed(field):
    kit = field(scatter=["1d1+1 rocks DD D6"], mirror=True, spread="even")
    words = words_of(pages_of(kit, "room-maps"))
    assert (words.count("anywhere"), words.count("mirrored"), "gave 2" in words) == (2, 2, True)


def test_a_field_with_no_file(run):
    options = ["--size", "36x36", "--piece", "2 rocks DD D6", "--spread", "even", "--mirror"]
    (room,) = json.loads(run("scatter", *options, "--json").stdout)["rooms"]
    assert [(one["anywhere"], one["twin"]) for one in room["placements"]] == [
        (True, False),
        (False, True),
    ] * 2


@pytest.mark.parametrize("mirror", [False, True])
def test_even_terrain_is_not_piled_up(field, mirror):
    sizes = {"Wood": 8, "Ruin": "5x4", "Pond": 6}
    pieces = [{"name": name, "size": size} for name, size in sizes.items()]
    for seed in range(15):
        kit = field(scatter=pieces, spread="even", mirror=mirror, reroll=seed)
        shapes = [shape(one.spot) for one in kit._project.maps[0].placements]
        assert all(one.intersection(other).area < 1e-3 for one, other in combinations(shapes, 2))


def test_areas_share_ground_when_none_is_bare(field):
    (woods,) = tables(field(scatter=[{"name": "Wood", "count": 3, "size": 30}], spread="even"), 1)
    assert [one["moved"] for one in woods] == [False] * 3
