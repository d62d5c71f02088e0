"""What a screen reader hears of a kit and a zine."""

import re

import pypdf
import pytest
from PIL import Image

import printkit
from tests.tagged import heard, unprinted_words

HEADINGS = [f"H{level}" for level in range(1, 7)]
MARKUP = "<b>&amp; (a\\b) ) é"
HALL = {
    "name": "Hall",
    "size": "6x4",
    "position": [0, 0],
    "exits": [
        {"to": "outside", "side": "west"},
        {"to": "Study", "side": "east"},
        {"to": "Hoard", "side": "south", "kind": "secret"},
    ],
    "scatter": [{"name": "Ogre", "at": "B2", "kind": "creature"}],
}
STUDY = {"name": "Study", "size": "4x4", "position": [8, 0]}
HOARD = {"name": "Hoard", "size": "4x4", "position": [0, 7]}


@pytest.fixture(params=["kit", "zine"])
def book(request, run, write, tmp_path):
    """Makes a dungeon's kit or its zine, and gives that file."""

    def book(dungeon):
        command = ["zine"] if request.param == "zine" else ["build", "--format", "pdf"]
        assert run(*command, write(dungeon), "--out", "out").exit_code == 0
        return tmp_path / "out" / f"{request.param}.pdf"

    return book


def descriptions(pdf):
    return [figure.description for figure in heard(pdf).every("Figure")]


def test_text_is_read_in_order_across_columns_and_pages_without_running_heads(book):
    texts = [" ".join(f"w{room}x{word}" for word in range(900)) for room in range(2)]
    pdf = book({"rooms": [{"name": "Cell", "text": text} for text in texts]})
    paragraphs = [one for one in heard(pdf).every("P") if one.words.startswith("w")]
    assert [one.words for one in paragraphs] == texts
    assert any(len(one.pages) > 1 for one in paragraphs)


def test_headings_start_at_the_first_level_and_skip_none(book):
    rooms = [{"name": "Hall", "text": "###### Deep\n\nWords"}, {"name": "Den", "text": "Words"}]
    headings = heard(book({"rooms": rooms})).every(*HEADINGS)
    levels = {one.words: int(one.kind[1]) for one in headings}
    assert headings[0].kind == "H1"
    assert [levels[words] for words in ("1 Hall", "Deep", "2 Den")] == [2, 3, 2]


def test_lists_tables_quotes_and_footnotes_are_what_they_look_like(book):
    text = (
        "> Drip.\n\n1. One[^a]\n   - Inner\n2. Two\n\n"
        "| d2 | Sound |\n|-|-|\n| 1 | Bell |\n| 2 | Gong |\n\n[^a]: Or none."
    )
    tree = heard(book({"rooms": [{"name": "Hall", "text": text}]}))
    outer, inner = tree.every("L")
    assert [item.kids[0].words for item in outer.kids] == ["1.", "2."]
    assert inner in outer.kids[0].every("L") and inner.words.endswith("Inner")
    assert [one.words for one in tree.every("BlockQuote")] == ["Drip."]
    assert [one.words[-8:] for one in tree.every("Note")] == ["Or none."]
    (table,) = tree.every("Table")
    assert [[(cell.kind, cell.words) for cell in row.kids] for row in table.kids] == [
        [("TH", "d2"), ("TH", "Sound")],
        [("TH", "1"), ("TD", "Bell")],
        [("TH", "2"), ("TD", "Gong")],
    ]


def test_a_table_over_several_pages_is_one_table_with_one_head(book):
    rows = [[f"Find {number}", "Here"] for number in range(100)]
    tree = heard(book({"tables": [{"title": "Finds", "columns": ["What", "Where"], "rows": rows}]}))
    assert tree.words.count("Where") == 1
    assert re.findall(r"Find \d+", tree.words) == [first for first, _ in rows]
    assert len(tree.every("Table")) == 1


