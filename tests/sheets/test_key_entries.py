"""One room in the key: its parts, its map, its exits and the locator."""

import re
from dataclasses import replace

import pytest

import printkit
from printkit.page.geometry import Box
from printkit.page.marks import PAPER, Group, Path, Stamp, Text, walk
from printkit.pipeline.composing import gm_scene
from printkit.problems import Problems
from printkit.sheets.key.contents import KeyContents
from printkit.sheets.key.entries import KeyEntries
from printkit.sheets.key.locator import locator
from printkit.text.spans import plain
from printkit.text.targets import room_target
from printkit.typeset.look import SMALL
from printkit.typeset.references import References
from printkit.typeset.strips import Area, height_of, stack
from tests.pages import bounds, pages_of, rejoined, within, words_of
from tests.tagged import heard

COLUMN = Area(175, 510)
MONKS = "AC 8 [11], HD 2 (9hp), Att 1 × fist (1d6), THAC0 18 [+1], MV 60 (20), ML 12"
NAVE = {
    "name": "Nave",
    "size": "10x12",
    "text": f"> Pews float.\n\nThey kneel.\n\n- Brass eagle\n\n**Monks (3):** {MONKS}.",
    "secret": "A scroll.",
    "treasure": "14 sp",
    "scatter": ["3 monks DD D4", {"name": "Lectern", "at": "E2"}],
    "exits": ["2 north locked"],
}
CHURCH = {"rooms": [NAVE, {"name": "Vestry", "size": "4x4"}]}


def scene_of(kit, pages=()):
    """As on half-size paper, with the rooms on these pages."""
    scene = gm_scene(kit._project, Problems())
    references = References({room_target(index): page for index, page in enumerate(pages)})
    return replace(scene, look=replace(scene.look, density=SMALL, references=references))


def drawn(strips, width=COLUMN.width):
    return stack(strips, Box(0, 0, width, height_of(strips)))


def entry(scene, index=0, area=COLUMN):
    return drawn(KeyEntries(scene).room(index, area), area.width)


def texts(marks):
    found = ((mark, matrix) for mark, matrix in walk(marks) if isinstance(mark, Text))
    return [(mark.text, bounds(mark, matrix)) for mark, matrix in found if mark.text.strip()]


def words(marks):
    return " ".join(rejoined(" ".join(text for text, _ in texts(marks))).split())


def links(marks):
    return [mark.link for mark, _ in walk(marks) if isinstance(mark, Group) and mark.link]


def has_map(marks):
    return any(isinstance(mark, Group) and mark.layer == "walls" for mark, _ in walk(marks))


def test_an_entry_gives_its_parts_in_order(load):
    printed = words(entry(scene_of(load(CHURCH), [4, 7])))
    parts = (
        "1 Nave 50 × 60 ft|Pews float|Lectern|They kneel|Monks × 3|Treasure|Secret.|EXITS N 2 p.7"
    )
    places = [printed.index(part) for part in parts.split("|")]
    assert places == sorted(places)


@pytest.mark.parametrize("width", [95, 130, 175, 255, 527])
def test_nothing_leaves_a_column_of_any_width(load, width):
    name = "The Lower Gallery of the Thoroughly Drowned Abbot"
    rooms = [NAVE | {"name": name}, {"name": name, "size": "4x4"}]
    strips = KeyEntries(scene_of(load({"rooms": rooms}), [4, 7])).in_order(Area(width, 510))
    marks, column = drawn(strips, width), Box(0, 0, width, height_of(strips))
    assert [text for text, box in texts(marks) if not within(box, column)] == []
    assert words(marks).count("Abbot") == 2


