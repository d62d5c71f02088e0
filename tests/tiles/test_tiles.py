"""True scale, measured in the finished PDF."""

import re
from itertools import pairwise

import pypdfium2
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

import printkit
from printkit.bundle import DEMO
from printkit.page.marks import MM, Group, walk
from printkit.pipeline.composing import gm_scene
from printkit.pipeline.results import deliver
from printkit.pipeline.scattering import Batch, scatter
from printkit.problems import Problems
from printkit.tiles.pages import Printing, full_size_page, tile_pages
from printkit.tiles.tiling import seams
from tests.pages import unlike

FIELD = ["--size", "36x36", "--piece", "Barrel DD"]


def dark_lines(page, axis, at, scale=12):
    """Where lines cross a thin slice of the rendered page, in mm."""
    width, height = page.get_size()
    crop = (0, height - at - 0.25, 0, at) if axis == 0 else (at, 0, width - at - 0.25, 0)
    strip = page.render(scale=scale, crop=crop).to_pil().convert("L")
    size = strip.size[axis]
    ink = [255 - strip.getpixel((n, 0) if axis == 0 else (0, n)) for n in range(size)]
    runs = re.finditer("1+", "".join("01"[level > 30] for level in ink))
    middles = (
        sum(n * ink[n] for n in range(*run.span())) / sum(ink[slice(*run.span())]) for run in runs
    )
    return [middle * (width, height)[axis] / size / MM for middle in middles]


@pytest.mark.parametrize(
    ("options", "short", "long"),
    [
        ([], 25.4, 25.4),
        (["--paper", "letter"], 25.4, 25.4),
        (["--square", "25mm"], 25, 25),
        (["--measured", "3.92x3.8"], 25.4 * 4 / 3.92, 25.4 * 4 / 3.8),
        (["--tape", "cm", "--measured", "97x100", "--paper", "a3"], 25.4 / 0.97, 25.4),
    ],
)
def test_the_grid_is_true_to_a_tenth_of_a_millimetre(run, options, short, long):
    assert run("scatter", *FIELD, "--tiles", "--out", "t", *options).exit_code == 0
    with pypdfium2.PdfDocument("t/tiles.pdf") as pdf:
        page = pdf[1]
        upright = page.get_width() < page.get_height()
        for axis, square in enumerate((short, long) if upright else (long, short)):
            # The slice runs beyond the rulers' ends, and clear of the page's own words.
            lines = dark_lines(page, axis, 380)
            steps = [b - a for a, b in pairwise(lines) if abs(b - a - square) < 2]
            assert len(steps) >= 5
            assert all(abs(step - square) < 0.1 for step in steps)
            assert abs(sum(steps) - square * len(steps)) < 0.1


def map_window(page):
    """The part of the map that a page shows, and where on the page the map's origin falls."""
    group, matrix = next((m, at) for m, at in walk(page.marks) if isinstance(m, Group) and m.clip)
    (_, corner), _, (_, opposite), *_ = group.clip
    return corner, opposite, group.matrix.then(matrix).apply(0, 0)


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_tiles_reassemble_into_the_one_page_map(tmp_path, paper):
    kit = printkit.load(DEMO, paper=paper)
    printing = Printing(creatures=True)
    batch = Batch("Tide Flats", tiles=True, plotter=True, printing=printing)
    deliver(scatter(kit._project, batch), tmp_path)
    scene, rolled = gm_scene(kit._project, Problems()), kit._project.maps[3]
    side = 36 * 72

    def glued(file, pages, skipped):
        """Each page's window, cut out and laid down in order, later ones over the glue strips."""
        whole = Image.new("L", (side, side), 128)
        with pypdfium2.PdfDocument(tmp_path / file) as pdf:
            for index, page in enumerate(pages, skipped):
                (left, top), (right, bottom), (x, y) = map_window(page)
                box = (
                    max(0, round(left)),
                    max(0, round(top)),
                    min(side, int(right)),
                    min(side, int(bottom)),
                )
                picture = pdf[index].render(scale=2).to_pil().convert("L")
                sx, sy = picture.width / page.width, picture.height / page.height
                window = [(n + (x, y)[i % 2]) * (sx, sy)[i % 2] for i, n in enumerate(box)]
                size = box[2] - box[0], box[3] - box[1]
                whole.paste(picture.resize(size, Image.Resampling.BILINEAR, window), box[:2])
        return whole

    tiles = list(tile_pages(scene, rolled, printing))[1:]
    expected = glued("full-size.pdf", [full_size_page(scene, rolled, printing)], 0)
    assert len(tiles) == 24
    assert unlike(glued("tiles.pdf", tiles, 1), expected, 1, 50) == 0
    assert unlike(glued("tiles.pdf", tiles[1:] + tiles[:1], 1), expected, 1, 50) > 1000


@given(st.floats(0.5, 240), st.sampled_from([0.6, 27]), st.floats(200, 900), st.floats(0, 30))
def test_seams_are_on_grid_lines_and_every_tile_fits(squares, border, room, glue):
    cuts = seams(squares * 72, border, 72, room, glue)
    assert (cuts[0], cuts[-1]) == (-border, squares * 72 + border)
    assert all(cut % 72 == 0 and 0 < cut < squares * 72 for cut in cuts[1:-1])
    assert all(b - a + glue * (b != cuts[-1]) <= room + 1e-5 for a, b in pairwise(cuts))


def tiles_of(load, **room):
    kit = load({"rooms": [{"name": "Hall"} | room]})
    return list(tile_pages(gm_scene(kit._project, Problems()), kit._project.maps[0], Printing()))[
        1:
    ]


def test_the_paper_turns_to_take_fewer_sheets(load):
    (wide,), (tall,) = tiles_of(load, size="9x5"), tiles_of(load, size="5x9")
    assert (wide.width > wide.height, tall.width > tall.height) == (True, False)


def test_empty_tiles_are_skipped(load):
    elbow = [[0, 0], [30, 0], [30, 3], [3, 3], [3, 30], [0, 30]]
    assert len(tiles_of(load, outline=elbow)) == 7 < len(tiles_of(load, size="30x30"))


def test_a_tile_names_itself_and_its_neighbours(run):
    run("scatter", *FIELD, "--tiles", "--out", "t")
    # pypdf would read the whole map anew for each page, which takes seconds.
    with pypdfium2.PdfDocument("t/tiles.pdf") as pdf:
        first, text = (" ".join(pdf[n].get_textpage().get_text_range().split()) for n in (0, 8))
    assert "Tile 8 · 1. Field · seed 1 · variant 1" in text
    assert "↑ 2 ← 7 → 9 ↓ 14" in text
    assert "Putting it together" in first


def test_true_scale_maps_are_the_players_view(run, write, tmp_path):
    def made(name, extra, *options):
        room = {"name": "Hall", "size": "5x5", "scatter": [{"name": "Barrel", "at": "A1"}, *extra]}
        write({"rooms": [room | {"doors": ["west secret"] if extra else []}]})
        run("scatter", "dungeon.yaml", "--tiles", "--plotter", "--vtt", "--out", name, *options)
        files = ("tiles.pdf", "full-size.pdf", "vtt/1-hall-v1-5x5-100px.png")
        return [(tmp_path / name / file).read_bytes() for file in files]

    plain = made("a", [])
    assert made("b", ["Orc DD", "Snare DD"]) == plain == made("c", ["Snare DD"], "--creatures")
    assert not set(made("d", ["Orc DD"], "--creatures")) & set(plain)