def test_maps_say_what_joins_what_and_what_stands_where(book):
    said = " ".join(descriptions(book({"rooms": [HALL, STUDY, HOARD]})))
    assert "1 Hall, 30 ft × 20 ft, in the north-west. Ways out: Door east to 2; Secret door" in said
    assert "Map of Hall, 6 × 4 in (30 × 20 ft)" in said
    assert "Pieces: A, Ogre at B2." in said


def test_the_title_language_and_descriptions_keep_a_users_text(book):
    pdf = book(
        {"title": MARKUP, "language": "de", "rooms": [HALL | {"name": MARKUP}, STUDY, HOARD]}
    )
    reader = pypdf.PdfReader(pdf)
    assert reader.xmp_metadata.dc_title == {"x-default": MARKUP}
    assert reader.root_object["/Lang"] == "de"
    assert any(f"Map of {MARKUP}," in one for one in descriptions(pdf))


def test_a_picture_is_read_by_its_description_and_never_by_its_files_name(book, tmp_path):
    Image.new("L", (300, 200)).save(tmp_path / "traitor.png")
    pdf = book({"intro": "![A hooded monk](traitor.png)\n\n![](traitor.png)"})
    assert descriptions(pdf) == ["A hooded monk", "A picture"]
    assert "traitor" not in unprinted_words(pdf)


def test_every_tracker_in_the_demo_has_words(demo_folder):
    said = " ".join(descriptions(demo_folder / "kit.pdf"))
    for words in ("A track of 20 squares", "Front: Brann, Odile", "Start on d4", "Green, d4"):
        assert words in said


def test_the_players_files_tell_no_more_than_they_show(write, tmp_path):
    rumours = {"title": "Rumours", "players": True, "rows": ["Try room 2", "Ask nobody"]}
    snare = {"name": "Snare", "at": "D3", "hidden": True}
    hall = HALL | {"players": True, "scatter": [{"name": "Altar", "at": "E1"}, snare]}
    printkit.build(write({"rooms": [hall, STUDY, HOARD], "tables": [rumours]}), tmp_path)
    files = [tmp_path / name for name in ("players.pdf", "level-map-players.pdf")]
    gm = unprinted_words(tmp_path / "kit.pdf").lower()
    players = " ".join(map(unprinted_words, files)).lower()
    players += (tmp_path / "svg/level-map-players-1.svg").read_text("utf-8").lower()
    for secret in ("hoard", "secret", "snare", "altar", "study", "rooms: 3", "'/link'"):
        assert secret in gm and secret not in players
    (room,), (plan,) = map(descriptions, files)
    assert room.endswith("Pieces: A, terrain at E1.") and "south" not in room
    assert plan.startswith("Floor plan. Rooms: 2.") and "south" not in plan


def test_a_rooms_exits_are_one_paragraph_with_their_signs(book):
    tree = heard(book({"rooms": [HALL, STUDY, HOARD]}))
    assert any(re.search(r"\bW Door 1\b", one.words) for one in tree.every("P"))


@pytest.mark.parametrize("style", ["placed", "plan", "diagram"])
def test_the_players_map_says_which_rooms_are_joined_but_not_by_a_secret_way(
    write, tmp_path, style
):
    exits = {"Hall": ["outside", "Den", "Well"], "Den": [{"to": "Well", "kind": "secret"}]}
    rooms = [
        {"name": name, "size": size, "exits": exits.get(name, [])}
        | ({"position": position} if style == "placed" else {})
        for name, size, position in (
            ("Hall", "6x6", [0, 0]),
            ("Den", "4x4", [9, 2]),
            ("Well", "4x4", [1, 9]),
        )
    ]
    drawn = {} if style == "placed" else {"map": style}
    printkit.build(write({"rooms": rooms} | drawn), tmp_path, only="level-map-players")
    (plan,) = descriptions(tmp_path / "level-map-players.pdf")
    one, other = re.fullmatch(r".* Joined to each other: (., .); (., .)\.", plan).groups()
    (hall,) = set(one.split(", ")) & set(other.split(", "))
    assert style == "diagram" or f"Room {hall}, 30 ft × 30 ft" in plan
