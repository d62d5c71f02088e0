"""`check` reports all that `build` would."""

from dataclasses import asdict

import pytest

import printkit
from printkit.maps import reduced
from printkit.pipeline import composing
from printkit.problems import Mistake
from printkit.sheets.key import small_map
from tests.dungeons import TOO_CROWDED_TO_LETTER

HALL = {"rooms": [{"name": "Hall", "size": "5x5", "players": True}], "party": ["Ann"]}
MAPPED_HALL = HALL | {"rooms": [HALL["rooms"][0] | {"map": True}]}


@pytest.fixture
def agreed(write, tmp_path):
    """The messages for a dungeon, which must be the same from both."""

    def agreed(dungeon):
        file = write(dungeon)
        try:
            from_build = printkit.build(file, tmp_path / "out", formats="pdf").warnings
        except printkit.PrintkitError as error:
            from_build = error.problems
        assert printkit.check(file)["problems"] == [asdict(one) for one in from_build]
        return "\n".join(map(str, from_build))

    return agreed


def test_a_warning_that_only_drawing_finds(agreed):
    assert "too crowded to letter" in agreed(TOO_CROWDED_TO_LETTER)


def test_a_sheet_that_cannot_be_set(agreed):
    assert "error: on the event-pool sheet" in agreed({"event_pool": True, "paper": "3x4 in"})


def test_the_page_limit(agreed, monkeypatch):
    monkeypatch.setattr(composing, "MOST_PAGES", 1)
    assert "error: this run would make 2 pages" in agreed(HALL)


@pytest.mark.parametrize("stops", [True, False])
def test_an_error_in_drawing_the_players_pages(agreed, monkeypatch, tmp_path, stops):
    def find_fault(scene, rolled, _):
        if not scene.players:
            scene.problems.warn(rolled.room.place, "the GM's map is faint", "darken it")
        elif stops:
            raise Mistake("the players' map is torn", "mend it")
        else:
            scene.problems.error(rolled.room.place, "the players' map is torn", "mend it")

    for drawer in (reduced, small_map):
        monkeypatch.setattr(drawer, "report_unlettered", find_fault)
    messages = agreed(MAPPED_HALL)
    assert "warning: the GM's map is faint" in messages
    assert "error: the players' map is torn" in messages
    assert not (tmp_path / "out").exists()
