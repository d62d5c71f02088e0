"""What the text looks like after an edit."""

import json
import re

import pytest

from printkit.bundle import STARTER
from printkit.problems import Mistake
from printkit.procedures.marching_order.settings import MarchingOrder
from printkit.source.files import Files
from printkit.studio.splicing.edits import Editor, edited
from tests.dungeons import COMMENTED
from tests.studio.splicing import (
    FILE,
    SHORTHANDS,
    after,
    insert,
    move,
    remove,
    set_to,
    switch,
    typed,
)

PIECE = ("rooms", 0, "scatter", 0)
HALL = ("levels", 0, "rooms", 0)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (set_to("letter", "paper"), "a4", "letter"),
        (set_to("a: #b", "seed"), "mine\n", 'mine\nseed: "a: #b"\n'),
        (set_to("oni", "underclock", "icon"), "Rats\n", "Rats\n  icon: oni\n"),
        (set_to("d6", "omen", "start"), "omen:", "omen:\n  start: d6"),
        (set_to("A\n\nB", "rooms", 0, "text"), "9x9\n", "9x9\n    text: |\n      A\n\n      B\n"),
        (set_to("1", "rooms", 1, "reroll"), "4x4}", "4x4, reroll: 1}"),
        (set_to("1d4", *PIECE, "count"), "2 crates", "1d4 crates"),
        (set_to("3d", *PIECE, "count"), "2 crates DD D4", "{name: crates, count: 3d, roll: DD D4}"),
        (remove(*PIECE, "count"), "2 crates", "crates"),
        (remove("paper"), "paper: a4  #", "#"),
        (remove(*PIECE), "2 crates DD D4", ""),
        (
            insert({"side": "east", "square": "3"}, "rooms", 0, "doors", 0),
            "9x9\n",
            "9x9\n    doors: [east 3]\n",
        ),
        (switch("omen", False), "omen:", "omen: no"),
    ],
)
def test_new_text_is_written_as_a_person_would(edit, old, new):
    assert after(COMMENTED, edit) == COMMENTED.replace(old, new)


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        (set_to("Anne", "party", 0, "name"), "Ann: Fighter", "Anne: Fighter"),
        (set_to("Nave", *HALL, "name"), "Hall:", "Nave:"),
        (set_to("D4", *HALL, "centre"), "center: C3", "center: D4"),
        (set_to("secret", *HALL, "doors", 0, "kind"), "3 locked", "3 secret"),
        (set_to("1", "encounters", "rows", 0, "roll"), "1-2: 2 rats", "1: 2 rats"),
        (set_to("A cap", "tables", 0, "rows", 1, "cells", 0), "2. A hat", "2. A cap"),
        (set_to("Sobs", "tables", 1, "rows", 1, "cells", 1), "Hums", "Sobs"),
        (set_to("3", "procedures", 1, "trackers", 0, "marks", 0, "roll"), "2: Hiss", "3: Hiss"),
    ],
)
def test_a_spelling_stays_while_it_can(edit, old, new):
    assert after(SHORTHANDS, edit) == SHORTHANDS.replace(old, new)


def test_a_comment_moves_with_its_item_and_a_loose_one_stays():
    text = "party:\n  # tall\n  - Ann  # a\n\n  # -- hirelings --\n\n  - Bo\n"
    moved = "party:\n  - Bo\n\n  # -- hirelings --\n\n  # tall\n  - Ann  # a\n"
    assert after(text, move(("party", 0), ("party", 1))) == moved


def test_a_comment_is_kept_once_when_its_list_is_laid_out_anew():
    text = "underclock:\n  specials:\n    Flood: It rises\n    Ebb: It falls  # dry\n"
    assert after(text, remove("underclock", "specials", 1)).count("# dry") == 1


def test_a_new_item_is_spaced_as_the_others_are():
    text = "party:\n- Ann\n\n- Bo\n"
    assert after(text, insert({"name": "Cy"}, "party", 0)) == "party:\n- Cy\n\n- Ann\n\n- Bo\n"


def test_renaming_a_column_keeps_the_cells_that_were_typed_under_it():
    changed = after(SHORTHANDS, set_to("Deed", "tables", 1, "columns", 1))
    assert typed(changed)["tables"][1]["rows"] == typed(SHORTHANDS)["tables"][1]["rows"]


