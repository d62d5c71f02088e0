"""What the sheets say."""

import re

import pytest
from PIL import Image

import printkit
from printkit.bundle import DEMO, FONTS
from printkit.page.marks import Picture, Stamp, Text, walk
from tests import dungeons
from tests.pages import pages_of, pdf_text, sheets_of, squeezed, words_of


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("name", ["demo", "wordy", "large", "alphabets"])
def test_no_text_is_missing_from_the_pdf(load, tmp_path, name, paper):
    dungeon = getattr(dungeons, name)()
    typed = []
    dungeons.reworded(dungeon, typed.append)
    printkit.build(load(dungeon, paper=paper), tmp_path / "out", formats="pdf")
    as_typed = str.maketrans("‘’“”–", "''\"\"-", "*\\")
    printed = squeezed(pdf_text(tmp_path / "out" / "kit.pdf")).translate(as_typed)
    assert [text for text in typed if squeezed(text).translate(as_typed) not in printed] == []


def test_a_row_taller_than_a_page_goes_on_under_its_heading(load):
    words = [f"w{number}" for number in range(3000)]
    pages = pages_of(load({"tables": [{"title": "Saga", "rows": ["Short", " ".join(words)]}]}))
    assert re.findall(r"w\d+", words_of(pages)) == words
    assert all("Saga (continued)" in words_of([page]) for page in pages[1:])


def test_a_d1000_table_keeps_every_row_in_order(load):
    rows = [f"r{number}" for number in range(1000)]
    pages = pages_of(load({"tables": [rows]}))
    assert re.findall(r"r\d+", words_of(pages)) == rows
    assert len(pages) <= 10


def test_small_rooms_share_a_page_and_the_intro_opens_it(load):
    rooms = [{"name": f"Cell {n}", "size": "4x4", "scatter": ["Bed DD"]} for n in range(3)]
    (page,) = pages_of(load({"intro": "Once upon a time.", "rooms": rooms}), "rooms")
    assert re.search("Once upon a time.*Cell 0.*Cell 1.*Cell 2", words_of([page]))


def test_each_zone_has_a_sheet_and_the_players_write_in_who_is_coming(load):
    kit = load(dungeons.everything())
    upper, lower = (words_of(sheet) for sheet in sheets_of(kit, "underclock")["underclock"])
    assert all(words in upper for words in ("Clippers", "Fear", "Assay crab"))
    assert all(words in lower for words in ("Assayers", "Null gravity", "Eels", "AC 4, HD 2*"))
    players = words_of(pages_of(kit, "marching-order"))
    assert "Who is coming" in players
    assert "Clippers" not in players


def test_the_event_table_holds_this_dungeons_own():
    words = words_of(pages_of(printkit.load(DEMO), "event-pool"))
    assert "7 Encounter 2: Assay crab AC 2 [17], HD 3*" in words
    assert "21 The tyrant briefly meets the party: The Master of the Mint" in words
    assert "24 As 21,† or:" in words


def test_tables_with_no_procedure_are_still_printed(load):
    words = words_of(pages_of(load({"encounters": ["Bats"], "fleeing": ["Run"]})))
    assert "Bats" in words
    assert "Run" in words


def test_a_title_alone_makes_a_page(load):
    (page,) = pages_of(load({"author": "Ann"}))
    assert "by Ann" in words_of([page])


def test_each_page_credits_the_icons_that_it_uses():
    for page in pages_of(printkit.load(DEMO)):
        stamps = [mark for mark, _ in walk(page.marks) if isinstance(mark, Stamp)]
        used = {stamp.symbol.author for stamp in stamps} - {""}
        credit = re.search("Icons by (.*?):", words_of([page]))
        assert set(credit[1].split(", ") if credit else []) == used


def test_own_pictures_and_icons_are_drawn(load, write, tmp_path):
    Image.new("RGB", (300, 200), "red").save(tmp_path / "hall.jpg")
    write(
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><circle r="4"/></svg>', "a.svg"
    )
    piece = {"name": "Orb", "at": "B2", "icon": "a.svg"}
    room = {"name": "Hall", "size": "6x6", "image": "hall.jpg", "scatter": [piece]}
    kit = load({"rooms": [room]})
    marks = [mark for page in pages_of(kit) for mark, _ in walk(page.marks)]
    (picture,) = (mark for mark in marks if isinstance(mark, Picture))
    assert picture.box.width / picture.box.height == pytest.approx(1.5)
    assert any(isinstance(mark, Stamp) and mark.symbol.name.startswith("art-") for mark in marks)
    assert printkit.build(kit, tmp_path / "out").warnings == ()


def test_an_added_font_supplies_missing_letters(load, tmp_path):
    from fontTools.ttLib import TTFont

    font = TTFont(FONTS / "Alegreya-Bold.ttf")
    for table in font["cmap"].tables:
        table.cmap[ord("漢")] = "H"
    font.save(tmp_path / "extra.ttf")
    kit = load({"fonts": ["extra.ttf"], "intro": "漢" * 200})
    texts = [mark for mark, _ in walk(pages_of(kit)[0].marks) if isinstance(mark, Text)]
    assert len([text for text in texts if "漢" in text.text]) > 1
    printkit.build(kit, tmp_path / "out", formats="pdf")
    assert pdf_text(tmp_path / "out" / "kit.pdf").count("漢") == 200
