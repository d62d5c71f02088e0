"""The covers that we draw."""

from itertools import combinations

import pytest

from printkit.model.dungeon import Paper
from printkit.page.geometry import Box
from printkit.page.marks import MM, Page, Stamp, Text, walk
from printkit.pipeline.composing import gm_scene
from printkit.pipeline.page_files import pdf_of
from printkit.prepress.printers import PRINTERS
from printkit.problems import Mistake, Problems
from printkit.zine.covers import back_cover, front_cover
from printkit.zine.designs.design import Cover
from tests.pages import bounds, raster, squeezed, unlike, within, words_of
from tests.zine.shopping import LINKED

A5, A6, WIDE = Paper(148 * MM, 210 * MM), Paper(105 * MM, 148 * MM), Paper(210 * MM, 148 * MM)
WITH_A_MAP, WITH_NONE = ["plan", "island", "lens"], ["gate", "seal", "stair", "crag"]
LONG = "The Lamentable and Most Curious History of the Weeping Halls Beneath Old Karrowmere"


@pytest.fixture
def covers(load):
    def covers(dungeon, style=None, paper=A5, printer="home"):
        """The front's and the back's pages, and the warnings."""
        project = load(dungeon | ({"zine": {"cover_style": style}} if style else {}))._project
        problems, own = Problems(), PRINTERS[printer]
        scene = gm_scene(project, problems)
        sides = (tuple(side(scene, paper, own)) for side in (front_cover, back_cover))
        pages = [Page(*paper, marks, scene.look.theme.inks, bleed=own.bleed) for marks in sides]
        return pages, [one.message for one in problems.in_order()], project

    return covers


def picture(made):
    pages, _, project = made
    return raster(pdf_of(project, pages[:1]), scale=0.5)


def icons(page):
    return [mark.symbol.name for mark, _ in walk(page.marks) if isinstance(mark, Stamp)]


@pytest.mark.parametrize("paper", [A5, A6, WIDE], ids=["A5", "A6", "wide"])
@pytest.mark.parametrize("style", WITH_A_MAP + WITH_NONE)
def test_every_design_keeps_a_long_title_whole_and_safe(covers, style, paper):
    dungeon = LINKED | {"title": LONG, "subtitle": "For three to six thieves"}
    pages, warnings, _ = covers(dungeon, style, paper, "lulu")
    assert squeezed(words_of(pages[:1])) == squeezed(f"{LONG} For three to six thieves by A. Maker")
    safe = Box(0, 0, *paper).inset(36)
    words = [(one, to) for page in pages for one, to in walk(page.marks) if isinstance(one, Text)]
    assert all(within(bounds(one, to), safe) and one.size >= 7 for one, to in words)
    assert warnings == []


def test_no_two_designs_look_alike(covers):
    pictures = [picture(covers(LINKED, style)) for style in WITH_A_MAP + WITH_NONE]
    assert min(unlike(*pair, level=25) for pair in combinations(pictures, 2)) > 3000


@pytest.mark.parametrize(("dungeon", "styles"), [(LINKED, WITH_A_MAP), ({}, WITH_NONE[:3])])
def test_the_design_follows_the_dungeon(covers, dungeon, styles):
    def chosen(seed):
        own = dungeon | {"seed": seed, "intro": "Hello."}
        return next(one for one in styles if covers(own, one)[0] == covers(own)[0])

    assert {chosen(seed) for seed in range(8)} == set(styles)


def test_a_stronghold_is_drawn_for_a_title_that_names_one(covers):
    for title, is_drawn in (("The Black Keep", True), ("The Beekeeper", False)):
        dungeon = {"title": title, "intro": "Hello."}
        assert (covers(dungeon)[0] == covers(dungeon, "crag")[0]) == is_drawn


@pytest.mark.parametrize("style", WITH_A_MAP)
def test_no_cover_shows_a_secret_room_or_door_or_a_hidden_piece(covers, style):
    def level(*more, doors=(), pieces=()):
        rooms = [
            {"name": "Porch", "size": "4x4", "position": [0, 0], "doors": ["west", "east"]},
            {"name": "Nave", "size": "4x4", "position": [4, 0], "doors": ["east", *doors]},
            {"name": "Crypt", "size": "4x4", "position": [8, 0], "scatter": list(pieces)},
        ]
        return picture(covers({"rooms": [*rooms, *more]}, style))

    hoard = {"name": "Hoard", "size": "4x4", "position": [4, 4]}
    pit = {"name": "Pit", "hidden": True, "at": "centre", "size": 2}
    plain = level()
    assert level(hoard, doors=["south secret"], pieces=[pit]).tobytes() == plain.tobytes()
    assert level(hoard, doors=["south"]).tobytes() != plain.tobytes()


def test_a_map_drawn_from_exits_shows_only_the_rooms_that_are_no_secret(covers):
    rooms = [*LINKED["rooms"], {"name": "Hoard", "exits": ["3 secret"]}]
    project = covers({"rooms": rooms})[2]
    level = Cover(gm_scene(project, Problems()), A5, PRINTERS["home"]).level
    assert [(room.name, room.number) for room in level.rooms] == [((), "")] * 3


@pytest.mark.parametrize("reveal", [True, False])
def test_the_factions_face_is_shown_only_if_players_may_know_it(covers, reveal):
    clock = {"faction": "The Wolves", "icon": "wolf-head", "reveal": reveal}
    pages, _, _ = covers({"underclock": clock}, "gate")
    assert [any("wolf" in name for name in icons(page)) for page in pages] == [reveal] * 2


def test_a_design_that_needs_a_map_gives_way_with_a_warning(covers):
    _, (warning,), _ = covers({"intro": "Hello."}, "island")
    assert "needs a floor plan" in warning


def test_a_blurb_too_long_for_the_back_is_an_error(covers):
    with pytest.raises(Mistake, match="too long for the back cover"):
        covers({"intro": "Hello.", "zine": {"back": "Many words. " * 900}})


def test_dungeons_with_no_faction_do_not_share_one_face(covers):
    faces = {icons(covers({"seed": n, "intro": "Hello."}, "gate")[0][0])[0] for n in range(8)}
    assert len(faces) > 2
