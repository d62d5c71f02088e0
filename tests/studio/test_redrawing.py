"""Pages are kept between edits, and must be no different for it."""

import json

import printkit
from printkit.bundle import DEMO
from printkit.studio.paging.finding import PageInView
from printkit.studio.workbench import Workbench
from tests.dungeons import TOO_CROWDED_TO_LETTER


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
    def read(text):
        served.ask("/api/read", json.dumps({"text": text}))

    def lines_warned_of():
        problems = served.ask("/api/proofread?sheet=rooms")[1]["problems"]
        return [one["line"] for one in problems if "to letter" in one["message"]]

    def draw():
        for sheet in ("rooms", "room-maps"):
            served.ask(f"/api/page?sheet={sheet}&number=0")

    text = write(TOO_CROWDED_TO_LETTER).read_text("utf-8")
    for _ in range(3):  # by the third time, the room is one that was set earlier
        read(text)
        lines_warned_of()
    assert lines_warned_of() == []
    draw()
    assert lines_warned_of() == [4]
    read(f"# A note\n{text}")
    draw()
    assert lines_warned_of() == [5]


def test_a_sheet_that_cannot_be_set_keeps_its_last_good_pages(tmp_path):
    bench = Workbench(tmp_path / "dungeon.yaml")
    pool = PageInView("event-pool", 0)
    bench.show("title: T\nevent_pool: yes")
    good = bench.view(pool, None, players=False)["view"]
    bench.show("title: T\nevent_pool: yes\npaper: 3x4 in")
    now = bench.view(pool, None, players=False)
    assert (now["faulty"], now["view"]["pages"]) == (True, good["pages"])
