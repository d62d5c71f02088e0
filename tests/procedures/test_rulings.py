"""Our rulings carry a mark wherever they print, and its key is never far off."""

import re

import pytest

from tests.pages import pages_of, pdf_text, sheets_of, words_of
from tests.released.record import V1

KEY = "† A ruling by printkit"
RULINGS = {
    "underclock": [
        "20 squares, a face every sixth, the last square is theirs†",
        "Passing a face does nothing.†",
        "Alertness marks† or passes",
        "overtaken on it that turn.†",
        "a clue before a face†",
        "Its marks add up.†",
        "stops at d20.†",
        "ends in surprise.†",
        "nothing else†",
    ],
    "marching-order": ["a face every sixth, the last square is theirs†", "printkit’s own table"],
    "omen": ["as it is.†", "both ends.†", "turn’s roll.†", "still held.†", "and the third.†"],
    "entrance": ["higher than the difficulty.†"],
    "event-pool": ["among them.†", "or two†", "numbering†", "dice kept.†", "alike.†", "21,†"],
    "attention": ["leaves the dungeon.†", "go to d8.†", "add up.†", "step up.†", "roll one.†"],
    "room-maps": ["nearest free spot.†"],
}
TRACKERS = [name for name in RULINGS if name != "room-maps"]
EVERYTHING = {name.replace("-", "_"): True for name in TRACKERS} | {
    "fleeing": True,
    "encounters": ["Ants", "Bears", "Crows", "Dogs", "Eels", "Frogs"],
    "rooms": [{"name": "Hall", "size": "8x8", "scatter": ["2 barrels DD"]}],
}


@pytest.mark.parametrize("sheet", RULINGS)
def test_each_sheet_marks_its_rulings(load, sheet):
    words = words_of(pages_of(load(EVERYTHING), sheet))
    assert [ruling for ruling in [*RULINGS[sheet], KEY] if ruling not in words] == []


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_each_tracker_keeps_to_one_page(load, paper):
    sheets = sheets_of(load(EVERYTHING, paper=paper), *TRACKERS)
    assert {name: len(made[0]) for name, made in sheets.items()} == dict.fromkeys(TRACKERS, 1)


def test_a_page_has_the_key_only_if_it_has_a_ruling(load):
    kit = load(EVERYTHING | {"tokens": True}, paper="a5", layouts=["gm-screen", "index-card"])
    daggers = [(words_of([page]).count("†"), KEY in words_of([page])) for page in pages_of(kit)]
    assert {(min(count, 2), keyed) for count, keyed in daggers} == {(0, False), (2, True)}


def test_a_track_of_the_gms_own_is_not_called_ours(load):
    words = words_of(pages_of(load({"underclock": {"length": 12, "faces": [5]}})))
    assert "12 squares" not in words
    assert "every sixth" not in words


@pytest.mark.parametrize(("rows", "printed"), [("abcdef", "1: a 5"), ("abcd", "1: a † 5")])
def test_spreading_a_table_over_the_pools_six_is_a_ruling(load, rows, printed):
    kit = load({"event_pool": True, "encounters": list(rows)})
    assert printed in words_of(pages_of(kit, "event-pool"))


def test_an_exported_block_takes_the_key_with_it(run, write, tmp_path):
    run(
        "export",
        write(EVERYTHING),
        "omen.waiting",
        "attention.when",
        "--format",
        "pdf",
        "--out",
        "x",
    )
    assert KEY in pdf_text(tmp_path / "x" / "blocks" / "omen-waiting.pdf")
    assert "†" not in pdf_text(tmp_path / "x" / "blocks" / "attention-when.pdf")


def test_the_pocket_zine_has_the_key_on_its_back(run, write, tmp_path):
    run("zine", write({"omen": True}), "--fold", "mini", "--out", "x")
    words = " ".join(" ".join(map(pdf_text, (tmp_path / "x").glob("*.pdf"))).split())
    assert "both ends.†" in words
    assert KEY in words


def test_a_scattered_map_has_the_key(run, write, tmp_path):
    run("scatter", write(EVERYTHING), "--out", "x")
    words = " ".join(" ".join(map(pdf_text, (tmp_path / "x").rglob("*.pdf"))).split())
    assert "free spot.†" in words
    assert KEY in words


@pytest.mark.parametrize("sheet", RULINGS)
def test_a_released_labels_file_keeps_the_marks(load, write, sheet):
    write((V1 / "labels.yaml").read_bytes(), "labels.yaml")
    kit = load(EVERYTHING | {"labels": "labels.yaml"})
    words = words_of(pages_of(kit, sheet))
    assert kit.warnings == ()
    assert KEY in words
    assert words.count("†") > 1


@pytest.mark.parametrize(
    ("labels", "printed"),
    [
        ({"entrance.beat": "Przebij."}, "Przebij.†"),
        ({"entrance.beat": "Przebij{ruling} ją."}, "Przebij† ją."),
        ({"rulings.mark": "‡", "rulings.key": "{ruling} Nasze."}, "‡ Nasze."),
    ],
)
def test_the_mark_is_translatable(load, labels, printed):
    assert printed in words_of(pages_of(load({"entrance": True, "labels": labels})))


def test_an_emptied_mark_takes_its_key_with_it(load):
    words = words_of(pages_of(load({"omen": True, "labels": {"rulings.mark": ""}})))
    assert not re.search("†|A ruling", words)


@pytest.mark.parametrize(
    ("words", "key"),
    [
        ("The dungeon’s tyrant is glimpsed:", "pool.unnamed_tyrant"),
        ("on one pair or two", "pool.indifferent.text"),
    ],
)
def test_a_phrase_still_goes_by_its_released_english(load, words, key):
    assert load({"labels": {words: "Inaczej"}})._project.look.say.text(key).startswith("Inaczej")
