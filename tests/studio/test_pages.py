from printkit.studio.workbench import Workbench

ROOM = "  - {name: Cell, size: 12x16, scatter: [6 crates DD D6]}\n"
TWO_ROOMS = "title: T\nrooms:\n" + ROOM * 2


def rooms_by_page(bench, text):
    """The indexes of the rooms that each page of the key offers to reroll."""
    rooms = bench.show(text)["controls"]["rooms"]
    pages = [page for page in bench.pages(False)["pages"] if page["sheet"] == "rooms"]
    return [[room["index"] for room in rooms if room["origin"] in p["origins"]] for p in pages]


def test_a_long_room_is_found_on_each_of_its_pages(tmp_path):
    long = TWO_ROOMS.replace("Cell,", f"Cell, text: {'Damp straw. ' * 600},", 1)
    assert rooms_by_page(Workbench(tmp_path / "dungeon.yaml"), long) == [[0], [0, 1]]


def test_rooms_are_still_found_after_they_move_in_the_file(tmp_path):
    bench = Workbench(tmp_path / "dungeon.yaml")
    three = TWO_ROOMS.replace("Cell,", f"Cell, text: {'Damp straw. ' * 60},") + ROOM
    assert rooms_by_page(bench, three) == [[0, 1], [2]]
    assert rooms_by_page(bench, "# One line lower\n" + three) == [[0, 1], [2]]
