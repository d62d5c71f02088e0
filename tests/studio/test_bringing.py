"""Starting a dungeon, and bringing files into one."""

import base64
import io
import json

import pytest
from PIL import Image

import printkit
from printkit.bundle import BELFRY, DEMO, LAYOUTS, MARKDOWN_STARTER
from printkit.studio.bringing import starting
from printkit.studio.bringing.shelf import dungeons_in
from printkit.studio.desk import Desk

SMALL = (
    "title: Barrow  # ours\nmonsters:\n  - Rat: HP 2\nmap: diagram\n"
    "rooms:\n  - name: Gate\n    size: 6x4\n  - Hall\n"
)
PROSE = "# Barrow\n\n## 1. Gate\nSize: 6x4\n\nCold.\n\n## 2. Hall\nDark.\n"
LOOT = b"d4,Loot\n1-3,Coins\n4,A crown\n"


def picture(colour="red", kind="PNG"):
    data = io.BytesIO()
    Image.new("RGB", (60, 40), colour).save(data, kind)
    return data.getvalue()


def battle_map(padding=0):
    image = base64.b64encode(picture()).decode()
    whole = {"resolution": {"map_size": {"x": 6, "y": 4}}, "image": image}
    return json.dumps(whole).encode() + b" " * padding


def send(served, route, files, **asked):
    line = json.dumps(asked | {"files": [[name, len(data)] for name, data in files.items()]})
    return served.ask(f"/api/{route}", b"\n".join([line.encode(), b"".join(files.values())]))


def names_in(folder):
    return {path.name for path in folder.iterdir()}


@pytest.fixture
def bring(served, write):
    """Brings files into a dungeon, saves it, and gives what was said and the dungeon."""

    def bring(files, use, at=(), text=SMALL, name="dungeon.yaml"):
        write(text, name)
        status, answer = send(served, f"bring?file={name}", files, use=use, at=at, text=text)
        assert status == 200, answer
        path = write(answer["text"], name)
        read = served.ask(f"/api/read?file={name}", json.dumps({"text": answer["text"]}))[1]
        assert not read["faulty"], read["problems"]
        return answer["said"], read["typed"], path

    return bring


def test_only_dungeons_are_listed(write, tmp_path):
    write(SMALL, "barrow.yaml")
    write('title: Slipped\nrooms: [a, "b\n', "slipped.yaml")
    write(BELFRY.read_bytes(), "belfry/belfry.md")
    write(PROSE, "README.md")
    write(SMALL, "output/old.yaml")
    write("title: Sheet\nblocks: [encounters]\n", "layout.yaml")
    write("based_on: clear\n", "theme.yaml")
    write("# Loot\n\n| d4 | Loot |\n|---|---|\n| 1-4 | Coins |\n", "loot.md")
    write(LOOT, "loot.csv")
    write('{"name": "x", "version": "1"}', "package.json")
    write('{"$schema": "x", "title": "A dungeon", "type": "object", "definitions": {}}', "s.json")
    assert {one["file"]: one["title"] for one in dungeons_in(tmp_path)} == {
        "barrow.yaml": "Barrow",
        "slipped.yaml": "Slipped",
        "belfry/belfry.md": "The Sunken Belfry",
    }


@pytest.mark.parametrize("folder", ["sheets", "themes", "procedures"])
def test_none_of_our_other_files_is_taken_for_a_dungeon(folder):
    assert (LAYOUTS / folder).is_dir()
    assert dungeons_in(LAYOUTS / folder) == []


@pytest.mark.parametrize(
    ("title", "name"),
    [
        ("The King's *Tomb*: #2", "the-kings-tomb-2.yaml"),
        ("../../Out", "out.yaml"),
        ("CON", "con-file.yaml"),
        ("Barrow", "barrow-2.yaml"),
    ],
)
def test_a_new_dungeon_gets_a_safe_and_free_name(write, tmp_path, title, name):
    taken = write(SMALL, "BARROW.yaml")
    path = starting.start_new(Desk(tmp_path), title)
    assert path == tmp_path / name
    report = printkit.check(path)
    assert (report["title"].replace("’", "'"), report["problems"]) == (title, [])
    assert taken.read_text() == SMALL


def test_renaming_a_new_dungeon_moves_no_piece(tmp_path):
    path = starting.start_new(Desk(tmp_path), "Barrow")
    path.write_text(path.read_text() + "    scatter: [3 crates DD D6]\n")
    before = printkit.placements(path)
    path.write_text(path.read_text().replace("Barrow", "Howe"))
    assert printkit.placements(path) == before


