"""The room's form, and dragging on maps by mouse, finger and keyboard."""

import io

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from printkit.pipeline.loading import load_project
from tests.studio.accessibility import assert_accessible
from tests.studio.typist import click, save

HALL = """\
title: Mint
seed: 3
rooms:
  - name: Hall  # the big one
    size: 14x10
    doors: [south]
    scatter:
      - Chest DD D8
      - 3 goblins DD D10
  - Vault
"""
LEVEL = """\
title: Crypts
rooms:
  - {name: Porch, size: 6x4, exits: [Nave north]}
  - {name: Nave, size: 10x8, exits: [Crypt east]}
  - {name: Crypt, size: 8x5}
"""


def button(page, name):
    return page.get_by_role("main").get_by_role("button", name=name)


def field(page, label):
    return page.get_by_role("main").get_by_label(label, exact=True)


def open_entry(page, name):
    page.get_by_role("treeitem", name=name).first.click()


def middle(locator):
    locator.scroll_into_view_if_needed()
    box = locator.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def on_map(page, across, down):
    """In shares of the map."""
    box = page.get_by_role("main").get_by_role("figure").locator("svg").bounding_box()
    return box["x"] + box["width"] * across, box["y"] + box["height"] * down


def hold(page, thing, to):
    page.mouse.move(*middle(thing))
    page.mouse.down()
    page.mouse.move(*to(), steps=3)


def touch_drag(page, thing, to):
    session = page.context.new_cdp_session(page)
    (x, y), (end_x, end_y) = middle(thing), to()
    for kind, share in (("touchStart", 0), ("touchMove", 0.5), ("touchMove", 1)):
        point = {"x": x + (end_x - x) * share, "y": y + (end_y - y) * share}
        session.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [point]})
    session.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def saved_rooms(page, served):
    save(page)
    return yaml.safe_load(served.path.read_text())["rooms"]


def squares(served):
    rolled = load_project(served.path).maps[0]
    return [rolled.floor.square_at(*one.spot.centre) for one in rolled.placements]


def test_pieces_are_pinned_by_mouse_finger_and_keys(studio, served):
    page = studio(HALL)
    before = squares(served)
    open_entry(page, "Hall")
    tip = page.get_by_role("main").get_by_role("figure")

    hold(page, button(page, "Chest at"), lambda: on_map(page, 1.1, 0.5))
    expect(tip).to_contain_text("That is outside the room")
    page.mouse.up()
    expect(page.get_by_text("Nothing has moved")).to_be_visible()
    page.get_by_role("button", name="Dismiss").click()

    hold(page, button(page, "Chest at"), lambda: on_map(page, 2.5 / 14, 0.85))
    expect(tip).to_contain_text("Drop to pin at C9")
    page.mouse.up()
    expect(button(page, "Chest at C9")).to_be_visible()
    assert_accessible(page)

    touch_drag(page, button(page, "goblins at").last, lambda: on_map(page, 4.5 / 14, 0.85))
    expect(field(page, "Count of piece 2")).to_have_value("2")
    button(page, "goblins at E9").press("ArrowUp")
    expect(tip).to_contain_text("Press Enter to pin at E8")
    page.keyboard.press("Enter")
    expect(button(page, "goblins at E8")).to_be_focused()
    assert saved_rooms(page, served)[0]["scatter"] == [
        {"name": "Chest", "at": "C9"},
        "2 goblins DD D10",
        {"name": "goblins", "at": "E8"},
    ]
    assert squares(served) == ["C9", *before[1:3], "E8"]

    button(page, "Pin Chest").click()
    expect(field(page, "Placing roll of piece 1")).to_have_value("DD D8")
    expect(button(page, f"Chest at {before[0]}")).to_be_visible()
    for _ in range(4):
        click(page, "Undo")
    save(page)
    assert served.path.read_text() == HALL

    button(page, "Move Chest").press("ArrowDown")
    expect(field(page, "Name of piece 2")).to_have_value("Chest")
    click(page, "Remove")
    click(page, "Reroll all")
    hall = saved_rooms(page, served)[0]
    assert (hall["scatter"], hall["reroll"]) == (["3 goblins DD D10"], 1)


