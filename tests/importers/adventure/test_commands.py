"""Folders of notes, and every command on an adventure."""

import shutil

import pytest

import printkit
from printkit.bundle import BELFRY
from printkit.pipeline.loading import files_beside, load_from
from printkit.studio.paging.finding import PageInView
from printkit.studio.workbench import Workbench
from tests.importers.adventure.reading import CASES, dungeon, exits, passages, rooms


@pytest.fixture
def vault(write, tmp_path):
    notes = {
        "README.md": "---\nseed: 3\n---\n# The Mill\nOld.",
        "Upper/Hall.md": "---\nsize: 6x4\ntags: [room]\n---\nExits: [[Loft]]\n\n![[eel.svg]]",
        "Upper/Loft.md": "Exits: [[the pit|Pit]] down stairs",
        "Wet/index.md": "---\nmap: diagram\n---\n# Cellars\nDamp.",
        "Wet/Pit.md": "---\naliases: [the pit]\n---\nDeep.",
        "Monsters/Rat.md": "HP 2, bite (d4)",
        ".obsidian/note.md": "Not ours.",
    }
    for name, text in notes.items():
        write(text, f"mill/{name}")
    write((BELFRY.parent / "eel.svg").read_bytes(), "mill/art/eel.svg")
    return tmp_path / "mill"


def test_subfolders_are_levels(vault):
    report = printkit.check(vault)
    assert (report["title"], report["problems"]) == ("The Mill", [])
    found = [(room["level"], room["name"], room["width"]) for room in report["rooms"]]
    assert found == [("Upper", "Hall", 6), ("Upper", "Loft", None), ("Cellars", "Pit", None)]
    assert exits(vault) == ["1>2", "2>3"]
    assert [monster["name"] for monster in report["monsters"]] == ["Rat"]
    assert passages(dungeon(vault).rooms[0].text) == ["(eel.svg)"]


def test_numbered_notes_may_be_chapters_that_hold_the_rooms(write, tmp_path):
    write("# Background\nLong ago.", "a/01-background.md")
    write("# The mill\n## 1. Hall\nDark and wide.\n## 2. Pit\nDeep.", "a/02-mill.md")
    assert rooms(tmp_path / "a") == ["1 Hall", "2 Pit"]


def test_notes_that_lead_to_each_other_are_the_rooms(write, tmp_path):
    notes = {
        "Key/Hall": "To [[Pit]].",
        "Key/Pit": "To [[Hall]].",
        "Folk/Ann": "A smith.",
        "Plot": "War.",
    }
    for name, text in notes.items():
        write(text, f"a/{name}.md")
    assert rooms(tmp_path / "a") == ["1 Hall", "2 Pit"]


def test_a_problem_names_its_own_note(vault):
    (vault / "Wet/Pit.md").write_text("---\naliases: [the pit]\n---\n\nSize: 900x4")
    (error,) = printkit.check(vault)["problems"]
    assert (error["file"], error["line"]) == (str(vault / "Wet/Pit.md"), 5)


def test_a_note_that_links_out_of_the_folder_is_refused(vault, write):
    (vault / "Out.md").symlink_to(write("Private.", "private.md"))
    (error,) = printkit.check(vault)["problems"]
    assert "outside the dungeon's folder" in error["message"]


def test_notes_and_their_folders_are_watched(vault):
    files = files_beside(vault)
    load_from(files, vault)
    assert {vault, vault / "Wet", vault / "Wet/Pit.md"} <= files.asked


@pytest.mark.parametrize("source", ["parts/one.md", "parts"])
def test_a_level_from_markdown_finds_its_pictures(write, source):
    write("# Loft\n## 1. Hall\n![](eel.svg)\n## 2. Pit\nDeep.", "parts/one.md")
    write((BELFRY.parent / "eel.svg").read_bytes(), "parts/eel.svg")
    found = dungeon(write({"levels": [{"from": source}]}))
    assert [passages(room.text) for room in found.rooms] == [["(eel.svg)"], ["Deep."]]


def test_the_commands_say_what_they_found(run, tmp_path):
    shutil.copy(CASES / "headings.md", tmp_path)
    for command in ("check", "build", "import"):
        assert "4 rooms, 1 monster, 1 table" in run(command, "headings.md").stdout


@pytest.mark.parametrize(
    "words",
    [
        ("build", "--only", "rooms"),
        ("scatter", "--json"),
        ("odds",),
        ("export", "--list"),
        ("zine",),
    ],
    ids=lambda words: words[0],
)
def test_every_command_takes_a_folder(run, tmp_path, words):
    shutil.copytree(BELFRY.parent, tmp_path / "sunken-belfry")
    result = run(words[0], "sunken-belfry", *words[1:])
    assert (result.exit_code, result.stderr) == (0, "")
    assert result.stdout.strip()


def test_a_folder_given_as_a_dot_names_its_output(run, vault, monkeypatch):
    monkeypatch.chdir(vault)
    assert run("build", ".", "--only", "rooms").exit_code == 0
    assert (vault / "output/mill/rooms.pdf").exists()


def test_import_names_pictures_from_the_new_file(run, vault, tmp_path):
    assert run("import", "mill").stderr == ""
    assert passages(dungeon(tmp_path / "mill.yaml").rooms[0].text) == ["(eel.svg)"]
    assert "--root" in run("import", "mill", "-o", "elsewhere/mill.yaml").stderr


def test_import_joins_an_adventure_and_tables_among_prose(run, write, tmp_path):
    write(
        "# Loot\n" + "Roll on it now and then. " * 20 + "\n\n|d2|Loot|\n|-|-|\n|1|Rope|\n|2|Gem|",
        "loot.md",
    )
    assert run("import", CASES / "headings.md", "loot.md").exit_code == 0
    assert "4 rooms, 1 monster, 2 tables" in run("check", "headings.yaml").stdout


def test_new_writes_a_markdown_starter(run, tmp_path):
    assert run("new", "barrow.md").exit_code == 0
    assert [path.name for path in tmp_path.iterdir()] == ["barrow.md"]
    assert "3 rooms, 1 monster, 1 table" in run("check", "barrow.md").stdout


def test_the_preview_edits_one_file(write):
    bench = Workbench(write("# Mill\n## 1. Hall\nDark.", "one.md"))
    opened = bench.opened()
    assert opened["kind"] == "markdown"
    shown = bench.show(opened["text"] + "\n## 2. Pit\nExits: 9")
    assert [(one["line"], one["here"]) for one in shown["problems"]] == [(5, True)]


def test_the_preview_shows_a_folder(vault):
    bench = Workbench(vault)
    assert bench.opened()["kind"] == "foreign" and not bench.show("")["faulty"]
    assert "rooms" in dict(bench.view(PageInView("", 0), None, players=False)["view"]["sheets"])
