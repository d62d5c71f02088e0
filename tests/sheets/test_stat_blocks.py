"""Stat blocks, in rooms and on the monsters sheet."""

from collections import defaultdict

import pytest

import printkit
from printkit.page.geometry import Box
from printkit.page.marks import Text, walk
from printkit.sheets.key.contents import KeyContents
from printkit.sheets.key.creatures import Creatures
from printkit.sheets.key.hit_points import Tally, tallies, tally_marks
from printkit.sheets.key.stat_blocks import stat_block
from printkit.text.prose import Paragraph
from printkit.text.spans import literal, plain
from printkit.typeset.strips import Area
from tests.pages import pages_of, squeezed, words_of
from tests.sheets.test_key_entries import COLUMN, MONKS, drawn, scene_of, texts, words


@pytest.fixture
def blocks(load):
    def of(room, **dungeon):
        kit = load({"rooms": [{"name": "Nave", "size": "9x9"} | room]} | dungeon)
        return KeyContents(scene_of(kit)).of(0).creatures

    return of


@pytest.fixture
def look(load):
    return scene_of(load({"rooms": ["Cell"]})).look


@pytest.mark.parametrize(
    ("text", "name", "count", "hit_points"),
    [
        (f"**Monks (6):** {MONKS}.", "Monks", "6", [9] * 6),
        (f"**2 monks** {MONKS}", "Monks", "2", [9, 9]),
        ("### Tansy\nAC 7, HD 3 (8hp), ML 5\\\n**Wants:** out.", "Tansy", "", [8]),
        ("**Undines**\n\n13hp 13 STR, 18 DEX, 15 WIL, jet (d8)", "Undines", "", [13]),
        ("**Orcs (3):** AC 6, HD 1, hp 4, 7, 2", "Orcs", "3", [4, 7, 2]),
        ("**Ghoul:** AC 6, HD 2, ML 9", "Ghoul", "", [None]),
        ("**Horde (300):** AC 10, HP 1, ML 6", "Horde", "300", []),
    ],
)
def test_stats_typed_in_the_text_become_a_block(blocks, text, name, count, hit_points):
    (block,) = blocks({"text": text})
    assert (plain(block.name), block.count) == (name, count)
    assert [one.hit_points for one in tallies(block)] == hit_points


@pytest.mark.parametrize(
    "text", ["**Door:** AC 15 if anybody should think of striking it.", "The well heals 4 hp."]
)
def test_a_sentence_with_a_stat_in_it_stays_a_sentence(blocks, text):
    assert blocks({"text": text}) == []


@pytest.mark.parametrize(
    ("listed", "count"), [(MONKS, 1), ("AC 8 [11], ML 12", 1), ("AC 2 [17], ML 12", 2)]
)
def test_pieces_share_the_texts_block_unless_their_stats_differ(blocks, listed, count):
    room = {"text": f"**Monks (2):** {MONKS}", "scatter": ["2 monks DD D4"]}
    found = blocks(room, monsters=[{"name": "Monk", "stats": listed}])
    assert len(found) == count
    assert found[-1].letters == ("A", "B")
    assert "THAC0" in plain(found[0].stats)


@pytest.mark.parametrize("width", range(85, 260, 12))
def test_no_line_ends_inside_a_stat(look, width):
    block = stat_block(look, Creatures(literal("Monk"), literal(MONKS)), Area(width, 510))
    lines = defaultdict(str)
    for text, box in texts(drawn([block], width)):
        lines[round(box.y)] += squeezed(text)
    stats = map(squeezed, MONKS.split(", "))
    assert [stat for stat in stats if not any(stat in line for line in lines.values())] == []


def test_huge_hit_points_are_a_number_to_count_down_from(look):
    dragon = stat_block(look, Creatures(literal("Dragon"), literal("AC 22, HP 546")), COLUMN)
    assert words(drawn([dragon])).count("546") == 2
    assert dragon.height < 40


@pytest.mark.parametrize("stats", ["AC 9, HP 2", "AC 14, HP 11", "AC 6, HD 2"])
def test_a_crowd_of_forty_takes_a_third_of_a_column(look, stats):
    crowd = Creatures(literal("Guards"), literal(stats), "40")
    assert len(tallies(crowd)) == 40
    assert stat_block(look, crowd, COLUMN).height < COLUMN.height / 3


@pytest.mark.parametrize("count", [1, 5, 9, 22, 59])
def test_there_is_a_box_for_each_hit_point(look, count):
    (boxes,) = tally_marks(look, [Tally("A", count)], 150)
    (path,) = boxes.draw(Box(0, 0, boxes.width, boxes.height))
    assert [verb for verb, _ in path.outline].count("M") == count  # a five, or a line across one
    assert boxes.width <= 150.01


def test_the_monsters_sheet_says_where_each_is_found(load):
    monsters = [{"name": "Ogre", "stats": "AC 5, HD 4", "hp": 19, "text": "Hungry."}]
    kit = load({"monsters": monsters, "rooms": [{"name": "Den", "monsters": ["2 ogres"]}]})
    printed = words_of(pages_of(kit, "monsters"))
    assert "Ogre AC 5 HD 4 hp 19 Hungry. Found: 1. Den" in printed
    assert "Notes" not in printed


@pytest.mark.parametrize(
    ("text", "notes"),
    [
        (
            "**Tansy:** AC 7, HD 3\n\n- **Wants:** out.\n- **Has:** a dog.",
            "Wants: out. Has: a dog.",
        ),
        ("**Tansy:** AC 7, HD 3\n\n- Flees\n- Lies", "Flees; Lies"),
        ("**Tansy:** AC 7, HD 3\n\n**Door:** barred.", ""),
        ("- **Tansy:** AC 7, HD 3\n- **Door:** barred.", ""),
    ],
)
def test_bullets_under_a_stat_line_join_its_block(blocks, text, notes):
    (block,) = blocks({"text": text})
    assert plain(block.notes) == notes


def test_donjons_long_stat_lines_are_blocks(samples):
    kit = printkit.load(samples / "donjon/3e-string-ids.json")
    contents = KeyContents(scene_of(kit))
    rooms = [contents.of(index) for index in range(len(kit._project.dungeon.rooms))]
    (rats,) = rooms[3].creatures
    assert (plain(rats.name), rats.count, rats.hit_points) == ("Dire rat", "2", (5,))
    prose = [one.text for room in rooms for one in room.text if isinstance(one, Paragraph)]
    assert not [text for text in prose if "Base Atk" in plain(text)]
    assert {text[0].bold for text in prose if plain(text).startswith("Treasure:")} == {True}


@pytest.mark.parametrize("bullet", ["", "- "])
def test_a_stat_in_a_sentence_does_not_break(load, bullet):
    text = bullet + " ".join(f"{'a' * (n % 7)} lock (DC 15, 10 hp)" for n in range(40))
    pages = pages_of(load({"rooms": [{"name": "Cell", "text": text}]}), "rooms")
    lines = [one.text for one, _ in walk(pages[0].marks) if isinstance(one, Text)]
    assert not [line for line in lines if line.strip().endswith(("DC", " 10"))]