@pytest.mark.parametrize(
    ("keys", "mapped"),
    [
        ({}, False),
        ({"doors": ["north"], "water": ["A1"]}, False),
        ({"map": "yes"}, True),
        ({"scatter": ["Chest DD"]}, True),
        ({"scatter": ["Chest DD"], "map": "no"}, False),
    ],
)
def test_a_room_has_a_map_for_its_pieces_or_when_asked(load, keys, mapped):
    marks = entry(
        scene_of(load({"rooms": [{"name": "Cell", "size": "4x4", "text": "Damp."} | keys]}))
    )
    assert has_map(marks) == mapped
    assert ("Chest" in words(marks)) == ("scatter" in keys)


def test_text_runs_beside_a_low_map_and_then_under_it(load):
    text = " ".join(f"w{number}" for number in range(90))
    room = {"name": "Hall", "size": "8x5", "text": text, "map": "yes"}
    marks = entry(scene_of(load({"rooms": [room]})))
    lines = [box for line, box in texts(marks) if line.startswith("w")]
    assert re.findall(r"w\d+", words(marks)) == text.split()
    assert lines[0].y < 30
    assert lines[0].right < COLUMN.width / 2 < lines[-2].right
    (walls,) = (bounds(*one) for one in walk(marks) if isinstance(one[0], Stamp))
    assert not any(line.meets(walls.inset(2)) for line in lines)


def test_a_room_with_nothing_in_it_takes_a_line(load):
    scene = scene_of(load(CHURCH), [4, 7])
    assert len(KeyEntries(scene).room(1, COLUMN)) == 1
    assert words(entry(scene, 1)) == "2 Vestry 20 × 20 ft S 1 p.4"


def test_the_key_has_no_ruled_filler(load):
    assert "Notes" not in words_of(pages_of(load(CHURCH), "rooms"))


def test_a_secret_is_in_a_dashed_frame(load):
    room = {"name": "Cell", "text": "Damp.", "secret": "A scroll."}
    marks = entry(scene_of(load({"rooms": [room]})))
    paths = ((mark, matrix) for mark, matrix in walk(marks) if isinstance(mark, Path))
    (frame,) = (bounds(mark, at) for mark, at in paths if mark.stroke and mark.stroke.dash)
    inside = [text.strip() for text, box in texts(marks) if frame.holds(box)]
    assert inside == ["Secret.", "A scroll."]


def test_creatures_have_the_same_letters_on_the_map_and_by_their_boxes(load):
    letters = [text for text, _ in texts(entry(scene_of(load(CHURCH)))) if len(text) == 1]
    on_map, by_boxes = sorted(letters[1:4]), letters[4:7]
    assert on_map == by_boxes
    assert len(set(on_map)) == 3


def test_creatures_side_by_side_wear_their_own_letters(load):
    rats = [{"name": "Rat", "at": at} for at in ([2, 2], [2.75, 2.75], [3.5, 2])]
    marks = entry(scene_of(load({"rooms": [{"name": "Den", "size": "12x16", "scatter": rats}]})))
    a, b, c = sorted(box.centre for _, box in texts(marks)[3:6])
    assert [c[0] - b[0], b[1] - a[1]] == pytest.approx([b[0] - a[0]] * 2, abs=0.2)


def test_what_is_read_aloud_does_not_break_across_columns(load):
    text = "> " + "The bell tolls. " * 16 + "\n\n" + "They kneel. " * 200
    scene = scene_of(load({"rooms": [{"name": "Nave", "text": text}]}))
    strips = KeyEntries(scene).room(0, COLUMN)
    keeps = [strip.keep for strip in strips if "bell" in words(drawn([strip]))]
    assert len(keeps) > 4
    assert all(keeps[:-1])


def test_an_exit_links_to_its_room(load):
    assert links(entry(scene_of(load(CHURCH), [4, 7]))) == [room_target(1)]


def exits_of(kit):
    contents = KeyContents(scene_of(kit))
    rooms = (contents.of(index) for index in range(len(kit._project.dungeon.rooms)))
    return {
        room.number: [(one.side, one.kind, [span.text for span in one.rooms]) for one in room.exits]
        for room in rooms
    }


