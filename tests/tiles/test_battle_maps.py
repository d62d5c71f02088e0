"""Pictures and Universal VTT maps, at true scale and under scatter."""

import base64
import io
import json
import random
from pathlib import Path

import pypdf
import pypdfium2
import pytest
from PIL import Image, ImageChops, ImageStat
from shapely import LineString, Point

import printkit
from printkit.page.marks import Group, walk
from printkit.pipeline.composing import gm_scene
from printkit.problems import Problems
from printkit.tiles.pages import Printing, tile_pages
from tests.pages import pages_of, words_of

SMALL = Path(__file__).with_name("small.dd2vtt")
PER_SQUARE = 24


def patchwork(columns, rows, kind="PNG"):
    """Each square is a colour of its own."""
    colours = random.Random(1).randbytes(3 * columns * rows)
    squares = Image.frombytes("RGB", (columns, rows), colours)
    picture = squares.resize((columns * PER_SQUARE, rows * PER_SQUARE), Image.Resampling.NEAREST)
    file = io.BytesIO()
    picture.save(file, kind, lossless=True)
    return file.getvalue()


def uvtt(size=(8, 6), **keys):
    pair = {"x": size[0], "y": size[1]}
    image = base64.b64encode(patchwork(8, 6)).decode()
    return json.dumps({"resolution": {"map_size": pair}, "image": image} | keys)


def points(*corners):
    return [{"x": x, "y": y} for x, y in corners]


def test_a_pictures_tiles_reassemble_into_it_at_an_inch_to_the_square(run, write, tmp_path):
    file = write(patchwork(17, 13), "cave.png")
    assert run("scatter", file, "--size", "17x13", "--tiles", "--out", "out").exit_code == 0
    document = pypdfium2.PdfDocument(tmp_path / "out" / "tiles.pdf")
    room = {"name": "cave", "size": "17x13", "map": "cave.png"}
    project = printkit.load(write({"title": "cave", "seed": 1, "rooms": [room]}))._project
    _, *tiles = tile_pages(gm_scene(project, Problems()), project.maps[0], Printing())
    assert len(document) == len(tiles) + 1 > 4
    seen = Image.new("RGB", (17, 13))
    for number, tile in enumerate(tiles, 1):
        ((window, outer),) = (
            (mark, at) for mark, at in walk(tile.marks) if getattr(mark, "layer", "") == "map"
        )
        assert isinstance(window, Group)
        xs, ys = zip(*(ends for _, ends in window.clip if ends), strict=True)
        printed = document[number].render().to_pil().convert("RGB")
        for column in range(round(min(xs) / 72), round(max(xs) / 72)):
            for row in range(round(min(ys) / 72), round(max(ys) / 72)):
                to_page = window.matrix.then(outer)
                corners = {
                    printed.getpixel(to_page.apply(72 * column + x, 72 * row + y))
                    for x in (5, 67)
                    for y in (5, 67)
                }
                (colour,) = corners
                seen.putpixel((column, row), colour)
    meant = Image.open(file).resize((17, 13), Image.Resampling.NEAREST)
    assert ImageChops.difference(seen, meant).getbbox() is None


def test_the_picture_is_stored_once(run, write, tmp_path):
    run("scatter", write(patchwork(17, 13), "a.png"), "--size", "17x13", "--tiles", "--out", "out")
    reader = pypdf.PdfReader(tmp_path / "out" / "tiles.pdf")
    stored = {image.indirect_reference.idnum for page in reader.pages for image in page.images}
    assert len(stored) == 1


def test_a_universal_vtt_map_has_its_size_and_doors():
    report = printkit.check(SMALL)
    assert (report["problems"], report["tables"]) == ([], [])
    assert [(room["width"], room["height"]) for room in report["rooms"]] == [(4, 3)]
    assert words_of(pages_of(printkit.load(SMALL), "rooms")).endswith("EXITS N")


@pytest.mark.parametrize(
    ("name", "size", "warnings"),
    [
        ("oganm-test.dd2vtt", (20, 20), 0),
        ("red-tower.dd2vtt", (10, 12), 0),
        ("azheim.dd2vtt", (8, 8), 0),
        ("ballroom.uvtt", (33, 46), 1),
    ],
)
def test_other_peoples_maps(samples, name, size, warnings):
    report = printkit.check(samples / "uvtt" / name)
    assert [(room["width"], room["height"]) for room in report["rooms"]] == [size]
    assert [one["severity"] for one in report["problems"]] == ["warning"] * warnings


