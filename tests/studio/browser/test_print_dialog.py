import re
from pathlib import Path

from playwright.sync_api import expect

from tests.studio.accessibility import assert_accessible

DUNGEON = """\
title: Salt Cellar
party: [Ann, Bo]
rooms:
  - name: Gate
    size: 4x4
  - name: Counting Hall
    size: 14x10
    scatter: [2 goblins DD D6]
"""


def open_dialog(page):
    page.get_by_role("button", name="Print and export").click()
    return page.get_by_role("dialog", name="Print and export")


def choose_room(page, name):
    page.get_by_role("navigation").get_by_text(name).click()


def test_a_rooms_tiles_are_previewed_saved_and_printed(studio, write, run):
    page = studio(DUNGEON)
    choose_room(page, "Counting Hall")
    page.get_by_role("textbox", name="Name").first.fill("Vault")
    dialog = open_dialog(page)
    expect(dialog.get_by_role("radio", name="Battle map")).to_be_checked()
    expect(dialog.get_by_label("Room", exact=True)).to_have_value("Vault")
    expect(dialog.get_by_text("5 sheets of A4. Print at 100%.")).to_be_in_viewport()
    expect(dialog.get_by_role("button", name="Look closer at tile")).to_have_count(4)
    assert_accessible(page)

    dialog.get_by_role("button", name="Look closer at tile 1").press("Enter")
    expect(page.get_by_role("img", name="Page 2 of 5")).not_to_have_js_property("naturalWidth", 0)
    page.keyboard.press("Escape")

    dialog.get_by_role("button", name="Paper, overlap").click()
    expect(dialog.get_by_label("Overlap")).to_be_in_viewport()
    dialog.get_by_role("radio", name="Other").check()
    size = dialog.get_by_label("Other square size")
    size.fill("9 in")
    expect(size).to_have_accessible_description(re.compile("out of range"))
    size.fill("25mm")
    with page.expect_download() as download:
        dialog.get_by_role("button", name="Save PDF").click()
    flags = ["--room", "Vault", "--tiles", "--creatures", "--square", "25mm", "--out", "o"]
    run("scatter", write(DUNGEON.replace("Counting Hall", "Vault"), "same.yaml"), *flags)
    assert download.value.suggested_filename == "dungeon-tiles.pdf"
    assert download.value.path().read_bytes() == Path("o/tiles.pdf").read_bytes()
    with page.context.expect_event("response", lambda one: "use=print" in one.url) as opened:
        dialog.get_by_role("button", name="Print 5 sheets").click()
    assert opened.value.headers["content-type"] == "application/pdf"
    assert opened.value.headers["content-disposition"].startswith("inline")


def test_a_long_run_is_cancelled_on_a_tablet(studio):
    page = studio(DUNGEON)
    page.set_viewport_size({"width": 820, "height": 1180})
    dialog = open_dialog(page)
    dialog.get_by_role("radio", name="Battle map").check()
    dialog.get_by_label("How many").fill("1000")
    expect(dialog.get_by_role("progressbar")).to_have_attribute("value", re.compile("0"))
    with page.expect_response(re.compile("print-stop")):
        dialog.get_by_role("button", name="Cancel").click()
    expect(dialog.get_by_role("button", name="Make it again")).to_be_in_viewport()
    dialog.get_by_role("radio", name="Zine").check()
    expect(dialog.get_by_text("flipping on the short edge")).to_be_in_viewport()
    assert_accessible(page)
    dialog.get_by_label("Make", exact=True).select_option(label="A web page")
    frame = dialog.frame_locator("iframe")
    expect(frame.locator("body")).to_contain_text("Counting Hall")
    expect(frame.locator("body")).not_to_have_css("font-family", re.compile("Times"))


def test_an_error_leads_to_its_field_and_an_empty_card_says_what_to_add(studio):
    page = studio(
        "title: T\nrooms:\n  - name: Gate\n    exits: [Hall]\n  - name: Hall\nparty: []\nseed: [x]"
    )
    dialog = open_dialog(page)
    expect(dialog.get_by_text("1 thing to fix first")).to_be_visible()
    assert_accessible(page)
    dialog.get_by_role("button", name="Show me").click()
    expect(dialog).to_be_hidden()
    page.get_by_role("textbox", name="Seed").fill("7")
    open_dialog(page).get_by_role("radio", name="Battle map").check()
    expect(dialog.get_by_text("Give a room a size")).to_be_visible()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="Print and export")).to_be_focused()


def test_the_players_see_only_their_own_pages(studio):
    page = studio(DUNGEON)
    choose_room(page, "Counting Hall")
    page.get_by_role("radio", name="Players").check()
    dialog = open_dialog(page)
    expect(dialog.get_by_role("button", name="Print 1 sheet")).to_be_visible()
    expect(dialog.get_by_role("radio", name="Table kit")).to_have_count(0)
    assert "Counting Hall" not in dialog.inner_html()
