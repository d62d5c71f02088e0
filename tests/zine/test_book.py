"""The flow of a zine's pages, as our own engine sets them."""

import re
import subprocess
import sys
from collections import Counter
from pathlib import Path
from unittest.mock import Mock

import pypdf
import pytest

import printkit
from printkit.bundle import EXAMPLES
from printkit.page.marks import Group, Text, walk
from printkit.pipeline.publishing import typeset_zine
from printkit.pipeline.zine_options import ZineOptions
from printkit.problems import Problems
from printkit.readers.measures import parse_paper
from printkit.sheets.key import entries, flow
from printkit.text.prose import Paragraph
from printkit.text.spans import plain
from tests.pages import bounds, pages_of, squeezed, words_of
from tests.zine.shopping import SMALL, faults, published, texts

BELFRY = EXAMPLES / "sunken-belfry/sunken-belfry.md"
CASES = Path(__file__).parent.parent / "cases/book"
RAIN = "The rain comes in at the roof and goes out by the door. "
SIGHTS = {"title": "Sights", "rows": ["A wet hen", "A dry well", "A lame ox", "A blind mill"]}


def warren(count):
    """Each room points to a far one, and its own first words tell where it is."""
    return [
        {
            "name": f"Vault{n}x",
            "size": "4x4",
            "exits": [str(n - 1)] if n > 1 else ["outside"],
            "text": f"Here{n}x. {RAIN * (n * 5 % 9)}See [[Vault{n * 11 % count + 1}x]].",
        }
        for n in range(1, count + 1)
    ]


def pages_in(kit, **options):
    return typeset_zine(kit._project, ZineOptions(**options), Problems()).pages


def said(kit, **options):
    return [words_of([page]) for page in pages_in(kit, **options)]


def layers(page, name):
    return [one for one, _ in walk(page.marks) if isinstance(one, Group) and one.layer == name]