def test_a_bare_room_is_furnished_and_joined_to_another(studio, served):
    page = studio(HALL)
    open_entry(page, "Vault")
    click(page, "Add a piece")
    expect(field(page, "Name of piece 1")).to_be_focused()
    page.keyboard.type("Altar")
    expect(button(page, "Altar at")).to_be_visible()
    field(page, "Count of piece 1").fill("3d")
    click(page, "Use 3")
    field(page, "Hide from players").check()
    button(page, "Reroll Altar").click()
    field(page, "Shape").select_option("Round")
    page.get_by_role("region", name="The chosen piece").get_by_text("More options").click()
    page.get_by_role("dialog").get_by_label("Keep apart by").fill("1")
    assert_accessible(page)
    page.keyboard.press("Escape")

    click(page, "Add a secret")
    expect(field(page, "Secret")).to_be_focused()
    page.keyboard.type("It is hollow.")
    click(page, "Add an exit")
    expect(field(page, "Leads to")).to_have_value("Hall")
    field(page, "Side").select_option("West")
    editor = page.get_by_role("group", name="This exit")
    editor.get_by_label("Kind").select_option("locked")
    assert_accessible(page)
    field(page, "Square").select_option("4")
    click(page, "Done")
    expect(button(page, "West 4 locked door to 1 Hall").first).to_be_focused()
    save(page)
    vault = load_project(served.path).dungeon.rooms[1]
    (altar,), (way,) = vault.scatter, vault.exits
    assert (altar.count, altar.hidden, altar.reroll, altar.apart) == (3, True, 1, 1)
    assert (way.to.index, way.kind, vault.doors[0].square) == (0, "locked", "A4")
    assert vault.floor.round
    assert vault.secret

    click(page, "More for this room")
    click(page, "Duplicate")
    expect(field(page, "Name")).to_have_value("Vault 2")
    open_entry(page, "Hall")
    expect(button(page, "from 2 Vault").first).to_be_visible()
    click(page, "More for this room")
    click(page, "Move down")
    assert [room["name"] for room in saved_rooms(page, served)] == ["Vault", "Hall", "Vault 2"]
    assert "# the big one" in served.path.read_text()


def test_a_room_is_moved_on_its_level_and_handed_back(studio, served):
    page = studio(LEVEL)
    porch, nave, (x, y) = (room.position for room in load_project(served.path).plans[0].rooms)
    open_entry(page, "Level 1")
    level = page.get_by_role("region", name="Level map")
    crypt = level.get_by_role("button", name="3 Crypt")
    hold(page, crypt, lambda: middle(level.get_by_role("button", name="2 Nave")))
    expect(level).to_contain_text("Nave is in the way")
    page.keyboard.press("Escape")
    page.mouse.up()
    crypt.press("Shift+ArrowRight")
    expect(level).to_contain_text("move it 5 east")
    crypt.press("Enter")
    expect(level).to_contain_text("Arranged by you")
    assert_accessible(page)
    save(page)
    (plan,) = load_project(served.path).plans
    assert [room.position for room in plan.rooms] == [porch, nave, (x + 5, y)]
    assert len(plan.passages) == 2
    click(page, "Let printkit draw it")
    expect(level).to_contain_text("Drawn by printkit")
    assert saved_rooms(page, served) == yaml.safe_load(LEVEL)["rooms"]


def test_numbers_are_dragged_onto_ones_own_picture(studio, served, write):
    picture = io.BytesIO()
    Image.new("RGB", (400, 200), "tan").save(picture, "PNG")
    write(picture.getvalue(), "plan.png")
    page = studio(LEVEL + "map: plan.png\n")
    open_entry(page, "Level 1")
    tray = page.get_by_role("group", name="Not on the map yet").get_by_role("button")
    hold(page, tray.first, lambda: on_map(page, 0.25, 0.75))
    page.mouse.up()
    expect(tray).to_have_count(2)
    tray.first.press("Shift+ArrowUp")
    page.keyboard.press("Enter")
    expect(tray).to_have_count(1)
    assert_accessible(page)
    save(page)
    porch, nave, crypt = (room.pin for room in load_project(served.path).dungeon.rooms)
    assert (porch, nave, crypt) == (pytest.approx((0.25, 0.75), abs=0.01), (0.5, 0.45), None)
