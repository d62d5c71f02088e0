import io
import re
from dataclasses import replace
from pathlib import Path

import pypdf
import pytest

import printkit
from printkit.page.marks import Group, walk
from printkit.pipeline.loading import load_project
from printkit.pipeline.publishing import zine
from printkit.pipeline.zine_options import ZineOptions
from printkit.procedures.underclock.settings import clock_in
from printkit.text.markdown import inline
from printkit.text.rewriting import lines_in
from printkit.text.spans import plain
from printkit.typeset.links import with_pages
from printkit.typeset.references import References
from tests.pages import pages_of, pdf_text, squeezed, words_of
from tests.tagged import links_in

CASES = Path(__file__).parents[1] / "cases" / "book"
NAMES = ["Nave", "Tansy's Bolthole", "The Vault", "Crypt", "Cell", "Cell"]
REST = {
    "intro": "## The Flood\nWet.",
    "tables": [{"title": "Rumours (d2)", "rows": ["a", "b"]}],
    "monsters": [{"name": "Eel", "stats": "HD 1"}],
    "handouts": [{"title": "A Letter", "text": "Come."}],
}


def links(value):
    spans = (span for line in lines_in(value) for span in line)
    return [(span.text, span.link) for span in spans if span.link]


def problems(path):
    return [(one["line"], one["message"]) for one in printkit.check(path)["problems"]]


@pytest.fixture
def saying(write):
    """A dungeon whose last room, the seventh, has this text."""

    def saying(text, **more):
        rooms = [{"chapter": "Lore", "text": "Old."}, *NAMES, {"name": "Here", "text": text}]
        return write(REST | {"rooms": rooms} | more)

    return saying


def links_of_last_room(path):
    return links(load_project(path).dungeon.rooms[-1].text)


@pytest.mark.parametrize(
    ("typed", "words", "target"),
    [
        ("[[Nave]]", "Nave", "#room-0"),
        ("[[nave|the church]]", "the church", "#room-0"),
        ("[[Vault]]", "Vault", "#room-2"),
        ("[[4]]", "4", "#room-3"),
        ("[[Nave#Altar|it]]", "it", "#room-0"),
        ("[it](#tansys-bolthole)", "it", "#room-1"),
        ("[it](#6-cell)", "it", "#room-5"),
        ("[it](#area-4)", "it", "#room-3"),
        ("[room 1](#crypt)", "room 1", "#room-3"),
        ("[[Rumours]]", "Rumours", "#table-0"),
        ("[[Eels]]", "Eels", "#monster-0"),
        ("[[Lore]]", "Lore", "#chapter-0"),
        ("[[A Letter]]", "A Letter", "#handout-0"),
        ("[it](#the-flood)", "it", "#heading-0"),
        ("[shop](https://a.example)", "shop", "https://a.example"),
    ],
)
def test_a_written_link(saying, typed, words, target):
    path = saying(f"See {typed}.")
    assert (links_of_last_room(path), problems(path)) == ([(words, target)], [])


@pytest.mark.parametrize(
    ("language", "typed", "rooms"),
    [
        ("en", "On to room 2.", [2]),
        ("en", "Area #3 and Room 4's door", [3, 4]),
        ("en", "rooms 1, 2 and 4, 3 guards in each", [1, 2, 4]),
        ("en", "room 3 or 4.", [3, 4]),
        ("en", "from room 3 and 4 goblins follow", [3]),
        ("en", "It comes from room 2 in 1d4 rounds, or is in its room 1 in 6.", [2]),
        ("en", "rooms 2-4", [2, 2]),
        ("en", "A stair (**3**), room 1, a **door** (**2**) and a pit **(4)**.", [3, 1, 2, 4]),
        ("en", "**Goblins (3)**, rats (2), **4** bats, coins (**40**), (**2** each)", []),
        ("en", '"Go to room 2" he says', [2]),
        ("en", "Dark room 5 feet wide; room 5' wide; room 5x5; room 4 × 6; room 2-in-6", []),
        ("en", "In this room 3 goblins sleep. A room 2 men can hold. Room 1,000", []),
        ("en", "mushroom 2, room 99, room 2d6, `room 2`, and room 7 itself", []),
        ("de", "Nach Raum 2, zu den Räumen 3 und 4; ein Raum 5 Meter breit", [2, 3, 4]),
        ("fr", "la salle 2, les salles 3 et 4, une salle 5 fois plus grande", [2, 3, 4]),
    ],
)
def test_rooms_by_number(saying, language, typed, rooms):
    found = links_of_last_room(saying(typed, language=language))
    assert [target for _, target in found] == [f"#room-{number - 1}" for number in rooms]