@pytest.mark.parametrize(
    "text",
    [
        "title: T\nrooms:\n  Hall:\n    size: 8x8\n    scatter: Chest DD D6\n  Den: Empty",
        "title:\xa0T\nrooms:\n  name: Hall\n  size: 8x8\n  scatter: [Chest DD D6]\n---\n",
        "title: T\nrooms:\n\t- name: Hall\n\t  size: 8x8\n\t  scatter:\n\t\t\t- Chest DD D6",
        "title: T\nrooms:\n- <<: {size: 8x8, reroll: 0}\n  name: Hall\n  scatter: [Chest DD D6]",
        "```yaml\ntitle: T\nrooms: [{name: Hall, size: 8x8, scatter: Chest DD D6}]\n```",
        '{"title": "T",\n// one\n\t"rooms": {"name": "Hall", "size": "8x8", "scatter": "A DD D6"}}',
    ],
)
def test_odd_files_are_edited_too(load, text):
    text = after(text, set_to("2", "rooms", 0, "reroll"), set_to("oni", *PIECE, "icon"))
    room = load(text)._project.dungeon.rooms[0]
    assert (room.reroll, room.scatter[0].icon, str(room.scatter[0].die)) == (2, "oni", "1d6")


def test_an_empty_file_is_begun():
    assert after("# mine\n", set_to("T", "title")) == "# mine\ntitle: T\n"
    begun = edited("", FILE.with_suffix(".json"), Files(), [set_to("T", "title")]).text
    assert json.loads(begun) == {"title": "T"}


SHARED = "rooms:\n  - &r\n    name: A  # a\n    size: 4x4\n  - *r\n  - {<<: *r, name: C}\n"


def test_a_copy_made_with_an_alias_is_changed_alone():
    changed = after(SHARED, set_to("B", "rooms", 1, "name"), set_to("5x5", "rooms", 2, "size"))
    assert changed.endswith("  - name: B\n    size: 4x4\n  - {<<: *r, name: C, size: 5x5}\n")


@pytest.mark.parametrize(
    ("text", "edit", "words"),
    [
        (SHARED, set_to("5x5", "rooms", 0, "size"), "shares its text"),
        (SHARED, remove("rooms", 0), "shares its text"),
        ("omen: {chain: &c [d4, d6]}\nattention: {chain: *c}", switch("omen", False), "shares"),
        ('{"omen": {"start": "d6"}}', switch("omen", False), "nowhere to keep"),
        ("title: [T", set_to("A", "title"), "has a fault"),
        ('title = "T"', set_to("A", "title"), "cannot make a change"),
        (COMMENTED, set_to("A", "rooms", 7, "name"), "no longer there"),
    ],
)
def test_a_change_that_would_do_harm_is_refused(text, edit, words):
    with pytest.raises(Mistake, match=words):
        after(text, edit)


def test_a_shorthand_comes_back_once_the_typing_fits_it():
    editor, text = Editor(FILE, Files()), COMMENTED
    for count in ("3", "3d", "3d6"):
        text = editor.edited(text, [set_to(count, *PIECE, "count")]).text
    assert text == COMMENTED.replace("2 crates", "3d6 crates")


WITH_GAPS = "underclock:  # u\n  icon: oni\n\n# loose\n  stats: |\n    a\n\n    # b\nomen: yes\n"


@pytest.mark.parametrize(
    "text",
    [
        COMMENTED,
        WITH_GAPS,
        'title: T\n"underclock": {\n  faction: Rats\n}\nomen: yes\n...\n',
        "  title: T\n  underclock:\n    faction: Rats\n  omen: yes\n",
    ],
)
def test_a_procedure_switched_off_and_on_keeps_its_settings(text):
    off = after(text, switch("underclock", False))
    assert typed(off) == {key: one for key, one in typed(text).items() if key != "underclock"}
    as_released = re.sub(r"(?m)^#off$", "#off ", off)
    for left in (off, as_released, re.sub(r"(?m) +$", "", as_released)):
        assert after(left, switch("underclock", True)) == text


def test_neighbours_that_are_off_come_back_one_at_a_time():
    text = "title: T\nomen:\n  start: d6\nentrance:\n  difficulty: 4\n"
    off = after(text, switch("omen", False), switch("entrance", False))
    assert "entrance" not in typed(after(off, switch("omen", True)))
    assert after(off, switch("entrance", True), switch("omen", True)) == text


def test_the_marching_order_keeps_its_settings_beside_a_party(load):
    text = "title: T\nparty: [Ada]\nmarching_order:\n  files: 3\n"
    off = after(text, switch("marching_order", False))
    assert load(off)._project.dungeon.settings(MarchingOrder) is None
    assert after(off, switch("marching_order", True)) == text


def test_the_starters_own_lines_are_switched_on():
    text = STARTER.read_text("utf-8")
    on = text.replace("# entrance:\n#   d", "entrance:\n  d")
    assert after(text, switch("entrance", True)) == on


def test_a_new_key_leaves_the_title_at_the_top():
    text = "printkit: 1\ntitle: Well\n"
    assert after(text, set_to("Dry", "subtitle")) == text + "subtitle: Dry\n"
