import pytest

import printkit
from printkit.page.geometry import Box
from printkit.page.marks import walk
from printkit.problems import NOWHERE, Mistake, Place
from printkit.typeset.breaks import paginate
from printkit.typeset.columns import beside, flowed
from printkit.typeset.strips import Area, Strip, coming_from, origins_of, stack, under

HALL, DEN = Place("tomb.yaml", 3, 5), Place("tomb.yaml", 9, 5)


def strip(height, origin=None, **keys):
    return Strip(height, lambda _: (), origin=origin, **keys)


def test_groups_side_by_side_keep_their_own_origins():
    row = beside([[strip(10, HALL)], [strip(10, DEN)]], [50, 50], 5)
    drawn = stack([row], Box(0, 0, 105, 10))
    assert [group.origin for group, _ in walk(drawn)] == [None, HALL, DEN]
    assert origins_of([row]) == (HALL, DEN)
    assert beside([[strip(10, DEN)], [strip(10, DEN)]], [50, 50], 5).origin == DEN


def test_both_halves_of_a_split_and_its_repeated_heading_keep_the_origin():
    tall = strip(150, HALL, split=lambda room, _: (strip(room), [strip(150 - room)]))
    pages = paginate(under([strip(9)], [tall]), 100, 100)
    assert [[one.origin for one in page] for page in pages] == [[HALL], [HALL, HALL]]


def test_a_page_of_columns_knows_only_what_is_on_it():
    columns = flowed([strip(25, HALL)] * 8 + [strip(25, DEN)] * 2, 2, Area(100, 100), 5)
    assert [origins_of(page) for page in paginate(columns, 100, 100)] == [(HALL,), (DEN,)]


@pytest.mark.parametrize("columns", [1, 2])
def test_what_is_too_tall_is_refused_at_its_place(columns):
    strips = flowed([strip(10, HALL), strip(101, DEN)], columns, Area(100, 100), 5)
    with pytest.raises(Mistake, match="too tall") as refusal:
        list(paginate(strips, 100, 100))
    assert refusal.value.place == DEN


def test_what_is_in_no_file_has_no_origin():
    assert coming_from(NOWHERE, [strip(10)])[0].origin is None


def test_a_room_too_tall_for_the_paper_is_reported_on_its_own_line(load, tmp_path):
    den = f"{{name: Den, size: 4x4, scatter: [{{name: {'long ' * 200}, size: 1, at: centre}}]}}"
    kit = load(f"rooms:\n  - {{name: Hall, text: Bare.}}\n  - {den}\ntitle: T\npaper: 3x3in\n")
    with pytest.raises(printkit.PrintkitError, match="'room 2' is too tall") as refusal:
        printkit.build(kit, tmp_path / "out", only=["rooms"])
    assert [(one.line, one.column) for one in refusal.value.problems] == [(3, 5)]
