"""The page that a table is set out from."""

import re
from dataclasses import replace
from itertools import combinations
from pathlib import Path

import pytest

import printkit
from printkit.export.svg import svg
from printkit.page.marks import Group, Stamp, Text, walk
from printkit.pipeline.batches import rolled_batch
from printkit.pipeline.composing import gm_scene, set_players_sheets
from printkit.problems import Problems
from printkit.sheets.scatter import map_pages
from printkit.tiles.true_scale import drawing
from tests.pages import labels_and_icons, pages_of, strays, words_of

TWENTY = Path(__file__).parents[1] / "cases" / "maps" / "twenty-pieces.yaml"
PLACE = re.compile(r"\b([A-Z]+) → ([\d.¼½¾]+) ↓ ([\d.¼½¾]+)")
WRECK = {"name": "Wreck", "count": 2, "roll": "DD D12", "size": "4x2", "facing": "random"}


def field(*pieces, **keys):
    room = {"name": "Moor", "size": "36x36", "walls": False, "scatter": list(pieces)}
    return {"rooms": [room | keys]}


def scattered(kit, **dungeon):
    project = replace(kit._project, dungeon=replace(kit._project.dungeon, **dungeon))
    return list(map_pages(gm_scene(project, Problems()), project.maps.values()))


def number(printed):
    fraction = {"¼": 0.25, "½": 0.5, "¾": 0.75}.get(printed[-1], 0)
    return float(printed.rstrip("¼½¾") or 0) + fraction


def places(pages):
    found = PLACE.findall(words_of(pages))
    return {letter: (number(west), number(north)) for letter, west, north in found}


def layer(page, name):
    groups = (mark for mark, _ in walk(page.marks) if isinstance(mark, Group))
    return [mark for group in groups if group.layer == name for mark, _ in walk(group.marks)]


def symbol(page, kind):
    stamps = (mark for mark, _ in walk(page.marks) if isinstance(mark, Stamp))
    return next((one.symbol for one in stamps if one.symbol.name.startswith(kind)), None)


def has_rays(page, kit):
    ray = kit._project.look.line("ray")
    return any(getattr(mark, "stroke", None) == ray for mark, _ in walk(page.marks))


def test_twenty_pieces_share_a_page_with_their_map():
    kit = printkit.load(TWENTY)
    for pages in (pages_of(kit, "room-maps"), scattered(kit)):
        assert (len(pages), len(places(pages))) == (1, 20)
        assert len(re.findall(r"DD D20: \d+ · [\d¼½¾]+ in at \d+°", words_of(pages))) == 20
        assert "orcs × 20" in words_of(pages)
        assert symbol(pages[0], "grass").box.width > 360


@pytest.mark.parametrize(
    ("tape", "square", "to_the_inch", "rounding"),
    [("in", 1, 1, 0.125), ("in", 1.5, 1.5, 0.125), ("cm", 1, 2.54, 0.05), ("cm", 0.5, 1.27, 0.05)],
)
def test_the_printed_lengths_are_the_placements(load, tape, square, to_the_inch, rounding):
    kit = load(field(WRECK, "5 orcs DD D20", "buoy DD", size="36x24", mirror=True))
    (page,) = scattered(kit, tape=tape, square=square)
    printed = places([page])
    placements = kit._project.maps[0].placements
    assert len(printed) == len(placements) == 16
    for one in placements:
        true = one.spot.x * to_the_inch, one.spot.y * to_the_inch
        assert printed[one.letter] == pytest.approx(true, abs=rounding + 1e-6)
    # The ruler's figures stand over the lengths that they name.
    width = symbol(page, "grass").box.width
    texts = [mark for mark in symbol(page, "rulers").marks if isinstance(mark, Text)]
    figures = [text for text in texts if text.y < 0 and text.text.isdigit()]
    assert len(figures) > 4
    for text in figures[:-1]:
        along = (text.x + text.width / 2) / width * 36 * to_the_inch
        assert along == pytest.approx(int(text.text), abs=0.01)


@pytest.mark.parametrize(
    ("paper", "count"), [("a4", 1), ("a4", 60), ("letter", 60), ("a5", 1), ("a5", 30)]
)
def test_one_page_with_nothing_overprinted(load, paper, count):
    name = "The very long-winded heralds of the Margravine of the Outer Salt Marshes"
    herald = {"name": name, "count": count, "roll": "DD D20", "stats": "AC 7, HD 2"}
    (page,) = pages_of(load(field(herald) | {"paper": paper}), "room-maps")
    labels, _ = labels_and_icons(page)
    assert (len(places([page])), list(strays(page))) == (count, [])
    assert name in words_of([page])
    assert not any(a.inset(0.1).meets(b.inset(0.1)) for (_, a), (_, b) in combinations(labels, 2))


def test_a_list_that_cannot_share_runs_on_under_its_heading(load):
    first, *rest = pages = pages_of(load(field("500 rats DD D20", overlap="allow")), "room-maps")
    assert (len(places(pages)), len(places([first])) > 10) == (500, True)
    for page in rest:
        assert "Setting out" in words_of([page])
        assert "rats × 500" in words_of([page])