@pytest.mark.parametrize("name", ["mine.yaml", "mine.md"])
def test_the_named_file_is_started_once(tmp_path, name):
    desk = Desk(tmp_path, tmp_path / name)
    assert starting.start_new(desk, "Mine") == tmp_path / name
    assert starting.start_demo(desk).read_bytes() == DEMO.read_bytes()
    assert starting.start_markdown(desk).read_bytes() == MARKDOWN_STARTER.read_bytes()
    assert printkit.check(tmp_path / name)["title"] == "Mine"


def test_a_folder_of_notes_is_imported_into_itself(write, tmp_path):
    write("Exits: [[Loft]]", "mill/Hall.md")
    write("Dusty.", "mill/Loft.md")
    path, _ = starting.adopt(Desk(tmp_path / "mill"), tmp_path / "mill")
    assert path == tmp_path / "mill" / "mill.yaml"
    assert [room["name"] for room in printkit.check(path)["rooms"]] == ["Hall", "Loft"]


@pytest.mark.parametrize("name", ["../../a b.PNG", "/tmp/a b.png", "C:\\art\\.a b.png"])
def test_a_picture_stays_in_the_folder_and_over_no_file(served, write, tmp_path, name):
    write(SMALL)
    taken = write(picture("blue"), "A-B.png")
    assert send(served, "picture", {name: picture()}) == (200, {"name": "a-b-2.png"})
    assert (tmp_path / "a-b-2.png").read_bytes() == picture()
    assert taken.read_bytes() == picture("blue")


def test_a_picture_that_is_there_is_not_copied_again(served, write, tmp_path):
    write(picture(), "bell.png")
    assert send(served, "picture", {"bell.png": picture()})[1] == {"name": "bell.png"}
    assert names_in(tmp_path) == {"bell.png"}


@pytest.mark.parametrize("route", ["picture", "bring", "adopt"])
def test_nothing_is_brought_to_a_dungeon_outside_the_folder(served, route):
    asked = {"use": "cover", "at": [], "text": SMALL}
    status, answer = send(served, f"{route}?file=../out.yaml", {"a.png": picture()}, **asked)
    assert status == 422 and "outside the folder" in answer["error"]


@pytest.mark.parametrize(("text", "name"), [(SMALL, "dungeon.yaml"), (PROSE, "dungeon.md")])
@pytest.mark.parametrize(
    ("use", "at", "steps"),
    [
        ("image", ["rooms", 0], ["rooms", 0, "image", "file"]),
        ("floor", ["rooms", 0], ["rooms", 0, "map", "file"]),
        ("floor", ["rooms", 1], ["rooms", 1, "map", "file"]),
        ("level-map", [], ["map", "image"]),
        ("handout", [], ["handouts", 0, "image", "file"]),
        ("cover", [], ["zine", "cover"]),
    ],
)
def test_a_picture_goes_where_it_is_wanted(bring, text, name, use, at, steps):
    said, value, _ = bring({"Old bell.png": picture()}, use, at, text, name)
    for step in steps:
        value = value[step]
    assert value == "Old-bell.png" and "Copied Old-bell.png" in said


def test_an_icon_leaves_the_comments(bring):
    _, typed, path = bring({"rat.png": picture()}, "icon", ["monsters", 0])
    assert typed["monsters"][0]["icon"] == "rat.png" and "# ours" in path.read_text()


@pytest.mark.parametrize(("text", "name"), [(SMALL, "dungeon.yaml"), (PROSE, "dungeon.md")])
class TestInEitherKindOfFile:
    def test_a_table(self, bring, tmp_path, text, name):
        said, typed, _ = bring({"loot.csv": LOOT}, "tables", (), text, name)
        assert said == "Added 1 table from loot.csv."
        assert len(typed["tables"][0]["rows"]) == 2 and names_in(tmp_path) == {name}

    def test_a_battle_map(self, bring, text, name):
        *_, path = bring({"Red tower.dd2vtt": battle_map()}, "room", (), text, name)
        rooms = {room["name"]: room["width"] for room in printkit.check(path)["rooms"]}
        assert rooms == {"Gate": 6, "Hall": None, "Red tower": 6}

    @pytest.mark.parametrize("sample", ["watabou/v125-storm-dragon-small", "donjon/5e-keep-bleed"])
    def test_another_tools_dungeon_as_a_level(self, bring, samples, text, name, sample):
        source = samples / f"{sample}.json"
        *_, path = bring({source.name: source.read_bytes()}, "level", (), text, name)
        assert len(printkit.check(path)["rooms"]) == 2 + len(printkit.check(source)["rooms"])

    def test_an_adventure_with_its_pictures(self, bring, write, tmp_path, text, name):
        write(picture("blue"), "bells.png")
        files = {BELFRY.name: BELFRY.read_bytes()}
        files |= {one: (BELFRY.parent / one).read_bytes() for one in ("bells.png", "eel.svg")}
        said, _, path = bring(files, "level", (), text, name)
        assert "12 rooms, 6 monsters" in said and "Left out" in said
        assert "bells-2.png" in path.read_text() and "bells.png" not in path.read_text()
        assert names_in(tmp_path) == {name, "bells.png", "bells-2.png", "eel.svg"}


