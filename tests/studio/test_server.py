import subprocess
import sys
from pathlib import Path

import pytest

import printkit
from printkit.bundle import DEMO
from printkit.studio.server import listen
from printkit.studio.workbench import Workbench
from tests.dungeons import COMMENTED, TOO_CROWDED_TO_LETTER


def test_it_listens_on_loopback_alone():
    with listen(0) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"


@pytest.mark.parametrize(
    "headers",
    [
        {"Host": "example.test"},
        {"Origin": "http://example.test"},
        {"Origin": "null"},
        {"X-Token": "guess"},
    ],
)
def test_strangers_cannot_read_or_write(served, headers):
    assert served.ask("/api/save?version=", b"title: X", **headers)[0] == 403
    assert served.ask("/api/file", **headers)[0] == 403
    assert not served.path.exists()


def test_no_file_of_the_users_is_served(served, write):
    write("title: T")
    for path in (
        "/dungeon.yaml",
        "/../dungeon.yaml",
        "/api/download/..%2Fdungeon",
        "/api/icon/..%2Fx",
    ):
        assert served.ask(path)[0] in (400, 404, 422)
    (problem,) = served.ask("/api/show", b"title: T\nlabels: ../x.yaml")[1]["problems"]
    assert "outside" in problem["message"]


def test_saving_never_overwrites_another_editors_change(served, write):
    write("title: One\r\n")
    version = served.ask("/api/file")[1]["version"]
    version = served.ask(f"/api/save?version={version}", b"title: Two\n")[1]["version"]
    assert served.path.read_bytes() == b"title: Two\r\n"
    write("title: Theirs")
    assert served.ask(f"/api/save?version={version}", b"title: Mine")[0] == 409
    assert served.ask("/api/start?from=demo", b"")[0] == 409
    assert [path.read_text() for path in served.path.parent.iterdir()] == ["title: Theirs"]


@pytest.mark.parametrize(
    ("name", "command"),
    [
        ("kit", ["build"]),
        ("omen", ["build"]),
        ("tiles", ["scatter", "--tiles"]),
        ("zine", ["zine"]),
    ],
)
def test_downloads_are_what_the_commands_write(served, write, run, name, command):
    served.ask("/api/show", write(COMMENTED).read_bytes())
    run(*command, "dungeon.yaml", "--out", "o")
    assert served.ask(f"/api/download/{name}") == (200, Path(f"o/{name}.pdf").read_bytes())


def test_pages_after_edits_are_those_of_a_fresh_build(write, tmp_path):
    text = DEMO.read_text("utf-8")
    bench = Workbench(tmp_path / "dungeon.yaml")
    for old, new in [
        ("", ""),
        ("Weed", "Kelp"),
        ("14x10", "12x10"),
        ("seed: 1187", "seed: 2\nscale: 2 m"),
        ("still", "not"),
    ]:
        text = text.replace(old, new)
        bench.show(text)
        built = printkit.build(write(text), tmp_path / "o", only="rooms", formats="svg").files
        assert [bench.page("rooms", n) for n in range(len(built))] == [
            path.read_bytes() for path in built
        ]


def test_a_warning_from_drawing_follows_its_room_through_edits(served, write):
    def lines_warned_of():
        problems = served.ask("/api/watch")[1]["problems"]
        return [one["line"] for one in problems if "to letter" in one["message"]]

    def draw():
        for page in served.ask("/api/pages")[1]["pages"]:
            served.ask(f"/api/page/{page['sheet']}/{page['number']}")

    text = write(TOO_CROWDED_TO_LETTER).read_text("utf-8")
    for _ in range(3):  # by the third time, the room is one that was set earlier
        served.ask("/api/show", text.encode())
        served.ask("/api/pages")
    assert lines_warned_of() == []
    draw()
    assert lines_warned_of() == [4]
    served.ask("/api/show", f"# A note\n{text}".encode())
    draw()
    assert lines_warned_of() == [5]


def test_a_sheet_that_cannot_be_set_keeps_its_last_good_pages(tmp_path):
    bench = Workbench(tmp_path / "dungeon.yaml")
    bench.show("title: T\nevent_pool: yes")
    good = bench.pages(False)
    bench.show("title: T\nevent_pool: yes\npaper: 3x4 in")
    assert [bench.pages(False)[key] for key in ("faulty", "pages")] == [True, good["pages"]]


def test_build_watch_rebuilds_when_a_file_that_it_refers_to_changes(write, tmp_path):
    write({"tables": [{"from": "loot.txt"}]})
    write("Rope\nGem", "loot.txt")
    command = [
        sys.executable,
        "-u",
        "-m",
        "printkit",
        "build",
        "dungeon.yaml",
        "--watch",
        "--out",
        "o",
    ]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        try:
            pages = []
            for line in process.stdout:
                if line.startswith("Watching"):
                    pages.append((tmp_path / "o/svg/tables-1.svg").read_text("utf-8"))
                    if len(pages) == 2:
                        break
                    write("Rope\nCrown", "loot.txt")
        finally:
            process.kill()
    assert ["Crown" in page for page in pages] == [False, True]