@pytest.mark.parametrize("theme", ["old-school", "clear", "two-colour"])
def test_the_belfry_is_short_and_has_no_filler(theme):
    pages = pages_in(printkit.load(BELFRY, theme=theme))
    key = {n: page for n, page in enumerate(pages, 1) if re.match(r"Rooms? \d", page.title)}
    assert (len(key) <= 5, len(pages) <= 14) == (True, True)
    assert [n // 2 for n, page in key.items() if layers(page, "locator")] == sorted(
        {n // 2 for n in key}
    )
    words = words_of(pages)
    assert "Notes" not in words
    for row in ("recipe for eel pie", "solid gold", "wax earplug", "knotted cord"):
        assert words.count(row) == 1
    # No room goes on overleaf.
    for page in (page for n, page in key.items() if n % 2 == 0):
        assert all(x > page.width / 2 for x in columns_of([page], "(continued)"))
    assert "Spells:" in words_of(list(key.values()))
    assert "Rumours (d6)" not in words
    assert all("Found:" in words_of([page]) for page in pages if page.title == "Monsters")


@pytest.mark.parametrize(
    ("name", "most"), [("donjon/5e-keep-bleed.json", 32), ("watabou/v124a-dreadsun-abbey.json", 12)]
)
def test_a_generated_dungeon_is_short_and_whole(samples, name, most):
    kit = printkit.load(samples / name)
    pages = pages_in(kit)
    assert len(pages) <= most
    rooms = kit._project.dungeon.rooms
    passages = (one for room in rooms for one in (*room.text, *room.treasure, *room.secret))
    typed = " ".join(plain(one.text) for one in passages if isinstance(one, Paragraph))
    lost = Counter(re.findall(r"[a-z]+", typed)) - Counter(re.findall(r"[a-z]+", words_of(pages)))
    assert not lost
    marks = (pair for page in pages for pair in walk(page.marks))
    sizes = (one.size * (m.a**2 + m.b**2) ** 0.5 for one, m in marks if isinstance(one, Text))
    assert min(sizes) >= 6.99


@pytest.mark.parametrize("paper", ["a5", "a6"])
def test_every_page_number_is_that_of_the_real_page(load, tmp_path, paper):
    built, findings = published(load({"rooms": warren(30)}), tmp_path, paper=parse_paper(paper))
    assert not faults(findings)
    pages = list(map(squeezed, texts(built.folder / "zine.pdf")))
    real = {
        room: number
        for number, page in enumerate(pages, 1)
        for room in re.findall(r"Here(\d+)x", page)
    }
    turned = 0
    for number, page in enumerate(pages, 1):
        for own, other, cited in re.findall(
            r"Here(\d+)x(?:(?!Here).)*?SeeVault(\d+)x(?:,p\.(\d+))?", page
        ):
            is_in_view = real[other] // 2 == real[own] // 2 == number // 2
            assert cited == ("" if is_in_view else str(real[other]))
            turned += bool(cited)
    assert turned > 10
    contents = " ".join(texts(built.folder / "zine.pdf")[1:3])
    assert {room: int(re.search(rf"Vault{room}x (\d+)", contents)[1]) for room in real} == real
    pdf = pypdf.PdfReader(built.folder / "zine.pdf")
    marks = (mark for inner in pdf.outline if isinstance(inner, list) for mark in inner)
    marked = {mark.title.split(".")[0]: pdf.get_destination_page_number(mark) + 1 for mark in marks}
    assert marked == real


def test_a_link_late_in_a_long_room_gives_the_page_that_is_out_of_view(load):
    rooms = [
        {"name": "Porch", "text": "Wet."},
        {"name": "Nave", "text": f"{RAIN * 260}See [[Porch]]."},
    ]
    pages = said(load({"rooms": rooms}))
    assert "Porch,p.2" in squeezed(pages[-2]) + squeezed(pages[-3])


def test_a_running_head_names_the_rooms_on_its_page(load):
    rooms = [{"name": f"Vault{n}x", "text": RAIN * (150 if n == 2 else 3)} for n in range(1, 5)]
    pages = pages_in(load({"rooms": rooms}))
    assert [page.title for page in pages[1:-1]] == ["Rooms 1–2", "Room 2", "Rooms 2–4"]
    assert all("Vault2x (continued)" in words_of([page]) for page in pages[2:4])
    assert [words_of([page]).split()[-1] for page in pages[1:3]] == ["2", "3"]


def test_a_cited_table_stands_among_the_rooms_and_nowhere_else(load):
    rooms = [{"name": f"Vault{n}x", "text": f"Roll on [[Sights]]. {RAIN * 15}"} for n in range(9)]
    pages = said(load({"rooms": rooms, "tables": [SIGHTS]}))
    (page,) = (page for page in pages if "wet hen" in page)
    assert "Vault" in page and not any("Tables" in page for page in pages)


def test_a_tracker_points_to_a_table_that_an_earlier_one_has(load):
    pages = said(load({"underclock": True, "omen": True, "encounters": ["Wet rats", "Dry bats"]}))
    (number,) = (number for number, page in enumerate(pages, 1) if "Wet rats" in page)
    assert f"Thetableisonp.{number}." in squeezed("".join(pages))


def test_nothing_of_the_gms_follows_on_a_players_page(load):
    hall = [{"name": "Hall", "size": "20x2", "position": [0, 0]}]
    contents = {"contents": ["level-map-players", "tables"]}
    pages = said(load({"rooms": hall, "tables": [SIGHTS], "zine": contents}))
    assert ["Players" in page for page in pages if "wet hen" in page] == [False]


def test_only_padding_is_ruled_unless_notes_are_asked_for(load):
    def ruled(dungeon, **options):
        return ["Notes" in page for page in said(load(dungeon), **options)]

    assert ruled({"intro": "Hello."}) == [False, False, False]
    assert ruled({"intro": "Hello."}, fold="booklet") == [False, False, True, False]
    assert ruled({"intro": "Hello.", "zine": {"notes": True}}) == [False, True, False]


def test_opening_chapters_join_the_introduction(write):
    sections = {"History": RAIN, "Doors": "Oak.", "1. Hall": "Dusty.", "2. Loft": "Dry."}
    text = "# Mill\n\nHello." + "".join(f"\n\n## {one}\n\n{own}" for one, own in sections.items())
    words = " ".join(said(printkit.load(write(text, "mill.md"))))
    order = [words.rindex(one) for one in ("Hello.", "The rain", "Room Key", "Oak.", "Dusty.")]
    assert order == sorted(order)


def test_the_colophon_names_the_fonts_in_use(load):
    plain_one, starred = (" ".join(said(load({"intro": text}))) for text in ("Hello.", "Hello ☠."))
    assert ("Noto" in plain_one, "Noto" in starred, "Alegreya" in plain_one) == (False, True, True)


def test_rooms_without_links_are_set_and_flowed_once(load, monkeypatch):
    setting = Mock(wraps=entries.RoomEntry)
    flowing = Mock(wraps=flow.in_columns)
    monkeypatch.setattr(entries, "RoomEntry", setting)
    monkeypatch.setattr(flow, "in_columns", flowing)
    pages_in(load({"rooms": [{"name": "Hall", "text": RAIN * 9}] * 30}))
    assert (setting.call_count, flowing.call_count) == (30, 1)


def test_the_zine_needs_neither_pango_nor_weasyprint(write, tmp_path):
    """Nor, without a level map, does it wait for shapely to load."""
    script = (
        "import sys; sys.modules.update(weasyprint=None, cffi=None, shapely=None)\n"
        "from printkit.cli import main; main()"
    )
    words = ["zine", write(SMALL), "--fold", "booklet", "--out", tmp_path / "out"]
    subprocess.run([sys.executable, "-c", script, *words], check=True, capture_output=True)
    assert "Hello." in texts(tmp_path / "out/zine.pdf")[1]


def columns_of(pages, word):
    marks = (pair for page in pages for pair in walk(page.marks))
    found = (pair for pair in marks if isinstance(pair[0], Text) and word in pair[0].text)
    return {round(bounds(*pair).x) for pair in found}


@pytest.mark.parametrize(("paper", "count"), [("a4", 2), ("letter", 2), ("a5", 2), ("a6", 1)])
def test_the_kits_key_has_two_columns_where_the_page_allows(load, paper, count):
    pages = pages_of(load({"paper": paper, "rooms": warren(12)}), "rooms")
    assert len(columns_of(pages, "Here")) == count
    assert "Notes" not in words_of(pages)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_a_layout_that_asks_for_three_columns_gets_them(paper):
    kit = printkit.load(CASES / "pocket.yaml", layouts=[CASES / "three-columns.yaml"], paper=paper)
    (page,) = pages_of(kit, "three-columns")
    assert {round(3 * x / page.width) for x in columns_of([page], "One short line")} == {0, 1, 2}