def test_a_text_that_cannot_be_read_gets_nothing(served, tmp_path):
    status, answer = send(served, "bring", {"a.png": picture()}, use="cover", at=[], text="a: [")
    assert status == 422 and "Text view" in answer["error"] and not names_in(tmp_path)


@pytest.mark.parametrize(
    ("text", "name", "at", "typed"),
    [
        ('title = "A"\n', "a.toml", [], 'image = "a.png"'),
        (
            PROSE.replace("Cold.", "Scatter: Box DD"),
            "a.md",
            ["rooms", 0, "scatter", 0],
            "icon: a.png",
        ),
    ],
)
def test_where_it_cannot_be_put_it_says_what_to_type(bring, text, name, at, typed):
    said, _, path = bring({"a.png": picture()}, "icon", at, text, name)
    assert typed in said and path.read_text() == text and path.with_name("a.png").exists()


@pytest.mark.parametrize(
    ("words", "files", "folder", "named"),
    [
        ([], ["dungeon.yaml"], ".", None),
        (["new"], [], ".", "new.yaml"),
        (["a"], ["a/dungeon.yaml"], "a", "a/dungeon.yaml"),
        (["a"], ["a/README.md"], "a", None),
        (["a"], ["a/Hall.md", "a/Pit.md"], "a", "a"),
    ],
)
def test_what_the_command_opens(run, write, monkeypatch, words, files, folder, named):
    desks = []

    def stopped(desk, _port):
        desks.append((desk.folder.as_posix(), desk.named and desk.named.as_posix()))
        raise KeyboardInterrupt

    monkeypatch.setattr("printkit.studio.server.server", stopped)
    for file in files:
        write(SMALL, file)
    assert run("preview", *words, "--no-browser").exit_code == 0
    assert desks == [(folder, named)]


def test_a_map_may_be_larger_than_other_files(served):
    assert send(served, "examine", {"big.uvtt": battle_map(60_000_000)})[1]["kind"] == "map"


def test_an_adventure_opens_as_a_new_dungeon(served):
    files = {"mill.md": b"# Mill\n## 1. Hall\n![A bell](art/bell.png)\n## 2. Pit\nDeep."}
    status, answer = send(served, "start-from", files | {"bell.png": picture()})
    assert (status, answer["file"]) == (200, "dungeon.yaml")
    assert "bell.png" in served.path.read_text() and printkit.check(served.path)["problems"] == []


@pytest.mark.parametrize(
    ("name", "data", "use", "cause"),
    [
        ("a.png", b"words", "cover", "not a PNG"),
        ("a.png", picture()[:60], "cover", "a.png"),
        ("a.gif", picture(kind="GIF"), "cover", "not a PNG"),
        ("a.csv", b"", "tables", "is empty"),
        ("a.dd2vtt", battle_map()[:50], "room", "cut short"),
        ("a.yaml", b'title: A\nseed: 1\nintro: "B\n', "level", "on line 3"),
        ("a.pdf", b"%PDF-1.4\n\0\0", "level", "PDF"),
        ("a.yaml", b"title: A\nrooms: [{name: B, size: vast}]", "level", "vast"),
        ("a.yaml", b"title: A\nrooms: [{name: B, image: ../b.png}]", "level", "outside"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_file_is_refused_with_its_cause(served, write, tmp_path, name, data, use, cause):
    write(SMALL)
    status, answer = send(served, "bring", {name: data}, use=use, at=[], text=SMALL)
    assert status == 422 and cause in answer["error"]
    assert str(tmp_path) not in answer["error"]
    assert names_in(tmp_path) == {"dungeon.yaml"}


@pytest.mark.parametrize(
    ("text", "rows"),
    [
        ("Rats\nBats, big", [("1", ["Rats"]), ("2", ["Bats, big"])]),
        ("2 rats\n3 bats\n4 ogres", [("1", ["2 rats"]), ("2", ["3 bats"])]),
        ("3 goblins\n2 rats\n1d4 bats", [("1", ["3 goblins"]), ("2", ["2 rats"])]),
        ("d4\tWho\tWhy\r\n1-3\tRats\tFood\r\n4\tBats\tSleep", [("1-3", ["Rats", "Food"])]),
        ("| d4 | Who |\n|---|---|\n| 1-2 | Rats |\n| 3-4 | Bats |", [("1-2", ["Rats"])]),
    ],
)
def test_pasted_text_becomes_rows(served, text, rows):
    answer = served.ask("/api/rows", json.dumps({"text": text}))[1]
    assert [(row["roll"], row["cells"]) for row in answer["rows"]][: len(rows)] == rows