def test_walls_stop_the_dice(load, write):
    walls = [[(5, -20), (5, 3), (7.5, 5.5)], [(0, 2), (2, 2)]]
    write(uvtt(line_of_sight=[points(*wall) for wall in walls]), "hall.dd2vtt")
    kit = load({"rooms": [{"name": "Hall", "map": "hall.dd2vtt", "scatter": ["6 crates DD D4"]}]})
    for room in printkit.placements(kit, variants=30)["rooms"]:
        for one in room["placements"]:
            middle = Point(4 + one["x"], 3 - one["y"])
            assert min(middle.distance(LineString(wall)) for wall in walls) > 0.499
            assert not any(LineString([(4, 3), middle]).crosses(LineString(one)) for one in walls)


def test_a_picture_that_is_only_named_is_found_beside_the_map(write):
    file = write(uvtt(image="C:\\maps\\hall.webp"), "hall.uvtt")
    (warning,) = printkit.check(file)["problems"]
    assert "put 'hall.webp' beside it" in warning["message"]
    write(patchwork(8, 6, "WEBP"), "hall.webp")
    assert printkit.check(file)["problems"] == []


def test_players_are_not_told_where_the_doors_are(load, write, tmp_path):
    write(uvtt(portals=[{"bounds": points((2, 3), (3, 3))}]), "hall.dd2vtt")
    kit = load({"rooms": [{"name": "Hall", "map": "hall.dd2vtt", "players": True}]})
    assert "EXITS N" in words_of(pages_of(kit, "rooms"))
    printkit.build(kit, tmp_path / "out", formats="pdf")
    assert "Door" not in pypdf.PdfReader(tmp_path / "out/players.pdf").pages[0].extract_text()


def test_a_light_print_takes_about_half_the_ink(load, write, tmp_path):
    write(patchwork(8, 6), "hall.png")

    def ink(light):
        room = {"name": "Hall", "size": "8x6", "map": {"file": "hall.png", "light": light}}
        printkit.build(load({"rooms": [room]}), tmp_path / "out", formats="pdf")
        (picture,) = pypdf.PdfReader(tmp_path / "out/rooms.pdf").pages[0].images
        return 255 - ImageStat.Stat(picture.image.convert("L")).mean[0]

    assert ink(True) / ink(False) == pytest.approx(0.55, abs=0.01)


@pytest.mark.parametrize(
    ("name", "content", "keys", "words"),
    [
        ("a.png", patchwork(8, 6), {}, "has a picture for its map, but no size"),
        ("a.png", patchwork(8, 6), {"size": "8x8"}, "its own shape is 8x6"),
        ("a.png", b"\x89PNG nothing", {"size": "8x6"}, "is damaged"),
        ("a.txt", "a", {"size": "8x6"}, "is not a map"),
        ("a.dd2vtt", uvtt(), {"size": "8x6"}, "has its own size"),
        ("a.dd2vtt", uvtt()[:-9], {}, "damaged, or cut short"),
        ("a.dd2vtt", uvtt(size=(8, "wide")), {}, "see its 'resolution'"),
        ("a.dd2vtt", "[]", {}, "is not a whole Universal VTT map"),
        ("a.dd2vtt", uvtt(size=(800, 600)), {}, "800 inches across"),
    ],
    ids=lambda value: value if isinstance(value, str) and len(value) < 50 else "",
)
def test_faults(write, name, content, keys, words):
    write(content, name)
    (problem,) = printkit.check(write({"rooms": [{"name": "A", "map": name} | keys]}))["problems"]
    assert words in problem["message"]


def test_a_map_past_the_limits_is_refused(write, tmp_path):
    with (tmp_path / "vast.dd2vtt").open("wb") as file:
        file.truncate(100_000_001)
    (problem,) = printkit.check(tmp_path / "vast.dd2vtt")["problems"]
    assert "the limit is 100 MB" in problem["message"]
    Image.new("1", (11_000, 11_000)).save(tmp_path / "vast.png")
    room = {"name": "A", "size": "9x9", "map": "vast.png"}
    (problem,) = printkit.check(write({"rooms": [room]}))["problems"]
    assert "the limit is 120 million" in problem["message"]


def test_a_markdown_room_takes_a_map(write):
    write(uvtt(), "hall.dd2vtt")
    report = printkit.check(
        write("# T\n## 1. Hall\nMap: hall.dd2vtt\n## 2. Pit\nMap: a.png", "t.md")
    )
    assert (report["problems"], [room["width"] for room in report["rooms"]]) == ([], [8, None])


def test_a_hidden_piece_leaves_no_trace_on_a_pictures_tiles(run, write, tmp_path):
    write(patchwork(5, 5), "cave.png")

    def tiles(name, scatter):
        write({"rooms": [{"name": "Cave", "size": "5x5", "map": "cave.png", "scatter": scatter}]})
        run("scatter", "dungeon.yaml", "--room", 1, "--tiles", "--out", name)
        return (tmp_path / name / "tiles.pdf").read_bytes()

    assert tiles("trapped", ["Snare DD D4"]) == tiles("bare", [])