def test_labels_give_the_word_for_a_room(saying):
    path = saying("Mene huoneeseen 2.", labels={"links": {"room_words": "huone, huoneeseen"}})
    assert links_of_last_room(path) == [("huoneeseen 2", "#room-1")]


def test_a_number_means_the_room_on_the_same_level(write):
    text = "See room 1. Room 1 on level 1 is wet. So is room 1 of the level above."
    levels = [
        {
            "name": name,
            "rooms": [{"number": 1, "name": "A"}, {"number": 2, "name": "B", "text": text}],
        }
        for name in ("Top", "Deep")
    ]
    path = write({"intro": "Start in room 1.", "levels": levels})
    assert links_of_last_room(path) == [("room 1", "#room-2"), ("Room 1", "#room-0")]
    assert links(load_project(path).dungeon.intro) == []


def test_a_link_to_nothing_is_a_warning_on_its_own_line(write):
    path = write("title: T\nrooms:\n- name: Vault\n  text: |\n    Dark.\n\n    See [[Valut]].\n")
    assert problems(path) == [(7, "the link to 'Valut' leads nowhere; did you mean 'Vault'?")]
    assert plain(load_project(path).dungeon.rooms[0].text[-1].text) == "See Valut."


def test_a_name_that_two_rooms_have_is_not_guessed(saying):
    path = saying("See [[Cell]].")
    assert links_of_last_room(path) == []
    assert "more than one room" in problems(path)[0][1]


@pytest.mark.parametrize(("link", "count"), [("[x](/spells/s{}.md)", 1), ("[[Spell {}]]", 9)])
def test_many_faulty_links_are_no_flood(saying, link, count):
    assert len(problems(saying(" ".join(map(link.format, range(40)))))) == count


@pytest.mark.parametrize("typed", ["[[1d6]]", "[[/r 2d6]]", "[[2, 3]]", "[[ ]]"])
def test_what_is_no_link_prints_as_typed(saying, typed):
    path = saying(f"Take {typed}")
    assert plain(load_project(path).dungeon.rooms[-1].text[0].text) == f"Take {typed}"
    assert problems(path) == []


def test_a_cell_keeps_its_text_for_exports(saying):
    typed = "~~Gold~~ in [[Nave|the church]], [or](#crypt) room 2"
    (table,) = load_project(saying("", tables=[[typed, "b"]])).dungeon.tables
    assert plain(table.rows[0].name) == typed
    assert links(table) == [("the church", "#room-0"), ("or", "#room-3"), ("room 2", "#room-1")]
    assert [span.text for span in inline(typed) if span.struck] == ["Gold"]


@pytest.mark.parametrize(
    ("typed", "printed"),
    [
        ("room 1 and room 2.", "room 1 and room 2, p. 7."),
        ("room 2, or room 2.", "room 2, or room 2, p. 7."),
        ("room 2's door", "room 2's (p. 7) door"),
    ],
)
def test_the_page_is_given_only_on_another_spread(saying, typed, printed):
    project = load_project(saying(typed))
    pages = References({"#room-0": 4, "#room-1": 7, "#room-6": 5}).seen_from("#room-6")
    look = replace(project.look, references=pages)
    once = with_pages(look, project.dungeon.rooms[-1].text[0].text)
    assert plain(once).replace("\xa0", " ") == printed
    assert with_pages(look, once) == once


def test_players_learn_nothing_through_a_link(write, tmp_path):
    link = "[[Zqsecret|a door]] by room 1"
    rooms = ["Zqsecret", {"name": "[[Zqsecret|Hall]]", "size": "4x4", "players": True}]
    tables = [{"title": link, "players": True, "rows": [link, "b"]}]
    handouts = [{"title": link, "text": f"# {link}\n{link}"}]
    path = write({"rooms": rooms, "tables": tables, "handouts": handouts})
    folder = printkit.build(path, tmp_path / "out", formats=["pdf", "svg"]).folder
    files = [one for one in folder.rglob("*") if one.is_file()]
    files = [one for one in files if re.search("players|handouts", str(one.relative_to(folder)))]
    assert {one.suffix for one in files} >= {".pdf", ".svg"}
    for file in files:
        if file.suffix == ".pdf":
            assert "adoor" in squeezed(pdf_text(file))
            assert "Zqsecret" not in pdf_text(file)
        assert b"Zqsecret" not in file.read_bytes()
    pages = pages_of(printkit.load(path), "handouts")
    groups = [mark for page in pages for mark, _ in walk(page.marks) if isinstance(mark, Group)]
    assert [group.link for group in groups if group.link] == []