def test_what_else_the_list_tells(load):
    snare = {"name": "Snare", "at": [3, 3], "hidden": True, "facing": 90, "stats": "Save or fall"}
    none = {"name": "Ogre", "roll": "DD", "count": 0}
    kit = load(field(snare, "1d1+1 buoys DD", none, keep_clear=["south 4"]))
    words = words_of(pages_of(kit, "room-maps")).replace("\xa0", " ")
    told = ["hidden", "fixed", "facing 90° E", "→ 3 ↓ 3 D4", "Save or fall", "gave 2", ", edge"]
    told += ["None this time: Ogre", "The south edge, 4 in deep", "from the west edge"]
    assert [fact for fact in told if fact not in words] == []
    assert words.count("Keep clear") == 2


def test_a_round_room_is_measured_from_its_furthest_points(load):
    kit = load(field("orc DD", size=12, shape="round", walls=True))
    (page,) = pages_of(kit, "room-maps")
    assert "westmost" in words_of([page])
    assert symbol(page, "rulers")


def test_a_room_with_no_pieces_has_no_page_in_the_kit(load):
    kit = load(field())
    assert pages_of(kit, "room-maps") == []
    assert "Setting out" not in words_of(scattered(kit))


@pytest.mark.parametrize(
    ("dungeon", "room", "drawn"),
    [
        ({}, {}, True),
        ({}, {"rays": False}, False),
        ({"rays": False}, {}, False),
        ({"rays": False}, {"rays": True}, True),
    ],
)
def test_rays(load, dungeon, room, drawn):
    kit = load(field("orc DD", **room) | dungeon)
    assert has_rays(pages_of(kit, "room-maps")[0], kit) == drawn
    assert not any(has_rays(page, kit) for page in pages_of(kit, "rooms"))


def test_the_flag_leaves_out_rays_whatever_the_file_says(run, write):
    file = write(field("orc DD", rays=True))
    for folder, flags in (("with", []), ("without", ["--no-rays"])):
        run("scatter", file, "--format", "svg", "--out", folder, *flags)
        svg = Path(folder, "svg", "scatter-1.svg").read_text("utf-8")
        assert ('"rays"' in svg) == (folder == "with")


def test_the_players_ground_betrays_no_hidden_piece(load):
    def players_page(*pieces):
        project = load(field("rock DD D6", *pieces, players=True))._project
        (sheet,) = set_players_sheets(project, {}, Problems())
        return sheet.page(0)

    pit = {"name": "Pit", "at": [32, 4], "size": 7, "hidden": True}
    with_pit, without = players_page(pit), players_page()
    assert symbol(with_pit, "grass")
    assert symbol(with_pit, "compass")
    assert svg(with_pit) == svg(without)


def test_variants_share_their_ground(load):
    project = load(field("3 orcs DD D20"))._project
    pages = list(map_pages(gm_scene(project, Problems()), rolled_batch(project, None, 3)))
    for kind in ("grass", "grid", "rulers"):
        assert len({symbol(page, kind) for page in pages}) == 1


@pytest.mark.parametrize(("theme", "grown"), [("old-school", True), ("clear", False)])
def test_grass_on_the_page_and_at_true_scale(load, theme, grown):
    kit = load(field("orc DD") | {"theme": theme})
    true_scale = drawing(gm_scene(kit._project, Problems()), kit._project.maps[0], False).symbol
    assert bool(symbol(pages_of(kit, "room-maps")[0], "grass")) == grown
    assert bool(symbol(true_scale, "grass")) == grown


def test_the_compass_takes_a_free_corner(load):
    def left_of_compass(*pieces):
        (page,) = pages_of(load(field("orc DD D4", *pieces)), "room-maps")
        return next(mark for mark in layer(page, "signs") if isinstance(mark, Group)).matrix.e

    assert left_of_compass() > 400
    assert left_of_compass({"name": "Hill", "at": [33, 3], "size": 5}) < 20


def test_a_layout_of_the_users_own_may_still_be_called_room_maps(load, write):
    write("printkit: 1\nblocks: [{text: My own words}]\n", "room-maps.yaml")
    kit = load(field() | {"layouts": ["room-maps.yaml"]})
    assert "My own words" in words_of(pages_of(kit, "room-maps"))


def test_a_cave_has_rulers_since_its_walls_are_not_the_edges_measured_from(load):
    def rulers(**keys):
        (page,) = pages_of(load(field("Rock DD", size="9x6", walls=True, **keys)), "room-maps")
        return symbol(page, "rulers")

    assert rulers(shape="cave")
    assert not rulers()


def test_a_strip_may_have_a_name(load):
    strips = [{"Deployment": "south 4"}, {"north": 4}]
    kit = load(field("Rock DD D6", keep_clear=strips))
    (page,) = pages_of(kit, "room-maps")
    signs = [one.text for one in layer(page, "signs") if isinstance(one, Text)]
    assert signs[:2] == ["Deployment", "Keep clear"]
    assert "Deployment The south edge, 4 in deep" in words_of([page])
    assert "Deployment: south, 4" in words_of(pages_of(kit, "rooms"))


def test_a_small_rooms_rock_is_half_a_square_deep(load):
    (page,) = pages_of(load(field("Rock DD", size="3x3", walls=True, grid=False)), "room-maps")
    inch = 72 * 7 / 8
    assert symbol(page, "room").box.width > (3 + 2 * 0.5) * inch
