from itertools import combinations

import pytest
from hypothesis import given
from hypothesis import strategies as st

import printkit
from printkit.bundle import DEMO
from printkit.page.geometry import Box
from printkit.page.marks import MM, Group, Path, walk
from printkit.typeset.packing import packed
from tests.pages import bounds, pages_of, within, words_of


def cut_outs(pages):
    """Each token's words, and its size to the outside of its line."""
    for page in pages:
        for token, _ in walk(page.marks):
            if isinstance(token, Group) and token.layer == "token":
                lines = [(m, at) for m, at in walk(token.marks) if isinstance(m, Path) and m.stroke]
                boxes = (bounds(m, at).inset(-m.stroke.width / 2) for m, at in lines)
                box = max(boxes, key=lambda box: box.width * box.height)
                yield words_of([token]), round(box.width / MM, 1), round(box.height / MM, 1)


def test_tokens_are_true_size_and_lettered_as_on_the_map():
    made = set(cut_outs(pages_of(printkit.load(DEMO), "tokens")))
    assert {
        ("3·B Bullion golem", 50, 50),
        ("4·A Wreck", 101.6, 50.8),
        ("1 Brann", 25.4, 25.4),
    } <= made
    assert ("1 Brann 1 Brann", 25.4, 88.9) in made
    words = " ".join(text for text, *_ in made).split()
    for room in printkit.placements(DEMO)["rooms"]:
        assert all(f"{room['number']}·{one['letter']}" in words for one in room["placements"])
    assert {"Party", "Faction", "Delay", "Change", "north", "350"} <= set(words)


@pytest.mark.parametrize(
    ("tokens", "count"), [("discs", 1), ("standees", 1), (True, 2), (False, 0)]
)
def test_which_forms(load, tokens, count):
    kit = load({"party": ["Ann"], "tokens": tokens})
    assert len(list(cut_outs(pages_of(kit, "tokens")))) == count


def test_a_piece_larger_than_the_paper_is_named(load, tmp_path):
    pieces = [
        {"name": "Lake", "at": "centre", "size": 12},
        {"name": "Wall", "roll": "DD", "size": "9x1"},
    ]
    kit = load({"rooms": [{"name": "A", "size": "30x30", "scatter": pieces}]})
    (warning,) = printkit.build(kit, tmp_path / "out", only="tokens", formats="pdf").warnings
    assert "'Lake' is larger than the paper" in warning.message
    assert ("1·B Wall", 25.4, 228.6) in cut_outs(pages_of(kit, "tokens"))


@given(st.lists(st.tuples(st.integers(5, 100), st.integers(5, 140)), max_size=40))
def test_packing_places_everything_once_without_overlap(sizes):
    pages = packed(sizes, 100, 140, 2)
    assert sorted(spot.item for page in pages for spot in page) == list(range(len(sizes)))
    for page in pages:
        boxes = [Box(x, y, *sizes[item]) for item, x, y in page]
        assert all(within(box, Box(0, 0, 100, 140)) for box in boxes)
        assert not any(a.meets(b) for a, b in combinations(boxes, 2))


def test_packing_fills_the_gaps_beside_large_items():
    assert len(packed([(60, 100)] + [(20, 20)] * 10, 100, 100, 0)) == 1
