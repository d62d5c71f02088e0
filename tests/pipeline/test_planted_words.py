"""Each text reaches a GM's page or a warning, and no secret one reaches the players."""

import random
from functools import reduce
from operator import getitem

import pypdf
import pypdfium2
import pytest
import yaml
from PIL import Image

import printkit
from tests.pages import pages_of, squeezed, words_of
from tests.planting import CREATURE_TABLES, PICTURE, Planter
from tests.tagged import unprinted_words

PLAYERS_FILES = ("players", "marching-order", "level-map-players")
TRUE_SCALE_FILES = ("tiles", "full-size")


def words_in(path):
    """All that a file says: in its name, text, bookmarks and metadata."""
    said = [path.name]
    if path.suffix == ".pdf":
        with pypdfium2.PdfDocument(path) as pdf:
            said += [page.get_textpage().get_text_range() for page in pdf]
        reader = pypdf.PdfReader(path)
        said += [repr(reader.outline), repr(reader.metadata)]
    elif path.suffix == ".png":
        with Image.open(path) as picture:
            said.append(repr(picture.text))
    else:
        said.append(path.read_text("utf-8"))
    return squeezed(" ".join(said)).lower()


def is_public(dungeon, path, true_scale):
    def handed_out(*keys):
        return reduce(getitem, keys, dungeon).get("players", False)

    match path:
        case ("title" | "author",) | ("party" | "fleeing", *_):
            return True
        case ("underclock", "faction"):
            return dungeon["underclock"].get("reveal", True)
        case ("seed",):
            return true_scale  # tiles name their roll, to be matched with the GM's map
        case (*_, "rooms", _, "name" | "number"):
            return true_scale or handed_out(*path[:-1])
        case (*_, "stats"):
            return False
        case ("tables" | "procedures" as key, index, *_):
            return handed_out(key, index)
    for depth, key in enumerate(path, 1):
        if key in CREATURE_TABLES:
            return handed_out(*path[:depth])
    return False


def is_warned_of(path, root, warnings):
    """By a warning that stands at the key, or at one around it, and names that key."""
    node = root
    for step in path:
        if isinstance(node, yaml.MappingNode):
            pairs = {key.value: (key, value) for key, value in node.value}
            if step not in pairs:
                break
            key, node = pairs[step]
            lines = {key.start_mark.line + 1, node.start_mark.line + 1}
            if any(one.line in lines and step in one.message for one in warnings):
                return True
        elif isinstance(step, int):
            node = node.value[step]
    return False


@pytest.mark.parametrize(("seed", "chance"), [(0, 1), (1, 1), *((n, 0.6) for n in (3, 10, 14, 22))])
def test_planted_words(write, run, tmp_path, seed, chance):
    planter = Planter(random.Random(seed), chance)
    dungeon = planter.dungeon()
    path, out = write(dungeon), tmp_path / "out"
    Image.new("L", (60, 40)).save(tmp_path / PICTURE)
    warnings = printkit.build(path, out).warnings

    printed = words_in(out / "kit.pdf")
    spoken = unprinted_words(out / "kit.pdf")
    root = yaml.compose(path.read_text("utf-8"))
    lost = {
        keys
        for word, keys in planter.words.items()
        # The zine's own words have their tests, and a seed shows only where there is a roll.
        if keys[0] not in ("zine", "seed")
        and word not in (spoken if keys[-2:] == ("image", "description") else printed)
        and not is_warned_of(keys, root, warnings)
    }
    assert not lost, sorted(lost, key=str)

    if any("size" in room for room in dungeon.get("rooms", ())):
        options = ["--tiles", "--plotter", "--vtt", "--pixels", 20, "--format", "pdf,svg"]
        assert run("scatter", path, *options, "--out", out).exit_code == 0
    leaked = set()
    for file in out.rglob("*.*"):
        true_scale = file.name.startswith(TRUE_SCALE_FILES) or file.parent.name == "vtt"
        if true_scale or file.name.startswith(PLAYERS_FILES):
            said = words_in(file)
            if file.suffix == ".pdf":
                said += unprinted_words(file).lower()
            found = (keys for word, keys in planter.words.items() if word in said)
            leaked |= {(file.name, one) for one in found if not is_public(dungeon, one, true_scale)}
    assert not leaked, sorted(leaked, key=str)


@pytest.mark.parametrize(
    ("key", "dungeon"),
    [
        ("party", {"party": ["Ann"], "marching_order": False}),
        ("position", {"rooms": [{"name": "Hall", "position": [1, 1]}]}),
        ("side", {"corridors": [{"outline": [[0, 0], [4, 1]], "side": "east"}]}),
    ],
)
def test_a_key_that_no_page_uses_is_warned_of(write, key, dungeon):
    (warning,) = printkit.check(write(dungeon))["problems"]
    assert f"'{key}'" in warning["message"]


def test_a_piece_whose_count_is_none_keeps_its_name_and_stats(load):
    piece = {"name": "Ogre", "roll": "DD", "count": 0, "stats": "HD 4"}
    kit = load({"rooms": [{"name": "Hall", "size": "6x6", "position": [0, 0], "scatter": [piece]}]})
    assert "Ogre (HD 4)" in words_of(pages_of(kit, "rooms"))


def test_the_zine_prints_its_own_words(write, run, tmp_path):
    planter = Planter(random.Random(0), chance=1)
    dungeon = planter.dungeon()
    run("zine", write({"zine": dungeon["zine"]}), "--out", "out")
    own = [word for word, keys in planter.words.items() if keys[0] == "zine"]
    printed = words_in(tmp_path / "out" / "zine.pdf")
    assert own and [word for word in own if word not in printed] == []
