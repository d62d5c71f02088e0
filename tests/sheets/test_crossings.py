"""No drawing crosses text that is not its own."""

from dataclasses import replace
from itertools import islice
from pathlib import Path as File

import pytest

import printkit
from printkit.bundle import DEMO
from printkit.page.geometry import Box, line, rectangle
from printkit.page.marks import KEY, PAPER, Group, Page, Path, Stamp, Stroke, Symbol, shifted
from printkit.pipeline.composing import gm_scene, sheet_names
from printkit.problems import Problems
from printkit.tiles import true_scale
from printkit.tiles.pages import Printing, tile_pages
from printkit.typeset.lines import one_line
from tests.crossings import crossings
from tests.pages import pages_of

CASES = File(__file__).parents[1] / "cases" / "maps"
WITH_MAPS = ("level-map", "level-map-players", "rooms", "room-maps")
RULE = Path(line(0, 20, 100, 20), stroke=Stroke(0.3))
PLATE = Path(rectangle(Box(5, 10, 60, 20)), PAPER)


def faults(pages):
    return [(page.title, *one) for page in pages for one in crossings(page)]


def map_pages(kit, most=3):
    names = [name for name in WITH_MAPS if name in sheet_names(kit._project)]
    return [page for name in names for page in pages_of(kit, name)[:most]]


def stamped(*marks):
    return Stamp(Symbol("planted", Box(0, 0, 100, 40), marks))


@pytest.mark.parametrize(
    ("planted", "found"),
    [
        (lambda word: [word], []),
        (lambda word: [RULE, word], ["crossed"]),
        (lambda word: [word, RULE], ["crossed"]),
        (lambda word: [RULE, PLATE, word], []),
        (lambda word: [PLATE, RULE, word], ["crossed"]),
        (lambda word: [word, PLATE], ["covered"]),
        (lambda word: [replace(PLATE, fill=KEY), word], ["covered"]),
        (lambda word: [stamped(RULE), word], ["crossed"]),
        (lambda word: [RULE, stamped(word)], ["crossed"]),
        (lambda word: [shifted([RULE], 0, 15), word], []),
        (lambda word: [Group((RULE,), clip=rectangle(Box(70, 0, 30, 40))), word], []),
    ],
)
def test_the_checker_finds_what_is_planted(load, planted, found):
    look = load({"rooms": ["Hall"]})._project.look
    (word,) = one_line("Crypt", look.style("stats")).at(10, 20)
    page = Page(100, 40, tuple(planted(word)), look.theme.inks)
    assert [one.fault for one in crossings(page)] == found


def test_the_checker_finds_a_line_planted_on_a_level_map():
    (page,) = pages_of(printkit.load(CASES / "lost-door.yaml"), "level-map")
    ruled = (Path(line(0, y, page.width, y), stroke=Stroke(0.3)) for y in range(0, 900, 3))
    spoiled = replace(page, marks=(*page.marks, *ruled))
    assert {"A", "Legend", "N"} <= {one.text for one in crossings(spoiled)}


@pytest.mark.parametrize("case", sorted(CASES.glob("*.yaml")), ids=lambda case: case.stem)
def test_the_cases(case):
    assert faults(map_pages(printkit.load(case))) == []


@pytest.mark.parametrize(
    ("theme", "paper"),
    [("old-school", "a4"), ("colour", "letter"), ("clear", "a5"), ("clear-large", "a4")],
)
def test_the_demo(theme, paper):
    assert faults(map_pages(printkit.load(DEMO, theme=theme, paper=paper))) == []


@pytest.mark.parametrize("paper", ["a4", "a5"])
def test_a_level_that_draws_itself_with_everything_on_it(load, paper):
    summary = "Pews float at head height, in perfect rows, on nothing at all."
    table = {"name": "Table", "at": "centre", "size": "4x1"}
    nave = {"name": "Nave", "size": "8x6", "summary": summary, "monsters": ["3 goblins"]}
    nave |= {"columns": [[1, 1]], "scatter": [table], "exits": ["outside", "2 trapped", "3 secret"]}
    well = {"name": "Flooded Well", "size": "5x5", "water": ["B2", "C2", "B3", "C3"]}
    cave = {"name": "Old Mill Race", "size": "7x5", "shape": "cave", "exits": ["Crypt down"]}
    crypt = {"name": "Crypt", "exits": ["Tomb locked"]}
    levels = [
        {"name": "Abbey", "rooms": [nave, well, cave]},
        {"name": "Undercroft", "rooms": [crypt, {"name": "Tomb"}]},
    ]
    assert faults(map_pages(load({"levels": levels}, paper=paper))) == []


@pytest.mark.parametrize("file", [DEMO, CASES / "twenty-pieces.yaml"], ids=lambda file: file.stem)
def test_tiles(monkeypatch, file):
    monkeypatch.setattr(true_scale, "_outlined", lambda marks: marks)  # so that text is still text
    project = printkit.load(file)._project
    fullest = max(project.maps.values(), key=lambda rolled: len(rolled.placements))
    pages = tile_pages(gm_scene(project, Problems()), fullest, Printing(creatures=True))
    assert faults(islice(pages, 8)) == []


@pytest.mark.parametrize("kind", ["watabou", "donjon"])
def test_other_tools_dungeons(samples, kind):
    files = sorted((samples / kind).glob("*.json"))
    assert files
    assert faults(page for file in files for page in map_pages(printkit.load(file), most=1)) == []


def test_an_adventure_that_draws_its_own_level(samples):
    kit = printkit.load(samples / "adventures" / "crypts")
    assert faults(map_pages(kit, most=1)) == []