def test_doors_placed_by_hand_lead_along_their_corridors(load):
    rooms = [
        {"name": "A", "size": "4x3", "position": [0, 0], "doors": ["east 2 locked", "north"]},
        {"name": "B", "size": "4x3", "position": [7, 0], "doors": ["west 2 arch"]},
    ]
    assert exits_of(load({"rooms": rooms, "corridors": [[[4, 1], [7, 2]]]})) == {
        "1": [("north", "door", []), ("east", "locked", ["2"])],
        "2": [("west", "arch", ["1"])],
    }


@pytest.mark.parametrize("name", ["watabou/v124a-dreadsun-abbey", "donjon/5e-keep-bleed"])
def test_every_imported_room_leads_to_another(samples, name):
    kit = printkit.load(samples / f"{name}.json")
    exits = exits_of(kit)
    numbers = [room.number for room in kit._project.dungeon.rooms if room.floor]
    assert [one for one in numbers if not any(rooms for _, _, rooms in exits[one])] == []


def test_the_pdf_reads_an_entry_by_its_parts(load, tmp_path):
    folder = printkit.build(load(CHURCH), tmp_path / "kit", formats="pdf").folder
    document = heard(folder / "kit.pdf")
    headings = [one.words for one in document.every("H2", "H3")]
    assert headings[headings.index("1 Nave") :][:3] == ["1 Nave", "Monks", "2 Vestry"]
    figures = [one.words for one in document.every("Figure")]
    assert any("Nave" in one and "Lectern" in one for one in figures)
    assert any(re.fullmatch(r"Boxes for hit points: . 9, . 9, . 9", one) for one in figures)
    assert "Locked door" in figures


def grid_of_rooms(count):
    return {
        "rooms": [
            {"name": f"Cell {n}", "size": "5x5", "position": [n % 9 * 9, n // 9 * 9]}
            for n in range(count)
        ]
    }


@pytest.mark.parametrize(("count", "dark"), [(6, {1, 2}), (80, {40, 41, 49}), (80, {0, 79})])
def test_a_locator_darkens_and_links_the_rooms_in_view(load, count, dark):
    scene = scene_of(load(grid_of_rooms(count)))
    marks = drawn(locator(scene, scene.levels[0], dark, COLUMN))
    numbers = [mark for mark, _ in walk(marks) if isinstance(mark, Text) and mark.text.isdigit()]
    assert {int(one.text) - 1 for one in numbers if one.paint == PAPER} == dark
    assert links(marks) == [room_target(int(one.text) - 1) for one in numbers]
    assert min(one.size for one in numbers) >= 7
    boxes = [box for text, box in texts(marks) if text.isdigit()]
    assert not any(one.meets(other) for n, one in enumerate(boxes) for other in boxes[:n])


def test_a_locators_legend_has_only_what_is_used(load):
    scene = scene_of(load(CHURCH))
    _, *legend = locator(scene, scene.levels[0], {0}, COLUMN, legend=True)
    assert words(drawn(legend)) == "Locked A Creature"


def test_the_level_map_links_its_numbers_and_gives_pages_in_a_book(load):
    from printkit.sheets.level_map import level_map

    kit, page = load(CHURCH), Area(350, 510)
    marks = drawn(level_map(scene_of(kit, [14, 17])).strips(page), page.width)
    assert sorted(links(marks)) == [room_target(index) for index in (0, 0, 1, 1)]
    assert re.search(r"Nave .*14 2 Vestry .*17$", words(marks))
    assert "Page" not in words_of(pages_of(kit, "level-map"))


def test_a_size_is_in_the_fictions_units(load):
    rooms = [{"name": "Well", "shape": "round", "size": 8}, {"name": "Hall", "size": "6x4"}]
    contents = KeyContents(scene_of(load({"rooms": rooms})))
    sizes = [" ".join(plain(contents.of(index).size).split()) for index in (0, 1)]
    assert sizes == ["40 ft across", "30 × 20 ft"]