def test_notes_keep_their_links(write):
    write(
        "# The Nave\nOn to [[02-pit]], [it](02-pit.md), [[Hole]]; [a map](m.pdf).", "a/01-nave.md"
    )
    write(
        "---\naliases: [Hole]\n---\n# Bone Pit\nBack to [[01-nave#Altar|the altar]].", "a/02-pit.md"
    )
    folder = write("# Crypt\nDry.", "a/03-crypt.md").parent
    nave, pit, _ = load_project(folder).dungeon.rooms
    assert [target for _, target in links(nave.text)] == ["#room-1"] * 3
    assert links(pit.text) == [("the altar", "#room-0")]
    assert not [message for _, message in problems(folder) if "link" in message]


def test_a_heading_is_found_by_its_slug(write):
    path = write("# T\n## Hall (1)\nSee [it](#pit-2).\n## Pit (2)\nSee [[Hall (1)]].", "t.md")
    assert links(load_project(path).dungeon.rooms) == [("it", "#room-1"), ("Hall (1)", "#room-0")]


def zine_of(path):
    results, _ = zine(load_project(path), ZineOptions())
    return next(iter(results.files)).data


def test_the_case_of_links():
    found = [(words, to) for _, words, to in links_in(zine_of(CASES / "links.yaml"))]
    assert ("https://example.com", "https://example.com") in found
    pages = pages_of(printkit.load(CASES / "links.yaml"), "rooms")
    groups = [mark for page in pages for mark, _ in walk(page.marks) if isinstance(mark, Group)]
    said = {words_of([group]).replace("\xa0", " "): group.link for group in groups if group.link}
    assert said["Vault"] == said["room 2"] == "#room-1"


def test_a_zine_gives_the_true_page(write):
    rooms = [{"name": "First", "text": "See room 3."}, {"name": "Long", "text": "Word. " * 1800}]
    pdf = pypdf.PdfReader(
        io.BytesIO(zine_of(write({"rooms": [*rooms, {"name": "Z", "text": "Gold."}]})))
    )
    pages = [squeezed(page.extract_text()) for page in pdf.pages]
    number = next(n for n, text in enumerate(pages, 1) if "Gold." in text)
    assert f"Seeroom3,p.{number}." in "".join(pages)


def test_a_room_with_two_numbers_answers_to_each(write):
    rooms = [
        {"number": 15, "name": "A"},
        {"number": "16-17", "name": "Hall"},
        {"number": 18, "name": "B", "text": "To room 17."},
    ]
    assert links_of_last_room(write({"rooms": rooms})) == [("room 17", "#room-1")]


def test_a_link_with_other_words_stays_in_its_cell(saying):
    path = saying("| Who | Where |\n|---|---|\n| [[Eel|It]] | [[Nave\\|there]] |")
    assert links_of_last_room(path) == [("It", "#monster-0"), ("there", "#room-0")]


def test_each_zone_keeps_its_own_clock_when_its_encounters_have_links(write):
    levels = [
        {"name": name, "encounters": [f"{name} rats from room 1-1", "Bats"], "rooms": ["Hall"]}
        for name in ("Top", "Deep")
    ]
    dungeon = load_project(write({"underclock": "yes", "levels": levels})).dungeon
    assert len(dungeon.zones) == 2
    for zone in dungeon.zones:
        assert clock_in(dungeon, zone).zone is zone
        assert links(zone.encounters) == [("room 1-1", "#room-0")]


def test_encounters_print_once_in_a_zine_and_give_their_pages(write):
    keys = {"underclock": "yes", "omen": "yes", "encounters": ["Humming in room 1", "Bats"]}
    pdf = pypdf.PdfReader(
        io.BytesIO(zine_of(write(keys | {"rooms": [{"name": "Z", "text": "Gold."}]})))
    )
    pages = [squeezed(page.extract_text()) for page in pdf.pages]
    (number,) = (n for n, page in enumerate(pages, 1) if "Gold." in page)
    assert re.findall(r"Humminginroom1(?:,p\.(\d))?", "".join(pages)) == [str(number)]
