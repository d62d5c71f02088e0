"""Levels, chapters, and parts that come from other files."""

import pytest
from PIL import Image

import printkit
from tests.pages import pages_of, words_of

LEVELS = {
    "encounters": ["Bats", "Moths"],
    "levels": [
        {
            "name": "Chapel",
            "rooms": [{"name": "Porch", "exits": ["2"]}, {"name": "Nave", "exits": ["2-1 down"]}],
        },
        {
            "name": "Crypts",
            "intro": "It is cold.",
            "faction": "The Choir",
            "encounters": [{"name": "Ghouls", "stats": "HD 2"}, "Rats"],
            "rooms": [
                {"name": "Ossuary", "exits": ["2"]},
                {"chapter": "Bones", "text": "Many."},
                "Pit",
            ],
        },
    ],
}


def test_rooms_are_numbered_and_found_by_level(write):
    report = printkit.check(write(LEVELS))
    assert report["problems"] == []
    assert [
        (room["level"], room["number"], [one["to"] for one in room["exits"]])
        for room in report["rooms"]
    ] == [
        ("Chapel", "1-1", ["1-2"]),
        ("Chapel", "1-2", ["2-1", "1-1"]),
        ("Crypts", "2-1", ["2-2", "1-2"]),
        ("Crypts", "2-2", ["2-1"]),
    ]
    assert report["rooms"][2]["exits"][1] == {"to": "1-2", "side": "up", "kind": "stairs"}


def test_numbers_may_start_again_on_each_level(write):
    upper = {"name": "Upper", "rooms": [{"name": "Hall", "number": 1, "exits": ["2-1"]}]}
    lower = {"name": "Lower", "rooms": [{"name": "Cave", "number": 1}]}
    report = printkit.check(write({"levels": [upper, lower]}))
    assert (report["problems"], [room["exits"][0]["to"] for room in report["rooms"]]) == (
        [],
        ["2-1", "1-1"],
    )


def test_the_key_keeps_levels_and_chapters_in_their_places(load):
    words = words_of(pages_of(load(LEVELS), "rooms"))
    order = ["Chapel", "1-1 Porch", "Faction: The Choir It is cold.", "Bones Many. 2-2 Pit"]
    assert sorted(order, key=words.index) == order


def test_a_room_may_still_be_called_chapter(write):
    (room,) = printkit.check(write("title: T\nrooms:\n  - Chapter: Monks meet here."))["rooms"]
    assert room["name"] == "Chapter"


@pytest.mark.parametrize(
    ("key", "sheet"),
    [
        ("underclock", "underclock"),
        ("omen", "omen"),
        ("attention", "attention"),
        ("event_pool", "event-pool"),
    ],
)
def test_a_levels_encounters_reach_every_tracker(load, key, sheet):
    kit = load(LEVELS | {key: True})
    assert all(name in words_of(pages_of(kit, sheet)) for name in ("Bats", "Ghouls"))
    assert "HD 2" in words_of(pages_of(kit))


def test_each_level_has_its_underclock(load):
    chapel, crypts = (
        words_of([page])
        for page in pages_of(load(LEVELS | {"underclock": {"faction": "Monks"}}), "underclock")
    )
    assert ("Monks" in chapel, "The Choir" in crypts, "Monks" in crypts) == (True, True, False)


@pytest.mark.parametrize(
    "shared", ["party: [Ada, Bram]", "[Ada, Bram]", "title: Other\nparty:\n  Ada:\n  Bram:"]
)
def test_a_party_from_another_file(write, load, shared):
    write(shared, "party.yaml")
    party = load({"party": [{"from": "party.yaml"}, "Cass"]})._project.dungeon.party
    assert [member.name[0].text for member in party] == ["Ada", "Bram", "Cass"]


def test_a_level_from_a_file_brings_its_monsters_and_finds_its_own_pictures(write, tmp_path):
    write(
        "title: Caves\nmonsters: [Bat]\nrooms: [{name: Roost, image: roost.png}]", "deep/caves.yaml"
    )
    Image.new("L", (8, 8)).save(tmp_path / "deep" / "roost.png")
    write("procedures: [countdown]\nmonsters: [Rat]", "campaign.yaml")
    shared = {"from": "campaign.yaml"}
    path = write(
        {"monsters": shared, "procedures": shared, "levels": [{"from": "deep/caves.yaml"}]}
    )
    report = printkit.check(path)
    assert (report["problems"], report["rooms"][0]["level"]) == ([], "Caves")
    assert [monster["name"] for monster in report["monsters"]] == ["Rat", "Bat"]
    assert printkit.odds(path)["procedures"][0]["title"] == "The Countdown"


@pytest.mark.parametrize(
    ("other", "file", "words"),
    [
        (
            "rooms: {from: dungeon.yaml}",
            "b.yaml",
            "dungeon.yaml includes b.yaml includes dungeon.yaml",
        ),
        ("rooms: {from: b.yaml}", "b.yaml", "include each other"),
        ("rooms: {from: ../c.yaml}", "b.yaml", "outside the dungeon's folder"),
        ("party: [Ada]", "dungeon.yaml", "'b.yaml' has no rooms"),
        ("rooms: [{name: A, size: wide}]", "b.yaml", "not a size"),
    ],
)
def test_faults_are_placed_in_their_own_files(write, other, file, words):
    write(other, "b.yaml")
    (problem,) = printkit.check(write({"rooms": {"from": "b.yaml"}}))["problems"]
    assert (problem["file"].endswith(file), words in problem["message"]) == (True, True)


def test_the_limit_on_rooms_holds_across_files(write):
    write("rooms:\n" + "".join(f"  - Room {n}\n" for n in range(1100)), "b.yaml")
    level = {"from": "b.yaml"}
    (problem,) = printkit.check(write({"levels": [level | {"name": "A"}, level | {"name": "B"}]}))[
        "problems"
    ]
    assert "2,200 rooms" in problem["message"]


def test_files_cannot_multiply_without_end(write):
    for n in range(12):
        write(f"rooms: [{{from: {n + 1}.yaml}}, {{from: {n + 1}.yaml}}]", f"{n}.yaml")
    write("rooms: []", "12.yaml")
    problems = printkit.check(write({"rooms": {"from": "0.yaml"}}))["problems"]
    assert {problem["message"] for problem in problems} == {
        "in 'from': the dungeon includes too many files; the limit is 500"
    }
