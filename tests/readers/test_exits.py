"""Exits are typed once, and hold at both ends."""

import pytest

import printkit
from tests.pages import pages_of, words_of


@pytest.fixture
def check(write):
    return lambda dungeon: printkit.check(write(dungeon))


def rooms(*exits):
    names = ["Porch", "Nave", "North Crypt", "Vault"]
    return {
        "rooms": [{"name": name, "exits": own} for name, own in zip(names, exits, strict=False)]
    }


def exits_of(report):
    return [[tuple(one.values()) for one in room["exits"]] for room in report["rooms"]]


def test_an_exit_holds_at_both_ends(check):
    report = check(rooms(["outside south stairs", "2 north"], ["North Crypt east locked"], []))
    assert report["problems"] == []
    assert exits_of(report) == [
        [("outside", "south", "stairs"), ("2", "north", "door")],
        [("3", "east", "locked"), ("1", "south", "door")],
        [("2", "west", "locked")],
    ]


@pytest.mark.parametrize(
    "typed",
    [
        "2 north secret",
        "Nave secret north",
        "the nave N secret door",
        "room 2 (north, secret)",
        {"to": 2, "side": "north", "kind": "secret"},
    ],
)
def test_ways_to_type_one(check, typed):
    assert exits_of(check(rooms([typed], [])))[0] == [("2", "north", "secret")]


def test_typed_at_both_ends_it_is_one_exit(check):
    report = check(rooms(["2 north", "2 east secret"], ["1 west", "1"]))
    assert exits_of(report)[1] == [("1", "west", "secret"), ("1", "south", "door")]


def test_a_door_that_names_a_room_is_an_exit_and_any_other_is_words(check, load):
    doors = [{"side": "east", "to": "Vault", "kind": "locked"}, {"side": "west", "to": "the sea"}]
    dungeon = {"rooms": [{"name": "Hall", "doors": doors}, "Vault"]}
    assert exits_of(check(dungeon)) == [[("2", "east", "locked")], [("1", None, "locked")]]
    assert "E 2 W the sea" in words_of(pages_of(load(dungeon), "rooms"))


def test_a_door_to_a_number_that_is_no_room_is_a_warning(check):
    (problem,) = check({"rooms": [{"name": "Hall", "doors": [{"side": "east", "to": 99}]}]})[
        "problems"
    ]
    assert (problem["severity"], "leads to 99" in problem["message"]) == ("warning", True)


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ("Naeve north", "no room 'Naeve'; did you mean 'Nave'?"),
        ("9", "no room '9'; the nearest number is 2"),
        ("2 norht", "'norht' is not a side or a kind"),
        ("Porch", "leads to its own room"),
    ],
)
def test_faults(check, typed, words):
    (problem,) = check(rooms([typed], []))["problems"]
    assert (problem["severity"], problem["line"], words in problem["message"]) == ("error", 5, True)


def test_a_room_that_cannot_be_reached_is_a_warning(check):
    chute = {"to": 1, "one_way": True}
    (problem,) = check(rooms(["2"], [], [chute], []))["problems"]
    assert "to 3 'North Crypt', 4 'Vault';" in problem["message"]


def test_the_key_prints_both_ends(load):
    chute = {"to": "Nave", "side": "down", "kind": "opening", "one_way": True, "note": "greased"}
    words = words_of(pages_of(load(rooms([chute], [])), "rooms")).replace(" ,", ",")
    assert "Porch Down 2 one way, greased" in words
    assert "Nave Up 1 no way back" in words


def test_an_exit_moves_no_piece(load):
    hall = {"name": "Hall", "size": "4x4", "scatter": ["9 crates DD D4"]}
    ways = {"exits": ["2 north", "outside south", "2 east"]}
    placed = [printkit.placements(load({"rooms": [one, "Den"]})) for one in (hall, hall | ways)]
    assert placed[0] == placed[1]
